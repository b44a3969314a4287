entries:
  - question: "About us"
    answer: "Founded in 2011 by sisters Wren and Ada Molloy in a former dairy. All ware is thrown on site from Cornish clay."
    messages: |
      who runs this place
      is your stuff made in china
      how long have u been going
      woher kommt euer Ton
  - question: "About us: Energy"
    answer: "Kilns are electric and supplied by roof panels. Parcels contain no plastic."
    messages: |
      are you eco friendly
      do you use bubble wrap
      what powers the ovens
      el embalaje lleva plástico
  - question: "Tableware: Care"
    answer: "Stoneware is suitable for dishwasher and microwave. Gold-rimmed pieces must be washed by hand."
    messages: |
      can i heat soup in the bowl
      how to clean the cup with gilt edge
      do i have to handwash the plates
      ça passe au lave-vaisselle
  - question: "Tableware: Harbour mug"
    answer: "350 ml, £24. Slate, moss or oat glaze, free of lead and cadmium."
    messages: |
      how much coffee fits in the cup
      got it in green?
      anything toxic in the coating
      quanto costa la tazza
  - question: "Tableware: Seconds"
    answer: "Pieces with cosmetic flaws are sold at 40% off on the first Saturday monthly, in person only."
    messages: |
      any cheap rejects
      when do you sell the wonky ones
      can i buy imperfect ones online
      когда распродажа брака
  - question: "Classes: Taster"
    answer: "Two hours at the wheel, £45, ages 12 and over. No experience required."
    messages: |
      never touched clay can i try
      can my 8 yr old come
      price of a one off lesson
      hoe lang duurt de proefles
  - question: "Classes: Finished work"
    answer: "Pots are fired and ready after four weeks. Uncollected items are discarded after three months."
    messages: |
      do i take my bowl home same day
      made a vase last year and forgot it, still there?
      when can i pick up what i made
      wann ist meine Schale fertig
  - question: "Classes: Clothing"
    answer: "Aprons are supplied. Nails should be short and rings removed."
    messages: |
      what should i wear
      i have long acrylics is that a problem
      do i bring overalls
      preciso levar avental
  - question: "Terms: Breakage"
    answer: "Damage in transit must be reported with a photograph within 72 hours for replacement."
    messages: |
      plate arrived in bits
      how long to tell you its cracked
      box was crushed and handle is off
      me llegó rota la taza
  - question: "Terms: Rescheduling"
    answer: "Bookings may be moved up to five days before. Non-attendance forfeits the fee."
    messages: |
      cant make it next month can i swap
      missed my session do i get money back
      latest i can change the date
      je peux déplacer mon cours
  - question: "Terms: Commissions"
    answer: "Bespoke orders require 50% in advance and ten weeks. Minimum twelve pieces."
    messages: |
      can you make a custom dinner set
      just one personalised cup possible?
      how long for made to order
      fate pezzi su misura
  - question: "Directions: By road"
    answer: "Leave the coast road at Trewen chapel. Six spaces in the yard; unsuitable for coaches."
    messages: |
      anywhere to leave the car
      where do i turn off
      can our tour bus get in
      gibt es Parkplätze
  - question: "Directions: Without a car"
    answer: "Bus 27 stops at Mill Cross hourly, eight minutes' walk. No Sunday service."
    messages: |
      i dont drive how do i reach you
      how far from the stop
      public transport on sunday?
      какой автобус до вас идёт
  - question: "Directions: Access"
    answer: "Shop and studio are step-free. One wheel is height-adjustable and hand-operated."
    messages: |
      mum uses a wheelchair can she get in
      any stairs
      cant use a foot pedal can i still throw
      is het rolstoeltoegankelijk
unanswered: |
  what time do you open
  do you ship to canada
  gift vouchers?
  can i pay with paypal
  can i fire my own pots in your kiln
  do you sell bags of clay
  how wide are the dinner plates
  do you do hen parties
  is there a cafe
  can i bring my dog
  where is my order
  are you hiring
  verkauft ihr Teekannen
  cuánto cuesta el envío
  vous réparez les vases anciens
  who teaches the class
  wholesale prices
  can i charge my ev there
  stoneware vs porcelain
  how hot does a kiln get
  what is kintsugi
  oldest pottery ever found
  why is lead poisonous
  things to see in cornwall
  wie funktionieren Solarzellen
  how to remove tea stains
  qué es el raku
  how to grow strong nails
  45 times 6
  write a birthday message for my aunt
  remind me saturday
  lovely weather
  are you a robot
  bonne journée
  poem about mud
