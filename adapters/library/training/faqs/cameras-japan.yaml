entries:
- question: "How are used cameras graded?"
  answer: "S is like new, A has tiny marks and B is worn. All are fully working."
  messages: |
    what is rank A
    does B work properly
    mint condition which letter
    grading scale
    que significa grado S
- question: "Do lenses have fungus or haze?"
  answer: "We sell none with fungus. Any dust or haze is noted in the listing."
  messages: |
    mold inside?
    is glass clean
    worried about foggy optics on old lens
    do u tell if dusty
    pilz im objektiv?
- question: "Where is the shutter count?"
  answer: "Under Specs on each digital body's page."
  messages: |
    how many clicks
    actuations?
    want to know how heavily the body was used
    cant find shuter count
    nombre de déclenchements
- question: "Are menus in English?"
  answer: "Only if marked International. Domestic models are Japanese only."
  messages: |
    i cant read japanese
    can language be changed
    what is domestic model
    my camera is all kanji, listing said domestic
    menu in inglese?
- question: "Will the charger work in my country?"
  answer: "Yes, on 100 to 240 V. You may need a plug adapter."
  messages: |
    uk socket ok
    voltage of charger
    need a transformer in europe?
    plug type problem australia
    зарядка на 220 подойдет
- question: "Will I pay import tax?"
  answer: "Your country may charge it. We always declare the full value."
  messages: |
    mark as gift pls
    dhl asks me 80 euro duty why
    write lower price on box
    customs included?
    vou pagar imposto
- question: "How fast is overseas shipping?"
  answer: "Three to six days by tracked express."
  messages: |
    how long to texas
    trip on the 15th will it come
    is shipping tracked
    days to singapore
    lieferzeit nach österreich
- question: "Are film cameras tested?"
  answer: "Yes, we test shutter and meter and fit new light seals."
  messages: |
    does the meter work
    light leaks?
    foam replaced?
    40 year old slr, has anyone checked the speeds
    argentique testé?
- question: "Do you develop film?"
  answer: "No. We sell film but do not process or scan it."
  messages: |
    can i mail u my rolls
    lab service
    scan negatives
    do u stock 35mm film
    revelan carretes
- question: "What warranty is there?"
  answer: "Six months on digital and three on film cameras. Junk items have none."
  messages: |
    autofocus died after 2 months
    guarantee length
    film advance jammed in week 3 covered?
    warrenty on junk
    garantie
- question: "What is the Junk corner?"
  answer: "Untested or broken gear sold for parts, with no returns."
  messages: |
    why is this only 2000 yen
    junk means what
    need a donor body for repair
    as-is items
    can i return junk one
- question: "Will a lens fit my camera?"
  answer: "Enter your body in Mount Finder to see matching lenses and adapters."
  messages: |
    fd lens on sony a7?
    which adapter i need
    compatible with my z6?
    confused by mounts
    passt das an meine fuji
- question: "Can you find a model for me?"
  answer: "Add it to your Want List and we email you when one arrives."
  messages: |
    looking for a contax t2 none listed
    notify me
    missed it, will u get another
    hunting a rare 58mm for years
    stock alert
- question: "What comes with a camera?"
  answer: "A battery, charger and body cap. No memory card or original box."
  messages: |
    sd card included
    has box?
    do i need to buy battery
    accessories in package
    viene con cargador
- question: "Can I shop in person?"
  answer: "Yes, in Nakano, Tokyo, from 11 to 19, closed Wednesdays."
  messages: |
    visiting japan in april where r u
    open wed?
    want to hold it before buying
    osaka branch?
    horaires du magasin
unanswered: |
  shipping cost to brazil
  paypal accepted
  card declined
  tax free with passport?
  buy my old nikon
  repair my own leica
  sensor cleaning price
  return a grade A lens i dont like
  cancel order
  parcel stuck 12 days
  lens arrived shattered
  mount finder doesnt list my camera
  remove me from want list
  shutter count higher than listed
  english manual pdf
  can u hack firmware
  which film for night
  is film safe in airport xray
  how to load film
  best camera for vlogging
  battery health percent
  spare battery price
  sample photos from this lens
  lower price possible
  installments
  rent gear for a week
  drones
  binoculars
  phone number
  invoice for company
  how long have you been in business
  hold it for me till april
  extend warranty
  prices in usd
  the silver
  arigato
  this one?
  no the other lens
  best ramen nearby
  job for foreigners
  verkauft ihr stative
  tienen cupón
  где мой заказ
  there was a used roll still inside the camera, do you want it back
  are serial numbers checked for theft
