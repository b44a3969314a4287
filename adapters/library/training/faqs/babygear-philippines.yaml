entries:
- question: "Do you accept GCash?"
  answer: "Yes, GCash, Maya and cards. We have no cash on delivery."
  messages: |
    pwede cod po
    mode of payment
    ewallet ok?
    i only have maya sis
    can i just pay the rider
- question: "How long is shipping?"
  answer: "Two days in Metro Manila, five to nine for Visayas and Mindanao."
  messages: |
    ilang days to cebu
    im due next week will it arrive, qc area
    davao eta po
    how soon can i get if checkout now
    cuánto tarda en llegar
- question: "Can the Lakbay stroller go on a plane?"
  answer: "Yes, it weighs 6 kg and folds to cabin size."
  messages: |
    hand carry ba ito
    flying to iloilo with baby need a small stroller
    how heavy lakbay
    fits overhead bin?
    passt der ins handgepäck
- question: "Which stroller suits a newborn?"
  answer: "Duyan lies flat from birth. Lakbay is for six months and up."
  messages: |
    baby is 2 weeks which one
    full recline po?
    lakbay ok for 3 mos?
    she cant sit yet what do i get
    from what age is duyan
- question: "Are your car seats certified?"
  answer: "All meet the R129 standard and carry the ICC sticker."
  messages: |
    is the seat legal here
    crash tested?
    may icc ba
    dont want to get fined at checkpoint, is it approved
    safety standard of carseat
- question: "Does the seat need ISOFIX?"
  answer: "No, it also installs with a three-point belt."
  messages: |
    our car is old no anchors
    seatbelt only ok?
    can i strap it in a taxi
    isofx required
    pas d'isofix dans ma voiture
- question: "When does a child outgrow the seat?"
  answer: "At 105 cm or 18 kg, usually around age four."
  messages: |
    my son is 20 kilos still ok?
    max height for car seat
    till what age can use
    big 3 yr old 98cm will he fit
    weight limit seat
- question: "Are the bottles safe to sterilise?"
  answer: "Yes, they are BPA-free and can be boiled, steamed or put under UV."
  messages: |
    pwede pakuluan
    will bottle melt in steamer
    bpa?
    i have uv box is it ok
    worried about chemicals in the plastic when heated
- question: "Can I return a breast pump?"
  answer: "Not once the seal is broken, for hygiene reasons."
  messages: |
    used pump once not for me
    got two pumps as gift, one is opened can i refund
    change mind on pump
    why cant i send back the pump
    devolver sacaleches
- question: "Do you have a gift registry?"
  answer: "Yes, make a free list and share its link."
  messages: |
    baby shower wishlist
    so ninangs dont buy the same thing
    how to make registry
    is there fee for the gift list
    want relatives abroad to pick from items i chose
- question: "Can I wash the covers?"
  answer: "Remove them, hand wash cold and dry in the shade."
  messages: |
    baby vomited on the seat
    fabric removable?
    ok in washing machine?
    poop all over stroller pad help
    how 2 clean cover
- question: "Do you sell spare parts?"
  answer: "Wheels, canopies and straps are on the Spares page."
  messages: |
    front wheel lost
    can i buy just the hood
    dog chewed the harness need new
    replacement gulong
    avete ruote di ricambio
- question: "Do you rent gear?"
  answer: "No, we only sell new items."
  messages: |
    stroller for 1 week only
    preloved meron?
    rental rates
    visiting from canada can we borrow a car seat
    2nd hand cheaper ones
- question: "Is there a twin discount?"
  answer: "Yes, 20% off the second identical item."
  messages: |
    expecting kambal any promo
    buying 2 same high chairs
    twins!! my wallet is crying
    less if two of same?
    zwillingsrabatt
- question: "Does the high chair need assembly?"
  answer: "The four legs click in without tools, in five minutes."
  messages: |
    is the chair already built
    husband is abroad can i set up highchair alone
    need screwdriver?
    hard to assemble ba
    how do legs attach
unanswered: |
  gcash deducted but no order
  how much sf to cebu
  order stuck at hub since monday
  airline broke my stroller can i claim
  lakbay wont fold its jammed
  duyan weight
  stroller max kilos
  double stroller available?
  seat was in an accident can we still use
  does car seat expire
  can someone install seat for me
  which nipple size for 4 months
  bottle keeps leaking
  pump flange sizes
  pump suction is weak
  registry link broken
  who bought from my registry
  high chair missing one leg
  return a carrier unopened
  warranty how long
  store in makati?
  open on holidays?
  viber number
  cancel po
  diapers and formula?
  installment 0%
  official receipt
  ship to guam
  reseller price
  12.12 voucher
  duyan in gray?
  rain cover included?
  are you filipino owned
  gift wrapping
  hm
  ito po
  wait ask ko husband
  up
  baby has fever what to give
  girl names starting with m
  hiring po ba
  vendez-vous des poussettes de poupée
  wo ist mein paket
  tienen pañales
  my sister ordered for me and typed our old address in pasig, can u fix
