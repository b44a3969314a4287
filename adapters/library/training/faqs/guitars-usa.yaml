entries:
- question: "Are guitars set up before shipping?"
  answer: "Yes, each gets a free setup with low action and fresh strings."
  messages: |
    playable out of the box?
    do i need to take it to a tech
    does anyone check it first
    hate high action, u adjust?
    viene ajustada
- question: "What is best for a beginner?"
  answer: "The Porchlight pack, with an acoustic, tuner, bag and picks for $229."
  messages: |
    never played where do i start
    starter kit
    turning 50 and finally want to learn, under 300
    whats in porchlight
    guitare pour débuter
- question: "What size for a child?"
  answer: "Half size for ages 5 to 8, three-quarter for 9 to 12."
  messages: |
    daughter is 7
    3/4 or full for a 10 yo
    kid guitar
    grandson has tiny arms he's six
    kindergitarre größe
- question: "Do you have left-handed models?"
  answer: "Most models come left-handed at no extra cost."
  messages: |
    southpaw here
    lefty upcharge?
    i strum with my left
    LH tele style
    para canhoto
- question: "Nylon or steel strings?"
  answer: "Nylon is gentler and suits classical. Steel is brighter and suits folk and rock."
  messages: |
    which hurts fingers less
    want to play country what type
    classical vs acoustic
    for bach pieces which
    diffrence in string kinds
- question: "What is B-stock?"
  answer: "Returned or blemished instruments at 20% off, with the full warranty."
  messages: |
    why's this one cheaper says b stock
    scratch and dent deals
    open box still covered?
    are blems broken
    b-ware was heißt das
- question: "Can I finance?"
  answer: "Yes, 12 months at 0% above $499, after a credit check."
  messages: |
    monthly payments
    do u run my credit
    cant drop 1200 at once
    apr?
    a plazos
- question: "Can I send it back?"
  answer: "Within 45 days. We deduct $25 for the label. Harmonicas are not returnable."
  messages: |
    not bonding with the neck
    restocking fee
    return a harmonica
    had it 3 weeks, tone isnt for me
    trial period
- question: "Why wait before opening the box?"
  answer: "In cold weather, wait 24 hours so the finish does not crack."
  messages: |
    sticker says dont open??
    came off a freezing truck can i unbox
    acclimate how long
    its 10F out and it just got here, dying to play
    warum 24 stunden warten
- question: "How do I protect it from dry air?"
  answer: "Keep it at 45 to 55% humidity, in its case with a humidifier."
  messages: |
    i live in arizona will it crack
    ideal humidity
    furnace runs all winter bad for guitar?
    need a humidifer?
    best way to store acoustic
- question: "Do you buy used gear?"
  answer: "Yes. Send photos for a cash offer, or 10% more in store credit."
  messages: |
    wanna sell my strat
    trade in amp
    dad left me 3 guitars i dont play
    cash or credit for my pedals
    comprate usato
- question: "Do you sell drums or pianos?"
  answer: "No, only guitars, basses, ukuleles, harmonicas and their gear."
  messages: |
    digital piano
    got ukes?
    snare drum
    need a clarinet for school band
    what instruments do u carry
- question: "Are lessons included?"
  answer: "Each instrument comes with three months of video lessons. We have no live teachers."
  messages: |
    do u teach
    any course with it
    private tutor on zoom
    how will i learn once i get it
    cours inclus?
- question: "Will an amp work abroad?"
  answer: "Our amps are 120 V only and need a transformer elsewhere."
  messages: |
    taking it to germany
    dual voltage?
    220v ok
    moving to india can i plug the combo in
    funciona en 230
- question: "Can I see the exact guitar?"
  answer: "Above $800, listings show photos and weight of each serial number."
  messages: |
    are those stock photos
    want to pick my wood grain
    is the pic the one i get
    where do i see what each one weighs
    actual photos of the 1500 dollar one
unanswered: |
  shipping time to ohio
  free shipping?
  ship to canada
  track my order
  headstock snapped in the box
  fret buzz on low e
  can you set it up in drop c
  install new pickups for me
  lesson code doesnt work
  lessons price after 3 months
  financing denied why
  pay off early
  no reply on my trade offer
  what year is my old gibson
  nut width on porchlight
  porchlight colors
  does the electric include a case
  amp hums loudly
  tube or solid state better
  how long is warranty
  price match
  military discount
  sales tax
  paypal
  store location
  hours
  talk to a human
  cancel order
  gift cards
  rent a bass for a gig
  how often change strings
  can i fly with it as carry on
  backorder date on the sunburst
  who owns the shop
  sweet
  the black one
  nvm
  what about 5
  chords for wonderwall
  hiring?
  wo bleibt mein paket
  tienen partituras
  vous faites des banjos sur mesure en érable?
  my wife ordered it as a surprise and the emails keep coming to me, can u stop that
  tuner in the pack is dead
