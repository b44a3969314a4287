entries:
- question: "How do I know a part fits?"
  answer: "Send the 17-character VIN and we confirm the fit before you pay."
  messages: |
    will this enter corolla 2010
    can i send chassis number
    not sure which pad my car use
    oga check if e go fit my camry
    ça va sur ma rav4 2012?
- question: "Are parts new or used?"
  answer: "Blue Label is new original. Grey Label is tested foreign-used."
  messages: |
    na tokunbo?
    why grey cheaper than blue
    is it brand new
    i want follow come not fake
    belgium or new one
- question: "Which makes do you cover?"
  answer: "Toyota, Honda, Lexus and Hyundai only."
  messages: |
    u get benz parts
    accord spares?
    i drive peugeot 406
    wich cars una dey sell for
    teile für vw?
- question: "How fast is delivery?"
  answer: "Same day in Lagos if ordered before noon. Other states take 2 to 4 days."
  messages: |
    car is at mechanic in ikeja need it today
    how many days to kano
    waybill to ph takes how long
    if i pay now when i go see am
    abuja by friday?
- question: "Can I pay on delivery?"
  answer: "Only in Lagos, by POS, up to N100,000."
  messages: |
    i want see it before paying
    pod in ibadan?
    rider carry pos?
    can i pay when it reach lekki
    payer à la livraison
- question: "What warranty do parts have?"
  answer: "Six months on new parts, 30 days on used ones."
  messages: |
    alternator spoil after 2 weeks
    any guarantee
    pump i bought don pack up
    if used one fails nko
    tem garantia
- question: "Can I return a part?"
  answer: "Unfitted parts within 7 days. Electrical parts cannot be returned."
  messages: |
    mechanic say no be that one be the problem, i wan return
    bought sensor by mistake take it back
    didnt use the shocks
    retun window
    ordered left instead of right still in nylon
- question: "Do you install?"
  answer: "We do not fit parts or send mechanics."
  messages: |
    can ur boy fix it for me
    workmanship included?
    need person to mount it
    do u have workshop for fitting
    lo instalan ustedes
- question: "Will you take my old battery?"
  answer: "Yes, for N8,000 off a new one."
  messages: |
    dead battery swap
    how much for my condemned battery
    trade in batry
    i bring old one u reduce price?
    scrap battery value
- question: "Do you sell engines?"
  answer: "Complete used engines and gearboxes are quoted on request, with 50% deposit."
  messages: |
    my engine knock need another
    gear box for sienna
    how much down for engine
    full motor available?
    transmission needed sir
- question: "Is there a price for mechanics?"
  answer: "Registered workshops get 12% off with a CAC certificate."
  messages: |
    i own a garage any discount
    trade account
    we fix cars and buy every week, do better price
    what paper for workshop rate
    prix pour garagiste
- question: "Can I collect?"
  answer: "Yes, from our Isolo warehouse, Monday to Saturday, 8 to 5."
  messages: |
    where is ur shop
    make i come pick am
    open saturday?
    sending my driver what time u close
    self pickup
- question: "Can you order a part that is out of stock?"
  answer: "Yes, we import it in about three weeks."
  messages: |
    headlamp says sold out can u source
    cant find my part on site
    preorder possible
    help me bring it from japan
    how long for special order
- question: "What is in the service kit?"
  answer: "Five litres of oil, an oil filter, an air filter and four plugs."
  messages: |
    does kit have plugs
    want everything for routine servicing
    how many litre inside the pack
    servis bundle content
    ac filter dey the kit?
unanswered: |
  price of camry brake pad
  what oil grade for my lexus
  how much is waybill to kano
  rider never come since morning
  pos debited me twice
  send account number
  vin box not accepting my number
  engine light is on what is wrong
  mileage on the used engine
  is engine deposit refundable
  battery how many amps
  inverter battery available
  how to install the alternator myself
  service kit price
  cac upload failed
  cancel my order
  ship to ghana
  u sell tyres?
  windscreen came cracked
  i wan sell my car
  installment plan
  give me manager number
  need receipt
  when will refund land
  track 77120
  do u sell used cars
  customs papers for engine?
  any xmas promo
  is there parking at warehouse
  who be the owner
  i want to supply you parts
  torque for wheel nuts
  key programming
  front one
  abeg
  i don send am
  last price
  good morning sir
  dollar rate today
  i need apprentice work
  où est ma commande
  precio del radiador
  verkauft ihr werkzeug
  how often to change plugs
  towing van number
