entries:
- question: "How much is a day pass?"
  answer: "18 euros, from 9 to 19. No booking is needed."
  messages: |
    just need a desk for today
    drop in price
    can i turn up tomorrow morning
    in porto for 2 days need somewhere to work
    quanto custa um dia
- question: "Flex or Fixo?"
  answer: "Flex is any free desk for 160 euros a month. Fixo is your own desk with a monitor and locker for 240."
  messages: |
    monthly rates
    want same spot every day
    hot desk vs dedicated
    which comes with a screen
    was kostet ein fester platz
- question: "Do you have private offices?"
  answer: "For four to ten people, from 1,100 euros a month."
  messages: |
    team of 6 need own room
    closed office price
    we want a door we can lock
    space for my startup of 8
    bureau privé
- question: "Can I come at night?"
  answer: "Monthly members have round-the-clock access by app."
  messages: |
    i work us hours
    24/7?
    can members get in on sunday
    need to stay till 2am
    acceso nocturno
- question: "How fast is the internet?"
  answer: "1 Gbps fibre with a backup line, and Ethernet at every desk."
  messages: |
    wifi speed
    i upload huge video files
    can i plug in a cable
    what if the connection drops is there failover
    интернет быстрый
- question: "Where can I take calls?"
  answer: "In six free phone booths, for up to an hour at a time."
  messages: |
    im on zoom a lot
    call pods?
    somewhere private to ring a client
    do booths cost extra
    how long can i hog a booth
- question: "Can I book a meeting room?"
  answer: "In the app, at 15 euros an hour for up to eight people. Non-members can book too."
  messages: |
    need a room for interview tuesday
    boardroom rate
    not a member can i rent for 2 hrs
    pitching to 5 investors where can we sit
    sala de reuniões
- question: "Can I use your address?"
  answer: "Company registration and mail handling cost 35 euros a month."
  messages: |
    virtual office
    need a sede for my lda
    can my post come to you
    business address only no desk
    domiciliation
- question: "What is the notice period?"
  answer: "Fifteen days before the next month. There is no minimum term or deposit."
  messages: |
    am i locked in
    leaving portugal how to end membership
    only one month possible?
    any deposit
    kündigungsfrist
- question: "Is coffee included?"
  answer: "Coffee is free, and the kitchen has a fridge and microwave."
  messages: |
    can i heat my lunch
    free espresso?
    somewhere to keep my food cold
    is there kitchen
    c'è il caffè
- question: "Can I print?"
  answer: "Members get 50 pages a month, then pay 10 cents a page."
  messages: |
    printer?
    need 200 pages printed
    cost per copy
    have to get a contract on paper
    puedo imprimir
- question: "Can I bring a guest?"
  answer: "For two hours free. After that they need a day pass."
  messages: |
    client popping by
    my gf wants to work next to me all day
    visitor policy
    friend for 30 min ok
    invité possible
- question: "Are dogs allowed?"
  answer: "Calm dogs are welcome on the ground floor."
  messages: |
    pet friendly
    cant leave my beagle home
    dog upstairs?
    ok to come with a puppy who sleeps all day
    hond mee
- question: "Are there events?"
  answer: "A members' lunch on Wednesdays and rooftop drinks on the last Friday of the month."
  messages: |
    new in town want to meet ppl
    networking
    any community stuff
    when are the drinks
    socials?
- question: "Where are you?"
  answer: "In Bonfim, Porto, three minutes from Heroismo metro. It is our only site."
  messages: |
    nearest metro
    lisbon branch?
    location pls
    which neighbourhood
    onde ficam
unanswered: |
  wifi password
  internet is down on 2nd floor
  door app wont unlock
  printer jammed
  coffee machine broken
  someone took my lunch
  has my parcel arrived
  guy next to me is so loud
  lost locker key
  what size are the monitors
  standing desks?
  does the meeting room have a projector
  rent the rooftop for a party
  podcast studio
  is there aircon
  showers?
  car parking
  step free access
  can i bring my toddler
  10 day bundle
  student discount
  free trial day
  pay by mbway
  do prices include vat
  invoice with my nif
  billed twice
  can two people share one flex
  help with digital nomad visa
  know a good accountant
  do you have coliving rooms
  is my laptop insured there
  cctv?
  how busy is it on mondays
  any fixo free in may
  smoking area
  left my charger yesterday
  manager's email
  who runs this place
  can i work reception for a desk
  ola
  about earlier
  that works
  still nothing
  surf forecast
  gibt es einen ruheraum
  vous avez des cours de yoga
