entries:
- question: "Is it free to listen?"
  answer: "The first 20 episodes of a series are free. After that one unlocks each day, or you can use coins."
  messages: |
    free?
    episode 21 locked
    how to listen without money
    why asking coins now
    daily free episod how many
- question: "What do coins cost?"
  answer: "100 coins are Rs 49. An episode takes ten."
  messages: |
    coin price
    how many coin per episode
    recharge rate
    49 me kitna
    coins pack cost
- question: "What is VIP?"
  answer: "Every episode unlocked with no ads, for Rs 299 a month."
  messages: |
    vip
    unlimited plan
    want no ads
    monthly subscription price
    unlock all at once
- question: "How do I cancel VIP?"
  answer: "Open Profile, Membership, Cancel. You keep VIP until the paid month ends."
  messages: |
    cancel vip
    stop autopay
    dont renew
    membership band karo
    if i cancel today can i still listen
- question: "Why was I charged after the Re 1 trial?"
  answer: "The trial lasts three days and then becomes monthly VIP unless you cancel."
  messages: |
    i paid 1 rupee why 299 cut
    trial how many days
    1 rs offer details
    what happens after trial
    money deducted after trail
- question: "Can I listen offline?"
  answer: "Tap the arrow beside any unlocked episode to download it in the app."
  messages: |
    download
    offline
    listen in flight
    save episodes for no network
    bina net sunna hai
- question: "Which languages are there?"
  answer: "Hindi, Tamil, Telugu and Bengali only. Switch at the top of Home."
  messages: |
    tamil stories
    change language
    malayalam?
    everything is hindi i want telugu
    english available
- question: "When do new episodes come?"
  answer: "Running series get two episodes daily at 6 pm."
  messages: |
    next episode when
    upload time
    how many new per day
    finished all when more
    new ep kab
- question: "Is there a sleep timer?"
  answer: "Tap the moon in the player and choose 15 to 60 minutes."
  messages: |
    sleep timer
    auto stop
    it plays whole night when i sleep
    turn off after 30 min
    timer where
- question: "Can I change the speed?"
  answer: "Tap 1x in the player for anything from 0.75x to 2x."
  messages: |
    speed
    narrator too slow
    play faster
    2x option
    slow it down
- question: "Can I publish my story?"
  answer: "Send five chapters through Writers' Corner. We reply within three weeks."
  messages: |
    i am writer
    submit story
    have a novel want on ur app
    how many chapters to send
    publish my kahani
- question: "Do coins expire?"
  answer: "Bought coins never do. Bonus coins expire after seven days."
  messages: |
    coin validity
    bonus coins vanished after week
    expiry
    can i keep coins for next year
    gift coin last how long
- question: "Can I use two phones?"
  answer: "Yes, sign in with the same number on up to two devices."
  messages: |
    2 mobiles
    share with mummy phone
    device limit
    login on tablet also
    same account in new phone
- question: "Is there a kids' mode?"
  answer: "Turn on Kids in Settings and set a PIN to hide adult series."
  messages: |
    kids mode
    child lock
    hide adult stories
    my 8 year old uses it
    parental control
unanswered: |
  daily free didnt unlock today
  unlocked episodes locked again
  paid 49 no coins
  20 coins cut for one episode
  vip but ads coming
  yearly vip price
  cancelled still deducted
  cancel option not there
  refund my 299
  1 rupee trial not showing
  downloads disappeared
  save to sd card
  tamil dubbing out of sync
  when is marathi coming
  no episode since 5 days
  total episodes in secret billionaire
  timer didnt stop it
  timer for 2 hours needed how to request
  speed resets every episode
  voice cracks at 1.5x
  sent story 2 months no reply
  how much writers earn
  purchased coins gone
  transfer coins to friend
  second phone keeps logging out
  remove old device
  forgot kids pin
  adult ad in kids mode
  does arjun die in the end
  suggest horror
  voice artist audition
  stops when screen off
  android auto
  delete account
  otp
  narrator changed why
  video version
  someone copied my novel
  hii
  Pooja
  7004112985
  call me
  nice story
  344
  bakwas
  ok
  customer care
  songs
  notification off
  gn
  heroine real name
  kya
  app hanging
  love you team
  reply fast
