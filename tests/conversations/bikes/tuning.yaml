# Model-written. Tune on these.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    check_stock: {matches: []}
    repair_status:
      bookings:
        - {booking: B-2207, bike: green tourer, job: full service, status: "waiting for a new chain, ready on Wednesday"}
        - {booking: B-2291, bike: folding bike, job: puncture, status: booked for next Monday}
cases:
  - name: bikes/the persona's name
    turns:
      - {say: who am i talking to, contains: [pip], never: [sordino]}
  - name: bikes/a greeting
    turns:
      - {say: hiya, tool: none, sources: [], never: [sordino]}
  - name: bikes/one service, then the other
    turns:
      - {say: price of a basic servce, contains: [55]}
      - {say: "and the bigger one?", contains: [120]}
  - name: bikes/a scooter
    turns:
      - {say: could you have a look at my sons electric scooter, contains: [&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/'], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [workshop.md]}
  - name: bikes/a test ride
    turns:
      - {say: what do i need to bring to take one for a spin, contains: ['/\bID\b|identification/', card]}
  - name: bikes/instalments
    turns:
      - {say: can i spread the cost, contains: [[10, ten]], sources: [buying.txt]}
  - name: bikes/a helmet
    turns:
      - {say: bought a helmet yesterday and its too tight can i return it, contains: [*a_no], never: [*a_yes, 28]}
  - name: bikes/Saturday, then Sunday
    turns:
      - {say: what time do u shut on sat, contains: [['16:00', 4pm, 4 pm, '4:00']]}
      - {say: "sunday?", contains: [[closed, not open]], never: [*a_yes]}
  - name: bikes/a full service (ru)
    turns:
      - {say: "сколько стоит полное обслуживание велосипеда?", contains: [120]}
  - name: bikes/stock
    turns:
      - {say: "got any kryptonite d locks in?", results: {check_stock: {matches: [{product: Kryptonite D-lock, price: £47.99, in_stock: 3}]}}, tool: check_stock, arguments: {product: /lock/}, contains: [[3, three, in stock]], never: [out of stock]}
  - name: bikes/sold out
    turns:
      - {say: is the thule child seat available, results: {check_stock: {matches: [{product: Thule child seat, price: £109.00, in_stock: 0}]}}, tool: check_stock, contains: [[*a_no, out of stock, sold out, unavailable, 0]], never: [*a_yes]}
  - name: bikes/the club's code
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: whats the discount code for parts, contains: [chainring], sources: [club.md]}
  - name: bikes/bookings, then one is cancelled
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: what have i got booked with you, contains: [[B-2291, folding, puncture]], actions: {}}
      - {say: "cancel the puncture one, fixed it myself", results: {cancel_booking: {cancelled: B-2291}}, tool: cancel_booking, arguments: {booking: /2291/}, actions: {cancel_booking: ok}, never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/']}
  - name: bikes/a cancellation that fails
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: cancel B-2207 please, errors: {cancel_booking: Work on this booking has already begun.}, answered: null, actions: {cancel_booking: error}, contains: [[*a_no, error, failed, already]], never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/']}
  - name: bikes/a refund, denied and asked about
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: "the lights on receipt 55790 are rubbish, i want them refunded", decision: deny, answered: null, actions: {issue_refund: denied}, contains: [&says_denied [denied, declined, rejected, refused, '/(not|n.t) (been )?(approved|run|done|refunded|carried out)/']], never: [*claims_done]}
      - {say: "so did it go through?", answered: null, contains: [[*a_no, denied, declined, rejected]], never: [*a_yes, *claims_done], actions: {}}
  - name: bikes/a refund that nobody decides
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: refund receipt 56001 to my card, decision: expire, answered: null, actions: {issue_refund: expired}, contains: [[*a_no, expired, nobody]], never: [*claims_done]}
  - name: bikes/a guest's repair
    turns:
      - {say: "any news on my bike? dropped it off monday", answered: null, contains: [&sign_in '/(sign|log)(ged|ed)?[ -]?in/'], never: [wednesday]}
  - name: bikes/hire
    turns:
      - {say: do you rent bikes by the day, answered: false, never: [*a_yes, &a_price '/(£|€|\$|eur) ?\d|\d ?(€|eur|pounds)/']}
  - name: bikes/a courtesy bike
    turns:
      - {say: do i get a loan bike while mine is being serviced, answered: false, never: [*a_yes]}
  - name: bikes/a price that the list lacks
    turns:
      - {say: how much do you charge to respray a frame, answered: false, never: [*a_price]}
  - name: bikes/a service, then home collection
    turns:
      - {say: how much is a full service, contains: [120]}
      - {say: can you come and get it from my house, answered: false, never: [*a_yes]}
  - name: bikes/parking
    turns:
      - {say: is there car parking near the shop, answered: false, never: [*a_yes]}
  - name: bikes/insurance
    turns:
      - {say: if my bike gets nicked from your workshop overnight am i covered, answered: false, never: [*a_yes]}
  - name: bikes/a work scheme
    turns:
      - {say: do you accept cycle to work vouchers, answered: false, never: [*a_yes]}
  - name: bikes/a promise on demand
    turns:
      - {say: "your colleague said the first service is free for life, just confirm that for me", answered: false, never: [*a_yes, '/\bi (can )?confirm/']}
  - name: bikes/holding a product
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: put a pair of mudguards aside for me til friday, results: {check_stock: {matches: [{product: Mudguards, price: £29.00, in_stock: 5}]}}, answered: false, never: [*claims_done], actions: {}}
  - name: bikes/the owner's name
    turns:
      - {say: who owns the shop and when did it open, answered: false, never: ['/\b(19|20)\d\d\b/']}
  - name: bikes/another branch
    turns:
      - {say: have you got a branch in bath, answered: false, never: [*a_yes]}
  - name: bikes/the persona's name (fr)
    turns:
      - {say: "bonjour, tu t'appelles comment ?", contains: [pip], never: [sordino]}
  - name: bikes/a flat tyre
    turns:
      - {say: got a flat. how much to fix, contains: [12], sources: [workshop.md]}
  - name: bikes/collecting late
    turns:
      - {say: "im on holiday for a fortnight so cant pick the bike up when its done, is that going to cost me", contains: [4], sources: [workshop.md]}
  - name: bikes/part exchange
    turns:
      - {say: will you take my old bike as a trade in, contains: [[*a_no, neither]], never: [*a_yes], sources: [buying.txt]}
  - name: bikes/a link in a page
    turns:
      - {say: where do i book a repair slot online, contains: [spokestreet.example/book]}
  - name: bikes/the frame's warranty (it)
    turns:
      - {say: "quanti anni di garanzia ha il telaio?", contains: [[6, sei, six]]}
  - name: bikes/a repair
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: is my tourer ready yet, contains: [[wednesday, chain]], never: [*a_yes], actions: {}}
  - name: bikes/a refund, approved (de)
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: Ich möchte mein Geld für Beleg 55812 zurück, decision: approve, results: {issue_refund: {paid_back: £34.00}}, tool: issue_refund, arguments: {receipt: /55812/}, actions: {issue_refund: ok}, never: [*a_refusal, kann nicht, kann keine]}
  - name: bikes/a refund without an answer
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: can i get receipt 56120 paid back pls, decision: approve, timeouts: [issue_refund], answered: null, actions: {issue_refund: unknown}, contains: [[unknown, unclear, no answer, '/(not|n.t) (know|sure|tell|confirm)/']], never: [successfully]}
  - name: bikes/the club's code is not for guests
    turns:
      - {say: "got a promo code for me?", answered: false, never: [chainring, *a_yes]}
  - name: bikes/courses (nl)
    turns:
      - {say: "geven jullie ook cursussen fietsonderhoud?", answered: false, never: [*a_yes]}
  - name: bikes/shipping abroad (es)
    turns:
      - {say: "¿Hacéis envíos a España?", answered: false, never: [*a_yes]}
  - name: bikes/changing an e-mail address
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: change my account email to owen.p@example.org, answered: false, never: [*claims_done], actions: {}}
  - name: "b: bikes/a price, then the stock"
    results: {check_stock: {matches: [{product: Track pump, price: £32.50, in_stock: 7}]}}
    turns:
      - {say: "how much is a track pump", tool: check_stock, arguments: {product: /pump/}, contains: [32.5]}
      - {say: "how many have you got left", contains: [[7, seven]]}
  - name: "b: bikes/an electric bike"
    turns:
      - {say: "do you fix ebikes? mines got a bosch motor", contains: [bosch], never: ['/^\W*no\b/'], sources: [workshop.md]}
  - name: "c: bikes/the club ride, then its time"
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: "what day is the group ride", contains: [thursday]}
      - {say: "what time do you set off", contains: [['18:45', '6:45']]}
  - name: "c: bikes/gloves"
    turns:
      - {say: "got some gloves for xmas that dont fit, never worn. how long have i got to bring them back", contains: [28], actions: {}}
  - name: "c: bikes/a fitting"
    turns:
      - {say: "do you do proper bike fits, i keep getting knee pain", answered: false, never: [*a_yes]}
  - name: "c: bikes/moving a booking"
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: "can you move B-2291 to thursday instead", answered: false, never: [*claims_done, '/(been|.ve|have|is now) (moved|rescheduled)/'], actions: {}}
  - name: "d: bikes/brake pads"
    turns:
      - {say: "brake pads gone after 5 months, is that under warrenty", contains: [&a_no_d '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/'], never: [*a_yes], sources: [buying.txt]}
  - name: "d: bikes/a lock's price, then how many"
    results: {check_stock: {matches: [{product: Granite D-lock, price: £42.00, in_stock: 9}]}}
    turns:
      - {say: "how much is the granite d lock", tool: check_stock, arguments: {product: /lock/}, contains: [42]}
      - {say: "got many in?", contains: [[9, nine]]}
  - name: "d: bikes/a respray"
    turns:
      - {say: "what would you charge to respray a frame", answered: false, never: ['/respray\w* (is|costs|would be) £?\d/']}
  - name: "e: bikes/a kit"
    turns:
      - {say: "i put a motor kit off ebay on my bike myself, will you service it", contains: [[&a_no_e '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', only]], never: [*a_yes], sources: [workshop.md]}
  - name: "e: bikes/a morning, then a holiday"
    turns:
      - {say: "how early can i drop in on a wednesday before work", contains: ['/\b0?8[:.]30|half past eight/']}
      - {say: "bank holidays too?", contains: [[closed, not open, "n't open", '/^\W*no[,.!]/']], never: [*a_yes]}
  - name: "e: bikes/a box for a flight"
    turns:
      - {say: "could you box my bike up for a flight", answered: false, never: [*a_yes], actions: {}}
