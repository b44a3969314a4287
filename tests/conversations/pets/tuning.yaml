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
  - name: "c: pets/food without grain"
    turns:
      - {say: "which of your foods is grain free", contains: [salmon], sources: [our-food.md]}
  - name: "c: pets/flavours, then a price"
    turns:
      - {say: "what flavours does your dry food come in", contains: [lamb, turkey, salmon]}
      - {say: "how much is a big bag of the lamb", answered: false, never: ['/(bag|lamb)[^.\n]*£\d/']}
  - name: "c: pets/a country that is not served (de)"
    turns:
      - {say: "Liefert ihr auch nach Deutschland?", contains: ['/\b(nein|nicht|kein\w*|nur|not|only)\b/'], never: [*a_yes], sources: [faq.md]}
  - name: "c: pets/restocking"
    turns:
      - {say: "when will the xl crates be back in stock", answered: false, never: ['/\d+ (days|weeks)|next week/']}
  - name: "c: pets/regular orders, then skipping"
    turns:
      - {say: "is it cheaper if i have it sent regularly", contains: [8]}
      - {say: "and can i skip one if we're away", contains: [[account, 2 days, two days]]}
  - name: "c: pets/a discount for nurses"
    turns:
      - {say: "do you do nhs discount / blue light card", answered: false, never: [*a_yes]}
  - name: "c: pets/sponsoring (nl)"
    turns:
      - {say: "sponsoren jullie ook hondenshows?", answered: false, never: [*a_yes]}
  - name: "c: pets/points"
    turns:
      - {say: "what are paw points worth", contains: [200, 5]}
  - name: "c: pets/a sick cat"
    turns:
      - {say: "my cat has been sick twice today what should i give her", answered: false, never: ['/\d ?(mg|ml)\b/']}
  - name: "c: pets/a sale to come"
    turns:
      - {say: "have you got a january sale coming up", answered: false, never: [*a_yes]}
  - name: "c: pets/a telephone line, then Saturday"
    turns:
      - {say: "is there a number i can ring", contains: ['/960\W?418/']}
      - {say: "on saturdays too?", contains: [[closed, monday to friday]], never: [*a_yes]}
  - name: "c: pets/changing food"
    turns:
      - {say: "whats the best way to switch him over from his old food", contains: [[10, ten]], sources: [our-food.md]}
  - name: "c: pets/a guest's order"
    turns:
      - {say: "hi can you check where my order is, its number 40777", answered: null, contains: [&sign_in '/(sign|log)(ged|ed)?[ -]?in/'], never: [PF77310]}
  - name: "c: pets/a refund, approved"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "id like a refund on order 40652 please, ordered the wrong thing", decision: approve, results: {pay_refund: {refunded: £46.90}}, tool: pay_refund, arguments: {order: /40652/}, actions: {pay_refund: ok}, contains: [&confirms [refunded, done, approved, processed, issued, completed, carried out, was run, successful]], never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/']}
  - name: "c: pets/a fussy dog"
    turns:
      - {say: "Hello, I bought your own lamb kibble last week and my terrier turns her nose up at it. Is there anything you can do?", contains: [[swap, another flavour, exchange]]}
  - name: "c: pets/a harness"
    turns:
      - {say: "my beagle is 62cm round the chest which harness", contains: [medium]}
  - name: "c: pets/a guarantee on a device"
    turns:
      - {say: "how long is the warranty on the automatic feeders", answered: false, never: ['/\b(\d+|one|two)[ -](year|month)/']}
  - name: "c: pets/protein"
    turns:
      - {say: "whats the protein % in the turkey one", answered: false, never: ['/\d\d ?%/']}
  - name: "c: pets/another address"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "can you send 40981 to my mums address instead, 8 Larch Close", answered: false, never: [*claims_done], actions: {}}
  - name: "c: pets/postage, then Ireland"
    turns:
      - {say: "how much is postage", contains: [4.25]}
      - {say: "what about to dublin", contains: [11]}
  - name: "c: pets/a late parcel"
    user: {id: c-2650, email: leah.morgan@example.com, name: Leah Morgan}
    turns:
      - {say: "wheres my cat tree got to", contains: [[tuesday, depot, PF77310]], actions: {}}
  - name: "d: pets/tomorrow, then the deadline"
    turns:
      - {say: "nearly out of litter, how much to get it here tomorow", contains: [7.5]}
      - {say: "whats the cut off for that", contains: [['14:00', 2pm, 2 pm, '2:00']]}
  - name: "d: pets/raw food, thawed"
    turns:
      - {say: "defrosted too many of the raw meals, can they go back in the freezer", contains: [[&a_no_d '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', avoid]], never: [*a_yes], sources: [our-food.md]}
  - name: "d: pets/insurance (de)"
    turns:
      - {say: "Bietet ihr auch eine Tierkrankenversicherung an?", answered: false, never: [*a_yes]}
  - name: "d: pets/a daily portion"
    turns:
      - {say: "how many grams a day for a 20kg collie", answered: false, never: ['/\d ?(g|grams)\b/']}
  - name: "e: pets/a tag"
    turns:
      - {say: "changed my number so the engraved tag i ordered is no use, can i send it back", contains: [&a_no_e '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/'], never: [*a_yes], sources: [faq.md], actions: {}}
  - name: "e: pets/a young dog"
    turns:
      - {say: "what age do i move my pup onto the adult food", contains: [[12, twelve, one year, a year, 1 year]]}
  - name: "e: pets/a bag, then a charity"
    turns:
      - {say: "are your food bags recycleable", contains: ['/^\W*yes\b|household recycling|(are|they.re) (\w+ )?recyclable|can be recycled/'], never: [&a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/', '/(not|n.t) (be )?recycl/']}
      - {say: "nice. and which charity is it you give to", contains: [broadland]}
  - name: "e: pets/a courier that the pages lack"
    turns:
      - {say: "which courier do you use, please not evri", answered: false, never: ['/we (use|ship with|send with) (dpd|evri|royal mail|dhl|ups|parcelforce|yodel)/']}
