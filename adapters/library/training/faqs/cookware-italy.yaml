entries:
- question: "Which pans work on induction?"
  answer: "The Acciaio steel and Ferro iron lines do. Rame copper does not."
  messages: |
    i have induction hob
    copper on induction?
    moved house and old pans dont heat on the magnetic stove
    induktion geeignet
    vanno sull'induzione
- question: "How do I season an iron pan?"
  answer: "Wipe on a thin film of oil and heat until it smokes. Repeat three times."
  messages: |
    first use of ferro
    new iron pan what do i do
    seasonning steps
    how to build the black layer
    culotter la poêle
- question: "My iron pan rusted. Is it ruined?"
  answer: "No. Scrub it with steel wool, dry it and season again."
  messages: |
    orange spots
    left it in sink overnight now brown
    rust!
    should i throw rusty pan
    se oxidó la sartén
- question: "Why does food stick to steel?"
  answer: "The pan is too cold. Preheat two minutes before adding oil."
  messages: |
    eggs glue to the acciaio
    fish skin tears every time on stainless
    everything sticks in steel one
    trick for inox
    alles klebt in edelstahl
- question: "What can go in the dishwasher?"
  answer: "Only steel pans. Wash iron, copper and knives by hand."
  messages: |
    dishwaser safe?
    knife in machine ok
    i hate washing up which line
    hand wash copper?
    lavastoviglie
- question: "Are they oven safe?"
  answer: "To 260 C, except those with wooden handles."
  messages: |
    finish steak in oven
    max temp
    wood handle in oven
    bake focaccia in it at 230
    va au four?
- question: "Do you use non-stick coatings?"
  answer: "No, nothing has PTFE or PFAS."
  messages: |
    teflon?
    forever chemicals
    want a nonstick pan
    any coating that flakes
    sem pfas?
- question: "Can you re-tin copper?"
  answer: "Yes, any brand, for 60 euros a pan."
  messages: |
    lining worn copper showing through
    nonnas old pot needs new tin
    retinning price
    do u reline french pans
    neu verzinnen
- question: "Which pan size should I get?"
  answer: "24 cm for two people, 28 for four and 32 for six."
  messages: |
    family of 4
    i cook just for me and wife
    24 or 28
    often have six at table
    que tamaño para dos
- question: "What is in the Nonna set?"
  answer: "Two saucepans, a frying pan and a pasta pot, all with lids, for 349 euros."
  messages: |
    starter set price
    lids included in set?
    son is moving out needs everything
    how many pieces nonna
    has the bundle a big pot for spaghetti
- question: "Do you sharpen knives?"
  answer: "Our own knives, free once a year."
  messages: |
    my chef knife from u is blunt
    sharpening service
    wont cut tomato anymore
    can u sharpen other brands
    affilate i coltelli
- question: "What does the lifetime guarantee cover?"
  answer: "Warping and loose handles. It excludes stains and scratches."
  messages: |
    handle wobbles
    base bulged and spins on hob
    scratched it is that covered
    how long guarantee
    garantie à vie
- question: "Where do you ship?"
  answer: "To the EU, UK and Switzerland."
  messages: |
    usa?
    deliver to dublin
    im in zurich
    which countries
    naar belgië
- question: "Do restaurants get a discount?"
  answer: "Yes, 18% with a VAT number."
  messages: |
    im a chef fitting out kitchen
    horeca prices
    trade rate for our trattoria
    professional discount
    precio hostelería
unanswered: |
  shipping cost
  how many days to paris
  order is late
  pay by bank transfer
  return unused pan
  cancel
  weight of 28cm iron
  copper thickness
  does steel contain nickel
  tomato sauce in iron ok?
  how to polish copper outside
  rainbow marks on steel
  lid sold separately?
  glass lid arrived broken
  set without the pasta pot
  how long does retinning take
  my knife was sent for sharpening and never came back
  knife steel hardness
  left handed knives
  engraving
  moka pots
  pressure cooker
  wok
  wedding list
  gift wrap
  shop in milan
  closed in august?
  phone
  black friday
  made in italy or china
  factory seconds
  vat number not accepted at checkout
  invoice copy
  cooking classes
  grazie
  the deep one
  and with?
  ok wait
  carbonara recipe
  send cv where
  dov'è il mio ordine
  kann ich mit klarna zahlen
  vendez-vous des assiettes
  your pan scratched my brand new glass hob and I want to know who pays
  handle gets very hot
