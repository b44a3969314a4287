entries:
  - question: "baking: Gran's apple cake"
    answer: "200 g butter, 180 g sugar, 3 eggs, 250 g flour, 4 apples. 50 minutes at 175 °C."
    messages: |
      how long does grannys cake stay in
      only have two eggs, enough for the apple thing?
      oven temp for nans cake
      wie viel Zucker kommt in Omas Kuchen
  - question: "baking: Sourdough"
    answer: "500 g flour, 360 g water, 100 g starter, 10 g salt. Retard overnight; bake lidded 25 minutes."
    messages: |
      ratios for my loaf
      when do i take the top off the pot for bread
      how much levain do i use
      cuánta agua lleva mi pan
  - question: "baking: Pancakes"
    answer: "One cup oats, one banana, two eggs, blended. Makes eight. No gluten if certified oats."
    messages: |
      whats in the sunday flapjacks
      celiac friend staying over can she have my pancakes
      how many does the banana batter make
      ma recette de crêpes
  - question: "dinners: Dal"
    answer: "Red lentils 300 g, coconut milk, cumin. Simmer 25 minutes. Serves four; freezes three months."
    messages: |
      can i freeze the lentil curry
      how many does my dhal feed
      what do i buy for dal
      quanto cuoce il dal
  - question: "dinners: Roast chicken"
    answer: "Dry-brine the day before. 220 °C for 20 minutes, then 180 °C for 45. Rest 15."
    messages: |
      when do i salt the bird
      how do i usualy time the sunday roast
      how long before carving
      сколько запекать курицу по моему рецепту
  - question: "dinners: Chilli"
    answer: "Secret: two squares of dark chocolate and an espresso. Omit chipotle for the children."
    messages: |
      what do i put in to make the chili so good
      make the con carne mild for kids
      how much choc in the bean stew
      wat is het geheim van mijn chili
  - question: "oven manual: Pyrolysis"
    answer: "Remove all racks. The cycle lasts two hours; the door stays locked until cool."
    messages: |
      how do i make the oven clean itself
      door wont open after self clean
      can the shelves stay in while it burns off
      Backofen geht nach Reinigung nicht auf
  - question: "oven manual: Clock"
    answer: "After a supply interruption 0:00 flashes and heating is disabled. Set with plus and minus."
    messages: |
      oven wont heat since the power cut
      blinking zeros on the cooker
      change time on stove
      como acertar o relógio do forno
  - question: "pressure cooker manual: Filling"
    answer: "Minimum 250 ml liquid. Do not exceed two thirds, or half for pulses and grains."
    messages: |
      how full can the instant pot be
      least water i can use in the pressure pot
      big batch of beans up to the top ok?
      hasta dónde lleno la olla exprés
  - question: "pressure cooker manual: Gasket"
    answer: "Steam escaping at the rim indicates a worn ring. Replace every 18 months, part SR-6."
    messages: |
      pot is hissing round the lid
      which rubber seal do i order
      how often new seal
      ma cocotte fuit sur le côté
  - question: "guest notes"
    answer: "Priya: no beef. Tom: shellfish allergy. Aunt Jo hates coriander."
    messages: |
      can i serve prawns to tom
      who doesnt like cilantro
      priya is coming saturday, steak ok?
      was verträgt Tom nicht
  - question: "guest notes"
    answer: "Last Christmas: 5 kg turkey for nine, too much. Ran out of gravy."
    messages: |
      how big was the bird last xmas
      what did we not have enough of at the holidays
      how many came for christmas dinner
      quanto pesava il tacchino a Natale
  - question: "freezer list"
    answer: "Top: peas, stock. Middle: two lasagnes (January). Bottom: salmon, blackberries."
    messages: |
      any ready meals frozen
      which drawer is the fish in
      do we still have broth
      что лежит в морозилке
  - question: "freezer list: Jam"
    answer: "Plum, six jars, September, moved to the cellar shelf. Use by next autumn."
    messages: |
      where did i put the preserves
      how many jars did i make
      how long is the plum stuff good for
      hoeveel potten jam heb ik
unanswered: |
  my brownie recipe
  what icing goes on grans cake
  calories in my dal
  how do i make my pizza dough
  oven bulb replacement
  oven shows F3
  how long for rice in my pressure cooker
  is the cooker under warranty
  what wine does tom like
  priyas birthday
  whats in the fridge
  what did i cook at easter
  wie geht meine Gulaschsuppe
  dónde guardé el molde
  ma recette de quiche
  how old is my starter
  what did the turkey cost
  how to descale my kettle
  why does bread rise
  where does chili come from
  why does coriander taste soapy
  is salmon good for you
  what is gluten
  gas or induction which is better
  was ist Pektin
  how is chocolate made
  storia della lasagna
  how do pressure cookers work
  timer for 50 minutes
  175 c in fahrenheit
  write a dinner invite
  im hungry lol
  add eggs to the shopping list
  buenas tardes
  invent a name for my cake stall
