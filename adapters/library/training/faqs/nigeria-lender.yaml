entries:
- question: "How much can I borrow?"
  answer: "First loans are N5,000 to N50,000. The limit grows to N500,000 as you repay on time."
  messages: |
    i need 200k
    max for new customer
    how to increase my limit
    abeg why only 10k for me
    combien puis-je emprunter
- question: "What is the interest?"
  answer: "5% a month, with no other fees."
  messages: |
    if i take 20k how much i go pay back
    ur rate
    any hidden charges
    is there processing fee
    cuál es el interés
- question: "What do I need to apply?"
  answer: "Your BVN, NIN and a bank account. No collateral or guarantor."
  messages: |
    requirements pls
    must i bring surety
    i dont have property to drop
    can i do without bvn
    wat documents
- question: "How fast is payout?"
  answer: "Within ten minutes of approval."
  messages: |
    need money today for hospital
    just approved when will i see alert
    is it instant
    disbursment time
    wie schnell kommt das geld
- question: "How do I repay?"
  answer: "Transfer to the account shown in the app, or pay by card."
  messages: |
    i want to clear my debt
    which acct do i send to
    can i pay back with atm card
    money is ready where to put it
    como pago o empréstimo
- question: "What if I pay late?"
  answer: "We add 1% a day and report to the credit bureau after 30 days."
  messages: |
    missed due date by 3 days what happens
    penalty for default
    will u blacklist me
    why is balance rising since i passed the date
    overdue charge
- question: "Can I extend my loan?"
  answer: "Once, by 14 days, if you ask in the app before the due date."
  messages: |
    salary delayed give me small time
    shift my date pls
    rollover
    i cant meet up on friday ma
    need two more weeks
- question: "Can I repay early?"
  answer: "Yes, and you only pay interest for the days used."
  messages: |
    if i settle before time is it cheaper
    prepayment penalty
    got cash sooner can i close it now
    pay off after one week
    rembourser en avance
- question: "Why was I declined?"
  answer: "Usually for unpaid loans elsewhere or low account activity. Try again in 30 days."
  messages: |
    u people rejected me
    not eligible why
    when can i reapply
    application unsuccesful
    my friend got and i was refused
- question: "Will you call my contacts?"
  answer: "Never. We do not read your phone book."
  messages: |
    hope u wont disgrace me to my family
    do you message my boss
    app sees my contacts?
    another lender texted my pastor, are you same
    do u shame debtors
- question: "Are you licensed?"
  answer: "Yes, we are a CBN-licensed microfinance bank."
  messages: |
    is this legit
    hope its not scam
    who regulates you
    cbn approved?
    are u registered with govt
- question: "How long are the terms?"
  answer: "One to six months."
  messages: |
    can i spread it over a year
    tenor
    shortest duration
    90 days plan dey?
    for how many months you give
- question: "Who can borrow?"
  answer: "Residents of Nigeria aged 21 to 60 with regular income."
  messages: |
    am 19 can i get
    i live in ghana
    age limit
    no job can i still apply
    my mum is 65 does she qualify
- question: "I forgot my PIN."
  answer: "Tap Forgot PIN and confirm with a selfie."
  messages: |
    cant remember my 4 digits
    reset pin
    locked out wrong code
    passcode don comot my head
    забыл пин
unanswered: |
  i paid but app still showing owing
  debited twice
  someone used my bvn to borrow
  how do i get a nin
  change my bank account
  selfie camera not opening
  interest on savings?
  do you give pos machine
  need letter of non indebtedness
  remove my name from bureau i have paid
  your agent insulted me
  borrower has died what now
  can i hold two loans at once
  took loan by mistake cancel it
  delete my account
  referral bonus
  office address in ikeja
  whatsapp line
  do you work on public holiday
  iphone app?
  ussd code
  otp not arriving
  changed my phone number
  name spelt wrong
  can u pay out in dollars
  is loan halal
  loan statement pdf
  unlink my card
  do you finance cars
  what is my balance
  are you hiring
  who is the ceo
  i want to invest
  buy airtime on the app
  app keeps crashing
  stop promo messages
  oga answer me
  i have done it
  still the same
  good morning ma
  dollar rate today
  sure odds for weekend
  avez-vous une assurance
  quiero abrir una cuenta de ahorro
  gibt es eine kreditkarte
