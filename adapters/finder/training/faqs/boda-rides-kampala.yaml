entries:
- question: "How do I order a ride?"
  answer: "Open the app, set your pickup and destination and tap Order. We take no phone bookings."
  messages: |
    need boda
    how to order
    i want ride to ntinda
    can i book by calling
    send me a bike
- question: "How is the fare worked out?"
  answer: "UGX 1,000 to start plus 600 a kilometre. The minimum is 2,000."
  messages: |
    price per km
    fares
    how much for 5km
    minimum charge
    how do u calculate money
- question: "How can I pay?"
  answer: "With cash, MTN MoMo or Airtel Money."
  messages: |
    cash ok
    airtel money
    payment ways
    do u take visa
    i only have momo
- question: "Do I get a helmet?"
  answer: "Every rider carries a passenger helmet and free hairnets."
  messages: |
    helmet
    must i bring my own helmet
    hair net provided?
    elment for passenger
    is there head protection
- question: "I left something with a rider."
  answer: "Open the trip and tap Lost Item to call the rider within 48 hours."
  messages: |
    forgot my bag
    lost item
    rider went with my keys
    left phone charger with the boda guy
    how to reach rider he has my umbrella
- question: "Can I send a parcel?"
  answer: "Yes, choose Send. The limit is 15 kg."
  messages: |
    parcel
    deliver documents for me
    max weight
    want to send cake to my sister
    do u do pakages
- question: "Is there a cancellation fee?"
  answer: "UGX 1,000 if you cancel more than three minutes after a rider accepts."
  messages: |
    cancel fee
    is cancelling free
    why 1000 after i cancelled
    if i change mind do i pay
    how many mins to cancel free
- question: "When do you operate?"
  answer: "Daily from 5 am to 11 pm."
  messages: |
    working hours
    24hrs?
    boda at 2am
    earliest ride morning
    u work sunday night
- question: "Where do you operate?"
  answer: "In Kampala, Wakiso and Entebbe only."
  messages: |
    jinja?
    are u in gulu
    which towns
    entebbe covered
    vous êtes à kigali
- question: "How do I become a rider?"
  answer: "Bring your permit, national ID and bike to our Bukoto yard on a Tuesday."
  messages: |
    join as rider
    i have bajaj want work
    rider requirements
    where to register my bike
    riding job
- question: "Can two people ride together?"
  answer: "No, one passenger per bike, aged 12 or over."
  messages: |
    2 passengers
    me and my friend one bike
    can i carry my baby
    age limit for child
    we are two
- question: "Am I insured?"
  answer: "Every trip covers medical bills of up to UGX 3 million."
  messages: |
    insurance
    if accident who pays hospital
    am i covered
    medical cover amount
    insuarance on trips?
- question: "Can I share my trip?"
  answer: "Tap the shield and Share Trip to send a live map link."
  messages: |
    share location
    want husband to follow my ride
    live trip link
    let my mum see where i am
    share trip how
- question: "Can I book ahead?"
  answer: "Tap the clock beside Order to book up to three days ahead."
  messages: |
    schedule ride
    for tomorrow 6am
    advance booking
    prebook
    how many days before can i reserve
unanswered: |
  app says no riders
  rider not moving on map
  app said 4000 he took 7000
  waiting charges
  momo deducted rider says unpaid
  he has no balance to give me
  rider had no helmet
  can i buy your helmet
  rider with my bag is not picking
  lost item button missing
  parcel not reached
  cake arrived smashed
  can rider collect money from my customer
  rider cancelled and i was charged
  working on christmas?
  when are u coming to mbarara
  rider commission
  trained but account not active
  do u give bikes on loan
  can i carry a goat
  insurance claim not paid
  does cover include broken phone
  shared link is blank
  scheduled ride never came
  extra fee for prebooking?
  female rider
  car taxi
  food
  promo code
  receipt
  company account
  rider was drunk
  delete my account
  code not coming
  my rating
  ssebo
  0772400918
  Nakato
  call
  webale
  hello hello
  UFD 221K
  rain
  am here
  advertise on your jackets
  internship
  luganda
  why
  arsenal won
  supervisor pls
  change number
  fine
  fuel price
  iphone app?
  nothing
