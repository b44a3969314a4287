entries:
- question: "How old must drivers be?"
  answer: "20 for cars and 23 for 4x4s."
  messages: |
    im 19 can i rent
    min age
    my son is 22 can he take the jeep
    too young at 21?
    mindestalter
- question: "Can I drive on F-roads?"
  answer: "Only in our 4x4s. River crossings are forbidden."
  messages: |
    highlands in a yaris
    planning landmannalaugar
    ok to ford streams
    which car for mountain tracks
    pistes f autorisées
- question: "What insurance is included?"
  answer: "Collision cover with a 250,000 ISK excess. Gravel cover is 1,500 a day extra."
  messages: |
    whats the deductible
    cdw in the price?
    worried about stone chips
    if i crash how much i pay
    incluye seguro
- question: "Where do I collect the car?"
  answer: "At our Keflavik depot. A free shuttle leaves arrivals every 20 minutes."
  messages: |
    just landed where do i go
    are you in the terminal
    shutle bus
    how to reach u from kef
    dove ritiro l'auto
- question: "Is there a deposit?"
  answer: "We hold 100,000 ISK on a credit card. Debit cards do not work for this."
  messages: |
    only have debit
    how much gets blocked
    security hold
    i no have credit card is problem?
    kaution
- question: "Is mileage limited?"
  answer: "No, kilometres are unlimited."
  messages: |
    doing the whole ring road extra charge?
    km cap
    2500 km in a week ok
    pay per mile?
    can we drive as far as we like
- question: "What is the fuel policy?"
  answer: "Return it full, or pay 500 ISK per missing litre."
  messages: |
    do i fill up before dropoff
    no time for petrol station
    full to full?
    bringing it back half empty
    moet ik voltanken
- question: "Do you fit winter tyres?"
  answer: "Studded tyres are free from November to mid April."
  messages: |
    coming in feb scared of ice
    spikes on wheels?
    snow tires extra
    what tyres in december
    are cars shod for winter
- question: "Can I add a driver?"
  answer: "Yes, for 900 ISK a day."
  messages: |
    wife wants to drive too
    2nd driver fee
    three of us taking turns
    put my friend on the contract
    segundo conductor
- question: "Do you have child seats?"
  answer: "Baby seats and boosters are 4,000 ISK per rental."
  messages: |
    travelling with a 2 year old
    booster price
    do i need to bring own carseat
    infant seat pls
    siège bébé
- question: "What if I break down?"
  answer: "Press the SOS button on the dashboard. Help comes at any hour."
  messages: |
    car wont start we are in vik
    flat tyre middle of nowhere
    roadside assistance at night?
    engine smoking help
    battery dead at the waterfall
- question: "Can I return at night?"
  answer: "Yes, park at the depot and use the key box."
  messages: |
    flight leaves 5am how to give car back
    after hours drop
    nobody at desk where do keys go
    returning at midnight
    keybox?
- question: "Which licences are accepted?"
  answer: "Any full licence in Latin letters. Others need an international permit."
  messages: |
    us license ok
    mine is in chinese
    idp needed?
    i have indian licence in english sir
    российские права подойдут
- question: "Can I cancel?"
  answer: "Free until 48 hours before pickup, then no refund."
  messages: |
    trip is off
    cancelation fee
    we got sick and wont come tomorrow, money back?
    drop my booking for june
    want to call it off
unanswered: |
  is f35 open today
  deposit still not released after a month
  my amex covers insurance can i decline yours
  left my camera on the shuttle
  pickup in akureyri?
  is the duster diesel
  petrol price in iceland
  tyre pressure light is on
  is there a spare wheel
  child seat you gave was filthy
  got a speeding ticket
  how to pay tunnel toll
  price for a week in july
  automatic available?
  do you have campervans
  roof box
  wifi in car
  can i take it on the ferry to faroe
  dog allowed in car
  extend by two days
  promo code not working
  no confirmation email
  need vat receipt
  store luggage with you
  electric cars?
  will 4 suitcases fit
  you charged me for a scratch that was there
  lost the key
  can we sleep in the car
  smoking fee
  hire a chauffeur
  where to park in reykjavik
  phone number of the manager
  are you a local company
  how old are the cars
  how do i renew my licence
  ok and then
  thats not what he said
  the white one
  aurora tonight?
  best hot dog in town
  hat das auto carplay
  je veux un surclassement
  puedo pagar en euros
  quanto costa il navigatore
