entries:
- question: "How much are lessons?"
  answer: "£38 an hour, or £350 for a block of ten."
  messages: |
    prices
    how much an hour
    block of 10
    cheaper in bulk?
    lesson cost pls
- question: "Do you teach automatic?"
  answer: "Yes, manual and automatic at the same price."
  messages: |
    automatic
    cant do gears
    auto dearer?
    manual lessons?
    do yous have auto cars
- question: "What do I need to start?"
  answer: "You must be 17, hold a provisional licence and read a number plate at 20 metres."
  messages: |
    need provisional first?
    im 16
    requirements
    what age can i start
    what do i need before first lesson
- question: "How do I book?"
  answer: "Enter your postcode on the Book page and choose an instructor and time."
  messages: |
    book lesson
    want to start driving
    sign my son up
    how do i get a slot
    need lessons
- question: "Can I cancel a lesson?"
  answer: "Free in your account with 48 hours' notice. After that it is charged in full."
  messages: |
    cancel lesson
    cant make tomorrow
    late cancel fee
    how much notice
    called into work do i still pay
- question: "Do you have female instructors?"
  answer: "Yes, tick Female Instructor when booking."
  messages: |
    female instructor
    woman teacher
    daughter prefers a lady
    no male please religious reason
    any women instructers
- question: "Do you run intensive courses?"
  answer: "Thirty hours over two weeks costs £1,100. The test fee is separate."
  messages: |
    crash course
    intensive
    need to learn in a fortnight
    fast track price
    is test included in the 1100
- question: "Can I use your car for my test?"
  answer: "Yes, for £90 including a warm-up hour."
  messages: |
    car for test
    test day hire
    use instructors motor for exam
    how much on test day
    warm up before test included?
- question: "Where will I be picked up?"
  answer: "At home, work or college, anywhere with a G postcode."
  messages: |
    pick up from uni
    do you come to my house
    g42 covered
    collect from work?
    where do lessons start
- question: "How many lessons will I need?"
  answer: "Most beginners need about 45 hours."
  messages: |
    how many lessons
    average hours to pass
    never driven will 10 be enough
    total hrs beginner
    how much practice till test ready
- question: "Do you help with the theory test?"
  answer: "Pupils get our theory and hazard perception app free."
  messages: |
    theory
    hazard perception practice
    revision app
    keep failing theory any help
    is theory app extra
- question: "Do you teach evenings and weekends?"
  answer: "Until 8 pm on weekdays and 9 to 4 on Saturdays. There are no Sunday lessons."
  messages: |
    weekends
    after 6pm
    sunday?
    i work 9 to 5
    latest lesson time
- question: "Can I change instructor?"
  answer: "Yes, choose Switch Instructor in your account. Prepaid hours move with you."
  messages: |
    change instructor
    not getting on with him
    want someone else
    lose my hours if i swap?
    diffrent teacher
- question: "Do you sell gift vouchers?"
  answer: "From £38, sent by email and valid for a year."
  messages: |
    voucher
    17th birthday present
    gift lessons
    how long voucher valid
    buy some for my niece as a gift
unanswered: |
  paid for ten only shows eight
  nhs discount
  booked auto he came in a manual
  is the automatic electric
  provisional hasnt arrived
  can i learn on nigerian licence
  no slots on book page
  how long is waiting list
  instructor cancelled on me again
  cancelled 3 days before still charged
  ticked female got a man
  female who speaks urdu
  intensive dates never confirmed
  one week intensive price
  car broke down on my test
  can you get me an earlier test
  been stood outside 20 mins
  can i be dropped somewhere else
  done 60 hrs and he wont let me sit it
  pass rate
  theory app code invalid
  where is the theory centre
  saturday instructor never showed
  lessons on boxing day?
  switch button does nothing
  voucher email never came
  extend expired voucher
  motorbike
  hgv
  become an instructor
  learner insurance
  pass plus
  hand controls
  left my jacket in the car
  your car cut me up
  refund unused hours
  apple pay
  dashcam in cars?
  awright
  Callum
  07700900236
  gies a phone
  cheers
  i passed!!
  aye
  human pls
  best first car
  forgot login
  hello
  tuesday
  seo for your website
  nvm
  receipt
  is davie working
  lol ok
