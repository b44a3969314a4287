entries:
- question: "Are the clothes washed?"
  answer: "Everything is washed and steamed with unscented detergent."
  messages: |
    will it smell like thrift shop
    is it hygienic
    need to wash before wearing?
    perfume in laundry gives me rash what do u use
    ist alles gewaschen
- question: "What do the condition labels mean?"
  answer: "Mint is unworn, Good has light wear, and Loved has flaws shown in photos."
  messages: |
    what is loved
    does good have holes
    mint = new?
    how worn are things
    état des vêtements c'est quoi les notes
- question: "Do you have it in another size?"
  answer: "No, each piece is one of a kind."
  messages: |
    this dress but in 42
    need two same shirts
    more of these coming?
    same jacket other colour
    есть такое же побольше
- question: "How do I know it fits?"
  answer: "Use the flat measurements in the listing, because old labels run small."
  messages: |
    tag says 40 is it modern 40
    where is pit to pit
    vintage sizing confusing
    im usually M how to be sure
    come capisco la taglia
- question: "Are designer items real?"
  answer: "Two specialists check each one. We refund double if one proves fake."
  messages: |
    is that burberry legit
    who authenticates
    scared of replicas
    what if bag turns out counterfit
    son originales
- question: "How do I sell my clothes?"
  answer: "Order a free Clear-Out bag, fill it and drop it at a parcel locker."
  messages: |
    wardrobe is bursting want rid
    how send u my stuff
    become seller
    bag for selling cost?
    kleidung verkaufen wie
- question: "What do sellers earn?"
  answer: "40% of the sale price, paid on the 10th of the next month."
  messages: |
    your commission
    coat sold when do i get money
    sells for 100 zl what is mine
    payout day
    сколько я получу с продажи
- question: "What will you not accept?"
  answer: "Underwear, fur and ultra-fast-fashion brands."
  messages: |
    can i send shein
    grandmas mink ok?
    bras accepted?
    what not to put in bag
    banned items
- question: "What happens to unsold items?"
  answer: "After 90 days we donate them, or send them back for 20 zl."
  messages: |
    if nobody buys my things
    want my unsold dress back
    how long do u list it
    do leftovers go to landfill
    et les invendus
- question: "When do new items appear?"
  answer: "Every day at 7 pm."
  messages: |
    next drop
    good stuff always gone when should i look
    how often u add
    what hour new arrivals
    wanneer nieuwe items
- question: "Does the basket reserve an item?"
  answer: "For 15 minutes only."
  messages: |
    it vanished from my cart
    hold till payday?
    someone bought it while i was thinking
    how long is it mine in basket
    reservieren möglich
- question: "What is the mystery box?"
  answer: "Five pieces in your size for 79 zl. It cannot be returned."
  messages: |
    surprise pack price
    how many things in blind box
    dont like my mystery stuff send back?
    lucky dip in size L
    caja sorpresa
- question: "Can I return a purchase?"
  answer: "Yes, within 14 days with our tag attached. It costs 9 zl."
  messages: |
    jeans dont zip up
    is return free
    took off ur tag can i still
    looks awful on me
    devolução
- question: "Can I make an offer?"
  answer: "No, but prices fall 10% every two weeks."
  messages: |
    take 50 for it?
    will it get cheaper
    haggle possible
    its been listed forever, lower pls
    торг уместен
- question: "Can orders be combined?"
  answer: "Choose Pack Later and we ship a week's orders together for one fee."
  messages: |
    bought 3 times today one parcel pls
    dont want pay shipping twice
    add to yesterday order
    what is pack later
    merge orders
unanswered: |
  blik payment?
  how long is delivery
  ship to czechia
  locker code not received
  parcel locker wont open
  clear-out bag never came
  did u receive my bag
  why did u price my coat so low
  change my payout account
  do i pay tax on sales
  payout for may is missing
  can i pick style for mystery box
  is the green sweater wool
  who owned it before
  kids clothes?
  wedding dresses
  do u do alterations
  rent an outfit
  bales by the kilo
  shop in krakow
  phone contact
  support hours
  newsletter discount
  gift card
  cancel order
  sent me wrong skirt
  found keys in pocket
  i left my ring in a jacket i sent u
  which charity do u work with
  site crashes at 7pm
  size alerts
  app for android
  invoice
  who runs this
  that floral
  dzieki
  hm no
  still?
  trains to gdansk
  warehouse job
  wo ist mein paket
  acceptez-vous paypal
  где ваш магазин
  sent back two blouses ten days ago and i see no money on my account
  how to remove bobbles from jumper
