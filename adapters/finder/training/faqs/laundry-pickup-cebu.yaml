entries:
- question: "How much is wash and fold?"
  answer: "P45 a kilo, with a five-kilo minimum."
  messages: |
    hm per kilo
    rates po
    only 3 kg is ok?
    wash dry fold price
    minimum load
- question: "How do I book a pickup?"
  answer: "Tap Book and choose a slot between 7 am and 7 pm, any day."
  messages: |
    pa pickup
    book
    i have laundry pls get
    sunday pick up possible
    how to schedule rider
- question: "Which areas do you serve?"
  answer: "Cebu City, Mandaue and Talisay only."
  messages: |
    lapu lapu?
    service area
    do u reach mandaue
    im in talisay covered ba
    which citys
- question: "When do I get my clothes back?"
  answer: "In 48 hours. Rush service takes six hours and costs double."
  messages: |
    how many days
    rush
    need my uniform tonight
    turnaround
    same day hm
- question: "Do you wash comforters?"
  answer: "Yes, at P220 each in any size."
  messages: |
    comforter
    king size duvet price
    accept thick quilt?
    hm comforter po
    my duvet dont fit my machine
- question: "Do you dry clean?"
  answer: "Barongs are P250, suits P450 and gowns P900."
  messages: |
    dry clean
    barong hm
    gown cleaning
    suit for wedding need clean
    dryclean rates
- question: "Do you iron?"
  answer: "Pressing is P20 a piece."
  messages: |
    plantsa
    ironing included?
    press only 10 polo
    want it ironed also
    per piece pressing
- question: "Can I have unscented detergent?"
  answer: "Yes, choose Sensitive at no extra charge. We leave out fabric conditioner too."
  messages: |
    no fabcon pls
    hypoallergenic
    baby clothes mild soap
    allergic to perfume
    unscented extra fee?
- question: "Are my clothes mixed with others?"
  answer: "Never. Each customer's load has its own machine."
  messages: |
    do u mix
    separate machine?
    dont want with other peoples clothes
    own load only ba
    shared wash or not
- question: "How do I pay?"
  answer: "By GCash, Maya or cash when we deliver."
  messages: |
    gcash
    mop
    pay before or after
    cash ok po
    u accept maya
- question: "What if an item is lost or damaged?"
  answer: "Send a claim from your order page within two days. We pay up to P1,000 an item."
  messages: |
    missing shirt
    my dress has hole now
    u lost my pants
    compensation for damage
    how to claim ruined blouse
- question: "Must I be at home?"
  answer: "No, you can leave the bag with your guard or front desk. Tell us in the booking note."
  messages: |
    leave at lobby
    im at work during pickup
    guard can give?
    nobody home
    need to be there personally?
- question: "Can I cancel a pickup?"
  answer: "Cancel or move it in Bookings, free until an hour before."
  messages: |
    cancel pickup
    resched
    move to tomorrow pls
    cancelation fee
    wrong time i booked
- question: "Do you clean shoes?"
  answer: "Sneakers are P300 a pair. We do not take leather or suede."
  messages: |
    shoes
    sneaker cleaning hm
    suede boots accept?
    my white rubber shoes so dirty
    limpian zapatillas
unanswered: |
  u charged 8 kilos i weighed 6
  is it weighed wet or dry
  rider didnt come
  no slots showing
  map cant find my pin
  when will u open in bohol
  4 days still no clothes
  paid rush but late
  comforter came back damp
  carpet hm
  barong stain still there
  leather jacket dry clean
  paid pressing but wrinkled
  do u use starch
  chose sensitive but smells of downy
  what brand soap
  theres a strangers sock in my bag
  water temperature
  gcash sent to wrong number
  rider has no change
  claim no update 2 weeks
  claim form wont upload
  guard says nobody dropped it
  cancel button not working
  shoes take how many days
  bag cleaning
  alteration
  hiring?
  franchise hm
  official receipt
  hotel contract
  promo
  self service
  i left 500 in pocket
  loyalty card
  po
  maam
  09171230088
  Jhoanna
  pls call
  salamat
  hello is anyone
  unit 12b
  haha
  typhoon signal today
  sofa cleaning
  wait lang
  change email
  owner name
  up
  avail
  selling hangers interested?
  blue
  tip for rider
  merry christmas
