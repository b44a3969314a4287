entries:
- question: "Where can I send money?"
  answer: "To India, Bangladesh, the Philippines and Indonesia only."
  messages: |
    countries
    myanmar can?
    send to bangladesh
    nepal have or not
    i want remit india
- question: "What is the fee?"
  answer: "A flat S$3. Your first transfer is free."
  messages: |
    fee
    charge how much
    send 500 how much cut
    first time free?
    service charj
- question: "Where can I see the rate?"
  answer: "The live rate is on the home screen and is locked for 30 minutes once you confirm."
  messages: |
    rate today
    1 dollar how many taka
    peso rate
    rate lock how long
    rupiah now
- question: "How long does it take?"
  answer: "Wallets are paid in minutes and banks within one working day."
  messages: |
    how long
    instant?
    send now when wife get
    bank take how many day
    how fast reach gcash
- question: "What do I need to register?"
  answer: "Singpass, or your work permit and a selfie. Tourists cannot register."
  messages: |
    work permit can?
    documents
    no singpass
    open account how
    i am on visit pass
- question: "How do I pay you?"
  answer: "By PayNow from an account in your own name. We take no cash or cards."
  messages: |
    paynow
    can give cash
    use friend account pay?
    credit card can
    how i pay the money
- question: "Can family collect cash?"
  answer: "In the Philippines and Indonesia, with ID and the reference number."
  messages: |
    cash pickup
    mother no bank account in manila
    what she bring to claim
    cash collect in india?
    pick up over counter
- question: "Which wallets can I send to?"
  answer: "bKash, Nagad, GCash and DANA."
  messages: |
    bkash
    gcash can
    nagad have?
    ewallet list
    send to dana
- question: "How much can I send?"
  answer: "From S$20 up to S$5,000 a day."
  messages: |
    limit
    minimum send
    8000 one time can
    only 10 dollar ok?
    max per day
- question: "Can I cancel a transfer?"
  answer: "Tap Cancel while it shows Processing. After payout it cannot be stopped."
  messages: |
    cancel transfer
    stop the money
    just send dont want already
    paid out can take back?
    how cancle
- question: "How do I add a receiver?"
  answer: "Tap Receivers, Add, and enter the name exactly as their bank has it."
  messages: |
    add receiver
    new beneficiary
    want put brother account
    send to different person how
    save father bank detail
- question: "I have a new work permit."
  answer: "Upload both sides under Profile, Documents."
  messages: |
    permit renew
    update new card
    change company new pass
    app say document expired
    where upload new wp
- question: "Can I get a receipt?"
  answer: "Open the transfer and tap Download Receipt."
  messages: |
    receipt
    need proof i send
    slip
    family asking for paper of transfer
    resit download
- question: "Are you licensed?"
  answer: "Yes, by the Monetary Authority of Singapore. Customer money is kept in a separate trust account."
  messages: |
    legit?
    mas licence
    safe or not
    scared scam can trust you?
    government approve?
unanswered: |
  when u start sri lanka
  india showing unavailable
  first transfer but charged 3
  bank in dhaka cut extra
  tomorrow rate go up?
  got lower rate than confirmed
  3 days money not reach
  status success but wife no receive
  selfie fail many time
  account under review why
  paynow done app still waiting
  qr cannot scan
  counter refuse my mother
  nearest pickup in iloilo
  bkash number invalid it say
  government 2.5% incentive get?
  yearly limit
  only 300 but say limit exceed
  cancelled refund not back
  refund take how long
  receiver cannot save
  what is ifsc for sbi madurai
  new permit rejected
  receipt name wrong
  receipt pdf empty
  got sms with link is it from you
  licence number
  loan
  salary advance
  phone top up
  boss not paying salary
  air ticket
  refer friend
  tamil language
  forgot pin
  change phone number
  lucky draw
  office sunday open
  vai
  hello sir good morning
  83120947
  Rofiqul
  call me i no english
  ok tq
  700
  ate
  any job
  gold price
  RT5502918
  delete app
  where you
  insurance
  eid mubarak
  sorry wrong chat
  staff pls
