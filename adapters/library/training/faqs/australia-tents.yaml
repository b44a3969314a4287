entries:
- question: "Which tent is for me?"
  answer: "Wren is a two-person hiking tent, Wombat sleeps four for car camping, and Homestead sleeps eight in two rooms."
  messages: |
    family of 6
    something for the overland track
    wombat or homestead
    want kids in separate room
    zelt für zwei
- question: "How heavy are they packed?"
  answer: "Wren is 1.6 kg and 42 cm long, Wombat 9 kg and 70 cm, Homestead 24 kg and 110 cm."
  messages: |
    wren trail weight
    will homestead fit in a corolla boot
    pack size
    can i lift the big one alone
    poids
- question: "Are they waterproof?"
  answer: "Flys are rated 3,000 mm and floors 10,000 mm, with taped seams."
  messages: |
    ok in a downpour
    hydrostatic head
    do i need to seal seams
    going to tassie and it never stops raining, will we stay dry
    es impermeable
- question: "How much wind can they take?"
  answer: "Wren 80 km/h and the others 55, fully guyed. None is made for snow."
  messages: |
    gusty beach site
    4 season?
    winter on kosciuszko
    wind rating
    sturmfest
- question: "How long does pitching take?"
  answer: "One person needs five minutes for Wren or Wombat. Homestead takes two people twenty."
  messages: |
    easy to put up?
    single mum can i do it alone
    setup time
    we always arrive after dark need something quick
    montaggio facile
- question: "Can I stand up inside?"
  answer: "Homestead is 210 cm high and Wombat 185. Wren is sitting height."
  messages: |
    im 6'3
    head room
    dont want to crawl to get dressed
    peak height wombat
    stahoogte
- question: "The inside is wet in the morning."
  answer: "That is usually condensation. Open both vents and keep the fly off the inner."
  messages: |
    drips on us but it didnt rain
    damp walls at dawn
    how to stop condensation
    woke up with sleeping bag moist on a clear night
    kondenswasser
- question: "Do they keep out insects?"
  answer: "Yes, the mesh is fine enough for midges and the floor is sewn in."
  messages: |
    mozzie proof
    sandflies get through?
    terrified of spiders crawling in
    no see um mesh
    mosquiteiro
- question: "Are they cool in summer?"
  answer: "Wombat and Homestead have a blackout fly that keeps them about six degrees cooler."
  messages: |
    gets like an oven by 7am?
    dark room fabric
    kids wake at sunrise
    good for hot weather
    trop chaud en été
- question: "What is in the bag?"
  answer: "Tent, fly, poles, pegs and guy ropes. The footprint is sold separately."
  messages: |
    pegs included
    comes with groundsheet?
    anything else i need to buy to pitch
    whats included
    incluye piquetas
- question: "I broke a pole."
  answer: "Single sections cost $15. Use the repair sleeve in the bag meanwhile."
  messages: |
    pole snapped
    spare segment price
    bent a rod and we're still camping, quick fix?
    replacement poles
    сломалась дуга
- question: "How should I store it?"
  answer: "Completely dry and loosely packed. Remove mould with diluted vinegar."
  messages: |
    packed it wet now black spots
    putting it away for winter
    mildew smell
    ok to leave damp in bag a week
    schimmel entfernen
- question: "Can I cook or heat inside?"
  answer: "Never. Stoves and gas heaters cause fire and carbon monoxide poisoning."
  messages: |
    butane heater overnight
    jetboil in the tent when raining
    wood stove ok?
    light a burner inside for warmth
    réchaud dans la tente
- question: "Can I hire one first?"
  answer: "Hire any tent for $45 a weekend in Melbourne, credited if you buy."
  messages: |
    rent for a festival
    try before buy
    only need it once
    does hire fee come off the price
    noleggio
- question: "Where do you ship?"
  answer: "Free across Australia and $40 to New Zealand. Nowhere else."
  messages: |
    postage to broome
    auckland?
    send to the uk
    freight cost
    versand nach österreich
unanswered: |
  price of wombat
  floor dimensions
  will a queen airbed fit
  is wren freestanding
  power cord port?
  zip is jammed
  possum tore the mesh can you patch it
  seam tape peeling off
  pegs missing from my bag
  how much is the footprint
  sand pegs
  cant get it back in the bag
  how many years in full sun
  pfas free?
  awning add on
  rooftop tents
  swags?
  sleeping bags
  what colours
  warranty length
  change of mind return
  will it come before easter
  wheres my order
  cancel pls
  afterpay
  boxing day sale
  scouts discount
  factory seconds
  stocked at bcf?
  warehouse hours
  is it aussie made
  when is homestead back in stock
  tax invoice
  bond from my hire not returned
  dog claws on the floor ok
  can i check it on a flight
  gift card
  ring me
  wholesale account
  gday
  yeah nah
  the green one
  any luck
  free camps near bright
  fire ban today?
  avez-vous des hamacs
  mi cupón no funciona
