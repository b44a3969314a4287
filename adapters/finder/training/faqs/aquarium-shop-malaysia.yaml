entries:
- question: "Do you post live fish?"
  answer: "Yes, overnight in oxygen bags, within Peninsular Malaysia only."
  messages: |
    can post fish ah
    live fish to sabah
    how u pack the fish
    betta send to penang can?
    ship livestock
- question: "What if a fish arrives dead?"
  answer: "Upload a video of the unopened bag within two hours and we give store credit."
  messages: |
    doa
    fish dead in bag
    guppy arrive mati
    live arrival guarantee?
    just open box 3 not moving
- question: "How much is postage?"
  answer: "RM8 for dry goods and RM20 for live animals."
  messages: |
    postage
    shipping how much
    pos fee for food only
    courier charge shrimp
    free delivery got?
- question: "Which days do you ship?"
  answer: "Monday to Thursday, for orders paid before noon."
  messages: |
    ship out when
    friday got post?
    cut off time
    order now tuesday 10am send today?
    weekend dispatch
- question: "How do I introduce new fish?"
  answer: "Float the bag for 20 minutes, add tank water slowly, then net the fish in."
  messages: |
    acclimate
    just receive can put straight in tank?
    float how long
    new fish what to do first
    pour bag water in or not
- question: "Which fish suit beginners?"
  answer: "Guppies, platies and corydoras are hardy and peaceful."
  messages: |
    easy fish
    first time keeping
    something hard to die for my son
    newbie recomend
    pesci facili per iniziare
- question: "Do you build custom tanks?"
  answer: "Yes, up to six feet. Use the Custom form for a quote. Building takes three weeks."
  messages: |
    custom tank
    need special size aquarium
    quote 4x2x2
    can make 8 feet?
    how long to build
- question: "Do tanks have a warranty?"
  answer: "Two years against leaking seams. Cracked glass is not covered."
  messages: |
    tank warranty
    silicone leak covered?
    i knock and crack can claim ah
    how many yr waranty aquarium
    guarantee against leaks
- question: "Can I collect my order?"
  answer: "Yes, at 22 Jalan Kenari 5, Puchong, daily from 11 to 8."
  messages: |
    self pickup
    shop where
    open till what time
    i come take myself
    walk in address
- question: "Do you clean tanks?"
  answer: "We visit homes and offices in the Klang Valley for RM120 a time."
  messages: |
    cleaning service
    no time to wash tank
    office aquarium maintenance
    someone come change water how much
    servis tank in pj
- question: "Are your plants free of snails?"
  answer: "Tissue culture cups are. Potted plants may carry snails."
  messages: |
    snail free?
    plants got pest or not
    dont want hitchhikers
    tissue culture clean?
    potted have snail eggs ah
- question: "Do you sell marine fish?"
  answer: "No, freshwater only."
  messages: |
    nemo
    saltwater
    got coral?
    want clownfish
    marine or fresh only
- question: "Will you buy my fish?"
  answer: "We do not buy fish, but we rehome healthy ones for free."
  messages: |
    sell my fry
    too many molly u want?
    moving overseas who take my fish
    rehome
    do u buy from breeder
- question: "How do I pay?"
  answer: "By FPX, card or Touch 'n Go. There is no cash on delivery."
  messages: |
    tng
    cod can
    payment method
    online banking ok
    credit card boleh
unanswered: |
  fish parcel 3 days not arrive
  which courier for fish
  sent doa video no reply
  died after one week
  store credit expiry
  charged postage twice
  paid monday still not shipped
  posting during raya?
  new fish hiding not eating
  how to plant the tissue culture
  how many guppy in 20 litre
  can platy live with betta
  custom tank late
  glass thickness
  quote form cannot submit
  filter warranty
  leak claim nobody came
  came to collect order not ready
  parking susah?
  cleaner didnt turn up
  koi pond cleaning
  plants melted
  how to kill snails
  how is the molly i gave you
  fpx failed money gone
  atome instalment
  white spot medicine
  arowana price
  turtle
  co2 set
  water cloudy
  cat food
  member points
  part time job
  restock neon when
  boss
  0123398812
  Mr Lim
  call me can
  ok lah
  pm
  hi hi
  male
  nice shop
  wrong item
  forgot password
  lucky number fish feng shui
  e invoice
  2 pcs
  tq
  tiktok live when
  got ppl or not
  cancel
  heater watt
  later i check
