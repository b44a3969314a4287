entries:
- question: "Robusta or arabica?"
  answer: "Buon Ma robusta is bold with double the caffeine. Da Lat arabica is mild and fruity."
  messages: |
    which one strongest
    i dont like bitter
    need wake up for night shift
    different of two bean
    lequel est le plus doux
- question: "Can you grind it?"
  answer: "Yes, free, for phin, espresso or French press."
  messages: |
    i no have grinder
    powder or whole bean
    fine for espresso machine pls
    grinding fee
    gemahlen möglich
- question: "How do I brew with a phin?"
  answer: "Use 20 g of coffee and 100 ml of hot water, and let it drip five minutes."
  messages: |
    how use the metal filter
    how many gram one cup
    got the little pot thing now what
    drip time
    как заваривать в фине
- question: "How fresh is it?"
  answer: "We roast on Mondays and Thursdays and ship the next day."
  messages: |
    roast date
    is it old stock
    which day u roast
    want beans not older than a week
    recién tostado?
- question: "Do you add butter or flavouring?"
  answer: "No, it is pure coffee with no corn, soy or butter."
  messages: |
    100% coffee?
    street coffee mix with corn, yours too?
    soy allergy safe?
    any additive
    dairy in the roast
- question: "Do you sell weasel coffee?"
  answer: "No, because the animals are caged."
  messages: |
    kopi luwak
    ca phe chon have?
    the poop coffee
    civet beans for my boss
    café de civette
- question: "Is there decaf?"
  answer: "Yes, Dem Yen, decaffeinated with water only."
  messages: |
    doctor say no caffeine
    something for evening so i can sleep
    chemical in decaf?
    decaff
    entkoffeiniert
- question: "How should I store it?"
  answer: "Airtight in a cupboard, not the fridge. Finish it within six weeks."
  messages: |
    keep in fridge?
    open bag good how long
    very humid here how to keep
    2 month old still fine?
    storage tip
- question: "What does delivery cost?"
  answer: "25,000 dong nationwide, free from 1 kg."
  messages: |
    ship fee to da nang
    freeship?
    buy 2kg still pay delivery?
    hanoi how much ship
    postage on one small bag
- question: "Can you deliver to my hotel?"
  answer: "Yes, give the booking name and order three days before you leave."
  messages: |
    im tourist no address
    leave at hostel reception?
    flying out friday staying in district 1
    send to my resort
    livrer à mon hôtel
- question: "Do you supply cafes?"
  answer: "Yes, from 10 kg a month, with free barista training."
  messages: |
    opening a coffee shop need supplier
    wholesale minimum
    u train my staff?
    we use 30kg monthly in our restaurant
    b2b
- question: "Do you sell green beans?"
  answer: "Yes, in 5 kg sacks."
  messages: |
    i roast at home
    unroasted
    raw bean 1kg can?
    nhan xanh
    rohkaffee
- question: "What is in the Tet gift box?"
  answer: "Two coffees, a phin and a ceramic cup, for 450,000 dong."
  messages: |
    lunar new year present for client
    gift set price
    box have cup?
    something nice for father in law at tet
    hamper contents
- question: "Who grows the coffee?"
  answer: "Thirty families in Dak Lak and Lam Dong, paid 25% above market."
  messages: |
    fair to farmers?
    origin
    where is farm
    direct trade?
    de dónde viene el café
unanswered: |
  momo ok?
  cod?
  ship to korea
  how many day to hue
  order not come yet
  u sent whole bean but i chose ground
  bag is puffed up
  my phin is clogged
  phin is aluminium or steel
  cold brew recipe
  how to make egg coffee
  price 500g robusta
  capsules for nespresso
  instant 3in1
  condensed milk
  organic certificate
  altitude and process of the arabica
  can i take beans through australian customs
  hotel says nothing arrived
  put our logo on tet box
  lend espresso machine to cafe?
  wholesale price per kg
  moisture of green beans
  visit the farm
  do u have a cafe to sit
  open during tet?
  zalo number
  red invoice
  monthly subscription
  dont like taste want refund
  cancel
  discount code
  bag compostable?
  grinder for sale
  ok em
  the brown bag
  2
  why like that
  sapa weather
  part time job
  wo ist meine sendung
  есть какао?
  vous prenez la carte
  I drank two cups this morning and now my heart is racing, is that normal
  how long is the barista training
