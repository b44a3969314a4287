entries:
- question: "How do I buy crystals?"
  answer: "In the game's Shop or our web store, with DANA, GoPay, phone credit or a card."
  messages: |
    top up
    buy crystal pakai dana
    can pay with pulsa
    no credit card how topup
    where purchase crystals
- question: "Where do I redeem a code?"
  answer: "Tap Settings, Gift Code. The rewards go to your mailbox."
  messages: |
    redeem
    where put code
    i have giftcode from youtuber
    code reward go where
    como resgatar código
- question: "What are the summon rates?"
  answer: "Legendary heroes drop at 1.2%, and one is guaranteed by the 80th pull."
  messages: |
    pity
    gacha rate
    60 pull no legend when i get
    drop chance
    garanteed at how many
- question: "Can I change server?"
  answer: "Characters cannot move. You can start a new one on any server."
  messages: |
    move server
    friend in s12 i am s9
    transfer char
    wrong server choose
    can play in two server?
- question: "How do I protect a guest account?"
  answer: "Bind it to Google or Facebook under Settings, Account. Unbound accounts are lost on uninstall."
  messages: |
    bind account
    still guest is dangerous?
    link fb
    if uninstall data gone?
    how save progres
- question: "What phone do I need?"
  answer: "Android 9 or iOS 14, with 3 GB of RAM and 6 GB of free space."
  messages: |
    min spec
    ram 2gb can?
    how big the game
    potato phone can run
    iphone ios 13 support
- question: "How do I join a guild?"
  answer: "Guilds unlock at level 15. Tap the banner in town and apply."
  messages: |
    guild
    want join clan
    guild locked why i lvl 11
    where guild menu
    what level for guid
- question: "How does stamina refill?"
  answer: "One point every five minutes, plus 60 free at noon and 6 pm."
  messages: |
    stamina
    energy habis
    how get more stamina
    regen time
    free energy what hour
- question: "When is maintenance?"
  answer: "Thursdays from 9 to 11 am WIB."
  messages: |
    maintenance schedule
    mt until when
    which day server close
    maintenis jam berapa
    weekly downtime
- question: "What is in the monthly pass?"
  answer: "300 crystals at once and 90 a day for 30 days, for Rp 75,000. It does not renew itself."
  messages: |
    monthly pass
    pass price
    auto renew?
    what i get from 30 day card
    total crystal from pass
- question: "How do I appeal a ban?"
  answer: "Send your player ID through the Appeal form within 14 days."
  messages: |
    banned
    unban pls i not cheat
    account suspend no reason
    appeal
    меня забанили что делать
- question: "Can I trade items?"
  answer: "No. Items, heroes and accounts cannot be traded or sold."
  messages: |
    trade
    give sword to friend
    sell my account allowed?
    swap hero with other player
    is there market for player
- question: "Where is my player ID?"
  answer: "Tap your portrait. It is the nine-digit number under your name."
  messages: |
    find uid
    where see id
    webstore ask player id
    what is my user number
    how check id min
- question: "Is there a PC version?"
  answer: "No, but Android emulators are allowed."
  messages: |
    pc
    emulator ok?
    play on laptop
    bluestacks get ban?
    steam version
unanswered: |
  topup success crystal not come
  topup to wrong id
  code says expired
  new codes pls
  85 pulls and no legendary
  pity carry to next banner?
  new server open when
  my server is dead merge pls
  bind error 403
  unbind facebook
  flagship phone but lag
  download stuck 87%
  guild leader inactive how replace
  guild war reward missing
  noon stamina not received
  stamina max cap
  friday and cant login
  maintenance compensation where
  pass daily not given today
  can stack two pass
  appeal no answer 10 day
  how long appeal take
  seller scam me
  my item disappear from bag
  can change my id number
  emulator black screen
  controller support
  best team
  how beat chapter 9 boss
  nerf arjuna
  japanese voice
  refund
  account hacked
  change nickname
  collab anime when
  discord
  i want be moderator
  min
  halo kak
  881203445
  wkwk
  Dimas
  call my wa
  p
  game trash
  gg
  fanart contest
  cheater in arena
  typo in story
  gm online?
  soundtrack spotify
  mabar
  ok bang
  merch
  delete acc
