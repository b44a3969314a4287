entries:
- question: "Which model should I choose?"
  answer: "Shizuka is over-ear with noise cancelling, Kaze is open-ear for sport, and Koto is wired for studios."
  messages: |
    best for long flights
    something for jogging where i hear cars
    shizuka vs kaze
    i mix music which one
    does koto have anc
    welcher fürs studio
- question: "How long is the battery life?"
  answer: "Shizuka plays 45 hours and Kaze 9."
  messages: |
    will it last tokyo to london
    playtime
    kaze hours per charge
    do i have to plug in every day
    autonomie
- question: "How do I charge them?"
  answer: "By USB-C in two hours. Ten minutes gives three hours of play. There is no wireless charging."
  messages: |
    qi pad works?
    what cable
    fast charge
    how long till full
    carga inalámbrica
- question: "How do I pair?"
  answer: "Hold the power button for five seconds until it flashes blue, then select it on your device."
  messages: |
    connect to iphone how
    not showing in bluetooth list
    pairing mode
    got them as a present and no idea how to link to my tablet
    как подключить
- question: "Can I connect two devices?"
  answer: "Shizuka can, with Multipoint switched on in the app. Kaze cannot."
  messages: |
    laptop and phone same time
    multipoint?
    tired of disconnecting to answer calls from my pc
    dual connection kaze
    due dispositivi insieme
- question: "One side is silent."
  answer: "Reset by holding both volume buttons for ten seconds, then pair again."
  messages: |
    left ear no sound
    only right works
    audio from one cup only
    half of it went dead this morning
    nur eine seite geht
- question: "Are they waterproof?"
  answer: "Kaze resists sweat and rain but is not for swimming. Keep the others dry."
  messages: |
    i sweat a lot at gym
    pool ok?
    shizuka in rain
    wear in shower
    à prova d'água
- question: "Which codecs are supported?"
  answer: "SBC, AAC and LDAC. There is no aptX."
  messages: |
    ldac?
    aptx adaptive support
    hi res over bluetooth which format
    codec list
    aac for iphone
- question: "Can I use Shizuka with a cable?"
  answer: "Yes, a 3.5 mm cable is included and works with a flat battery."
  messages: |
    plug into airplane screen
    aux jack
    if it dies can i still listen wired
    is cord in the box
    avec fil possible
- question: "Can I change the sound?"
  answer: "The app has a ten-band equaliser for the wireless models."
  messages: |
    want more bass
    eq?
    treble too sharp for me
    custom sound profile
    ecualizador
- question: "Can I buy new ear pads?"
  answer: "Yes, 3,300 yen a pair. They twist off."
  messages: |
    cushions peeling
    spare pads price
    how to remove the foam bits
    black flakes on my ears after 2 years
    ohrpolster
- question: "Are they good for calls?"
  answer: "Shizuka and Kaze have noise-reducing microphones. Koto has no mic."
  messages: |
    ok for teams meetings
    koto microphone?
    will people hear me in a cafe
    can i talk on phone with it
    bellen mogelijk
- question: "How long is the guarantee?"
  answer: "Two years worldwide, with your order number. Drops are not covered."
  messages: |
    hinge cracked on its own after a year
    warranty valid in singapore?
    i dropped them is it free fix
    waranty period
    garanzia
- question: "Will I pay import duty?"
  answer: "No, duties and taxes are included at checkout."
  messages: |
    customs fee to germany
    any surprise charge at the door
    vat included?
    is checkout price final for uk
    frais de douane
- question: "Does Koto need an amplifier?"
  answer: "No. At 32 ohms it runs from any laptop or phone adapter."
  messages: |
    impedance
    hard to drive?
    need a dac amp
    loud enough straight from macbook
    ohms koto
unanswered: |
  hissing when anc is on
  battery drains overnight
  can the battery be replaced
  wont charge no light
  app cant find firmware update
  bluetooth cuts out at stations
  mic not detected in windows
  latency for gaming
  does kaze leak sound
  how heavy is shizuka
  too tight on my head
  comfortable with glasses?
  pads real leather?
  balanced 4.4 cable for koto
  turn off voice prompts
  spatial audio
  lost my kaze can i locate
  carry case sold separately?
  safe for a 6 year old
  will it help tinnitus
  price of shizuka
  white version
  new model coming?
  better than sony?
  do you make speakers
  how many days to australia
  tracking number
  return opened pair
  cancel my order
  konbini payment
  paypal
  student offer
  refurbished stock
  listen in a shop in osaka
  made in japan?
  gift wrapping
  engraving
  review unit for my channel
  support hours
  recycle old headphones
  hello?
  did that already
  the black ones
  hmm
  good jazz albums
  mein paket ist beschädigt
  quiero ser distribuidor
