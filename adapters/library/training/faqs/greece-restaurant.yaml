entries:
- question: "Do I need to reserve?"
  answer: "For dinner, yes, through our website. Lunch is walk-in only."
  messages: |
    table for 2 tonight
    can we just show up at 1pm
    how to book
    want to come friday at 8 with my wife
    tisch reservieren
- question: "When is the kitchen open?"
  answer: "From 12:30 to 23:30, except Tuesdays. We do not serve breakfast."
  messages: |
    last orders
    open tues?
    our ferry gets in at 10pm can we still eat
    morning coffee and eggs?
    a che ora aprite
- question: "Can I get a table by the sea?"
  answer: "Front-row tables can be requested but not guaranteed."
  messages: |
    want sunset view
    waterfront spot pls
    im proposing and need the best table by the water
    can u promise first row
    mesa frente al mar
- question: "Do you have vegan food?"
  answer: "Nine dishes are vegan, including fava and stuffed tomatoes."
  messages: |
    daughter eats no meat or dairy
    plant based options
    anything for vegetarians
    is the fava vegan
    plats végétaliens
- question: "Can you handle allergies?"
  answer: "We have an allergen list and a gluten-free fryer, but nuts and sesame are used throughout the kitchen."
  messages: |
    im coeliac
    severe peanut allergy safe?
    gf calamari fried separately?
    son reacts to sesame
    glutenvrij
- question: "How is fish priced?"
  answer: "By weight, at 60 to 85 euros a kilo, weighed in front of you."
  messages: |
    menu says market price what is that
    how much for a whole bream
    dont want a shock on the bill for fish
    per kg?
    сколько стоит рыба
- question: "Where is the fish from?"
  answer: "Two Naxos boats supply us daily. Only the prawns are frozen."
  messages: |
    is it fresh
    local catch or imported
    frozen octopus?
    who catches your seafood
    ist der fisch frisch
- question: "Do you take groups?"
  answer: "Parties of 10 to 40 have a set menu at 38 euros a head."
  messages: |
    we are 16
    family reunion dinner
    price per person for tour group
    can a big party order a la carte
    groupe de 25
- question: "Are children welcome?"
  answer: "Yes, with high chairs and half portions."
  messages: |
    coming with a baby
    kids menu
    highchair?
    my 5 year old eats very little, smaller plates?
    con bambini va bene
- question: "Can I bring wine or cake?"
  answer: "Corkage is 12 euros. Cakes are free to bring."
  messages: |
    byob
    we bought a bottle at the winery can we open it
    own birthday cake ok
    corkage fee
    traer mi vino
- question: "Is there live music?"
  answer: "Bouzouki on Fridays and Saturdays from 21:00, at no charge."
  messages: |
    which night is the band
    we want a quiet evening when no music
    cover charge for the show
    any entertainment
    musica ao vivo
- question: "Do you deliver?"
  answer: "No, but you can collect takeaway."
  messages: |
    send food to our hotel
    are you on wolt
    to go orders
    can i pick up and eat at the villa
    zum mitnehmen
- question: "How long do you hold a table?"
  answer: "Twenty minutes past the booked time."
  messages: |
    running 10 min late
    taxi hasnt come will we lose our spot
    grace time
    bus delayed there by quarter past
    on sera un peu en retard
- question: "Is there a dress code?"
  answer: "Casual is fine, but no swimwear at dinner."
  messages: |
    shorts ok?
    coming straight from the beach
    do i need a jacket
    flip flops
    what to wear
- question: "Can I pay by card?"
  answer: "Visa, Mastercard and cash in euros. No Amex."
  messages: |
    cash only?
    american express
    can i give dollars
    do i need to find an atm first
    kartenzahlung
unanswered: |
  how much is the moussaka
  whats todays special
  do you have lobster tonight
  is the meat halal
  wine list
  do you make cocktails
  can you bake us a cake
  can you cook the fish i caught
  cancel my booking
  no confirmation came
  booking page shows error
  can the band play our song
  exclusive hire for wedding of 120
  is tip included
  charged twice on my card
  bill had bread we didnt order
  felt ill after the mussels
  left sunglasses on the table
  waiter was lovely pass on thanks
  can we bring our dog
  wheelchair ramp
  parking nearby
  how far from the port
  can we moor our dinghy
  sunbeds?
  smoking on terrace
  indoor seats with ac
  wifi
  baby changing room
  cooking classes
  sell your olive oil?
  gift voucher
  happy hour
  recipe for the tzatziki
  do you rent rooms
  summer job
  i supply cheese who do i talk to
  phone no
  how long has the family run it
  kalispera
  the usual
  maybe 7
  ok thx
  will the wind stop tomorrow
  avez-vous une carte en français
  habt ihr heizstrahler
