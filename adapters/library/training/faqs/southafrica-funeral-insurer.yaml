entries:
- question: "What plans are there?"
  answer: "Ubuntu pays R15,000 for R79 a month. Ubuntu Plus pays R40,000 for R169."
  messages: |
    how much per month
    cheapest cover
    what does plus pay out
    i can afford R100 what do i get
    quels sont les tarifs
- question: "Who can I add?"
  answer: "A spouse, five children and four relatives, including parents and in-laws."
  messages: |
    can i put my gogo
    cover for whole family
    want to include my mother in law
    how many kids allowed
    my aunt lives with us can she be on it
- question: "Is there an age limit?"
  answer: "Main members join from 18 to 65, relatives up to 84."
  messages: |
    my father is 79 too old?
    im 68 can i take a policy
    max entry age
    just turned 18 can i join
    altersgrenze
- question: "Is there a waiting period?"
  answer: "Six months for natural death. Accidents are covered from the first premium."
  messages: |
    when does cover start
    if someone dies next month will u pay
    car crash in first week covered?
    joined in march am i past waiting
    periodo de carencia
- question: "How do I claim?"
  answer: "Upload the death certificate, the DHA-1663 and both IDs in the app."
  messages: |
    my mother passed last night what must i do
    documents for claim
    we lost my husband on sunday and i dont know where to start
    claim form
    o meu pai faleceu como faço
- question: "How fast are claims paid?"
  answer: "Within 48 hours of receiving all documents."
  messages: |
    funeral is saturday will money be in
    payout time
    sent everything this morning when do i get it
    how long u take to pay
    is it same day
- question: "Do I need a medical?"
  answer: "No tests and no health questions. Existing illnesses are accepted."
  messages: |
    im hiv positive can i join
    blood test needed
    mom has sugar and high blood will you take her
    pre existing conditions
    must i see doctor first
- question: "What if I miss a premium?"
  answer: "You have 30 days to catch up. After two missed premiums the policy lapses."
  messages: |
    debit bounced
    no money this month eish
    am i still covered if i skip one
    grace period
    didnt pay since 3 months is it dead
- question: "Can I change my debit date?"
  answer: "Choose the 1st, 15th or 25th in the app."
  messages: |
    i get paid on 25 now
    you deduct before my salary is in
    move debit order day
    take it mid month rather
    abbuchungstag ändern
- question: "Can I pay cash?"
  answer: "Yes, at supermarket tills with your policy number."
  messages: |
    i dont have bank account
    pay at shoprite?
    dont want debit order
    over the counter payment
    can i use notes at the till
- question: "Do I get money back if I never claim?"
  answer: "No. There is no cash-back or surrender value."
  messages: |
    paid 10 years nobody died do i get something
    cashback bonus
    can i cash in the policy
    withdraw some of my premiums
    does it build savings
- question: "Do you transport the body?"
  answer: "Plus includes transport within South Africa and to Lesotho, Zimbabwe and Mozambique."
  messages: |
    want to be buried at home in bulawayo
    repatriation
    from joburg to eastern cape do you carry the deceased
    take remains to malawi?
    translado para maputo
- question: "How do I change my beneficiary?"
  answer: "In the app under My Policy. The person must be over 18."
  messages: |
    divorced dont want him getting the money
    make my daughter the one who receives
    update benificiary
    can a 12 year old be nominated
    the payout must go to my sister instead
- question: "How do I cancel?"
  answer: "Send CANCEL in the app, with one month's notice."
  messages: |
    stop my policy
    i dont want this anymore
    found cheaper elsewhere im leaving
    notice period to end it
    je veux résilier
- question: "Do you arrange funerals?"
  answer: "No, we pay cash and you choose the undertaker."
  messages: |
    do you supply coffin
    tent and chairs included?
    can we use our own parlour
    do u organise the burial and catering
    is tombstone provided
unanswered: |
  why was my claim rejected
  it is 2 weeks and claim still not paid i want to complain
  home affairs wont give the certificate what now
  you debited me twice
  why did my premium go up
  change my bank details
  forgot my policy number
  send policy document
  is stillbirth covered
  if i die in england does it pay
  can i have two policies
  my late uncle had cover with you? can you check
  is payout taxed
  remove my brother from the plan
  cashier says number is invalid
  i never signed up for this
  agent took cash and vanished
  do you do car insurance
  hospital plan
  life cover 1 million
  cover for our stokvel of 40
  branch in polokwane
  open on saturday?
  please call me
  isizulu consultant
  who is your underwriter
  fsp number
  ombudsman details
  can foreigners with asylum paper join
  refer a friend reward
  app wont open
  otp goes to old number
  my surname is wrong
  learnerships
  grief counselling
  help with a will
  sawubona
  its about that thing
  yes i did
  still waiting
  when is sassa paying
  lotto numbers
  assurez-vous les animaux
  ich brauche eine steuerbescheinigung
  tienen seguro de viaje
  does the premium stop when i retire
