entries:
  - question: "survey: Roof"
    answer: "Several slipped slates on the north pitch. Chimney flashing requires renewal within two years, est. £900."
    messages: |
      what did the surveyor say about the tiles
      theres a stain by the chimney breast, was anything flagged up there
      cost to fix the leadwork
      was ist mit unserem Dach
  - question: "survey: Hazards"
    answer: "The garage ceiling probably contains asbestos and should not be drilled. No evidence of subsidence."
    messages: |
      can i screw hooks overhead in the garage
      is the house sinking
      anything dangerus in the building
      hay amianto en la casa
  - question: "survey: Services"
    answer: "Wiring dates from about 1985. Drainage is to a septic tank requiring annual emptying."
    messages: |
      how old are the electrics
      are we on mains sewer
      how often do we get the cesspit pumped
      on est raccordé au tout-à-l'égout ?
  - question: "title deed: Boundaries"
    answer: "The owner shall maintain the eastern fence. No. 16 enjoys a right of way on foot over the side passage."
    messages: |
      storm blew the fence down, ours or theirs
      neighbour keeps walking down our alley is he allowed
      can i block off the side path
      chi deve riparare la recinzione
  - question: "title deed: Covenants"
    answer: "No trade shall be carried on, nor any caravan stationed, nor poultry kept upon the land."
    messages: |
      can we have chickens
      want to open a nail salon in the spare room
      dads camper on our drive ok?
      можно ли нам держать кур
  - question: "mortgage offer: Rate"
    answer: "Fixed at 4.2% until 30 April 2029, thereafter the standard variable. Monthly payment £1,136."
    messages: |
      when does our deal run out
      what goes to the bank each month
      what happens after the fix
      wat is onze hypotheekrente
  - question: "mortgage offer: Overpayment"
    answer: "Up to 10% of the balance yearly without charge; 3% on any excess."
    messages: |
      got a bonus can i chuck it at the loan
      penalty for paying off early
      how much extra can we put in
      podemos amortizar sem multa
  - question: "mortgage offer: Letting"
    answer: "The property must be occupied by the borrower. Letting requires consent and adds one percentage point."
    messages: |
      posted overseas for a year, can we get tenants
      does the bank care if we rent it out
      would the rate go up as landlords
      dürfen wir das Haus vermieten
  - question: "heat pump guide: Operation"
    answer: "Leave running continuously; set back no more than 2 °C at night. Radiators will feel lukewarm."
    messages: |
      rads arent hot is it broken
      should i switch heating off when we sleep
      how much to turn it down overnite
      los radiadores están tibios
  - question: "heat pump guide: Defrost"
    answer: "In cold weather the outdoor unit emits vapour and drips for up to ten minutes. This is normal. Keep 50 cm clear."
    messages: |
      smoke coming off the box outside!
      puddle under the fan unit
      how near can i put the bins to it
      la pompe à chaleur fume
  - question: "builder's quote: Kitchen"
    answer: "Removal of wall, steel beam and plastering: £6,400. Decoration and skip hire excluded. Valid 60 days."
    messages: |
      how much to knock through
      does his price include painting
      how long do we have to accept
      quanto costa abbattere il muro
  - question: "builder's quote: Programme"
    answer: "Three weeks on site. 20% on commencement, balance on inspector's sign-off."
    messages: |
      how long will we live in dust
      what does he want up front
      when do we pay the rest
      сколько продлится ремонт
  - question: "notes from seller"
    answer: "Loft ladder pole is behind the airing cupboard door. Back door: lift the handle before turning the key."
    messages: |
      how do we get in the attic
      garden door wont lock
      wheres the stick for the hatch
      Hintertür lässt sich nicht abschließen
  - question: "notes from seller"
    answer: "Hall is painted Pale Linen, bedrooms Sea Mist. Spare bathroom tiles under the shed bench."
    messages: |
      need to touch up the hallway what shade
      cracked a tile by the bath do we have more
      bedroom wall colour name
      welke kleur verf zit in de gang
unanswered: |
  what did we pay for the house
  is there damp in the cellar
  is it a flood area
  can we cut down the oak
  how big is the plot
  can we take a payment holiday
  whats left on the mortgage
  heat pump shows error 7H
  when was the heat pump fitted
  is the builder insured
  quote for the bathroom
  alarm code
  wo ist der Wasserzähler
  quién es nuestro notario
  adresse des anciens propriétaires
  what council tax band are we
  who supplies our electric
  are the windows under guarantee
  why was asbestos banned
  how does a heat pump work
  best hens for eggs
  why do interest rates change
  how to paint a ceiling
  where is slate quarried
  was ist ein Grundbuch
  open plan pros and cons
  cómo hacer amigos en un barrio nuevo
  what is plaster made of
  20% of 6400
  write a housewarming invite
  remind me to buy bulbs
  moving is exhausting
  suggest a film
  boa noite
  12 feet in metres
