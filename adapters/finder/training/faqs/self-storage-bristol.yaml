entries:
- question: "What size do I need?"
  answer: "25 sq ft holds about 30 boxes, 50 a one-bed flat and 100 a three-bed house."
  messages: |
    what size
    1 bed flat worth of stuff
    just 20 boxes
    how much fits in 50
    unit for whole house
- question: "What does it cost?"
  answer: "£16 a week for 25 sq ft, £27 for 50 and £45 for 100, including VAT."
  messages: |
    prices
    how much per week
    smallest unit cost
    quote for 100 sq ft
    inc vat?
- question: "When can I get in?"
  answer: "Every day from 6 am to 10 pm with your gate code."
  messages: |
    access hours
    24hr?
    can i get to my stuff sunday
    what time gate shuts
    early morning acess
- question: "Is there a minimum stay?"
  answer: "Two weeks, with no maximum."
  messages: |
    minimum
    only need 5 days
    short term ok?
    can i stay for years
    shortest rental
- question: "How do I move out?"
  answer: "Give seven days' notice in your account, empty the unit and take your lock."
  messages: |
    give notice
    moving out
    dont need it anymore
    end my contract
    notice period
- question: "Is there a deposit?"
  answer: "£50, returned within ten days of leaving."
  messages: |
    deposit
    anything upfront as security
    when do i get the 50 back
    depost refundable
    how much bond
- question: "Do I need insurance?"
  answer: "Yes. Ours is £3 a week per £2,000 of goods, or show us your own policy."
  messages: |
    insurance
    can i use home insurance
    is cover compulsory
    cost to insure 4k
    do i have to take your policy
- question: "What can't I store?"
  answer: "Food, fuel, gas bottles, paint, weapons or anything living."
  messages: |
    banned items
    paint tins ok?
    bbq gas bottle
    can i keep food in there
    whats not allowed
- question: "How secure is it?"
  answer: "Each unit has its own alarm, there is CCTV throughout and only you hold the key."
  messages: |
    security
    cctv?
    is my stuff safe
    do staff have a key
    alarmed units
- question: "What do I bring on the first day?"
  answer: "Photo ID, proof of address and a padlock. We sell padlocks for £10."
  messages: |
    what id
    own padlock?
    documents to move in
    do u sell locks
    what to bring
- question: "Can I borrow a van?"
  answer: "New customers get our van free for four hours. Drivers must be over 25."
  messages: |
    van
    no way to get stuff there
    free van how long
    im 23 can i drive it
    van hire cost
- question: "Are there trolleys and lifts?"
  answer: "Yes, free trolleys and a goods lift to every floor."
  messages: |
    trolley
    is there a lift
    cant carry things upstairs
    anything to wheel boxes
    stairs only?
- question: "Is there a student rate?"
  answer: "Students get 20% off from June to September."
  messages: |
    student discount
    uni summer storage deal
    im at uwe any money off
    student rate in december?
    offer for students
- question: "Can I change unit?"
  answer: "Yes, free. Choose Swap Unit in your account."
  messages: |
    need bigger
    downsize
    swap unit
    mine's half empty want smaller
    fee to upgrade size?
unanswered: |
  door width
  ceiling height
  why has my rent gone up
  charged twice this month
  gate code not working
  locked in the yard
  open xmas day?
  billed 4 weeks only stayed 2
  can i pause for a month
  gave notice still charged
  can i leave rubbish behind
  deposit not back 1 month
  why was 20 kept from deposit
  how to make an insurance claim
  does cover include mould
  next unit stinks of petrol
  ebike battery allowed?
  my alarm keeps going off
  can i get cctv footage
  lost my padlock key
  id upload rejected
  van wasnt there
  is the van automatic
  lift is broken
  lift weight limit
  student discount not applied
  swap page shows nothing
  caravan parking
  sell boxes?
  take deliveries for me
  is it heated
  power socket in unit
  mice
  auctions
  band practice
  update card
  jobs
  branch in bath
  alright
  Dave Pocock
  07700900558
  call me back pls
  unit 214
  cheers drive
  ok
  manager
  toilets on site
  late payment letter
  hello?
  dad died he had a unit
  wifi
  oops
  will ask the missus
  bot?
  saturday
