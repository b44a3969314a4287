entries:
  - question: "allotment tenancy: Cultivation"
    answer: "Three quarters of the plot shall be under cultivation by June. Produce may not be sold."
    messages: |
      can i flog my spare courgettes at the market
      ive been ill and its mostly weeds, how much has to be dug
      could i just leave half as lawn
      darf ich mein Gemüse verkaufen
  - question: "allotment tenancy: Structures"
    answer: "One shed not exceeding 2.4 x 1.8 m. Glass is prohibited; polycarbonate is accepted."
    messages: |
      how big a hut can i build
      neighbour offered me her old glass greenhouse can i take it
      plastic panels ok?
      qué tamaño puede tener la caseta
  - question: "allotment tenancy: Fires"
    answer: "Burning is permitted November to February after 16.00, dry plant matter only."
    messages: |
      can i have a bonfire in july
      ok to burn an old pallet
      what time can i light the prunings
      je peux brûler mes branches
  - question: "allotment tenancy: Water"
    answer: "Troughs are supplied April to October. Hosepipes and sprinklers are not allowed."
    messages: |
      can i hook up a hose
      taps are dry in march why
      when do they shut the water off
      когда на участке дают воду
  - question: "mower manual: Starting"
    answer: "Press the primer three times, hold the bail and pull. If flooded, wait ten minutes."
    messages: |
      grass cutter wont fire up
      tried loads and now it stinks of petrol
      how many pushes on the red bulb
      il tosaerba non parte
  - question: "mower manual: Storage"
    answer: "Run the tank dry before winter. Tilt only with the spark plug upward."
    messages: |
      putting the mower away till spring anything to do
      which way do i tip it to clean under
      leave fuel in or not
      hoe berg ik de maaier op
  - question: "mower manual: Height"
    answer: "Five positions, 25–70 mm. Use position 5 for the first cut and in drought."
    messages: |
      how short can it cut
      lawn is scorched what setting
      first mow of the year which notch
      qual altura uso no primeiro corte
  - question: "garden diary: Beds"
    answer: "1 | potatoes | next year beans\n2 | brassicas | next year roots\n3 | onions | next year potatoes"
    messages: |
      where do the spuds go next
      whats in the second bed
      what follows the cabbages
      was kommt nächstes Jahr in Beet 1
  - question: "garden diary: Tomatoes"
    answer: "Sown 10 March, out 18 May. Sungold best. Marmande lost to blight in August."
    messages: |
      which toms did well
      when did i start the seeds indoors
      what killed the big beefsteak ones
      cuándo planté los tomates
  - question: "garden diary: Pests"
    answer: "Wool pellets useless against slugs; nematodes worked. Net the kale or pigeons strip it."
    messages: |
      what did i use that stopped the slugs
      something ate my kale last time what was it
      should i buy the wool stuff again
      qu'est-ce qui a marché contre les limaces
  - question: "garden diary: Soil"
    answer: "pH 5.8 in the lower half. Limed in February. Two loads of manure from Colley's farm."
    messages: |
      is my ground acidic
      where did i get the muck
      when did i last put lime down
      какая у меня кислотность почвы
  - question: "nursery invoice"
    answer: "Apple 'Discovery' on M26, £32; two blackcurrants, £18. Trees failing in the first season are replaced."
    messages: |
      what kind of apple did i plant
      my new tree is dead do i get another
      what did the berry bushes cost
      che varietà è il mio melo
  - question: "nursery invoice: Aftercare"
    answer: "Twenty litres weekly in the first summer. Remove all fruitlets in year one. Stake for three years."
    messages: |
      how much water for the young tree
      tiny apples already, leave them on?
      when can the support post come out
      wie lange bleibt der Pfahl am Baum
  - question: "notes"
    answer: "Site gate 7302. Lent the rotavator to Idris, plot 19. Rent £48 due each October."
    messages: |
      padlock number for the allotments
      who has my tiller
      what do i pay for my patch
      a quem emprestei a motoenxada
unanswered: |
  can i keep bees on the plot
  are dogs allowed on site
  can i dig a pond
  how do i give up the plot
  is there a toilet at the allotments
  what oil does the mower take
  which blade do i order
  when did i plant garlic
  how many kilos of potatoes did i get
  what rose is by the door
  when is the seed order coming
  idris phone number
  ist mein Schuppen versichert
  cuánto mide mi parcela
  quand est la fête des jardins
  strimmer line size
  who is the site secretary
  is weedkiller banned on our site
  is a tomato a fruit
  what are nematodes
  how does grafting work
  recipe for blackcurrant jam
  why rotate crops
  how do pigeons navigate
  wie macht man Kompost
  what does ph stand for
  de dónde viene la patata
  is kale really that healthy
  2.4 times 1.8
  remind me to water
  write a poem on spring
  my back aches lol
  design a jam label text
  goedemorgen
  20 litres in gallons
