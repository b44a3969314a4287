entries:
- question: "English or Kashmir willow?"
  answer: "English is lighter with more rebound. Kashmir is tougher and half the price."
  messages: |
    which wood better
    why english so costly
    low budget leather ball bat which willow
    diffrent between willows
    welches holz ist besser
- question: "Which bat size do I need?"
  answer: "Size 4 from 137 cm, size 6 from 157 cm and short handle from 170 cm."
  messages: |
    son is 140cm
    im 5 foot 10
    bat for under 13 boy what size
    sh or size 6
    size chart bat
- question: "Do you knock in bats?"
  answer: "Yes, for Rs 2,500. It adds three days."
  messages: |
    is it match ready
    can u oil and knock
    dont have mallet, u do it?
    knocking charge
    machine knocking before sending pls
- question: "Can I pick the weight?"
  answer: "Yes, from 1,120 to 1,280 g. Put it in the order note."
  messages: |
    want light bat
    1180 grams possible
    heaviest u have
    i have weak wrists can u select one for me under 1150
    choose wieght
- question: "Are cracks covered?"
  answer: "Broken handles are covered for six months. Surface cracks and toe damage are not."
  messages: |
    handle snapped second match
    small lines on the face
    yorker broke the bottom
    bat warranty
    garantie de la batte
- question: "Do you have softball bats?"
  answer: "Yes, the Gully range, from Rs 3,200. Do not use them with a leather ball."
  messages: |
    tennis ball bat
    for beach cricket w friends
    tape ball one price
    can gully hit hard ball
    soft ball bat thiyenawada
- question: "Are helmets certified?"
  answer: "Yes, to BS 7928, with a steel grille."
  messages: |
    school says helmet must meet standard
    safe for fast bowling?
    british standard?
    grill material
    helmet approved for tournaments
- question: "Is there gear for left-handers?"
  answer: "Gloves and pads come in both hands. Bats are the same for everyone."
  messages: |
    im lefty
    LH gloves
    need special bat for left hand?
    my daughter bats left, pads?
    para zurdos
- question: "What is in the junior kit?"
  answer: "Bat, pads, gloves, helmet, guard and bag, for Rs 28,000."
  messages: |
    boy starting school practice needs everything
    full set kids price
    helmet in the kit?
    junior bundle
    complete bag for 10 year old
- question: "Which ball should I buy?"
  answer: "Four-piece balls last 50 overs in matches. Two-piece balls are for nets."
  messages: |
    2 piece vs 4 piece
    practice balls which
    ball for 40 over game
    how long ball lasts
    cheap leather for nets
- question: "Do you print team shirts?"
  answer: "Yes, with names, numbers and logo, from 11 shirts, in two weeks."
  messages: |
    jerseys for office tournament
    only 1 shirt with my name
    sponsor logo on tshirt
    15 kits by next month possible
    maillots d'équipe
- question: "Do you deliver island-wide?"
  answer: "Yes, in two to four days for Rs 450."
  messages: |
    jaffna?
    courier charge to kandy
    how many days galle
    outstation delivery machan
    can send to my village near ampara
- question: "Can I pay cash on delivery?"
  answer: "Yes, except for printed and knocked-in items, which are prepaid."
  messages: |
    cod
    pay when i get it
    why advance for jerseys
    cash to courier ok
    contra reembolso
- question: "How do I look after a bat?"
  answer: "Oil it lightly twice a season and keep it dry and out of hot cars."
  messages: |
    how often linseed
    keep in car boot ok
    off season storage
    make bat last longer
    bat maintainance
unanswered: |
  ship to australia
  card payment failed
  koko installments
  order late 8 days
  return gloves too small
  cancel
  how many grains on the bat
  send ping video
  price of english willow
  repair my old bat
  change grip how
  bat stickers
  helmet size for 54cm head
  helmet got hit should i replace
  junior kit without bag
  pink balls
  ball seam opened in 5 overs
  name spelled wrong on jersey
  jersey price each
  jersey fabric
  spikes size 9
  keeping gloves
  bowling machine
  matting for pitch
  school discount
  shop in colombo
  open on poya day
  hotline
  which players use your bats
  sponsor me im u19
  coaching classes
  badminton rackets
  second hand bats
  bill for club accounts
  hari
  that red one
  aiyo
  tell price
  match tickets
  who won toss
  wo ist mein paket
  vendez-vous des ballons de rugby
  tienen gorras
  my uncle paid from qatar yesterday and we dont know if you got the money
  change delivery address
