entries:
- question: "How do I sign players?"
  answer: "Open Market and bid with club cash. The highest bid wins when the timer ends."
  messages: |
    buy player
    i need striker
    how auction work
    transfer market where
    comment acheter un joueur
- question: "How do I sell a player?"
  answer: "Tap him and choose List. You must keep at least 16 players."
  messages: |
    sell player
    too many defenders want remove one for cash
    list on market
    minimum squad
    cant sell i have 16
- question: "When are matches played?"
  answer: "League games are at 1 pm and 8 pm GMT. They run even if you are offline."
  messages: |
    match time
    must i be online
    kick off when
    how many games a day
    if i miss match does it play
- question: "How do I change formation?"
  answer: "Open Squad, Tactics, pick a shape and drag players into place."
  messages: |
    formation
    want 433
    set lineup
    move my winger to middle
    tactics where
- question: "How do I heal injuries?"
  answer: "Use one medical kit for each day of injury, or wait."
  messages: |
    injured
    my keeper has red cross
    heal fast
    what is medkit for
    best man out 4 days what to do
- question: "How do I improve players?"
  answer: "Run drills in Training. Players under 23 improve fastest."
  messages: |
    training
    increase rating
    make my team strong
    which age grows quick
    upgrade player stats
- question: "How does promotion work?"
  answer: "After each 14-day season the top three go up and the bottom three go down."
  messages: |
    promotion
    am 4th will i go up
    season how long
    relegation rule
    how to reach next division
- question: "How do I buy tokens?"
  answer: "In the Shop, with airtime, mobile money or Google Play."
  messages: |
    buy tokens
    pay with airtime
    momo accepted?
    no bank card want tokens
    recharge token
- question: "How do I earn club cash?"
  answer: "From sponsors, wins and ticket sales. A bigger stadium earns more."
  messages: |
    club is broke
    get more cash
    no money for transfers
    why upgrade stadium
    ganhar dinheiro no clube como
- question: "Can I rename my club?"
  answer: "Yes, under Club, Identity. The first change is free, then it costs 20 tokens."
  messages: |
    change team name
    rename
    spelt my club wrong
    name change cost
    second rename free?
- question: "Can I play friends?"
  answer: "Search for their club under Friendlies and tap Challenge."
  messages: |
    friendly
    play my brother
    challenge someone
    1v1 with my guy
    find friends club
- question: "Are the players real?"
  answer: "No, all players and clubs are invented."
  messages: |
    where is messi
    real players?
    names are fake why
    can i get osimhen
    is chelsea inside
- question: "Is this betting?"
  answer: "No. There are no stakes and no cash prizes."
  messages: |
    can i bet
    withdraw my winnings
    do i win real money
    is it gambling
    how to stake
- question: "How much data does it use?"
  answer: "About 5 MB a day, or 1 MB with Lite mode in Settings."
  messages: |
    data usage
    does it chop data
    mb per day
    lite mode
    save my bundle
unanswered: |
  won bid player not in squad
  cancel my bid
  sold him cash didnt come
  buy back player i sold
  8pm match didnt play
  can i watch replay
  formation keeps resetting
  best formation against 352
  used kit still injured
  how long is red card ban
  training screen frozen
  max rating possible
  finished 2nd not promoted
  tie on points who goes up
  airtime cut no tokens
  100 tokens price
  sponsor didnt pay
  stadium upgrade stuck
  name says not allowed
  change jersey colour
  friend didnt get challenge
  do friendlies cause injury
  can i edit player faces
  two of my players have same name
  somebody charging entry fee using your name
  it used 300mb today
  lite mode crashes
  lost my account
  start over
  iphone
  womens teams
  french language
  opponent insulting me
  how to join cup
  retirement age
  banned why
  whatsapp group
  real trials i am a winger
  bro
  Kofi FC
  0551200874
  call me boss
  gooal
  3-1
  scam game
  admin
  yo
  who wins afcon
  nice one
  advertise here
  update when
  mtcheew
  sound off
  ok
  salut ça va
