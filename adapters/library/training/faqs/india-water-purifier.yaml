entries:
- question: "Which purifier suits my water?"
  answer: "Nirmal RO is for borewell or tanker water up to 2000 TDS. Dhara UV is for municipal water below 200 TDS."
  messages: |
    my tds is 850 which one
    nirmal vs dhara
    we get corporation supply only kindly suggest
    boring water very salty need machine
    ro oder uv was ist besser
- question: "What are the prices?"
  answer: "Nirmal RO Rs 13,999, Dhara UV Rs 7,499, Matka Gravity Rs 2,299."
  messages: |
    nirmal rate
    anything under 8k
    sir cheapest model how much
    send price list
    combien coûte le dhara
- question: "Is installation included?"
  answer: "Yes, our technician fits it free within 48 hours of delivery."
  messages: |
    who will fix it on wall
    fitting charges extra ah
    box came today when will person come
    do i need own plumber
    la instalación es gratis
- question: "When do filters need changing?"
  answer: "Cartridges every six months, the RO membrane every two years."
  messages: |
    membrane life
    using since 8 months should i put new cartridge
    how often candle change
    filtr replacement interval
    quando cambiare i filtri
- question: "Is there a maintenance plan?"
  answer: "Rs 2,500 a year covers three visits and all filters."
  messages: |
    amc cost
    yearly service package
    what all comes in 2500
    want someone to come regularly and look after it
    are filters included in contract
- question: "Does it work without power?"
  answer: "Only Matka Gravity works without electricity."
  messages: |
    village has 8 hrs power cut
    non electric model
    no socket in kitchen
    does matka need current
    will nirmal run when light goes
- question: "How much water is wasted?"
  answer: "Nirmal rejects one litre per litre purified. Use it for mopping, not drinking."
  messages: |
    ro wastage ratio
    what to do with drain pipe water
    can we drink reject water
    heard these throw away buckets daily
    recovery percentage
- question: "How big is the tank?"
  answer: "Nirmal holds 8 litres, Dhara 6 and Matka 20."
  messages: |
    storage capacity
    how many ltr in dhara
    which holds the most
    is it 10 litre
    quantos litros cabem
- question: "Can I pay in instalments?"
  answer: "No-cost EMI over three or six months is available on credit cards."
  messages: |
    emi there?
    cant give full amount one time
    6 month payment any interest
    monthly basis pay possible sir
    split the bill in 3
- question: "What is the warranty?"
  answer: "One year on electrical parts. Filters are excluded."
  messages: |
    gurantee how many years
    pump died in 7 months is it free
    is membrane under waranty
    if motor burns who pays
    garantie?
- question: "Does RO remove minerals?"
  answer: "Yes, but Nirmal adds calcium and magnesium back."
  messages: |
    doctor says ro water is empty
    mineraliser inside?
    will we still get calcium
    my father worries all the good salts go away
    does it strip nutrients
- question: "My purifier leaks."
  answer: "Close the inlet valve, unplug it and book a repair in the app."
  messages: |
    water all over kitchen floor
    dripping from bottom
    pipe joint lekage
    morning we woke and the counter is fully wet under machine
    течет фильтр
- question: "Do you take my old purifier?"
  answer: "We give Rs 1,500 off for any brand, working or not."
  messages: |
    exchange offer
    have dead kent at home any value
    buyback available
    trade in old ro
    can i give previous machine and get less price
- question: "Can I have my water tested?"
  answer: "Book a free home TDS test in the app."
  messages: |
    dont know my tds
    can someone come check our tap water
    is testing chargeable
    how to find if my supply is hard
    sample check before buying
unanswered: |
  nirmal is beeping nonstop
  water tastes bitter after filter change
  price of membrane alone
  technician was rude and took 300
  shifting house need uninstall
  can it go under the sink
  does it give hot water
  how many units electricity per month
  tank not filling
  how to clean tank inside
  wall space needed in cm
  emi debited twice
  is cod available
  upi accepted?
  cancel my amc and refund
  transfer warranty to my tenant
  does it remove arsenic
  is it ok for newborn formula
  need 100 lph for school
  softener for bathroom
  do you deliver to guwahati
  where is my order
  how many days for shipping
  want to return dhara
  gst invoice pls
  showroom in pune
  customer care number
  dealership enquiry
  is it made in china
  black colour available
  can i take on rent
  app otp not coming
  will your cartridge fit aquaguard
  minimum pressure required
  do the needful
  same problem
  sir reply
  yes second one
  train ticket booking
  who won the toss
  das rote licht blinkt
  livrez-vous au népal
  el motor hace mucho ruido
  is de tank bpa vrij
  ants inside the matka
