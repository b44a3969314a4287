entries:
- question: "Will it work on my phone?"
  answer: "Dial *#06#. If an EID appears and the phone is unlocked, it will."
  messages: |
    compatible?
    my phone support esim or no
    samsung a54 ok
    locked phone works?
    funziona col mio telefono
- question: "What plans are there?"
  answer: "Seven days for $6, 15 days for $10 and 30 days for $15, each with 5 GB a day."
  messages: |
    plans
    2 weeks price
    how many gb
    cheapest
    stay one month how much
- question: "How do I install it?"
  answer: "On wifi, open Settings, Add eSIM and scan the QR code from our email."
  messages: |
    install
    how to setup
    what do with qr
    need wifi for instal?
    как установить
- question: "When does the plan start?"
  answer: "When it first connects in Vietnam, so you can install it before flying."
  messages: |
    when days start counting
    can install before trip
    activation time
    buy now use next week
    does it begin on purchase
- question: "Do I get a phone number?"
  answer: "No, plans are data only, with no calls or SMS."
  messages: |
    local number
    can make call?
    sms included
    need vn number for otp
    data only?
- question: "Can I use a hotspot?"
  answer: "Yes, on every plan."
  messages: |
    hotspot
    tethering
    share to laptop
    wife can use my data?
    partage de connexion
- question: "What happens after 5 GB?"
  answer: "Speed drops to 512 kbps until midnight."
  messages: |
    after limit
    data finish then what
    throttle speed
    when daily gb reset
    cut off if i pass 5gb?
- question: "Can I extend?"
  answer: "Tap Top Up in your account before it expires. No new QR code is needed."
  messages: |
    extend
    staying 4 more days
    top up
    renew need new qr?
    add days
- question: "How do I check my usage?"
  answer: "My eSIMs shows the data and days left."
  messages: |
    balance
    how much data left
    days remaining
    check usage
    when mine expire
- question: "Does it work in other countries?"
  answer: "No, in Vietnam only."
  messages: |
    cambodia?
    laos also
    going thailand after
    roaming abroad
    only vietnam?
- question: "Can I move it to another phone?"
  answer: "No. It installs once, and a deleted eSIM cannot be restored."
  messages: |
    transfer to new phone
    deleted by accident
    scan qr twice?
    reinstall
    installed on wrong phone
- question: "Can I get a refund?"
  answer: "Within 30 days if it is not installed. Tap Refund on the order."
  messages: |
    refund
    trip cancelled
    bought two by mistake
    never used money back
    reembolso
- question: "Will WhatsApp keep my number?"
  answer: "Yes, and your home SIM can stay in the phone."
  messages: |
    whatsapp same?
    keep my own sim in
    dual sim
    will i lose whatsapp number
    must remove home sim?
- question: "Do you sell physical SIMs?"
  answer: "Yes, at our desk in Hanoi airport arrivals only."
  messages: |
    physical sim
    normal sim card
    plastic sim at saigon airport?
    old phone need real card
    airport counter
unanswered: |
  have eid but says not supported
  how to unlock my phone from carrier
  90 day plan
  paid 15 days got 7
  qr email not received
  unable to activate error
  landed no signal
  plan started while im still in delhi
  which apn
  hotspot connects but no internet
  how many devices on hotspot
  slow and used only 1gb
  is it 5g
  topup paid not added
  top up button missing
  usage page shows zero
  usage says 4gb i was asleep
  coverage in ha giang
  which network
  phone stolen can u block esim
  refund not arrived
  refund button error
  whatsapp calls dropping
  my home carrier charged roaming
  nobody at the hanoi desk
  desk open at 2am?
  physical sim price
  visa
  halong tour
  taxi from airport
  paypal
  invoice for company
  affiliate
  passport needed?
  vpn
  discount code
  change email
  exchange money
  xin chao
  Minjun Park
  84901220
  call my hotel
  urgent
  ok thx
  best pho
  order 77120
  agent
  hi there
  rain in danang?
  reseller api
  bye
  card declined
  4 people
  hola
  are you ai
