entries:
- question: "Can I get it at my address?"
  answer: "Enter your postcode in the checker on our home page."
  messages: |
    coverage
    do u do my street
    available in otley?
    postcode check
    is fibre in my area yet
- question: "What are the packages?"
  answer: "150 Mb is £25 a month, 500 Mb is £32 and 900 Mb is £40."
  messages: |
    prices
    cheapest deal
    how much is 900
    what speeds do you sell
    monthly cost pls
- question: "How long is the contract?"
  answer: "Eighteen months, or monthly rolling for £6 more."
  messages: |
    contract length
    dont want tying in
    rolling?
    only here 9 months student
    minimum term
- question: "What happens at installation?"
  answer: "An engineer drills one small hole and fits a box inside. It takes two hours and an adult must be home."
  messages: |
    do i need to be in
    drilling?
    how long does instal take
    what does the engineer do
    can my 15 yr old let him in
- question: "How do I change the wifi password?"
  answer: "In our app, open Network and tap Edit."
  messages: |
    change wifi password
    neighbour knows my key want new one
    new wifi pass
    edit wireless code
    wlan passwort ändern
- question: "I am moving home."
  answer: "Fill in the Moving form two weeks ahead. The move is free within our network."
  messages: |
    moving house
    take it with me to new flat
    house move fee
    we complete on the 20th need it shifting
    how much notice for a move
- question: "How do I cancel?"
  answer: "Give 30 days' notice under My Plan. Leaving early costs £12 per remaining month."
  messages: |
    cancel
    want to leave
    exit fee
    5 months left whats it cost to get out
    notice period
- question: "When is my bill taken?"
  answer: "By Direct Debit on the 1st. You can pick another date under Billing."
  messages: |
    payment date
    move dd to payday
    when does money come out
    change bill day
    1st is no good for me
- question: "Will the price rise?"
  answer: "Not during your contract."
  messages: |
    april increase?
    fixed price
    does it go up mid contract
    cpi rises
    last lot kept hiking it will you
- question: "Can I keep my landline?"
  answer: "Yes, add Home Phone for £7 a month and we bring your number over."
  messages: |
    landline
    keep my number
    mum needs house phone
    phone line cost
    port home no from bt
- question: "Can I use my own router?"
  answer: "Yes, plug it into the wall box and choose DHCP. No login is needed."
  messages: |
    own router
    pppoe or dhcp
    got an asus will it work
    third party kit ok?
    do i have to use your hub
- question: "Wifi is weak in some rooms."
  answer: "Keep the hub in the open, or add mesh boosters for £4 a month each."
  messages: |
    no signal upstairs
    booster
    wifi doesnt reach kitchen
    mesh price
    dead spot in loft
- question: "Is there a social tariff?"
  answer: "People on Universal Credit or Pension Credit can have 50 Mb for £14."
  messages: |
    social tarrif
    im on uc
    benefits discount
    anything cheaper on pension credit
    low income plan
- question: "Do you offer TV?"
  answer: "No, we have no TV packages."
  messages: |
    tv
    sky sports bundle
    telly included?
    do i get a box with channels
    want broadband and tv together
unanswered: |
  checker wont accept my postcode
  when will you build in ripon
  paying for 500 getting 60
  upload speed on 150
  business packages
  never got my contract email
  engineer no show
  he drilled thru a pipe
  earliest install date
  app wont save new password
  forgot account password
  moved in and its not been activated
  moving form errors
  cancelled and still being billed
  where do i return the hub
  charged twice
  can i pay by card
  my bill went up and im in contract
  no dial tone
  are mobile calls included in home phone
  static ip
  booster flashing red
  booster never arrived
  social tariff application refused
  veterans discount
  does home phone work in a power cut
  internet down
  outage leeds
  parental controls
  email address included
  sim only
  refer a friend
  your van is blocking my drive
  credit check?
  ombudsman
  agent
  ring me
  07700900412
  Mrs Hardcastle
  hiya
  ta
  joke of a company
  account 5512093
  still there
  apprenticeships
  husband passed away need name changing
  vat invoice
  nope
  ipv6
  brb
  pavement left a mess
  speak to someone
  test
  braille letters
  hebben jullie ook mobiel
