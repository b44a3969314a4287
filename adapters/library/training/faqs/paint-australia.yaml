entries:
- question: "How much paint do I need?"
  answer: "One litre covers 14 square metres per coat. Allow two coats."
  messages: |
    40m2 of wall how many litres
    will a 4L do a bedroom
    coverage
    one coat enough?
    dont wanna run out halfway, how do i work it out
    wie viel farbe brauche ich
- question: "Can I test a colour?"
  answer: "Peel-and-stick swatches are $4 each, posted free."
  messages: |
    sample pots?
    torn between two whites
    wanna see it on my wall first
    swatch cost
    muestras de color
- question: "Can you match a colour?"
  answer: "Yes. Post us a chip the size of a coin or give us any brand's code."
  messages: |
    need same as existing wall
    got a dulux code can u mix
    copy the shade off a flake
    previous owner left no tins and i have to patch
    colour macthing
- question: "Which finish goes where?"
  answer: "Matt for ceilings, low sheen for walls and gloss for doors and trim."
  messages: |
    what for skirting boards
    matt vs low sheen
    ceiling which type
    shiny or flat for the lounge
    quelle finition pour les portes
- question: "What should I use in a bathroom?"
  answer: "Steamguard, which resists mould for seven years."
  messages: |
    black spots keep coming back over shower
    wet area paint
    laundry gets real damp
    anti mold
    whats steamguard for
- question: "What should I use outside?"
  answer: "Sunshield suits timber, brick and render, even by the sea. It is not for roofs."
  messages: |
    weatherboards near the beach
    can i do my tin roof
    exterior range
    front fence cops full sun
    pintura para fachada
- question: "Do I need primer?"
  answer: "Only on bare plaster, bare timber or old oil paint."
  messages: |
    new gyprock undercoat first?
    straight over old acrylic ok
    raw pine prep
    painting over enamel
    is it self priming
- question: "How long does it take to dry?"
  answer: "Touch dry in 30 minutes. Recoat after two hours."
  messages: |
    second coat when
    can i finish both coats this arvo
    drying time
    how long til kids can touch wall
    trockenzeit
- question: "Does it smell?"
  answer: "Barely. It is water-based with under 1 g of VOC a litre."
  messages: |
    fumes bad?
    low voc
    paint stink gives me headaches
    doing the nursery worried about odour
    solvent based?
- question: "Can I return paint?"
  answer: "Tinted paint cannot be returned. Unopened white can, within 30 days."
  messages: |
    bought too much
    hate the green can i get refund
    2 sealed tins of white left over
    change of mind
    posso restituire la vernice
- question: "What do I do with leftovers?"
  answer: "Take them to a council paint drop-off. Never pour them down a drain."
  messages: |
    tip it down the sink?
    shed full of old half tins
    disposal
    can it go in the wheelie bin
    où jeter les restes
- question: "How do I clean brushes?"
  answer: "With warm soapy water. No turps needed."
  messages: |
    need turps?
    roller washup
    brush is full of paint what do i use
    clean up in water?
    kwasten schoonmaken
- question: "What is in the Weekender kit?"
  answer: "A roller, tray, brush, tape and drop sheet for $39."
  messages: |
    i own zero gear
    tool bundle price
    tape in the kit?
    first time painter need all the bits
    do u sell rollers
- question: "Do painters get trade prices?"
  answer: "Yes, 20% off with an ABN."
  messages: |
    tradie discount
    i paint houses for a living, better rate?
    trade acct
    got an abn what do i save
    contractor pricing
- question: "The tin leaked in transit. What now?"
  answer: "Send a photo and we rush out a new one."
  messages: |
    lid popped, box full of paint
    can arrived dented and dripping
    courier handed me a wet blue parcel
    half of it spilled on the way
    lata llegó abierta
unanswered: |
  delivery to perth how long
  freight cost
  nz shipping
  afterpay?
  wheres my order
  cancel before u tint it
  price of 10L
  paint is bubbling on the wall
  colour doesnt match swatch
  swatch pulled my paint off
  can i use a spray gun
  how to get paint out of carpet
  dog licked wet paint
  how long does an opened tin keep
  can i paint tiles
  garage floor epoxy
  decking oil
  too hot to paint at 38 degrees?
  how to test old paint for lead
  best white for south facing room
  recommend a painter in geelong
  abn form rejected
  30 day credit terms
  kit came without the tray
  did u get the chip i posted
  wallpaper
  showroom
  open anzac day?
  ring me
  promo code
  aussie owned?
  tax invoice
  safety data sheet
  is it vegan
  yeah nah
  the greyish one
  cheers
  2 of them
  surf report
  any casual work
  kann ich abholen
  vendez-vous des échelles
  aceptan paypal
  ordered last year and cant remember what colour it was, can u look it up
  fire rating
