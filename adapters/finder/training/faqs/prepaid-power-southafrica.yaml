entries:
- question: "How do I buy electricity?"
  answer: "Enter your meter number and an amount, then pay. The token appears on screen and by SMS."
  messages: |
    buy electricity
    need units
    lights about to go want to recharge
    how do i get token
    krag koop how
- question: "Where is my meter number?"
  answer: "It is the 11 digits under the barcode on the meter, or on any old slip."
  messages: |
    find meter no
    dont know my meter number
    how many digits is meter no
    just moved in wheres the number
    which number u want from the box
- question: "How do I load a token?"
  answer: "Type the 20 digits on the keypad and press Enter."
  messages: |
    how to load
    got the numbers now what
    punch in token
    what do i press after digits
    first time entering voucher
- question: "I lost my token."
  answer: "Your last ten tokens are under History, where you can resend them."
  messages: |
    lost token
    deleted sms
    resend last voucher
    previous token
    closed the page before writing it
- question: "Is there a service fee?"
  answer: "R3 per purchase, whatever the amount."
  messages: |
    fees
    whats the R3
    do u charge extra
    service cost on R500
    is it free to use
- question: "What is the minimum purchase?"
  answer: "R20. The most is R3,000."
  messages: |
    minimum
    can i buy R10
    max amount
    only have 25 rand
    want to buy 5000 at once
- question: "Why did I get fewer units?"
  answer: "Tariffs rise in steps as you buy more in a month. Your municipality may also deduct arrears."
  messages: |
    less units
    same money fewer kwh
    why so little for R200
    month end gives less why
    slip says debt recovery
- question: "Which areas are supported?"
  answer: "Eskom direct, Johannesburg, Tshwane, eThekwini and Cape Town only."
  messages: |
    eskom meter?
    do u cover polokwane
    tshwane works?
    municipalities
    im in durban can i use
- question: "How can I pay?"
  answer: "By card, instant EFT or Capitec Pay. Airtime is not accepted."
  messages: |
    capitec
    pay with airtime
    eft?
    payment options
    debit card fine
- question: "I bought for the wrong meter."
  answer: "A token works only on the meter it was issued for. It cannot be moved or refunded."
  messages: |
    wrong meter
    typed wrong digit refund pls
    bought on my old house by mistake
    transfer token to other meter
    reverse it went to neighbour meter
- question: "Can I buy for someone else?"
  answer: "Yes, enter their meter number and add their phone for the SMS."
  messages: |
    buy for gogo
    send electricity to my mom
    for my tenant
    can token go to her phone
    another persons house possible
- question: "How do I claim free basic electricity?"
  answer: "Once registered with your municipality, tap Claim FBE each month."
  messages: |
    fbe
    free units
    indigent token
    government free electricity how
    claim my monthly free
- question: "Do you sell water tokens?"
  answer: "Yes, for Johannesburg meters only."
  messages: |
    water
    prepaid water joburg
    amanzi token
    water meter in pretoria?
    can i top up water too
- question: "Can I top up automatically?"
  answer: "Save a card and set a weekly or monthly amount under Schedule."
  messages: |
    auto top up
    recurring
    buy every payday by itself
    i keep forgetting to recharge
    set monthly purchase
unanswered: |
  paid but no token
  purchase stuck processing
  says meter not found
  meter blocked
  token rejected
  keypad is dead
  error 30
  history is empty
  do tokens expire
  charged R9 fee
  is vat in the fee
  R50 says below minimum
  how much arrears do i owe
  current price per kwh
  units finishing too fast
  tshwane offline again?
  when are you adding bloem
  card declined
  eft went off twice
  sassa card didnt work
  someone bought on my meter who
  mom didnt get sms
  fbe says already claimed
  how many kwh is fbe
  water token not loading
  burst pipe
  schedule didnt run
  loadshedding today
  power out in soweto
  new meter installation
  solar
  data bundles
  borrow electricity
  become a vendor
  tax invoice
  traffic fines
  cable theft
  change my email
  howzit
  0821104476
  Thandeka
  please call me
  eish
  04122870031
  sharp
  consultant
  dankie
  learnership
  useless
  hello ma
  competition winner?
  yebo
  geyser
  close profile
  you there
