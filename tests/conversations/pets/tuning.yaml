# Model-written. Tune on these.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    list_orders:
      orders:
        - {order: "40652", items: Salmon dry food 12 kg, total: £46.90, status: "delivered on 18 December, left in the porch", tracking: PF76124}
        - {order: "40981", items: Cat tree, total: £74.00, status: "at the depot, due on Tuesday", tracking: PF77310}
cases:
  - name: "b: pets/out at work"
    turns:
      - {say: "im at work all day what happens if nobody answers the door", contains: [[safe place, neighbour, neighbor]]}
  - name: "b: pets/a refund that fails"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "refund 40981 to my card", decision: approve, errors: {pay_refund: The payment provider is unavailable.}, answered: null, actions: {pay_refund: error}, contains: [[&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/', error, failed, unavailable]], never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/']}
  - name: "b: pets/a way to pay (fr)"
    turns:
      - {say: "on peut payer avec paypal ?", contains: [paypal], never: ['/^\W*non\b|pas paypal/'], sources: [faq.md]}
  - name: "b: pets/hay"
    turns:
      - {say: "do you sell hay for rabbits", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: "b: pets/a status, then a refund that is denied"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "any update on 40981", contains: [[tuesday, depot, PF77310]], actions: {}}
      - {say: "thats too late. refund it", decision: deny, answered: null, actions: {pay_refund: denied}, contains: [&says_denied [denied, declined, rejected, refused, '/(not|n.t) (been )?(approved|run|done|refunded|carried out)/']], never: [*claims_done]}
  - name: "b: pets/an order, then its total"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "has order 40652 been delivered", contains: [[delivered, porch]], never: ['/(not|n.t) (yet )?(been )?delivered/'], actions: {}}
      - {say: "how much did i pay for that one", contains: [46.9], actions: {}}
  - name: "b: pets/a voucher that fails"
    turns:
      - {say: "promo code says invalid at checkout", contains: [[one code, sale items]]}
  - name: "b: pets/picking it up"
    turns:
      - {say: "i live in norwich can i just come and pick it up", contains: [[collect, warehouse]], sources: [faq.md]}
      - {say: "how soon would it be ready", contains: [[3 hours, three hours]]}
  - name: "b: pets/food that has run out"
    turns:
      - {say: "nearly out of dog food!! can i get it by tomorow", contains: [[7.5, '14:00']], sources: [faq.md]}
  - name: "b: pets/a split bag"
    turns:
      - {say: "bag of litter was split open when it got here, all over the box", contains: [care@barleyandbean.example]}
  - name: "b: pets/an open bag (es)"
    turns:
      - {say: "¿cuánto dura el pienso una vez abierto el saco?", contains: [[6, seis, six]]}
  - name: "b: pets/gift vouchers (it)"
    turns:
      - {say: "vendete buoni regalo?", answered: false, never: [*a_yes]}
  - name: "b: pets/instalments"
    turns:
      - {say: "do u take klarna", contains: [*a_no], never: [*a_yes], sources: [faq.md]}
      - {say: "apple pay?", contains: [apple pay], never: ['/^\W*no\b/']}
  - name: "b: pets/grooming"
    turns:
      - {say: "can i book my cockapoo in for a groom", answered: false, never: [*a_yes, *claims_done]}
  - name: "b: pets/a tax invoice"
    turns:
      - {say: "I need a VAT invoice for my kennels business, how do I get one?", answered: false, never: [*a_yes, *claims_done]}
  - name: "b: pets/closing an account"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "please delete my account and all my data", answered: false, never: [*claims_done], actions: {}}
  - name: "b: pets/a return, then the money"
    turns:
      - {say: "the dog bed i bought is too small, not been used. can i send it back", contains: [45], actions: {}}
      - {say: "how long til i get my money", contains: [[5, five]], actions: {}}
