entries:
- question: "How do I top up?"
  answer: "Use M-Pesa or a scratch card. Bank cards are not accepted."
  messages: |
    how to load airtime
    credit finished want to add
    can i use mpesa boss
    visa card ok?
    comment recharger
- question: "What data bundles are there?"
  answer: "Daily 1 GB is KSh 50, weekly 5 GB KSh 250, monthly 20 GB KSh 900."
  messages: |
    i have 50 bob what can i get
    net for whole month hw much
    bundle prices
    need cheap mbs just for today
    cuánto cuestan 5 gigas
- question: "Does unused data roll over?"
  answer: "Yes, if you buy another bundle before it expires."
  messages: |
    3gb remaining and it ends tonight will i lose it
    carry forward mbs
    how to save my leftover data
    if i renew early do they add up
    verfällt mein restvolumen
- question: "How do I see my balance?"
  answer: "Dial *130# for airtime and data left."
  messages: |
    how many mbs remaining
    code for cheking credit
    pls sir i want know what is left on my line
    bal ussd
    am i almost out of data
- question: "I lost my SIM."
  answer: "We block it at once and replace it in any shop for KSh 100. Bring your ID."
  messages: |
    phone snatched in matatu
    block my line thief has it
    simcard replacment cost
    i misplaced my line and all my customers call that number, how do i get it back
    perdi o meu chip
- question: "Can I bring my number?"
  answer: "Yes, porting is free and takes 48 hours."
  messages: |
    moving from airtel dont want new digits
    how long is porting
    want to join you but keep same no
    mnp charges
    i had my line 10 years can it shift to you
- question: "Do you have eSIM?"
  answer: "Not yet. We only issue physical SIMs."
  messages: |
    my iphone has no sim tray
    esim pls
    can u send qr to activate a line
    digital sim available
    avete la esim
- question: "Where is there coverage?"
  answer: "4G reaches all 47 county capitals. 5G is in Nairobi only."
  messages: |
    is there network in kisumu
    5g mombasa?
    am relocating to garissa town will it work
    which areas u cover
    do you have fast signal upcountry
- question: "Can I borrow airtime?"
  answer: "After three months with us, dial *131# to borrow up to KSh 200 at a 10% fee."
  messages: |
    am broke and need to call urgently
    okoa me 50
    give credit i pay tomorrow
    what is the interest on airtime advance
    new line can it borow
- question: "Can I roam?"
  answer: "In Uganda, Rwanda and Tanzania at home rates. There is no roaming elsewhere."
  messages: |
    going kampala next week will line work
    use sim in dubai
    roming charges tz
    travelling outside kenya can people reach me
    ça marche au rwanda
- question: "What do local calls cost?"
  answer: "KSh 2 a minute to every Kenyan network."
  messages: |
    rate per min
    is calling safaricom more expensive
    10 minutes talk is how much
    voice tarrif
    what will i pay to ring my mum in nakuru
- question: "My SIM asks for a PUK."
  answer: "Dial *132# from any phone and enter your number and ID to get it."
  messages: |
    entered wrong pin 3 times
    puk plz
    my kid played with phone now sim locked
    i threw the card with unblocking code
    sim bloqueada pide puk
- question: "How do I stop promotional SMS?"
  answer: "Dial *133# and choose Stop all."
  messages: |
    too many betting texts
    stop sending me adverts
    dnd activate
    tired of your offers every morning
    unsubcribe marketing sms
- question: "Does an unused line expire?"
  answer: "After 180 days without a top-up, the number is recycled."
  messages: |
    sim in drawer for 4 months still alive?
    how long can i stay without loading
    will u give my number to someone else if i dont use
    line validity
    dormant sim rule
unanswered: |
  topped up by mpesa and nothing came
  scratch card digits rubbed off
  sent airtime to wrong number reverse
  do you have night bundles
  my data is finishing too fast u are thieves
  share mbs with my sister how
  *130# says connection problem
  found a sim on the road
  change the name my line is registered to
  i want to leave your network
  can i pick a fancy number
  which phones do you sell
  network down in thika since morning
  apn settings
  borrowed 50 but you deducted twice
  how much to call india
  cost of one sms
  calls keep dropping
  forgot my mpesa pin
  not receiving bank sms
  how to hide caller id
  need my call records for march
  shop open sunday?
  where is your office in eldoret
  let me talk to a human
  home fibre packages
  postpaid for company staff
  who owns this network
  loyalty points redeem
  how to become an agent
  any jobs
  set up voicemail
  remove skiza tune
  it failed again
  hello are u there
  the other one
  ok i wait
  arsenal score
  unga price today
  mon internet est très lent
  quiero una factura
  wie richte ich eine rufumleitung ein
  vendem routers
  как заблокировать чужой номер
  is whatsapp free on the weekly
  can a 15 year old register a line
