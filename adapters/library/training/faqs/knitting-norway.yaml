entries:
- question: "How much yarn for a sweater?"
  answer: "About 12 balls for an adult medium and 6 for a child."
  messages: |
    how many skeins size M jumper
    is 8 enough for mens sweater
    knitting pullover for 5 yo how much to buy
    yarn quantity genser
    wie viele knäuel für pulli
- question: "Fjell or Myk?"
  answer: "Fjell is rustic, hard-wearing wool. Myk is soft merino for babies and sensitive skin."
  messages: |
    which doesnt itch
    for newborn cardigan
    tough yarn for outdoor mittens
    is fjell scratchy
    laquelle est la plus douce
- question: "Will my balls be from one dye lot?"
  answer: "Yes. For more later, put the lot number in the order note."
  messages: |
    ran out on the sleeve need same batch
    lot 4412 pls
    will all 10 match in shade
    dyelot
    gleiche partie?
- question: "Can I return spare yarn?"
  answer: "Whole balls with their bands, for 90 days."
  messages: |
    3 left over
    wound it already can i return
    overbought to be safe, send back extras?
    finished after two months one skein untouched
    devolver ovillos
- question: "Are patterns in English?"
  answer: "All come in Norwegian, English and German."
  messages: |
    cant read norsk
    french version?
    pattern languages
    anleitung auf deutsch
    translated instructions
- question: "Where is my PDF pattern?"
  answer: "Under Downloads in your account, right after payment."
  messages: |
    paid but no pattern in email
    new ipad need file again
    how to download
    lost my pdf
    où est mon patron
- question: "What comes in a kit?"
  answer: "Yarn and a printed pattern. Needles and buttons are extra."
  messages: |
    needles included?
    is kit everything i need
    cardigan kit has buttons?
    kit contents
    naalden erbij?
- question: "I am stuck. Can you help?"
  answer: "Join our free video help hour on Tuesdays at 18."
  messages: |
    dont understand the yoke chart
    dropped stitches and panicking
    anyone to show me steeking
    knitting support
    застряла на пятке помогите
- question: "What needles and gauge?"
  answer: "Fjell gives 18 stitches per 10 cm on 4.5 mm. Myk gives 27 on 3 mm."
  messages: |
    needle size for myk
    tension fjell
    sts per 10cm
    i have 3mm needles which yarn works
    maschenprobe
- question: "How do I wash wool?"
  answer: "Myk takes a wool cycle at 30. Wash Fjell by hand. Dry both flat."
  messages: |
    machine washable?
    superwash?
    scared to shrink it
    baby spat up on the merino
    come si lava
- question: "Is the wool mulesing-free?"
  answer: "Yes, from Norwegian and Uruguayan farms that do not use it."
  messages: |
    sheep treated well?
    where is merino from
    ethical wool
    mulesing
    australian wool?
- question: "May I sell what I knit?"
  answer: "Yes, in small numbers, if you credit the design. Do not share the pattern."
  messages: |
    sell hats at market from ur pattern
    can i give pdf to friend
    etsy finished items ok
    commercial use
    darf ich gestricktes verkaufen
- question: "Do you have a shade card?"
  answer: "Yes, with real strands of all 48 colours, for 90 kroner."
  messages: |
    screen colours unreliable
    yarn samples
    want to see the reds in person before ordering
    how many colours
    carta de colores
- question: "Do you have cotton or acrylic?"
  answer: "No, we only sell wool."
  messages: |
    vegan yarn
    allergic to wool alternatives?
    cotton for dishcloths
    cheap acrylic
    du coton?
- question: "Do you sell finished sweaters?"
  answer: "No, and we do not knit to order."
  messages: |
    i cant knit just want the jumper
    can someone make it for me
    ready made
    buy the sample in photo
    fertige pullover
unanswered: |
  shipping to usa cost
  how long delivery
  customs in eu
  vipps or klarna
  parcel missing
  cancel order
  metres per ball
  price of myk
  ball full of knots
  red bled into white
  already shrank it can it be saved
  pilling after a week
  download button gives error
  refund a pdf pattern
  errata for the star sweater
  does pattern go to 4xl
  swap colours in kit
  crochet patterns
  help hour link broken
  is help hour recorded
  needle tip snapped
  wooden or metal needles better
  yarn on cones
  fleece for spinning
  when is mustard back
  discontinued colours list
  shop in bergen
  opening hours
  phone
  gift card
  wholesale
  sale soon?
  knitting retreats
  how old is the mill
  takk
  the grey
  3 more
  oh dear
  northern lights tonight?
  test knitter wanted?
  wo ist mein päckchen
  vendez-vous des machines à tricoter
  tienen descuento
  I have a sweater my grandmother made in the sixties and want to identify the pattern
  moths in my stash
