entries:
  - question: "staff guide: Appearance"
    answer: "Closed non-slip shoes. Hair tied back. No nail varnish; a plain band is the only jewellery."
    messages: |
      just had gels done is that a problem
      can i keep my wedding ring on
      sandals ok in the heat?
      darf ich mit Nagellack arbeiten
  - question: "staff guide: Rota"
    answer: "Published Thursdays for the fortnight. Requests close the preceding Monday. No leave in December."
    messages: |
      when do i find out my shifts
      want xmas week off
      deadline to ask for a free saturday
      cuándo sale el cuadrante
  - question: "staff guide: Service charge"
    answer: "Distributed by hours worked, 60% floor and 40% kitchen, with monthly wages."
    messages: |
      how are tips split
      do dishwashers see any of the gratuity
      when do i get my share
      comment sont partagés les pourboires
  - question: "staff guide: Meals"
    answer: "Family meal at 16.30. Off duty, 30% off for up to four, Sunday to Thursday."
    messages: |
      when do we eat
      bringing my parents on friday do i get a discount
      staff price on my day off
      есть ли скидка для сотрудников
  - question: "food safety: Temperatures"
    answer: "Refrigeration 1–4 °C, logged twice daily. Reheat once only, to 75 °C."
    messages: |
      walk in shows 7 is that ok
      can i warm the soup up a second time
      how often do we write down the fridges
      a che temperatura riscaldo
  - question: "food safety: Boards"
    answer: "Red raw meat, blue fish, green produce, purple allergen-free."
    messages: |
      what do i cut salmon on
      whats the purple one for
      choping board for lettuce
      welke snijplank voor vlees
  - question: "food safety: Labelling"
    answer: "Prepared items keep three days including the day of making. Cooked rice 24 hours."
    messages: |
      sauce from monday still ok thursday?
      how long can we hold rice
      what use by do i put on prep
      quanto tempo dura o arroz feito
  - question: "menu notes: Allergens"
    answer: "Romesco contains almonds. Fries share oil with battered squid. The Caesar dressing contains anchovy."
    messages: |
      table 4 is coeliac are the chips safe
      is the caesar veggie
      nuts in the red sauce?
      sind in der Romesco Nüsse
  - question: "menu notes: Measures"
    answer: "Wine 175 ml, spirits 25 ml. Anyone appearing under 25 is asked for identification."
    messages: |
      how big a pour of merlot
      she looks about 20 do i card her
      size of a single gin
      cuándo pido el carné
  - question: "till guide: Corrections"
    answer: "Items already sent require a supervisor's void. Bills may be divided by seat under Pay > Split."
    messages: |
      rang in the wrong steak and its gone to kitchen
      six people all want to pay seperately
      can i delete a dish myself
      comment séparer l'addition
  - question: "till guide: Outage"
    answer: "If the network fails, terminals store payments up to £100. Use the duplicate pads for orders."
    messages: |
      wifi is down can we take cards
      system crashed how do i send food
      offline limit on the reader
      касса зависла, как принимать заказы
  - question: "till guide: Walkouts"
    answer: "Do not pursue. Inform the manager. Losses are never deducted from wages."
    messages: |
      table ran off without paying do i cover it
      should i chase them
      dine and dash what now
      sono scappati senza pagare
  - question: "closing notes"
    answer: "Gas off at the yellow lever, extraction last. Two people must leave together. Taxi paid after midnight."
    messages: |
      can i lock up alone
      finished at 1 and no buses, does work get me home
      how do i shut the gas
      wer zahlt das Taxi nach der Spätschicht
  - question: "closing notes: Waste"
    answer: "Used oil into the yard drum, collected Wednesdays. No glass to be tipped after 22.00."
    messages: |
      where do i dump the fryer fat
      can i take the bottles out at 11
      when does the grease guy come
      onde deito o óleo usado
unanswered: |
  whats my hourly pay
  how long is my break
  am i working saturday
  who do i call if im sick
  do i get a second apron
  whats todays special
  is the brownie vegan
  how do i redeem a gift card
  whats the corkage
  can customers bring dogs
  alarm code for the back door
  where are the plasters
  wie entkalke ich die Spülmaschine
  quién trae el pescado
  combien de couverts ce soir
  how much notice to quit
  what float goes in the till
  can i park in the yard
  who invented caesar salad
  what is coeliac disease
  how to carry three plates
  merlot vs malbec
  why do americans tip so much
  how to dice an onion
  woraus macht man Gin
  why are chefs hats tall
  qué es el umami
  best stretches for sore feet
  split 186 by 6
  write a chalkboard pun
  remind me to iron my shirt
  what a shift
  how do you say enjoy in greek
  spasibo
  timer 8 min
