entries:
- question: "What is the least I can buy?"
  answer: "You can start with Rs 10."
  messages: |
    minimum
    can i start with 50 rs
    smallest amount
    i have very less money can invest?
    min buy kitna
- question: "How pure is the gold?"
  answer: "It is 24 carat, 99.9% pure."
  messages: |
    purity
    22k or 24k
    is it 999
    which carat
    pure gold na
- question: "Where is my gold kept?"
  answer: "In an insured vault in Mumbai, held by an independent trustee. It stays yours if we close."
  messages: |
    where is gold stored
    if company shuts what happens
    is it safe
    vault insured?
    who is holding my grams
- question: "How do I sell?"
  answer: "Tap Sell at any time from 24 hours after buying. The money reaches your bank in one working day."
  messages: |
    sell
    withdraw money
    need cash urgent from my gold
    lock in period
    after selling when credit
- question: "Why is the selling price lower?"
  answer: "The buying price includes 3% GST, and there is a 2.5% spread."
  messages: |
    put 1000 showing 945
    buy sell difference
    why loss immediately
    gst is there?
    spread how much
- question: "Can I get coins delivered?"
  answer: "Yes, from one gram, under Get Coins. Making and delivery cost Rs 400."
  messages: |
    physical gold
    want coin at home
    making charge
    min gram for delivery
    can i take in hand
- question: "How do I save automatically?"
  answer: "Tap Auto Save, choose daily or monthly and approve the UPI mandate."
  messages: |
    start sip
    daily saving setup
    auto invest
    want 500 every month automatic
    how to put autopay
- question: "How do I stop Auto Save?"
  answer: "Open Auto Save and tap Pause or Stop. There is no penalty."
  messages: |
    stop autopay
    dont cut money daily
    pause sip
    cancel mandate
    penalty for stoping?
- question: "Is KYC required?"
  answer: "We need your PAN once purchases pass Rs 2,000."
  messages: |
    kyc
    pan compulsory?
    no pan card i have
    documents needed
    why asking pan now
- question: "How do I change my bank account?"
  answer: "Go to Profile, Bank, Add New. It must be in your own name."
  messages: |
    change bank
    add wife account?
    old account closed want new one
    update ifsc
    link other bank
- question: "Can I gift gold?"
  answer: "Tap Gift and enter any Indian mobile number."
  messages: |
    gift
    send 1 gram to sister
    transfer gold to friend
    rakhi present in gold how
    gifting option where
- question: "Is there a storage fee?"
  answer: "None for five years, then 0.4% a year."
  messages: |
    storage charges
    locker fee
    yearly maintenance?
    keeping 10 years any cost
    is holding free
- question: "How do I add a nominee?"
  answer: "Under Profile, Nominee. You can name one person."
  messages: |
    nominee
    want son to get it after me
    two nominees possible
    add nomine name
    beneficiary setting
- question: "Do you offer silver?"
  answer: "No, only gold."
  messages: |
    silver
    chandi
    other metals?
    want platinum also
    can i buy silver here
unanswered: |
  maximum per day
  paid 10 rs gold not added
  jeweller says coin is 22k
  purity certificate download
  can i visit the vault
  trustee name
  sold 5 days back no money
  sell button disabled
  tax on profit
  gst invoice not opening
  coin not delivered
  coin packet seal broken
  can i get chain instead of coin
  mandate failed
  auto save debited twice
  stopped but still cutting
  pan name mismatch
  kyc pending 1 week
  bank verification failed
  nro account ok?
  gift not received by her
  take back gift
  storage fee cut in first year
  nominee page error
  father expired how nominee claims
  gift limit
  gold rate today
  will price go up
  gold loan
  mutual fund
  refer and earn
  cashback
  app lock
  marathi
  delete account
  customer care no
  Suresh Patil
  9765001243
  call me sir
  namaste
  fraud
  5000
  hmm
  spin
  job
  too many notifications
  login problem
  happy dhanteras
  ok done
  talk to executive
  what
  credit score
  is dubai cheaper
  ticket 66120
  tem em português
