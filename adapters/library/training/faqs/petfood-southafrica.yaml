entries:
- question: "How much should I feed?"
  answer: "About 15 g of kibble per kilo of dog each day, in two meals."
  messages: |
    my staffie is 18kg how many grams
    portion size
    once or twice a day?
    dont want to overfeed him
    quanto dou por dia
- question: "How do I change over from another food?"
  answer: "Mix in more of ours each day over one week."
  messages: |
    he's on supermarket pellets now can i just switch
    transition tips
    do i mix old n new
    scared sudden change upsets her tummy
    futter umstellen wie
- question: "Anything for allergies?"
  answer: "Karoo Ostrich has one protein and no chicken or grain."
  messages: |
    dog cant eat chicken
    grain free?
    vet says try single protien
    my boy scratches from wheat
    whats special about the ostrich
- question: "Do you have cat food?"
  answer: "Yes, Cape Hake dry food for adult cats. We have nothing for kittens."
  messages: |
    only dogs or kitties too
    8 week kitten what can she have
    fish pellets for my tabby
    howzit got anything for cats
    comida para gatos
- question: "How does Auto-Bowl work?"
  answer: "We send your bag every 2, 4 or 6 weeks at 10% off."
  messages: |
    i always forget to reorder
    monthly delivery option
    do subscribers save
    standing order possible
    what is autobowl
- question: "Can I pause or stop Auto-Bowl?"
  answer: "Yes, under My Plan, up to two days before dispatch."
  messages: |
    still got half a bag skip next
    away in december hold it
    stop the subscription
    our dog passed, please no more bags
    am i locked in
- question: "Where do you deliver?"
  answer: "Anywhere in South Africa, including farms. We do not cross borders."
  messages: |
    u come to polokwane
    im in windhoek
    we on a plot outside town is that fine
    botswana delivry
    entregam em maputo
- question: "What if my pet refuses it?"
  answer: "We refund your first bag if half is left."
  messages: |
    she sniffs it and walks off
    fussy eater, dont wanna waste money
    eish he wont touch it
    taste guarantee?
    mon chien n'en veut pas
- question: "What bag sizes are there?"
  answer: "2 kg for R180, 8 kg for R590 and 20 kg for R1290."
  messages: |
    how much is the big one
    price list pls
    smallest pack?
    got R600 what can i get
    20kg cost
- question: "How do I store it?"
  answer: "Keep it sealed, cool and dry, and use within eight weeks of opening."
  messages: |
    can bag stay in hot garage
    how long fresh once open
    must it go in fridge
    opened 3 months ago still fine?
    best way to keep pellets
- question: "What should puppies eat?"
  answer: "Little Lion, from weaning until 12 months."
  messages: |
    boerboel 10 weeks which food
    when to move to adult
    just got a pup
    little lion for what age
    baby dog food u have
- question: "How can I pay?"
  answer: "By card or instant EFT. We take no cash."
  messages: |
    can i give driver cash
    eft ok
    debit card
    paymnt options
    no credit card, can i do from bank app
- question: "Do you help shelters?"
  answer: "Registered shelters get 30% off. Send us your NPO number."
  messages: |
    we run a rescue with 40 dogs
    npo pricing
    special rate for animal welfare
    our charity needs cheaper kibble
    desconto para abrigos
- question: "Do you sell prescription diets?"
  answer: "No. Please get them from your vet."
  messages: |
    renal food
    cat has diabetes need the medical one
    i have a script from vet
    urinary diet stock?
    vetrinary range
unanswered: |
  how much to feed a cat
  protein percent in karoo ostrich
  found weevils in the bag
  dog vomiting since last night
  my plan page wont load
  paused but you still charged me
  delivery fee to durban
  how long to cape town
  order is late
  eft done but shows unpaid
  do you sell tick treatment
  rabbit food
  raw frozen meals?
  is bag recyclable
  kibble size for yorkie
  where is the hake caught
  breeder discount
  can i adopt from you
  bag arrived torn
  can i collect
  what time do u close
  whatsapp number
  any recall on batch 114
  senior dog formula
  can pregnant dog have little lion
  free sample
  vat invoice
  change autobowl flavour
  who started the company
  want to stock it in my shop
  black friday specials
  pellets look darker than before
  why did price go up
  shap
  the other one
  he is 4
  anyone??
  loadshedding schedule
  how to stop barking
  wo ist meine bestellung
  tienen latas
  vous vendez des laisses
  driver was rude
  sell storage bins?
  forgot my login
