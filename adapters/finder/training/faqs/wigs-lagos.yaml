entries:
- question: "Is it human hair?"
  answer: "The Luxe line is 100% human hair. The Everyday line is synthetic fibre."
  messages: |
    human hair?
    is it original or fibre
    hope is not synthetic
    luxe vs everyday
    i want real hair only
- question: "How do I choose a cap size?"
  answer: "Measure around your hairline. Small is 21 inches, medium 22 and large 23."
  messages: |
    cap size
    my head is big o
    how to measure head
    22 inch round is which size
    will small fit me
- question: "Closure or frontal?"
  answer: "A closure covers the parting and is easier for beginners. A frontal runs ear to ear and allows more styles."
  messages: |
    closure vs frontal
    whats frontal
    first wig which lace type is easy
    diffrence pls closure and the other
    want ear to ear which one be that
- question: "Can I dye it?"
  answer: "Luxe wigs can be dyed or bleached. Everyday wigs cannot."
  messages: |
    can it bleach
    i wan colour am wine
    dyeable?
    will it take 613
    tint the synthetic one
- question: "What does delivery cost?"
  answer: "N2,500 in Lagos and N5,000 to other states."
  messages: |
    delivery fee
    how much to abuja
    waybill to owerri cost
    is dispatch free
    lekki how much to bring
- question: "How fast is delivery?"
  answer: "Next day in Lagos and three to five days elsewhere in Nigeria."
  messages: |
    how soon
    need it tomorrow in ikeja
    how many days to kano
    when will i get if i pay now
    delivry duration
- question: "Can I pay on delivery?"
  answer: "No. Pay first by card or transfer at checkout."
  messages: |
    pod
    pay on delivery
    i want see before i pay
    can i give rider cash
    must i pay first
- question: "Can I pay in instalments?"
  answer: "Pay 40% down and the rest within eight weeks. We ship after the last payment."
  messages: |
    pay small small
    instalment
    i have half now
    deposit how many percent
    do i collect before i finish paying
- question: "Can I exchange a wig?"
  answer: "Within three days if the lace is uncut. We give no cash refunds."
  messages: |
    exchange
    it doesnt suit me want another
    i already cut lace can i change it
    do u refund
    swap for different one
- question: "How do I wash it?"
  answer: "Use sulphate-free shampoo every two weeks, condition it and air dry on a stand."
  messages: |
    how to wash
    maintenance
    what shampoo
    how often do i clean d wig
    comment laver la perruque
- question: "Do you revamp old wigs?"
  answer: "Yes, any brand, for N12,000. It takes five days."
  messages: |
    revamp
    my old wig is looking dead
    can u restore hair i bought elsewhere
    revamping price
    how long to revive a wig
- question: "Do you have a shop?"
  answer: "Visit 9 Adisa Close, Surulere, Monday to Saturday from 10 to 6."
  messages: |
    location
    walk in store?
    where una dey
    want to come on saturday
    closing time
- question: "Do you have glueless wigs?"
  answer: "Yes, see Wear and Go. They hold with an elastic band and combs."
  messages: |
    glueless
    i react to gum
    wear and go
    need one i can just put on no glue
    how does it stay without adhesive
- question: "How long will a wig last?"
  answer: "Luxe wigs last two to three years with care, Everyday wigs about four months."
  messages: |
    does it last
    lifespan
    can i use for 2 yrs
    durable?
    how many months for the cheap one
unanswered: |
  paid for luxe and got plastic hair
  is the hair from vietnam or india
  i ordered large u sent small
  cap material
  frontal lace tore first day
  hd or transparent lace
  dye turned it green
  can you colour it for me how much
  rider asking for extra money
  shipping to ghana
  one week nothing delivered in yaba
  rider number
  transfer made no confirmation
  card declined
  my instalment balance
  missed week 8 do i lose my deposit
  exchange sent back no feedback
  shedding badly after wash
  do you sell shampoo
  my revamp is 2 weeks late
  u gave me another persons wig after revamp
  am at ur shop nobody here
  parking at the store
  elastic band cut
  glueless bob price
  tangled in one week
  bone straight 30 inches
  lashes
  training class
  dropshipping
  black friday
  do you braid
  mens toupee
  instagram handle
  sis
  good day ma
  08031120045
  Chiamaka
  call me abeg
  how much
  this one
  giveaway
  i want to model for you
  cant login
  okay noted
  18
  una no dey answer
  gift card
  makeup booking
  wow
  ceo contact
  i will get back
  send pictures
  cancel order
  vendem pestanas
