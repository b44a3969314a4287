entries:
- question: "Are the laptops new?"
  answer: "No, they are refurbished business machines, tested on 30 points."
  messages: |
    ex uk?
    is it brand new sealed
    second hand ama
    has someone used it before
    sont-ils neufs
- question: "What do grades A and B mean?"
  answer: "A looks like new. B has scratches but works the same."
  messages: |
    why is B cheaper
    will it have dents
    is grade b slower
    i want very clean one no marks
    grde meaning
- question: "How do I pay by M-Pesa?"
  answer: "Choose M-Pesa at checkout and approve the prompt on your phone."
  messages: |
    lipa na mpesa iko?
    can i use mobile money
    no card only phone
    steps for mpesa pls
    where do i put my pin to pay
- question: "Can I pay slowly?"
  answer: "Yes, over three months. You get the laptop after the last payment."
  messages: |
    lipa mdogo mdogo
    i have 10k now rest later
    do i take it after deposit
    hire purchase
    posso pagar em prestações
- question: "What is the warranty?"
  answer: "Six months on hardware. Liquid and drops are not covered."
  messages: |
    died after 2 months
    poured chai on it am i covered
    waranty period
    keyboard stopped working bought in oct
    it fell, will u fix free
- question: "How good are the batteries?"
  answer: "At least 80% health, about four hours."
  messages: |
    does it keep charge
    we have blackouts how long will it stay on
    battery health
    can it last a 3hr lecture
    wie lange hält der akku
- question: "Is software included?"
  answer: "Licensed Windows 11 is installed. Office is not included."
  messages: |
    comes with word and excel?
    is windows genuine
    which os
    must i install system myself
    trae office
- question: "Can you add memory or storage?"
  answer: "Before dispatch, 16 GB RAM costs KSh 3,500 extra and a 512 GB SSD KSh 4,500."
  messages: |
    8gb is small for me
    bigger disk how much
    upgrade ram b4 sending
    256 wont hold my files
    make it 16 boss
- question: "Campus or Studio bundle?"
  answer: "Campus is an i5 for notes and browsing. Studio is an i7 with a graphics card for design and video."
  messages: |
    which can run autocad
    daughter joining uni just for assignments
    i edit wedding videos
    campus vs studio
    need one with gpu
- question: "Do you deliver upcountry?"
  answer: "Yes, to all counties, next day, for KSh 500."
  messages: |
    am in kisumu
    fare to send eldoret
    when will it reach mombasa
    nairobi only?
    can parcel get to garissa tomorow
- question: "Do you take trade-ins?"
  answer: "Yes, working laptops under six years old count towards your purchase."
  messages: |
    give my old hp and top up
    swap deal?
    u accept dead machine in exchange
    have a 2023 dell want to upgrade using it
    reprise ancien pc
- question: "What comes in the box?"
  answer: "The laptop, a charger and a sleeve. No mouse."
  messages: |
    adapter included?
    free bag?
    do i buy power cable separate
    u give mouse
    accesories with it
- question: "Can I view before buying?"
  answer: "Yes, at our Westlands showroom, weekdays 9 to 6."
  messages: |
    where r u located
    want to test it physically
    open sunday?
    can i pass by at 5
    too many cons online, u have real shop?
- question: "Do you supply schools?"
  answer: "Yes, orders of ten or more get 8% off and a formal quote."
  messages: |
    need 25 pcs for computer lab
    bulk price
    quotation for our academy
    buying 12 any discount
    we equip classrooms can u supply
unanswered: |
  mpesa prompt not coming
  sent money to wrong till
  whats my remaining balance
  windows asking for activation key
  price of campus bundle
  studio screen size
  replacement battery price
  charger missing from my box
  deliver to kampala
  parcel 4 days late
  changed my mind want refund
  cancel order
  do u sell phones
  macbook available?
  can i pay by visa
  etims receipt
  recover my deleted files
  forgot laptop password
  can i extend warranty
  do you wipe my trade in data
  backlit keyboard?
  has hdmi port?
  student discount
  rent laptops for a day
  printer ink
  call me
  who is the director
  is my repair ready
  can u put linux instead
  which matatu goes to showroom
  school quote has wrong name
  how to connect wifi
  touch screen ones
  any silver colour
  sawa
  that one of 28
  hello dear
  not yet
  arsenal score
  attachment opportunity
  quiero cancelar
  habt ihr monitore
  clavier azerty dispo?
  antivirus which is best
  if i stop paying do i lose deposit
