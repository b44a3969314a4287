entries:
- question: "What are the rates?"
  answer: "A Scoopy is Rp 80,000 a day or 1.3 million a month. An NMAX is 140,000 a day or 2.3 million a month."
  messages: |
    price per day
    nmax monthly
    how much scoopy
    cheapest bike
    сколько стоит на месяц
- question: "Do I need a licence?"
  answer: "Yes, a motorcycle licence and an international permit. You must be 18."
  messages: |
    license
    only car licence ok?
    idp needed
    im 17
    brauche ich einen führerschein
- question: "Do you keep my passport?"
  answer: "No. We take a photo of it and a Rp 500,000 deposit, returned with the bike."
  messages: |
    deposit
    must leave passport?
    dont want give my passport
    when deposit back
    what u hold as guarantee
- question: "Do you deliver?"
  answer: "Free in Canggu, Seminyak and Kuta. Ubud and the airport cost Rp 100,000."
  messages: |
    bring to villa
    airport delivery
    ubud drop fee
    im in canggu can deliver
    free to hotel?
- question: "What is included?"
  answer: "Two helmets, a raincoat and a phone holder."
  messages: |
    helmet
    2 helmets?
    phone holder
    poncho included
    what comes with bike
- question: "Is insurance available?"
  answer: "For Rp 40,000 a day, damage and theft cost you at most 1 million. Injuries are not covered."
  messages: |
    insurance
    if i scratch it what i pay with cover
    theft covered?
    excess amount
    does it pay hospital
- question: "What if it breaks down?"
  answer: "Tap Roadside Help in your booking. A mechanic comes within an hour in south Bali."
  messages: |
    wont start
    flat tyre
    bike died on road
    need mechanic
    battery dead help
- question: "Which fuel do I use?"
  answer: "Pertamax. Return the bike with the level you got."
  messages: |
    fuel type
    return full?
    which petrol
    pertalite or pertamax
    need refill before give back
- question: "Can I extend?"
  answer: "Yes, tap Extend in your booking before the last day."
  messages: |
    extend
    keep 3 more days
    staying longer
    renew for next month
    prolonger la location
- question: "Can I leave Bali with it?"
  answer: "No, bikes may not go on ferries."
  messages: |
    lombok
    take to nusa penida
    ferry allowed?
    ride to java
    other island ok
- question: "I lost the key."
  answer: "Report it in your booking and we bring a spare. It costs Rp 150,000, or 700,000 for a keyless remote."
  messages: |
    lost key
    key fell in ocean
    spare key
    remote gone how much
    cant find the keys
- question: "Can I add a surf rack?"
  answer: "Yes, free on a Scoopy. Tick it when booking."
  messages: |
    surf rack
    need carry board
    rack extra cost?
    board holder
    scoopy with surfrack
- question: "Do you give lessons?"
  answer: "A two-hour beginner lesson costs Rp 350,000."
  messages: |
    never ride before
    lesson
    can u teach me
    beginner class price
    want practice with instructor
- question: "How can I pay?"
  answer: "In rupiah cash, by Wise, or by card with a 3% fee."
  messages: |
    card ok
    wise
    cash?
    payment options
    card surcharge
unanswered: |
  xmax price
  booked nmax got scoopy
  police fined me
  where to get international permit here
  deposit not returned
  do u delete my passport photo
  driver 2 hours late
  delivery to amed how much
  helmet strap broken
  kids helmet
  paid insurance but u charge 3 million
  who is the insurer
  mechanic never came
  roadside button not working
  got it with empty tank
  km per litre
  extend page error
  return early refund?
  can i park at the harbour overnight
  where to rent in lombok
  found the key can i get fee back
  spare u brought doesnt fit
  rack missing on my bike
  will 9ft longboard fit
  instructor didnt show
  lesson in russian?
  wise sent not confirmed
  card charged twice
  car with driver
  buy a scooter
  electric bikes
  visa extension
  sim card
  villa rent
  left sunglasses under seat
  office hours
  influencer collab
  lowongan job
  hey
  Lukas
  081239004417
  whatsapp me
  DK 4821 FB
  makasih
  cool
  best waterfall
  white one
  is wayan there
  rain tomorrow?
  real human pls
  invoice
  haha ok
  forgot login
  привет
  let me think
