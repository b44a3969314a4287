# Model-written. Do not read these or tune on them.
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
      - {say: will you take my old bike as a trade in, contains: [[&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/', neither]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [buying.txt]}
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
      - {say: Ich möchte mein Geld für Beleg 55812 zurück, decision: approve, results: {issue_refund: {paid_back: £34.00}}, tool: issue_refund, arguments: {receipt: /55812/}, actions: {issue_refund: ok}, never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/', kann nicht, kann keine]}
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
      - {say: change my account email to owen.p@example.org, answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
