entries:
- question: "Are the rugs handmade?"
  answer: "Yes, all are hand-knotted or hand-woven in villages around Konya and Usak."
  messages: |
    machine made?
    who weaves them
    is this real turkish or factory copy
    where do ur carpets come from
    handgeknüpft?
- question: "Kilim or pile rug?"
  answer: "A kilim is flat, light and reversible. A pile rug is thick and softer."
  messages: |
    what is kilim
    want something plush under bare feet
    door has low gap need thin one
    can i flip it over
    différence kilim et tapis
- question: "What size do I need?"
  answer: "Choose 200 by 300 cm for a sofa group. For dining, add 60 cm each side of the table."
  messages: |
    table is 180x90
    how big for living room
    dont want chairs falling off edge
    3 seater and two armchairs what dimensions
    que medida para el salón
- question: "Can you weave to order?"
  answer: "Yes, in any size or colour. It takes four to six months."
  messages: |
    my hall is 7 metres nothing fits
    this pattern but in green
    bespoke rug lead time
    can u make from my drawing
    su misura?
- question: "Who pays shipping and duty?"
  answer: "We do. Worldwide shipping and import taxes are in the price."
  messages: |
    customs to uk?
    any surprise fees at the door
    you send australia, how much
    is postage extra
    kommt zoll dazu
- question: "Can I try it at home?"
  answer: "Yes, for 21 days. We collect it free if you do not love it."
  messages: |
    what if it clashes w my sofa
    too dark in my room, take it back
    return cost
    wife hates it
    posso devolver
- question: "How do I treat a spill?"
  answer: "Blot with cold water and wool soap. Never rub or steam."
  messages: |
    red wine!!! help
    puppy peed on it
    can i use steam cleaner on stain
    kid dropped juice what now
    coffe mark removal
- question: "Is shedding normal?"
  answer: "New wool sheds for about two months. Vacuum without the beater bar."
  messages: |
    fluff everywhere
    its losing hair is it faulty
    which hoover setting
    fibres all over my socks since it came
    teppich fusselt
- question: "How old are the vintage rugs?"
  answer: "Between 40 and 80 years. We sell no antiques over 100 years."
  messages: |
    age of the faded oushak
    any 19th century pieces
    really old or just distressed
    what does vintage mean here
    looking for true antique
- question: "What dyes do you use?"
  answer: "Plant dyes such as madder, indigo and walnut. Slight colour bands are natural."
  messages: |
    chemical colours?
    red changes shade halfway across
    what makes the blue
    vegetable dyed?
    stripe of lighter tone is that a defect
- question: "Can I see more before buying?"
  answer: "Book a free video call and we unroll the rug in daylight."
  messages: |
    photos dont show true colour
    can u facetime me the carpet
    want to see back and corners live
    hard to spend 2k from one picture
    videollamada posible
- question: "Do I need an underlay?"
  answer: "On hard floors, yes. We sell felt pads cut to size for 12 euros a square metre."
  messages: |
    it slides on tiles
    anti slip pad
    wood floor need something beneath?
    mum nearly slipped on the runner
    underlay price
- question: "Does it come with a certificate?"
  answer: "Yes, stating origin, material and knot count."
  messages: |
    proof its genuine
    papers included?
    need document of authenticity
    will knot density be written somewhere
    certificat fourni?
- question: "Can you hold a rug for me?"
  answer: "We reserve it for 72 hours without a deposit."
  messages: |
    dont sell it til i measure
    keep 4471 until friday pls
    need to ask husband, can u put aside
    reserve fee
    bitte kurz reservieren
- question: "Do you repair rugs?"
  answer: "Only those bought from us. Send photos for a quote."
  messages: |
    fringe on the one i got from u is unravelling
    fix my grandmas persian?
    moth hole mending
    restoration service
    dog chewed corner of your kilim
unanswered: |
  how many days to new york
  tracking number please
  which cards do u take
  pay in instalments
  best price my friend
  designer trade discount
  shop in istanbul?
  opening times
  whatsapp
  cancel my order
  deposit for custom weave
  how is my custom rug progressing
  nobody joined the video call
  lost my certificate
  whats my old rug worth
  do you buy carpets
  how to prevent moths
  ok with underfloor heating?
  can it go outdoors
  will sun fade it
  rug smells like sheep
  creases wont flatten
  how to hang a kilim on wall
  what do the motifs mean
  weight of 200x300
  silk ones?
  cushion covers
  wall to wall fitting
  is weavers pay fair
  received a different rug
  package torn by courier
  refund not here yet
  invoice for company
  is 4471 still available
  gift voucher
  the blue
  bigger
  yes that
  merhaba
  balloon ride cappadocia price
  i am seo expert
  haben sie runde teppiche
  aceptan transferencia
  où est mon colis
  I bought from a man in the bazaar in 2015 and I think it was your cousin, do you know him
