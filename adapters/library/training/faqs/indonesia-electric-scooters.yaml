entries:
- question: "How far does it go?"
  answer: "Kancil does 35 km on a charge and Rusa 70 km."
  messages: |
    my office is 25km one way which is enough
    range rusa
    one full battery how many km
    which lasts longer distance
    reichweite
- question: "How fast are they?"
  answer: "Kancil reaches 25 km/h and Rusa 40 km/h."
  messages: |
    top speed kak
    can go 60?
    is kancil slow
    which is the quicker one
    velocidad máxima
- question: "How do I charge it?"
  answer: "From any home socket in five hours. The charger draws 200 watts."
  messages: |
    my house only 900 watt can?
    how long until full
    need special station?
    normal plug ok
    temps de charge
- question: "Is the battery removable?"
  answer: "On Rusa, yes. Kancil's is built in."
  messages: |
    i live 3rd floor kost and parking has no socket
    take battery out?
    can bring only the batre inside
    kancil pack detachable
    akku herausnehmbar
- question: "Can I ride in rain?"
  answer: "Light rain is fine. Never ride through water deeper than 5 cm."
  messages: |
    waterproof?
    my street floods often
    rainy season safe or not
    got caught in drizzle is that bad
    puddles ok
- question: "How much can it carry?"
  answer: "One rider only: 100 kg on Kancil, 130 kg on Rusa."
  messages: |
    i am 115 kg
    can take my wife behind
    max load
    two person can?
    peso massimo
- question: "Will it climb hills?"
  answer: "Rusa climbs 20% slopes. Kancil is for flat roads."
  messages: |
    i live in dago very steep
    strong for uphill?
    mall parking ramp can rusa do it
    climbing angle
    is kancil ok in mountain area
- question: "Does it fold?"
  answer: "Kancil folds and weighs 13 kg. Rusa weighs 27 kg and does not fold."
  messages: |
    want to put in car trunk
    how heavy to lift
    foldable model
    can a small woman carry it upstairs
    is hij opvouwbaar
- question: "What does E4 mean?"
  answer: "The motor is too hot. Switch off for 20 minutes."
  messages: |
    display blinking e4
    error 4 and it stopped
    overheat warning what do
    after long climb it shows E04 and no power
    ошибка е4
- question: "What do they cost?"
  answer: "Kancil is Rp 4.9 million and Rusa Rp 9.5 million."
  messages: |
    price pls min
    budget 5jt get what
    how much the big one
    pricelist
    quanto custa a rusa
- question: "Can I buy on credit?"
  answer: "Yes, up to twelve months through Kredivo, with no down payment."
  messages: |
    cicilan available
    dp how much
    paylater can
    salary small want pay monthly
    12x instalment
- question: "What is covered by warranty?"
  answer: "Motor and frame for two years, battery for one. Water damage and tyres are excluded."
  messages: |
    battery dead after 8 month free change?
    guarantee how long
    drowned in flood can claim?
    is tyre included in waranty
    garantie moteur
- question: "Where can I get service?"
  answer: "At our workshops in Jakarta, Bandung and Surabaya."
  messages: |
    bengkel near me
    who can repair in medan
    brakes need a mechanic where to bring
    service center location
    i am in bandung and want a tune up
- question: "Can I book a test ride?"
  answer: "Yes, free at any workshop on Saturdays. Bring your ID."
  messages: |
    want try first
    test drive weekend
    can i feel it before paying
    demo unit have?
    probefahrt möglich
- question: "How do I lock it?"
  answer: "Tap the padlock in the app to block the wheel and arm the alarm. There is no GPS."
  messages: |
    anti theft?
    can i track if stolen
    afraid someone takes it outside the minimarket
    has alarm or not
    turn on the lock how
unanswered: |
  error e7
  charger light stays green and not charging
  range dropped to half suddenly
  price of spare battery
  lost my charger
  app cannot pair bluetooth
  alarm goes off by itself
  folding latch is wobbly
  kredivo rejected me
  how much is a service
  what tyre pressure
  tubeless or not
  do i need sim and stnk
  allowed on the krl?
  can bring on airplane
  minimum age for rider
  government subsidy?
  helmet included
  can add a seat
  red colour ready?
  shipping cost to makassar
  resi number pls
  ordered 2 weeks ago not come
  want to return it
  cancel my order
  cod can?
  12.12 promo
  trade in my old one
  rent for a day in bali
  second hand units
  fleet of 50 for resort
  become dealer
  whatsapp admin
  is it local product
  insurance for accident
  how bright is the headlamp
  does it have suspension
  firmware update stuck
  halo kak
  yg itu
  still cannot
  ok later i ask husband
  traffic to puncak now
  nasi goreng recipe
  wo finde ich die seriennummer
  necesito el manual en español
