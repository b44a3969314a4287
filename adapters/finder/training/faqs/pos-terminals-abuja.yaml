entries:
- question: "How do I get a terminal?"
  answer: "Tap Request POS in the app and give your BVN and shop address. It comes in three days."
  messages: |
    i need pos
    how to get machine
    requirements
    apply for terminal
    how many days to recieve pos
- question: "What does it cost?"
  answer: "The Mini is N21,500 and the Android model N45,000, paid once."
  messages: |
    price of pos
    android own how much
    is machine free
    any monthly rent
    cheapest terminal
- question: "What are the charges?"
  answer: "Card payments cost 0.5%, capped at N100. Transfers cost N20."
  messages: |
    charges
    how much u remove on 10k card
    transfer fee
    percentage
    whats the cap
- question: "When am I settled?"
  answer: "Instantly into your wallet, weekends included."
  messages: |
    settlement
    instant or next day
    when will money enter
    weekend settlment?
    where does the payment go
- question: "A declined payment debited my customer."
  answer: "Their bank usually reverses it in 24 hours. If not, they take the slip to their own bank."
  messages: |
    declined but debited
    customer is shouting money left her account
    failed and he got alert
    should i pay him it showed declined
    dispense error
- question: "Which cards work?"
  answer: "Nigerian Verve, Visa and Mastercard. Foreign cards do not."
  messages: |
    verve
    foreign card
    cards accepted
    customer has uk visa card
    does it take mastercard
- question: "Do I buy data for it?"
  answer: "No, it comes with a SIM and free data. It can also use wifi."
  messages: |
    data
    sim included?
    who pays subscription for network
    can it use wifi
    must i recharge the sim
- question: "Where do I get paper?"
  answer: "Order under Supplies. Ten rolls cost N2,500."
  messages: |
    paper finish
    rolls
    receipt paper price
    need printing roll
    where to buy pos paper
- question: "My terminal is faulty."
  answer: "Log it under Repairs. We swap it free in the first year unless it was dropped or got wet."
  messages: |
    pos not coming on
    machine spoil
    warranty
    screen is blank
    e fall inside water will u change it
- question: "Is there a daily target?"
  answer: "No, but we recall terminals left unused for 60 days."
  messages: |
    target
    must i do certain amount daily
    travelling one month will u collect it
    if i dont use it
    minimum transaction per day
- question: "How do I reset the terminal PIN?"
  answer: "In the app, open Terminals, choose yours and tap Reset PIN."
  messages: |
    forgot pos pin
    reset pin
    sales girl knows the pin want change
    new passcode for machine
    pin change how
- question: "Can I add staff?"
  answer: "Add cashiers under Team. They can take payments but cannot see your balance or transfer."
  messages: |
    add cashier
    dont want my boy to see balance
    staff login
    can worker move my money
    sub account for attendant
- question: "Can I get a business loan?"
  answer: "After six months of use, an offer may appear under Loans."
  messages: |
    loan
    i need capital
    when do i qualify to borrow
    2 months using can i get lone
    support my business with money
- question: "How do I reprint a receipt?"
  answer: "Press Menu, History, choose the payment and press Print."
  messages: |
    reprint
    customer want another slip
    print yesterday receipt
    copy of old transaction slip
    duplicate reciept
unanswered: |
  applied 2 weeks no pos
  bvn not validating
  agent collected 30k for mini
  refund if i return machine?
  u removed 150 on one payment
  what is stamp duty
  approved but not in my wallet
  wallet balance reduced overnight
  her bank says the money is with you
  chargeback on my account why
  all verve declining since morning
  does it do tap
  no network on the sim
  is the sim mtn or glo
  paid for rolls not delivered
  roll width
  logged repair 10 days nobody
  battery lasts how many hours
  u recalled mine and i use it daily
  bonus for high volume?
  reset pin otp not coming
  customer forgot his card pin
  cashier invite failed
  how many cashiers max
  loan interest rate
  i repaid loan still showing
  history is empty on machine
  put my logo on receipt
  pos stolen
  account frozen
  be aggregator
  banner and umbrella
  cac registration
  change business name
  sell airtime
  statement
  office in wuse
  vacancy
  good day
  Emeka Stores
  08162009433
  call me sharp sharp
  abeg
  2KD40117
  noted
  una well done
  account officer
  i dey wait
  dollar account
  hello oo
  fake alert
  thanks
  nawa
  promo
  sannu
