entries:
- question: "Is AC installation free?"
  answer: "Yes, with 10 feet of copper pipe. Extra pipe is Rs 900 a foot."
  messages: |
    fitting charges alag hain?
    outdoor unit will go on roof about 25 feet, what extra i pay
    who will fix the ac on wall
    pipe kit included sir
    instalation cost
    la instalación es gratis?
- question: "Which AC size do I need?"
  answer: "One ton cools up to 140 square feet, 1.5 ton up to 220."
  messages: |
    room is 12 by 14
    1 ton enough for small bedroom?
    kitne ton ka lun
    my lounge is 200 sqft kindly suggest
    dont want to buy too small and still sweat
- question: "Inverter or standard?"
  answer: "Inverter models cost more but use about 40% less electricity."
  messages: |
    bijli bill is killing me which ac
    is dc inverter worth extra money
    simple vs invertor
    which takes less units
    lohnt sich inverter
- question: "Do I need a stabiliser?"
  answer: "Our fridges run on 150 to 260 volts without one."
  messages: |
    voltage is very low in our village
    light goes up down will fridge burn
    stablizer must?
    we get only 170v in evening
    voltage range of refrigerator
- question: "Do you offer instalments?"
  answer: "Up to 12 months without markup, on credit cards only."
  messages: |
    qiston pe milega
    monthly plan without card?
    salaried person cant pay full at once
    is there interest on 6 month
    emi
- question: "Which cities do you serve?"
  answer: "Karachi, Lahore, Islamabad and Multan only."
  messages: |
    peshawar delivery?
    aoa i am from sukkur can u send
    do you cover all pakistan
    my parents live in lahore want to send them fridge
    livrez-vous à quetta
- question: "Will you carry it upstairs?"
  answer: "Free up to the second floor, then Rs 500 a floor."
  messages: |
    flat is on 5th no lift
    will labour bring inside or leave at gate
    i am old lady cannot lift machine up stairs
    upper portion charges
    stairs extra?
- question: "How long is the warranty?"
  answer: "Ten years on compressors and one year on other parts."
  messages: |
    compressor gurantee
    pcb failed after 14 months is it free
    how many years u cover
    waranty on parts
    quantos anos de garantia
- question: "How do I book a repair?"
  answer: "Enter your serial number on the Service page. A technician comes within 48 hours."
  messages: |
    fridge not cooling send someone
    washer stopped with clothes inside
    need mechanic urgent
    want to lodge complain for my ac its dripping
    how soon technician can visit
- question: "It arrived dented. What now?"
  answer: "Refuse it at the door or send photos the same day, and we replace it."
  messages: |
    big dent on door just unpacked
    oven glass came broken
    your loaders dropped it in front of me
    new machine is scratched all one side
    ist verbeult angekommen
- question: "What is the Shaadi package?"
  answer: "A fridge, washer, microwave and iron for Rs 215,000."
  messages: |
    jahez package
    daughter marriage in march need all items together
    wedding deal has microwave?
    rate of shadi bundle
    setting up new home any combo
- question: "Do you take away old appliances?"
  answer: "We remove them free but pay nothing for them."
  messages: |
    what to do with purana fridge
    exchange offer?
    how much u give for my old ac
    can truck take the dead washer also
    no space, old one has to go
- question: "Are prices negotiable?"
  answer: "No, prices are fixed and include tax."
  messages: |
    final kya hoga
    bhai kuch kam karo
    gst on top?
    i give 90 thousand done?
    tax included or not
- question: "Do you sell gas geysers?"
  answer: "No, only electric ones of 30 and 50 litres."
  messages: |
    sui gas geyser
    need hot water for winter what u have
    lpg water heater
    50 ltr electric available
    geezer types
- question: "Can I get a bank transfer invoice?"
  answer: "Yes, choose Bank Transfer and we email an invoice with our account details."
  messages: |
    send iban
    want to do ibft
    where do i deposit the amount
    our office pays only against invoice by bank
    account title and number plz
unanswered: |
  installer did not come today
  installer broke my tiles who pays
  shift my ac to new house
  what does E4 mean
  how many solar panels for 1.5 ton
  stabilizer price
  fridge height and width
  can i swap iron for juicer in shaadi package
  lost my warranty card
  where is serial number written
  service page not opening
  technician was very rude and asked money
  instalment deducted two times
  how many days delivery takes
  where is my order
  cash on delivery?
  dont like the colour want to return
  cancel booking
  showroom address
  friday timings
  helpline
  eid sale when
  led tv available
  geyser takes how long to heat
  gas refill charges
  remote lost need new
  does ac do heating also
  are these made in china
  dealership required
  when will refund come
  can i choose evening slot
  washer manual in urdu
  noise level of the inverter
  early settlement of instalments
  deep freezer rates
  ji
  white wala
  i told you yesterday
  kindly do needful
  petrol price today
  need driver job
  wo ist meine lieferung
  venden lavavajillas
  le frigo est de quelle couleur
  my wife ordered last week from her phone and now we cant find the receipt
  how to descale geyser
