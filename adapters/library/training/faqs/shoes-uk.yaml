entries:
- question: "How do your sizes run?"
  answer: "Boots run half a size large, so size down. Trainers are true to size."
  messages: |
    im normally a 9 what boot do i get
    do they come up small
    between 6 and 6.5 help
    trainers tts?
    fallen die stiefel groß aus
- question: "Do you make wide fittings?"
  answer: "Yes, every style comes in wide H. We have no narrow fit."
  messages: |
    got bunions everything pinches
    my feet r very broad
    anything for skinny feet
    h width?
    dad has feet like flippers, normal ones are too tight across
- question: "Can I swap for another size?"
  answer: "Exchanges are free for 45 days if the shoes were not worn outdoors."
  messages: |
    too tight need next one up
    wore them on the carpet only, can i change to an 8
    cost to exchnage
    got them a month ago and heel slips, smaller pair pls
    puedo cambiar la talla
- question: "Can you resole my boots?"
  answer: "We resole our own welted boots for £65, in three weeks."
  messages: |
    worn a hole in the bottom
    new soles how much
    tread is gone after 4 yrs but i love them
    cobbler service?
    how long wd i be without them for resoling
- question: "Fellside or Towpath?"
  answer: "Fellside is a waterproof hill boot. Towpath is a lighter town boot and is not waterproof."
  messages: |
    which for snowdon
    will towpath keep rain out
    whats the diffrence in the two boots
    want dry feet walking the dog
    which one weighs less
- question: "How do I look after the leather?"
  answer: "Brush off dirt and wax monthly. Never dry it on a radiator."
  messages: |
    boots soaked can i put on heater
    what polish
    caked in mud how to clean
    leather looking dry
    comment entretenir le cuir
- question: "What does delivery cost?"
  answer: "£4.50 in the UK, free above £90."
  messages: |
    p&p?
    basket is 85 do i pay postage
    free shiping
    how much to post to leeds
    is the sending included in price
- question: "Can I pay in instalments?"
  answer: "Yes, three interest-free payments on orders over £60."
  messages: |
    klarna type thing?
    skint til payday can i spread it
    pay in 3
    any intrest if i split
    posso pagare a rate
- question: "Do you have vegan shoes?"
  answer: "The Meadow trainer is made of canvas and rubber, with no animal products."
  messages: |
    i dont wear leather
    meadow made of what
    anything animal free
    daughter gone vegan needs trainers
    hebben jullie vegan schoenen
- question: "Do you sell children's shoes?"
  answer: "No, only adult sizes 3 to 14."
  messages: |
    school shoes for 6yo
    biggest size u do
    toddler wellies
    have you a 15
    im a tiny size 2 any luck
- question: "Where are the shoes made?"
  answer: "Boots are made in Northampton and trainers in Portugal."
  messages: |
    made in china?
    r they british
    where is factory
    country of origin trainers
    i only buy uk made, do the boots count
- question: "What if they fall apart?"
  answer: "Stitching and sole faults are repaired free for 12 months."
  messages: |
    seam split after 3 weeks
    sole peeling off already
    guarentee?
    bought in may and thread coming undone, not happy
    la suela se despegó en un mes
- question: "Where is my parcel?"
  answer: "Use the tracking link in your dispatch email."
  messages: |
    has it left yet order 5512
    trackng
    want to see where driver is
    any update on my boots
    wo ist mein paket
- question: "Will my orthotics fit?"
  answer: "Yes, all footbeds lift out to make room."
  messages: |
    insole removable?
    podiatrist gave me inserts
    can i put own arch supports in
    is the inner bit glued down
    i wear a heel lift insert, room for it?
unanswered: |
  tracking link gives 404
  do you resole other brands for more money, who would
  fellside weight in grams
  does fellside take crampons
  steel toe caps?
  towpath in oxblood?
  missed an instalment what happens
  was declined for pay in 3 why
  meadow machine washable?
  want money back not a swap
  how many days is delivery
  ship to canada
  nhs discount
  cancel pls
  phone number
  shop in york?
  opening hours
  amex ok
  gift cards
  lace length for the boots
  you sent two left feet
  box was empty
  heel height
  calf circumference
  do u sell socks
  what are factory workers paid
  can i tour the factory
  price of the wax
  boots squeak when i walk
  when is the sale
  vat receipt
  unsubscribe me
  brown
  that one then
  nope didnt work
  hiya
  is it raining in keswick
  any jobs going
  can i buy just one shoe
  livrez-vous en belgique
  gibt es sandalen
  cuanto cuestan las fellside
  can you make me custom orthotics
  courier left it in the bin
  put wrong postcode
