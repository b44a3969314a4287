entries:
- question: "How do I play with friends?"
  answer: "Tap Private Room and share the six-digit code. Up to four can join."
  messages: |
    play with friend
    room code how
    i want match with my cousins only
    create privet table
    how many can join one room
- question: "How do I get free coins?"
  answer: "Spin the daily wheel or watch up to five videos a day for 200 coins each."
  messages: |
    free coins
    coin khatam
    no coins left how to play without paying
    give coin plz
    how much for watching ad
- question: "Can I win real money?"
  answer: "No. Coins and gems have no cash value and cannot be withdrawn."
  messages: |
    withdraw
    real cash?
    i have 5 lakh coins send to paytm
    earning app hai kya
    convert gems to rupees
- question: "Are the dice fair?"
  answer: "Rolls are drawn at random on our server and audited yearly. Purchases never affect them."
  messages: |
    dice is fixed
    why opponent always get six
    rigged game
    paying players get better numbers?
    is it realy random
- question: "How do I remove ads?"
  answer: "Buy No Ads in the Store for a single payment of Rs 199."
  messages: |
    too many ads
    stop advertisment
    ad free price
    no ads is monthly or lifetime
    quitar anuncios
- question: "How do I move to a new phone?"
  answer: "Link Google in Settings on the old phone, then sign in with it on the new one."
  messages: |
    new mobile old id
    transfer progress
    changing phone will my level go
    save my account
    same id in other device how
- question: "How do I change my name or picture?"
  answer: "Tap your avatar, then the pencil. Names can change once in 30 days."
  messages: |
    name change
    dp
    dont want guest4471 as name
    put my photo
    how often can i rename
- question: "What happens if I disconnect?"
  answer: "The game plays three turns for you. After that you lose the match and the entry coins."
  messages: |
    net gone in middle what happens
    why i lost when call came
    auto play how many turns
    disconnect rule
    if i leave 1 min will i be out
- question: "How do I report a player?"
  answer: "Tap their picture and choose Report. This also blocks them."
  messages: |
    report
    one guy giving gaali
    block player
    he is sending dirty msgs to me
    complain against hacker
- question: "Can I play offline?"
  answer: "Yes, Computer and Pass & Play modes need no internet."
  messages: |
    offline
    without net
    play in train no signal
    vs computer needs data?
    one phone 4 people no wifi
- question: "What are gems for?"
  answer: "Gems buy dice skins and board themes."
  messages: |
    gems use
    what to do with diamond
    purple stones for what
    i got 60 gem where to spend
    what can gems buy
- question: "When are tournaments held?"
  answer: "Every Saturday at 8 pm IST, for level 10 and above."
  messages: |
    tournament time
    next contest
    level needed for turnament
    saturday event kab
    i am level 6 can i enter the cup
- question: "How do I turn on voice chat?"
  answer: "Tap the microphone during a match. It is only offered in private rooms."
  messages: |
    voice chat
    how to talk while playing
    mic on kaise
    can i speak with random players
    no mic button in public match
- question: "How do I delete my account?"
  answer: "Go to Settings, Privacy, Delete. It is erased after 14 days."
  messages: |
    delete id
    remove my data
    i want quit permanently
    acount close
    удалить аккаунт
unanswered: |
  room code says invalid
  friend got kicked from my room
  wheel stuck
  watched video no coins came
  send coins to my brother
  who is your dice auditor
  dice not rolling when i tap
  paid 199 still ads
  one ad was vulgar
  google link failed
  logged in and level is 1 again
  photo upload error
  which symbols allowed in name
  disconnects every match on full 5g
  server down?
  reported him last week no action
  how to unblock
  offline mode crashes
  make computer harder
  bought gems not added
  gem pack price
  tournament prize not got
  what is the prize for winner
  friend cant hear me
  echo in voice
  cancel the deletion
  my coins disappeared
  why am i banned
  snake ladder
  pc version
  tamil language
  son spent 2000 refund
  battery drain
  what is star square
  mod apk
  hi bro
  Rahul
  774120
  call karo
  lol
  girl id
  bored
  who made this game
  update size
  music off
  add carrom pls
  are u bot
  asdfg
  help
  sponsor my youtube
  good night
  rank
  ipl score
  sir reply
  cuándo sale la próxima versión
