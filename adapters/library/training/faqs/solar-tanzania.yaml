entries:
- question: "What can each kit power?"
  answer: "Taa runs three lamps and phones. Nyumba adds a TV and radio. Biashara also runs a small fridge."
  messages: |
    i want to watch football which one
    need cold sodas in my duka
    only light for children homework
    taa vs nyumba
    can small kit run tv
    quel kit pour un frigo
- question: "Can I use an iron or cooker?"
  answer: "No kit can run irons, kettles or cookers."
  messages: |
    pasi inawaka?
    boil water with it
    my wife wants hot plate on solar
    electric kettle on biashara ok
    rice cooker possible
- question: "How does pay-as-you-go work?"
  answer: "Pay 15% down, then daily by mobile money. After 18 months the kit is yours."
  messages: |
    i dont have all money now
    kidogo kidogo possible
    when does it become mine
    deposit percent
    posso pagar aos poucos
- question: "What if I miss a payment?"
  answer: "The kit locks until you pay again. There is no fine."
  messages: |
    harvest is late i cant pay this week
    penalty for delay?
    light went off after i skipped 2 days
    will u charge more if am behind
    no money til friday what happens
- question: "How do I enter my token?"
  answer: "Press star, type the 12 digits from the SMS, then press hash."
  messages: |
    got sms number what to do with it
    how put code
    which button after digits
    namna ya kuweka token
    paid and have the code, box still locked where i type
- question: "Does it work in the rainy season?"
  answer: "Yes, at about half the charge. A full battery lasts two nights."
  messages: |
    cloudy days?
    masika no sun will we be in dark
    how many nights battery keeps
    here in mbeya much rain is it useful
    funktioniert das bei regen
- question: "Who installs it?"
  answer: "Our agent installs Nyumba and Biashara free. Taa is plug-in."
  messages: |
    do i need fundi
    who climbs the roof
    fitting cost
    i know nothing of wires
    can i set up taa myself
- question: "Do you reach villages?"
  answer: "We deliver to any mainland ward in five days. We do not serve Zanzibar."
  messages: |
    am far inside kigoma region
    pemba?
    how many days to singida
    our place has no tarmac will u come
    livraison au village
- question: "How do I care for the panel?"
  answer: "Wipe it weekly with a wet cloth and keep it out of the shade."
  messages: |
    panel full of dust
    birds dirty it what to use
    is under mango tree ok
    how often wash
    maintenance of pannel
- question: "What is the warranty?"
  answer: "Three years for panel and battery, one for TV and lamps. Theft is not covered."
  messages: |
    battery died in second year
    thieves took my panel u replace?
    tv guarantee
    bulb stopped after 4 month
    garantia da bateria
- question: "Can I upgrade later?"
  answer: "Yes, after six months. What you paid counts towards the larger kit."
  messages: |
    have taa now want tv one
    start small grow later?
    do i lose my money if i go bigger
    change to biashara
    upgrde
- question: "Do you sell water pumps?"
  answer: "The Shamba pump lifts water 30 metres and costs TSh 1,400,000."
  messages: |
    irrigation for my tomatoes
    well is 25m deep
    pump bei gani
    tired of buying petrol for watering
    borehole 80 meters can it
- question: "What do I get for referring someone?"
  answer: "Fourteen free days when they pay their deposit."
  messages: |
    my neighbour bought because of me
    bring friend bonus
    any reward for telling people
    i have 3 customers for you what do i gain
    referal
- question: "Can I move the kit to a new home?"
  answer: "Yes. Tell us first, and an agent refits it for TSh 20,000."
  messages: |
    transferred to dodoma can i carry it
    shifting house
    built new house want panel there
    relocation fee
    me mudo, puedo llevarlo
unanswered: |
  paid but no token came
  token says invalid
  keypad buttons not working
  my balance remaining
  price of nyumba cash
  daily amount for taa
  tv how many inches
  which channels on tv
  fridge litres
  panel watts
  red light blinking meaning
  agent never came
  agent asked me for bribe
  i want to give back the kit and stop
  can i transfer contract to my brother
  father died what about his loan
  change my phone number
  what id do i need
  connect with tanesco grid?
  pump litres per hour
  extra cable for sale
  referral days not added
  office in arusha
  call me please
  working hours
  solar water heater
  street lights for council
  where to throw old battery
  is it safe in lightning
  receipt for my ngo
  discount for church
  which country company is from
  cancel yesterday order
  smartphones on loan?
  asante
  ile kubwa
  it is me again
  not so
  maize price
  i want to be agent
  wo ist euer büro
  vendem baterias de carro
  le colis est où
  rat has eaten the wire behind the box and i joined it with tape is that dangerous
  can i paint the panel frame
