entries:
- question: "How do Lærke and Ugle differ?"
  answer: "Lærke sits invisibly in the ear canal, for mild to moderate loss. Ugle sits behind the ear and also handles severe loss."
  messages: |
    dont want anyone to see it
    my loss is severe which one
    in ear or behind
    compare models
    welches ist unsichtbar
- question: "What do they cost?"
  answer: "Per pair, Lærke is 7,900 kroner and Ugle 10,900."
  messages: |
    is that for one or both ears
    price ugle
    how much dear
    i am on a pension and have 8000 to spend
    prix de la paire
- question: "Do I need a hearing test?"
  answer: "Take our free online test or upload an audiogram under a year old."
  messages: |
    have results from the hospital can you use them
    not sure how deaf i am
    must i see a doctor for a test first
    check my hearing online
    necesito audiometría
- question: "Can I try them?"
  answer: "For 60 days, with a full refund."
  messages: |
    what if i dont get on with them
    trial length
    dad refuses to wear them can we send back
    money back
    periodo di prova
- question: "Are they rechargeable?"
  answer: "Ugle charges overnight and lasts 28 hours. Lærke uses size 10 batteries, changed weekly."
  messages: |
    my fingers cant manage tiny batteries
    which battery to buy
    how long on one charge
    how often new cells in laerke
    wiederaufladbar
- question: "Can I stream calls and TV?"
  answer: "Ugle streams from phones by Bluetooth, and from TV with our adapter. Lærke does not stream."
  messages: |
    connect to iphone
    wife says telly is too loud can it go straight to my ears
    bluetooth?
    music through them
    звонки через аппарат
- question: "They whistle."
  answer: "Push the tip in fully or try a larger dome."
  messages: |
    squealing when i hug someone
    feedback noise
    high pitched screech
    my grandson says my ears are squeaking
    ça siffle
- question: "The sound has gone weak."
  answer: "Change the wax filter and brush the microphone. Do this monthly."
  messages: |
    muffled lately
    left one barely audible
    think its blocked with earwax
    how to clean them
    suena muy bajo
- question: "How are they adjusted?"
  answer: "Our audiologist tunes them remotely by video, free for life."
  messages: |
    voices sound tinny can someone tweak
    do i travel for fitting
    hearing got worse need reprogramming
    follow up cost
    nachstellen lassen
- question: "Can they get wet?"
  answer: "Rain and sweat are fine. Remove them to shower or swim."
  messages: |
    waterproof?
    aqua aerobics with them in
    walk in drizzle
    wash hair wearing them
    waterdicht
- question: "Do they help tinnitus?"
  answer: "Ugle has masking sounds that may bring relief. It is not a cure."
  messages: |
    constant ringing in ears
    tinitus program
    will the buzzing in my head stop
    white noise feature
    zumbido no ouvido
- question: "What if I lose one?"
  answer: "In the first three years we replace one lost aid for 1,200 kroner."
  messages: |
    dropped it somewhere in the garden cant find
    loss cover
    mum mislaid the right one at the care home
    came off with my scarf and its gone
    eins verloren
- question: "Is there a public subsidy?"
  answer: "Our aids do not qualify for the state subsidy. We give a receipt for private insurers."
  messages: |
    will the kommune pay
    tilskud?
    government grant
    need paper for my health insurance
    remboursé par l'état
- question: "Do I need a smartphone?"
  answer: "No. Volume can be changed with a button or the included remote."
  messages: |
    im 88 and dont do apps
    only have a landline
    turn it up without phone
    is there remote control
    ohne handy
- question: "Are they for children?"
  answer: "No, they are for adults only."
  messages: |
    my son is 7 with hearing loss
    teenager ok?
    paediatric model
    minimum age
    per bambini
unanswered: |
  charger light blinks red
  bluetooth keeps dropping
  how much is the tv adapter
  order more wax filters price
  dome is stuck in my ear
  ear is sore and itchy
  suddenly deaf in one ear today
  do you remove ear wax
  explain my audiogram numbers
  online test has no sound
  missed my video appointment
  telecoil for church?
  can i wear them in an mri
  ok with a pacemaker
  airport scanner
  sleep with them in?
  do they clash with glasses
  custom moulds
  which colours
  cros for single sided
  can you tune my oticon
  pass my late husbands pair to a friend
  warranty on repairs
  how many years do they last
  remote stopped working
  pay monthly
  mobilepay
  how long is delivery
  send to greenland
  parcel not come
  shop in aarhus
  telephone hours
  veteran discount
  where are they made
  are they ce marked
  earplugs for concerts
  cochlear implants
  post me a brochure
  change my address
  good morning
  my daughter wrote before
  pardon
  the small thing
  renew my bus pass
  l'application est en français ?
  ich möchte den newsletter abbestellen
