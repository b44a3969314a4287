entries:
- question: "How do Sowa and Orzel differ?"
  answer: "Sowa has a mesh back and fixed arms. Orzel adds a headrest, 4D arms and adjustable lumbar support."
  messages: |
    which has neck support
    is orzel worth the extra
    compare the two
    do sowa armrests move
    unterschied sowa orzel
- question: "What body sizes fit?"
  answer: "Sowa suits 155 to 185 cm and 110 kg. Orzel suits up to 200 cm and 150 kg."
  messages: |
    im 6ft4
    weight limit
    big guy 130kg which one
    petite 158 will it fit
    mido 1,95
- question: "Can I try it at home?"
  answer: "Yes, for 45 days, with free collection and a full refund."
  messages: |
    what if my back hates it
    want to send it back
    trial period
    sat on it two weeks not for me
    puis-je la retourner
- question: "Is assembly hard?"
  answer: "It takes 15 minutes with the included key."
  messages: |
    does it come built
    need tools?
    im useless at diy
    flat pack?
    how long to put togther
- question: "Will the wheels mark my floor?"
  answer: "No, the soft castors are safe on wood and laminate."
  messages: |
    just laid oak parquet
    need a mat?
    rubber wheels?
    landlord will kill me if floor gets scratched
    krassen op laminaat
- question: "My chair sinks."
  answer: "The gas lift is faulty. Send a video and we post a new one free."
  messages: |
    seat goes down by itself
    wont hold height
    after an hour my chin is at the desk
    cylinder gone
    la sedia si abbassa
- question: "How long is the warranty?"
  answer: "Eight years on the frame and mechanism, two on fabric."
  messages: |
    guarantee lenght
    base cracked after 3 yrs covered?
    is upholstery covered
    what if it breaks in 5 years
    garantia
- question: "Which colours are there?"
  answer: "Graphite, sand and moss fabric. We do not offer leather."
  messages: |
    in pink?
    leather version
    something beige for my room
    colour options
    green one exist
- question: "How do I clean it?"
  answer: "Vacuum it and dab with mild soapy water."
  messages: |
    spilled coffee on seat
    dust in the mesh
    cat hair everywhere on it
    stain removal
    как почистить обивку
- question: "Are there volume discounts?"
  answer: "10% from five chairs, 18% from twenty."
  messages: |
    fitting out office of 30
    bulk price
    cheaper if we take 6
    b2b deal for our team
    mengenrabatt
- question: "When will it arrive?"
  answer: "In three working days in Poland, seven elsewhere in the EU."
  messages: |
    how long to berlin
    order today have it friday in krakow?
    shipping time
    new job starts in 2 weeks will it make it
    lead tiem
- question: "How do I lock the recline?"
  answer: "Push the left lever down. The knob underneath sets the tension."
  messages: |
    want backrest to stay upright
    what does left handle do
    too easy to lean back how to stiffen
    tilt lock
    fix the angle how
- question: "Do you have a showroom?"
  answer: "Yes, in Poznan, weekdays 10 to 18."
  messages: |
    can i come sit in one
    shop in warsaw?
    physical store
    open saturday for visit
    want see with my eyes before buy
- question: "What is the Czapla?"
  answer: "A 690 zloty perching stool for standing desks."
  messages: |
    anything for a high desk
    czapla price
    do u make stools
    want to half sit half stand
    tell me about czapla
unanswered: |
  chair squeaks when i turn
  two screws missing from box
  one wheel wont roll
  do arms flip up
  seat width in cm
  how heavy is the package
  price of orzel
  shipping cost to france
  send to uk?
  tracking hasnt moved
  courier carry it to 4th floor?
  can i pay by blik
  instalments
  student code
  need invoice with nip
  change my delivery address
  cancel order 5512
  returned it where is my money
  colour looks different from photo
  can you post fabric swatches
  is the fabric fireproof
  do you sell standing desks
  footrest available
  will it cure my sciatica
  take away my old chair?
  refurbished ones
  logo embroidery
  where are they made
  recycled plastic?
  sowa vs herman miller
  when is moss back in stock
  gift card
  smells of chemicals
  left lever snapped how to remove the stub
  czapla max height
  phone number
  become a reseller
  that one
  any update
  hmm not sure
  recommend a monitor
  write my cv
  gibt es kinderstühle
  le carton est arrivé ouvert
  aceptan paypal
