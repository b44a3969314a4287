entries:
- question: "Which birds do you sell?"
  answer: "Day-old broilers, pullets and noilers only."
  messages: |
    noiler available
    u get turkey?
    types of birds
    i need broilers
    point of lay dey?
- question: "What do chicks cost?"
  answer: "Prices change weekly and are posted on the Prices page every Friday."
  messages: |
    price of doc
    how much carton
    this week price
    pullet cost now
    pricelist for chicks
- question: "What is the minimum order?"
  answer: "One carton of 50 chicks."
  messages: |
    minimum
    can i buy 20
    how many in carton
    half carton
    just want few for backyard
- question: "Which days are chicks ready?"
  answer: "Mondays and Thursdays. Book and pay five days before."
  messages: |
    hatch days
    when can i get birds
    how early to book
    thursday supply?
    chicks on saturday possible
- question: "Do you deliver?"
  answer: "We send to motor parks in all states. You pay the driver on collection."
  messages: |
    send to kaduna
    waybill
    who pay transport
    am in enugu how will it reach
    do u deliver
- question: "Are chicks vaccinated?"
  answer: "Against Marek's and Newcastle at the hatchery. You give Gumboro yourself on day 10."
  messages: |
    vaccinated?
    when to give gumboro
    mareks done?
    which vaccine they have taken
    any injection before sale
- question: "What if chicks die on the way?"
  answer: "Upload a video from the park. We replace losses above 2%."
  messages: |
    dead on arrival
    9 died inside carton
    transit mortality
    do u replace dead ones from journey
    opened at park some are dead
- question: "How much is feed?"
  answer: "A 25 kg bag of starter is N24,000, finisher N23,000 and layer mash N18,500."
  messages: |
    feed price
    starter how much
    bag of layers mash
    finisher cost
    how many kg per bag
- question: "How much does a broiler eat?"
  answer: "About 4.5 kg by six weeks, or nine bags for 50 birds."
  messages: |
    how many bags for 50
    feed consumption
    quantity to raise broiler to 6wks
    kg per bird
    how much food will they finish
- question: "How warm should the brooder be?"
  answer: "33 degrees in the first week, then three degrees less each week."
  messages: |
    brooding temp
    how much heat
    week 2 temperature
    degree for day old
    when to reduce heat
- question: "Do you train beginners?"
  answer: "Yes, on the last Saturday of each month, for N5,000."
  messages: |
    training
    i want to learn poultry
    seminar fee
    no experience teach me
    next class when
- question: "Can I buy on credit?"
  answer: "No, all orders are paid in advance."
  messages: |
    credit
    pay after i sell birds
    give me feed i pay month end
    part payment
    can i owe
- question: "Can I speak to a vet?"
  answer: "Use Ask the Vet with photos for free advice within a day."
  messages: |
    vet
    my birds are sick
    bloody droppings who can advise
    need animal doctor
    is vet advice free
- question: "Do you sell equipment?"
  answer: "Feeders and drinkers only. We have no cages or incubators."
  messages: |
    drinkers
    battery cage
    incubator
    need feeding trough
    equipments u have
unanswered: |
  ordered pullets they are cockerels
  which breed is the broiler
  price page not updated
  price increased after i paid
  carton had only 44
  discount for 40 cartons
  booked monday no birds
  hatching on sallah day?
  driver not picking
  how much is transport to jos
  vaccination certificate
  price of gumboro vaccine
  replacement not given
  video not uploading
  feed is mouldy
  protein percent of starter
  how much do layers eat
  6 weeks and only 1.2kg
  charcoal or gas for brooding
  brooder thermometer price
  paid for training no venue sent
  certificate after training?
  paid in advance no receipt
  vet has not replied 3 days
  can vet come to my farm
  drinker is leaking
  feeder price
  catfish fingerlings
  will u buy my eggs
  government grant
  be distributor
  land for lease
  manure
  business plan
  farm attendant job
  office address
  pig feed
  cancel my booking
  oga
  e kaaro
  08055120931
  Alhaji Musa
  flash me
  100
  okay sir
  interested
  add me to group
  happy new month
  siwes placement
  i sell maize
  still waiting o
  God bless your hustle
  manager
  hw far
  dollar rate
