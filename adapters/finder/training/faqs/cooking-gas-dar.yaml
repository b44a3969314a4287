entries:
- question: "How much is a refill?"
  answer: "TSh 24,000 for 6 kg and TSh 57,000 for 15 kg."
  messages: |
    refill price
    6kg how much
    bei ya gas
    big one refil cost
    15 kg
- question: "How do I order?"
  answer: "Tap Order Gas, choose a size and drop a pin on your house."
  messages: |
    need gas
    my gas is finished
    bring one cylinder
    how to order
    was cooking and it ended pls i want another
- question: "How fast is delivery?"
  answer: "Within 45 minutes, and it is free."
  messages: |
    how long to come
    delivery fee
    transport is free?
    how many minutes
    can reach in one hour
- question: "What are your hours?"
  answer: "Every day from 6 am to 10 pm."
  messages: |
    open now at 9pm?
    hours
    u work sunday
    night delivery
    what time u start
- question: "Where do you deliver?"
  answer: "Kinondoni, Ilala and Ubungo districts only."
  messages: |
    kigamboni?
    areas
    i stay ubungo
    are you in arusha
    which places u go
- question: "I have no cylinder."
  answer: "A 6 kg starter kit with gas, burner and grill is TSh 55,000."
  messages: |
    new cylinder
    first time using gas
    full set price
    want to leave charcoal what i buy
    starter kit has burner?
- question: "Do you accept other brands' cylinders?"
  answer: "Yes, we swap any brand of the same size at no extra cost, unless it is rusted."
  messages: |
    different brand
    mine is another company
    swap any mtungi?
    cylinder has rust will u take
    extra for changing brand
- question: "I smell gas."
  answer: "Close the valve, open the windows, touch no switches and go outside. Then call 0800 750 221."
  messages: |
    leak
    gas smell in kitchen
    hissing sound
    its leaking what i do
    ça sent le gaz
- question: "Will the rider connect it?"
  answer: "Yes, he fits it and tests for leaks free."
  messages: |
    i cant connect myself
    installation
    will he fix it to cooker
    fitting charge
    rider can set it?
- question: "How do I know it is full?"
  answer: "Every cylinder is sealed, and the rider weighs it in front of you."
  messages: |
    is it full weight
    u bring scale?
    others cheat half gas how i trust
    sealed?
    can i check kilos
- question: "How do I pay?"
  answer: "On delivery, by cash, M-Pesa or Airtel Money. We give no credit."
  messages: |
    mpesa ok
    pay when it comes
    give me i pay friday
    cash
    payment ways
- question: "How long does a cylinder last?"
  answer: "For a family of four, 6 kg lasts about three weeks and 15 kg about two months."
  messages: |
    lasts how long
    which size for 4 people
    small one how many days
    will 15kg reach a month
    duration of 6kg
- question: "Do you sell accessories?"
  answer: "Regulators are TSh 15,000 and hoses TSh 6,000."
  messages: |
    regulator
    need new pipe
    hose price
    regulater how much
    rat ate my hose u sell?
- question: "Do you supply businesses?"
  answer: "Yes, restaurants and schools can get 38 kg cylinders through the Business form."
  messages: |
    for restaurant
    38kg
    school kitchen supply
    commercial account
    i run a cafe need gas weekly
unanswered: |
  rider charged 27000
  will price drop next month
  order button not working
  map shows wrong house
  2 hours am waiting
  rider number
  open on eid?
  u closed at 8 yesterday why
  when coming to dodoma
  app says out of area but am in ilala
  kit came without grill
  warranty on burner
  rider refused my clean cylinder
  swap 6kg for 15kg
  emergency number not answered
  do u pay for fire damage
  he left without connecting
  can he repair my cooker
  rider had no scale
  seal was broken
  mpesa paid he says not seen
  he didnt return my change
  finished in 5 days
  flame is yellow
  regulator i bought doesnt fit
  hose length
  business form no answer
  price of 38kg
  drinking water
  oxygen
  be an agent
  rider job
  efd receipt
  cancel order
  points
  buy my empty cylinder
  electric stove
  office location
  mambo
  0754300182
  Mama Neema
  nipigie call
  sawa
  asante sana
  hello dear
  blue gate
  who are u
  loan
  rider was rude
  simba won
  change my number
  app for iphone
  pole
  1
  boss there?
