entries:
- question: "What ranges do you make?"
  answer: "Björk is birch plywood, Herrgård is painted shaker and Slät is handleless laminate."
  messages: |
    something traditional for an old farmhouse
    no handles look
    bjork vs slat
    door styles
    welche fronten gibt es
- question: "What does a kitchen cost?"
  answer: "Per metre of cabinets: Slät 9,000 kronor, Björk 13,000 and Herrgård 17,000."
  messages: |
    ballpark for 4 metres
    is 60k enough
    cheapest range
    herrgard price
    prix au mètre
- question: "Can you help me plan?"
  answer: "A designer draws your kitchen in 3D in a free video meeting."
  messages: |
    no idea where to start with layout
    design fee?
    can i see a render first
    i have awkward L shape room need someone to draw it
    diseño gratis
- question: "Who takes the measurements?"
  answer: "We measure on site before production for 1,500 kronor."
  messages: |
    dont trust my tape skills
    site survey cost
    do u come and check the room
    walls are crooked who measures
    aufmaß
- question: "What is the lead time?"
  answer: "Eight weeks from approved drawings, or eleven for Herrgård."
  messages: |
    ready by midsummer if i sign in march?
    how long wait
    builder asks when cabinets come
    production time
    tempi di consegna
- question: "Do you install?"
  answer: "Yes, in Stockholm, Gothenburg and Malmö. Plumbing and electrics are not included."
  messages: |
    fitters in malmo?
    will you connect the sink
    can your team mount it in umeå
    do i need own electrician
    pose comprise
- question: "Do cabinets come assembled?"
  answer: "Yes, glued and with doors hung. They only need fixing to the wall."
  messages: |
    flat pack?
    do i have to build the boxes
    hinges already on?
    rigid carcasses
    worden ze gemonteerd geleverd
- question: "Can I buy only fronts?"
  answer: "Yes, we make doors for IKEA Metod frames, but not Faktum."
  messages: |
    new doors on my ikea kitchen
    metod compatible
    frames are fine just want a facelift
    faktum fronts
    nur fronten
- question: "Can I choose any colour?"
  answer: "Herrgård comes in any NCS colour. The others have six fixed finishes."
  messages: |
    match my wall paint
    ncs code possible
    custom green
    how many shades for slät
    color a medida
- question: "Which worktops are there?"
  answer: "Oak, stainless steel and quartz. We do not offer marble."
  messages: |
    stone counter
    carrara?
    wooden benchtop
    countertop options
    столешницы какие
- question: "Do you sell appliances?"
  answer: "No, but we build around any models you choose."
  messages: |
    oven included?
    already have a fridge can you fit it in
    dishwasher from you or buy myself
    white goods
    électroménager fourni
- question: "When do I pay?"
  answer: "30% on order and the rest on delivery. We offer no financing."
  messages: |
    deposit size
    monthly instalments?
    all upfront?
    payment stages
    anzahlung
- question: "Can I change my order?"
  answer: "Free until you approve the drawings. After that it cannot be changed or cancelled."
  messages: |
    want one more drawer unit
    signed off yesterday and regret the colour
    house sale fell through can we pull out
    last moment for edits
    modifier ma commande
- question: "Do you make odd sizes?"
  answer: "Any width from 20 to 120 cm at no surcharge."
  messages: |
    gap is 47cm
    non standard cabinets cost more?
    narrow unit 25 wide
    custom widths
    misure speciali
- question: "How do I care for oak?"
  answer: "Oil it twice a year and sand out marks with fine paper."
  messages: |
    water ring on wood top
    how often to oil
    counter looks dry and grey
    red wine stain on the oak
    eiche pflegen
unanswered: |
  door arrived chipped
  drawer doesnt close properly
  how to adjust hinges
  fitter didnt show up
  delivery is 3 weeks late
  can you store it until our renovation is done
  delivery charge
  do you deliver to norway
  carry up to 5th floor?
  remove my old kitchen
  do you do tiling
  rot deduction
  warranty years
  showroom address
  open sundays
  send door samples
  can i get the cad file
  move my design meeting
  price of quartz per metre
  hot pan on quartz ok?
  touch up paint
  will birch yellow over time
  formaldehyde emissions
  fsc wood?
  which brand of runners
  max load per drawer
  under cabinet lighting
  do you sell taps
  wardrobes too?
  bathroom vanity
  outdoor kitchen
  ex display sale
  architect trade discount
  price match
  need copy of invoice
  where is the factory
  carpenter jobs
  do i need permission from my brf
  can i visit a past customer
  hej
  like in the picture
  we'll think about it
  the left one
  meatball recipe
  vendez-vous des poignées
  tenéis catálogo impreso
