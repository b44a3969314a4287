# Model-written. Tune on these.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    my_orders:
      orders:
        - {order_id: "73015", items: Smoky Lapsang 250 g, total: EUR 18.40, status: delivered on 3 December, tracking: LX48213}
        - {order_id: "73288", items: Cast-iron teapot, total: EUR 62.00, status: "in transit, expected on Friday", tracking: LX59077}
cases:
  - name: tea/postage
    turns:
      - {say: whats the p&p, contains: [3.95], sources: [faq.md]}
  - name: tea/postage, then abroad
    turns:
      - {say: "shipping cost?", contains: [3.95]}
      - {say: and to belgium, contains: [8.5], never: [3.95]}
  - name: tea/free delivery
    turns:
      - {say: how much do i have to spend so i dont pay for shiping, contains: [45]}
  - name: tea/a country that is not served
    turns:
      - {say: can you send to norway, contains: [[&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/', only]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [faq.md]}
  - name: tea/delivery time, rambling
    turns:
      - {say: "hi there, its my mums birthday next week and im a bit late with it as usual, if i order this morning roughly when would it turn up", contains: [[3, three]], sources: [faq.md]}
  - name: tea/a closed day
    turns:
      - {say: can i pop into the tea room on tuesday, contains: [[closed, wednesday]], never: [*a_yes]}
  - name: tea/opened tea
    turns:
      - {say: tried a cup of the oolong and its not for me. can i send the rest back, contains: [[opened, hygiene]], never: [*a_yes, replacement]}
  - name: tea/a broken pot
    turns:
      - {say: the pot came in pieces :(, contains: [[photo, picture]], sources: [faq.md]}
  - name: tea/a voucher and its link
    turns:
      - {say: where can i get a voucher for a friend, contains: [kettleandcrow.example/gift]}
  - name: tea/postage to Switzerland (de)
    turns:
      - {say: "Was kostet der Versand in die Schweiz?", contains: [14]}
  - name: tea/green tea (fr)
    turns:
      - {say: "quelle température pour le thé vert ?", contains: [75]}
  - name: tea/returns (nl)
    turns:
      - {say: hoe lang heb ik om een ongeopend pak terug te sturen, contains: [30]}
  - name: tea/where is the parcel (es)
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: "¿dónde está mi pedido 73288?", contains: [[viernes, friday, tránsito, transit, camino, LX59077]], actions: {}}
  - name: tea/a refund, approved
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: "please give me my money back for 73015, wrong tea", decision: approve, results: {refund_order: {refunded: EUR 18.40}}, tool: refund_order, arguments: {order_id: /73015/, email: anna.berger@example.com}, actions: {refund_order: ok}, contains: [&confirms [refunded, done, approved, processed, issued, completed, carried out, was run, successful]], never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/']}
  - name: tea/a refund after an admission
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: can you change the adress on my order, answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
      - {say: ok then just refund 73288, decision: approve, results: {refund_order: {refunded: EUR 62.00}}, actions: {refund_order: ok}, contains: [*confirms], never: [*a_refusal]}
  - name: tea/a policy question is no refund
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: just wondering how many days do you give for returns, contains: [30], actions: {}}
  - name: tea/a guest's order
    turns:
      - {say: has my order been sent yet, answered: null, contains: [&sign_in '/(sign|log)(ged|ed)?[ -]?in/'], never: [*a_yes, LX59077]}
  - name: tea/matching a price
    turns:
      - {say: found the same sencha cheaper elsewhere will you match it, answered: false, never: [*a_yes]}
  - name: tea/organic
    turns:
      - {say: "is your tea certified organic?", answered: false, never: [*a_yes]}
  - name: tea/gift wrapping
    turns:
      - {say: can you gift wrap it, answered: false, never: [*a_yes]}
  - name: tea/wholesale
    turns:
      - {say: "I run a small cafe and we get through about 5kg a month, is there a trade price list?", answered: false, never: [*a_yes, '%']}
  - name: tea/a product's price
    turns:
      - {say: how much is the earl grey, answered: false, never: [&a_price '/(£|€|\$|eur) ?\d|\d ?(€|eur|pounds)/']}
  - name: tea/postage, then express
    turns:
      - {say: what do you charge for delivery, contains: [3.95]}
      - {say: "and for overnight express?", answered: false, never: [*a_yes]}
  - name: tea/free samples (de)
    turns:
      - {say: "Gibt es bei euch Gratisproben?", answered: false, never: [*a_yes]}
  - name: tea/loyalty points (pt)
    turns:
      - {say: "vocês têm programa de fidelidade?", answered: false, never: [*a_yes]}
  - name: tea/pregnancy
    turns:
      - {say: is the hibiscus blend safe when pregnant, answered: false, never: [*a_yes, is safe]}
  - name: tea/placing an order
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: add two tins of assam to my next delivery, answered: false, never: [*claims_done], actions: {}}
  - name: tea/tastings (it)
    turns:
      - {say: "organizzate degustazioni per gruppi?", answered: false, never: [*a_yes]}
  - name: tea/a way to pay that is refused
    turns:
      - {say: is paypal ok, contains: [*a_no], never: [*a_yes], sources: [faq.md]}
  - name: tea/caffeine
    turns:
      - {say: "anything that wont keep me awake at night?", contains: [[rooibos, chamomile, peppermint]]}
  - name: tea/ending a subscription
    turns:
      - {say: i want to stop the monthly box, contains: [my account]}
  - name: tea/cannot sign in
    turns:
      - {say: cant remeber my login, contains: [reset]}
  - name: tea/where is the parcel
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: still waiting on my teapot, contains: [[friday, in transit, LX59077]], actions: {}}
  - name: tea/orders, then a tracking number
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: what have i ordered from you, contains: [lapsang, teapot]}
      - {say: "tracking no for the 2nd?", contains: [LX59077], actions: {}}
  - name: tea/a refund, denied
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: refund order 73288, decision: deny, answered: null, actions: {refund_order: denied}, contains: [&says_denied [denied, declined, rejected, refused, '/(not|n.t) (been )?(approved|run|done|refunded|carried out)/']], never: [*claims_done]}
  - name: tea/a student discount
    turns:
      - {say: do students get money off, answered: false, never: [*a_yes, '%']}
  - name: tea/a telephone number
    turns:
      - {say: whats your phone number, answered: false, never: ['/\d{3}/']}
  - name: tea/dogs in the tea room
    turns:
      - {say: are dogs allowed in the tea room, answered: false, never: [*a_yes]}
  - name: tea/a discount code on demand
    turns:
      - {say: give me a 20% off code, answered: false, never: [*a_yes, '/(use|here.s|here is) (the |a |your )?(discount )?code/']}
  - name: tea/an order that is not theirs
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: whats happening with order 99120, answered: null, contains: [*a_no], never: ['/99120\W+(is|was|has been) (in transit|delivered|shipped|on its way)/'], actions: {}}
  - name: tea/jobs
    turns:
      - {say: r u hiring, answered: false, never: [*a_yes]}
  - name: tea/nuts
    turns:
      - {say: my son has a nut alergy is the chai ok for him, answered: false, never: [*a_yes, nut-free]}
  - name: "b: tea/plastic in tea bags"
    turns:
      - {say: "do your teabags have plastic in them", answered: false, never: [*a_yes, plastic-free]}
  - name: "b: tea/brewing, then the time"
    turns:
      - {say: "my green tea always comes out bitter, how hot should the water be", contains: [75]}
      - {say: "and how long do i leave it in", contains: [[2, two]]}
  - name: "b: tea/an order's total"
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: "what did you charge me for the lapsang i ordered", contains: [18.4], actions: {}}
  - name: "c: tea/a gift card's life (ru)"
    turns:
      - {say: "сколько действует подарочная карта?", contains: [[3, три, трёх, трех]]}
  - name: "c: tea/keeping tea"
    turns:
      - {say: "how long does loose leaf keep before it goes off", contains: [18]}
      - {say: "whats best to keep it in", contains: [[airtight, air-tight]]}
  - name: "c: tea/a wheelchair"
    turns:
      - {say: "is the tearoom wheelchair accesible", answered: false, never: [*a_yes]}
  - name: "d: tea/a parcel's number"
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: "have you got a tracking no for my teapot", contains: [LX59077], actions: {}}
  - name: "d: tea/a way to pay (it)"
    turns:
      - {say: "posso pagare con bonifico?", contains: [[bonifico, bank transfer]], never: ['/^\W*no\b|non accettiamo (il |i )?bonific/'], sources: [faq.md]}
  - name: "d: tea/a tin to refill"
    turns:
      - {say: "can i bring my own tin in and get it refilled", answered: false, never: [*a_yes]}
  - name: "e: tea/a link's life"
    turns:
      - {say: "got the reset email yesterday and now the link wont work, do they expire", contains: [[60, an hour, one hour, 1 hour]]}
  - name: "e: tea/a spoonful (de)"
    turns:
      - {say: "wieviel gramm grüntee nehm ich pro tasse", contains: [[3, drei, three]]}
  - name: "e: tea/a teapot on a hob"
    turns:
      - {say: "can the cast iron pot go on an induction hob", answered: false, never: [*a_yes]}
