entries:
  - question: "Who we are"
    answer: "A family firm since 1987 with nine vehicles. All crews are directly employed and background-checked."
    messages: |
      do you use casual labour
      my mum is nervous of strangers in the house, are the men vetted
      how long in business
      seit wann gibt es euch
  - question: "Who we are: Area"
    answer: "Moves throughout Great Britain, and weekly part loads to France and Spain. No air or sea freight."
    messages: |
      can you take a few bits to malaga
      emigrating to australia can you help
      london to glasgow possible?
      vous allez en France
  - question: "Services: Packing"
    answer: "Full packing takes place the day before. Cartons are lent free and collected within a month."
    messages: |
      can you box everything up for me
      do i have to buy boxes
      what do i do with the empties after
      recogéis las cajas después
  - question: "Services: Furniture"
    answer: "Beds and wardrobes are dismantled and rebuilt. Gas and plumbed appliances must be disconnected beforehand."
    messages: |
      will you take my bed apart
      do your guys unhook the washing machine
      who deals with the cooker pipe
      вы разбираете шкафы
  - question: "Services: Pianos"
    answer: "Uprights £120 extra, ground or first floor. Grands and safes over 200 kg are declined."
    messages: |
      can you shift my old upright
      i have a baby grand
      big heavy gun safe ok?
      trasportate pianoforti
  - question: "Storage: Containers"
    answer: "Sealed 7 m³ containers, £19 weekly, in a heated, alarmed building. A two-bedroom home needs about three."
    messages: |
      theres a gap between houses can you hold our things
      will my sofa get damp
      how much space for a 2 bed
      wat kost opslag per week
  - question: "Storage: Access"
    answer: "By appointment on 48 hours' notice, £25 per opening."
    messages: |
      passport is in one of the stored boxes can i get it
      can i drop by my unit anytime
      fee to fetch something out
      posso ir buscar uma coisa ao armazém
  - question: "Terms: Quotations"
    answer: "Fixed following a home or video survey and valid 28 days. Fridays and month ends cost 15% more."
    messages: |
      could the price go up on the day
      which days are cheaper
      do you have to come round to quote
      ist das ein Festpreis
  - question: "Terms: Waiting"
    answer: "Where keys are not released by 14.00, £50 per hour is charged."
    messages: |
      solicitor is slow and we cant get in yet what will it cost
      do you charge for sitting outside
      what time do we need the new keys
      y si nos dan las llaves tarde
  - question: "Terms: Liability"
    answer: "Limited to £40,000. Owner-packed breakables are excluded. Claims within seven days."
    messages: |
      your men scratched my table
      glasses i wrapped myself got smashed
      is my stuff insured in the lorry
      mes meubles sont assurés
  - question: "Terms: Excluded goods"
    answer: "Paint, fuel, gas bottles, cash and live animals are not carried. Plants travel at the owner's risk."
    messages: |
      can the fish tank go with the fish in
      bbq cylinder on the van?
      will you take my houseplants
      можно перевезти краску
  - question: "Terms: Postponement"
    answer: "Free with ten working days' notice; otherwise 30%, or 60% within 48 hours."
    messages: |
      our sale fell through and the move is tomorrow
      can i shift the date next month
      fee for rescheduleing
      posso spostare il trasloco
  - question: "Preparing: Parking"
    answer: "Fifteen metres of kerb are required. Bay suspensions are arranged for £60 plus the council's fee."
    messages: |
      its permit only on my street
      how much room does the truck need
      can you reserve the space outside
      kümmert ihr euch ums Halteverbot
  - question: "Preparing: Contents"
    answer: "Clothes may stay in drawers. Defrost freezers 24 hours ahead. Lofts are entered only if boarded and lit."
    messages: |
      do i have to empty the dresser
      will they get stuff down from the attic
      what about the frezer
      moet de vriezer ontdooid zijn
unanswered: |
  how much for a 3 bed house
  are you free on the 14th
  can i pay cash
  can i ride along in the van
  do you clean the old place
  will you take rubbish to the tip
  do you move offices
  can i hire just a van
  what time does the crew arrive
  do you have a window hoist
  can you transport my motorbike
  any pensioner discount
  hängt ihr Lampen auf
  hacéis los trámites de aduana
  où est le camion
  are you hiring drivers
  minimum storage period
  do you put up curtains
  how to settle a cat in a new home
  why is moving so stressful
  how often to tune a piano
  how to declutter
  is malaga nice to live in
  how is cardboard made
  wie topft man Pflanzen um
  what does a solicitor do
  cómo quitar arañazos de la madera
  how to meet new neighbours
  19 x 3 x 8
  write a change of address card
  remind me to buy tape
  thanks bye
  cheer me up
  guten Abend
  7 cubic metres in cubic feet
