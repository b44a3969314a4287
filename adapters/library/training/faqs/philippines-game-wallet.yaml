entries:
- question: "How do I buy Perlas?"
  answer: "In the Wallet tab, with GCash, Maya or prepaid load. Cards are not supported."
  messages: |
    how to top up po
    can i use my globe load
    gcash ok?
    no credit card how to get gems
    como compro perlas
- question: "I paid but got nothing."
  answer: "Restart the game. If nothing arrives in an hour, send the receipt under Wallet, Help."
  messages: |
    money deducted no perlas
    wheres my 500 topup
    gcash says success but wallet still zero
    i bought 2 hrs ago nd still waiting, is this scam
    bezahlt aber nichts erhalten
- question: "Can I cash out?"
  answer: "No, Perlas cannot be turned into money."
  messages: |
    withdraw to gcash
    convert my gems to peso
    is this play to earn
    im quitting and have 9000 left can i encash
    retirer mes gains
- question: "Can I send things to friends?"
  answer: "You can gift skins after seven days of friendship. Perlas cannot be transferred."
  messages: |
    give skin to my gf
    pasa perlas to other acc
    why gift button grey we added each other yesterday
    share balance with my bro
    how to gift
- question: "What is the Bayani Pass?"
  answer: "A 60-day pass for P249 with 50 reward tiers. It does not renew itself."
  messages: |
    battle pass hm
    will pass charge me again
    what do i get for 249
    how long is bayani valid
    cuánto dura el pase
- question: "My child spent money without asking."
  answer: "Write within 14 days and we refund unauthorised purchases by minors once."
  messages: |
    my 9 yr old used my maya
    anak ko bought 3000 without permission
    nephew borrowed my phone and now my load is all gone on your game
    refund kid purchase
    mon fils a acheté sans mon accord
- question: "Can I limit spending?"
  answer: "Set a monthly cap and a purchase PIN in Wallet, Controls."
  messages: |
    i spend too much help me stop
    password before every buy
    max 300 a month possible
    parental lock on shop
    budget setting
- question: "How do I move to a new phone?"
  answer: "Bind your account to Google or Apple, then sign in with it on the new device. Guest progress cannot be moved."
  messages: |
    new cp will i lose my heroes
    android to iphone transfer
    guest acc on old phone
    how to bind
    spielstand übertragen
- question: "My account was hacked."
  answer: "Use Recover Account on the title screen with your first purchase receipt."
  messages: |
    someone changed my email
    gave my code to a free skin page and now cant login
    stranger is playing on my acc
    nahack ako help
    взломали аккаунт
- question: "Why am I banned?"
  answer: "Bans are for cheats, abuse or chargebacks. Appeal within 30 days from the ban notice."
  messages: |
    unban me i did nothing
    suspended 7 days why
    how to apeal
    it says account restricted i never used scripts
    fui banido
- question: "What are the chest odds?"
  answer: "Legendary is 1.5%, guaranteed by the 70th chest."
  messages: |
    40 pulls no legendary rigged
    pity system?
    drop rate
    how many boxes till sure gold
    gacha chances
- question: "Do Perlas expire?"
  answer: "Bought Perlas never do. Event Perlas vanish when the season ends."
  messages: |
    my free gems disappeared after reset
    can i save them till next year
    validity of balance
    wont play for months will my topup stay
    do bonus ones run out
- question: "Which phones can run it?"
  answer: "Android 9 or iOS 15, with 3 GB RAM and 4 GB free space."
  messages: |
    2gb ram can?
    works on iphone 8 ios 16
    how big is the download
    min specs
    my phone is potato android 8
- question: "How do I report a player?"
  answer: "Tap their name on the results screen and choose the flag."
  messages: |
    enemy using maphack
    teammate cursing my mother
    where to complain about troll
    afk feeder punish him
    signaler un tricheur
- question: "Where do I enter a code?"
  answer: "In Profile, Redeem. Each code works once per account."
  messages: |
    got a code from the stream where to put
    redeem page
    can i use same code twice
    cant find voucher box
    dove inserisco il codice
unanswered: |
  any new codes today
  code says expired
  bought the wrong skin undo pls
  pass missions not counting
  forgot my purchase pin
  gifted skin never reached my friend
  how much is 1000 perlas
  need official receipt
  why did prices go up
  what happened to the report i sent
  is selling my account allowed
  merge two accounts
  change my ign
  delete my account
  so laggy 300 ping
  server down?
  when is maintenance over
  crash at loading screen
  lost stars because of disconnect
  matchmaking is unfair
  nerf the tikbalang
  best build for mage
  when is next hero
  will the christmas skin return
  controller support
  can i play offline
  how to make a guild
  voice chat no sound
  change server to japan
  tagalog language option
  how to join tournament
  im a streamer sponsor me
  want to be a topup reseller
  merch shirts
  office address
  live agent pls
  who made this game
  daily login reward missing
  hello po
  lods
  it did it again
  why like that
  answer my math assignment
  is there class tomorrow typhoon
  wie ändere ich mein profilbild
  no me deja añadir amigos
