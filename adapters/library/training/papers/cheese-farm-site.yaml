entries:
  - question: "The farm"
    answer: "Ninety Ayrshire cows graze from April to October. Calves remain with their mothers for twelve weeks."
    messages: |
      do your animals go outside
      do you take the babies away at birth
      what breed is the herd
      bleiben die Kälber bei der Mutter
  - question: "The farm: People"
    answer: "The Tolland family has farmed here for four generations. Cheesemaking began in 1998 under Ruth Tolland."
    messages: |
      is this a family business
      who makes the cheese
      since when have you been at it
      quién hace el queso
  - question: "Cheeses: Old Barrow"
    answer: "Hard, unpasteurised, matured 18 months. Animal rennet. Lactose below 0.1%."
    messages: |
      is the aged one ok for vegetarians
      milk upsets my stomach, which could i eat
      is old barrow raw milk
      il est affiné combien de temps
  - question: "Cheeses: Little Mist"
    answer: "Soft, bloomy rind, pasteurised, vegetable rennet. 200 g, £7.50. The rind is edible."
    messages: |
      anything like brie
      do i eat the white skin
      price of the little creamy one
      есть ли мягкий сыр
  - question: "Cheeses: Fell Blue"
    answer: "Mild blue, made September to December only. Gold medal 2024. Suits pears and port."
    messages: |
      why cant i find the mouldy one in june
      won any prizes?
      what do i serve with your blue
      con cosa abbino l'erborinato
  - question: "Cheeses: Keeping"
    answer: "Wrap in waxed paper at 4–8 °C. Cut pieces keep two weeks. Freezing is not advised."
    messages: |
      how long does it last once opened
      bought way too much can it go in the freezer
      clingfilm ok?
      hoe bewaar ik de kaas
  - question: "Celebration tiers"
    answer: "Stacked whole cheeses from £140, allowing 100 g per guest. Order six weeks ahead. Decoration not included."
    messages: |
      do you do wedding cakes made of cheese
      how much for each person at a party
      does the tower come with flowers
      fazem bolo de queijo para casamento
  - question: "Terms: Dispatch"
    answer: "Parcels leave Tuesday to Thursday with ice packs, stable for 48 hours. No export."
    messages: |
      will it melt in the post
      can you send to my son in germany
      can it go out monday
      verschickt ihr ins Ausland
  - question: "Terms: Absence"
    answer: "The carrier leaves parcels in a safe place without signature. Perishables cannot be returned unless faulty."
    messages: |
      im at work all day what happens to the box
      dont like the taste can i send it back
      do i need to sign
      y si no estoy en casa
  - question: "Terms: Cheese club"
    answer: "£29 monthly for three cheeses. Skip or end by the 20th. Gift terms do not renew."
    messages: |
      how do i stop the subscription
      away in august can i miss one
      if i buy it for dad will it keep charging me
      combien coûte l'abonnement
  - question: "Visiting: Tours"
    answer: "Saturdays at 11.00, ninety minutes, £12 including tasting. Under-fives may not enter the dairy."
    messages: |
      can we see how its made
      is a toddler allowed on the tour
      do we get samples
      сколько стоит экскурсия
  - question: "Visiting: Milk hut"
    answer: "Self-service, 6.00–22.00 daily. £1.40 a litre, card only. Own bottles welcome."
    messages: |
      can i get fresh milk late in the evening
      does the machine take coins
      can i refill my jug
      posso portare la mia bottiglia
  - question: "Visiting: Directions"
    answer: "Two miles north of Askby; second left after the cattle grid. The ford is impassable after heavy rain; use Top Lane."
    messages: |
      its been pouring which way do i come
      where do i turn
      how far from the village
      wie komme ich zum Hof
  - question: "Trade"
    answer: "Shops and restaurants: minimum £120, own van on Fridays within 40 miles."
    messages: |
      i run a deli can i stock you
      smallest wholesale order
      what day do you drop to pubs
      leveren jullie aan restaurants
unanswered: |
  are you certified organic
  do you make goat cheese
  do you sell butter
  how much is postage
  salt content of old barrow
  can i bring my dog on the tour
  is there a tea room
  do you run cheesemaking courses
  can we camp on the farm
  which markets are you at
  my discount code fails
  can i add a gift message
  ist der Käse halal
  vendéis carne
  où est mon colis
  do you host school trips
  price per kilo of the blue
  do you take apprentices
  why does swiss cheese have holes
  what is rennet
  how many stomachs has a cow
  who was pasteur
  fondue recipe
  does cheese give you nightmares
  wie wird Portwein gemacht
  how do cattle grids work
  qué es la lactosa
  most eaten cheese in the world
  100 g times 85
  tell me a cheese joke
  remind me to buy crackers
  morning all
  write a picnic invite
  grazie
  litres in 4 pints
