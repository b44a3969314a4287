entries:
- question: "Where do your buses go?"
  answer: "From Lusaka to Ndola, Kitwe, Livingstone and Chipata. We do not cross borders."
  messages: |
    routes
    bus to kitwe?
    do u go harare
    which towns u reach
    i need transport to chipata
- question: "What are the fares?"
  answer: "K300 to Ndola or Kitwe and K380 to Livingstone or Chipata, one way."
  messages: |
    how much ndola
    fare
    livingstone price
    ticket is how much
    is 300 one way
- question: "When do buses leave?"
  answer: "At 06:00, 10:00 and 14:00 daily on every route."
  messages: |
    timetable
    first bus
    last one what time
    night bus there?
    depature times sunday
- question: "How do I buy a ticket?"
  answer: "Pick a trip on the Book page and pay by mobile money or card. The ticket comes by SMS."
  messages: |
    book
    want ticket
    can i pay airtel money
    how to buy online
    reserve for me 2 people
- question: "How much luggage is free?"
  answer: "One bag of 25 kg. Each extra bag is K50."
  messages: |
    luggage
    i have 3 bags
    kgs allowed
    extra bag charge
    katundu limit
- question: "Do children pay?"
  answer: "Under-fives ride free on a lap. Ages five to twelve pay half."
  messages: |
    child fare
    baby free?
    my son is 7 how much
    kids half price
    travelling with toddler do i buy for her
- question: "Can I change my date?"
  answer: "Yes, in Manage Trip until six hours before departure, for K30."
  messages: |
    change date
    postpone my journey
    want to go friday instead
    rebooking fee
    shift to later bus
- question: "Can I cancel?"
  answer: "Cancel in Manage Trip a day ahead to get 80% back."
  messages: |
    cancel ticket
    am not travelling anymore
    refund policy
    how much u return if i cancel
    trip is off want my money
- question: "What if I miss the bus?"
  answer: "The ticket is lost. It cannot be refunded or used again."
  messages: |
    missed bus
    i overslept can i use same ticket
    came late it had gone
    no show rule
    if am late do i lose money
- question: "Where do I board in Lusaka?"
  answer: "At Intercity Terminus, bay 7. Arrive 30 minutes early."
  messages: |
    boarding point lusaka
    which bay
    reporting time
    where do i find u at intercity
    how early to come
- question: "What is on board?"
  answer: "Air conditioning, USB sockets and a toilet. There is no wifi."
  messages: |
    toilet inside?
    wifi
    can i charge phone
    aircon bus?
    gibt es eine toilette im bus
- question: "Can I choose a seat?"
  answer: "Yes, free, on the seat map while booking."
  messages: |
    window seat
    want to sit infront
    seat selection
    can we sit together
    pay extra to pick seat?
- question: "Do you carry parcels?"
  answer: "Yes, from K60 at any of our counters. The receiver collects with an NRC."
  messages: |
    send parcel
    box to ndola without me travelling
    courier price
    what does reciever need to collect
    envelope sending
- question: "Must I print my ticket?"
  answer: "No, show the SMS and your ID."
  messages: |
    print needed?
    sms enough
    no printer
    what to show conductor
    ticket on phone ok
unanswered: |
  how many hours to livingstone
  do u stop in kabwe
  conductor charged more than website
  student fare
  10 oclock bus has not come
  what time do we arrive
  paid no sms
  booking page frozen
  my bag is missing
  suitcase got wet in the boot
  can a 10 year old travel alone
  child option not showing
  date change failed but k30 taken
  change name on ticket
  refund not come since june
  bus left before time
  where to board in kitwe
  can i leave car at terminus
  aircon not working we are boiling
  is food served
  someone is in my seat
  seat map not loading
  parcel has not arrived
  parcel was opened
  i deleted the ticket sms
  hire whole bus
  driver overspeeding
  driver job
  dog allowed
  wheelchair
  lodge in livingstone
  we have broken down
  preacher too loud
  head office email
  muli bwanji
  0977120334
  Mwansa Banda
  phone me
  ba boss
  ok sure
  monday
  2
  kwacha rate
  are u there
  sponsor our team
  tax invoice
  zikomo
  flights
  complaint
  who owns this company
  eish
  ZB4471
  loyalty points
  morning
  taxi
