entries:
- question: "How do I open a wallet?"
  answer: "Download SikaPocket and register with your phone number and Ghana Card. You must be 18."
  messages: |
    register
    i want to join
    what i need for open acount
    am 16 can i get wallet
    new here pls how do i start
- question: "How do I add money?"
  answer: "Tap Cash In and choose mobile money or a bank card, or hand cash to an agent. All are free."
  messages: |
    deposit
    how to load my wallet
    i want put money inside
    can i fund with visa card
    cash in charges
- question: "What does a withdrawal cost?"
  answer: "One percent at an agent, capped at GHS 15."
  messages: |
    cash out fee
    if i redraw 500 how much u take
    withdrawal charges
    is taking money out free
    max fee for big cashout
- question: "I forgot my PIN."
  answer: "Tap Forgot PIN and take a selfie. You can then choose a new one."
  messages: |
    forgot pin
    reset my pin pls
    i cant remember the 4 numbers
    pin lost
    boss my secret code escape me
- question: "I sent money to the wrong number."
  answer: "Open the transfer and tap Reverse within 24 hours. We hold the money while we contact the receiver."
  messages: |
    wrong number transfer
    reversal
    i mistakenly send 200 to somebody
    typed one digit wrong money gone
    pls bring back the money is not my brother number
- question: "What are my limits?"
  answer: "Basic wallets can send GHS 3,000 a day. Add proof of address in Profile to raise it to GHS 15,000."
  messages: |
    daily limit
    increase my limit
    i need to send 8000 today
    how much maximum i can transfer
    upgrade from basic
- question: "My phone was stolen."
  answer: "Dial *714*9# from any phone and enter your number and PIN to freeze the wallet."
  messages: |
    phone stolen
    thief took my fone block it
    freeze account
    left my phone in trotro money is on it
    lost phone help
- question: "Can I use it without internet?"
  answer: "Yes, dial *714# on any handset."
  messages: |
    ussd
    short code
    no data how i go use am
    my mum has yam phone can she use
    offline use
- question: "Which bills can I pay?"
  answer: "ECG, Ghana Water, DStv and GOtv, under Pay Bills."
  messages: |
    ecg
    i want buy prepaid light
    pay dstv
    water bill possible?
    what billers u have
- question: "Do savings earn interest?"
  answer: "The Susu Box pays 8% a year, credited monthly."
  messages: |
    interest rate
    susu box profit
    if i save do i get something on top
    when is intrest paid
    want my money to grow
- question: "Can I receive money from abroad?"
  answer: "Yes, from the UK, US and Germany through RemitBridge. It arrives in cedis."
  messages: |
    uncle in london want send me money
    receive from abroad
    will i get dollars or cedis
    kann ich aus deutschland geld auf das wallet schicken
    remitance
- question: "How do I get a statement?"
  answer: "Go to History and tap Export. A PDF of up to 12 months is emailed to you."
  messages: |
    statement
    embassy need my transactions
    6 months record pdf
    download history
    statment to my mail
- question: "How do I become an agent?"
  answer: "Apply on the Agents page with a business certificate and GHS 2,000 of float."
  messages: |
    be agent
    i have kiosk want to do ur business
    agent requirements
    starting float how much
    vendor application
- question: "Do you give loans?"
  answer: "No, we offer no loans or overdrafts."
  messages: |
    loan
    borrow me 300
    i need quick credit till month end
    do i qualify for lone
    overdraft pls
unanswered: |
  ghana card verification failed
  registered since monday still pending
  i deposit but balance is zero
  card was debited twice
  agent charged me 40 cedis
  agent says no cash
  selfie keep failing
  someone asked my pin on phone is it you
  reversal pending 9 days
  stranger reversed money he paid me for goods
  address proof rejected why
  maximum balance i can keep
  found my phone how to unfreeze
  thief already took 900 will u pay
  *714# says connection problem
  ussd in twi?
  ecg token not received
  dstv paid still not showing
  interest didnt come this month
  is susu interest taxed
  money from uk has not arrived
  todays pound rate
  statement email never came
  password for the pdf
  agent commission how much
  my agent application no reply
  change my name
  airtime
  virtual card
  close wallet
  are u licensed
  office in kumasi
  app crashing
  referral bonus
  0244100987
  call me now
  Kwabena Ofori
  chale
  please
  good evening
  50
  i want human
  bitcoin
  vacancy
  hmmm
  my father died what happens to his account
  sure odds for today
  you people are thieves
  dark mode
  yes
  TX88201944
  am waiting
  god bless
  qual é o vosso email
  network
