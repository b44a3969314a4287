entries:
  - question: "lease: Animals"
    answer: "No animals shall be kept on the premises, save fish in a tank not exceeding 40 litres."
    messages: |
      can i get a cat
      my sister is giving away a puppy and id love to take it, would the landlord mind
      how big an aquarium am i alowed
      darf ich ein Kaninchen halten
  - question: "lease: Rent"
    answer: "The sum of £940 is payable in advance on the third of each month. Arrears attract a charge of £25 after seven days."
    messages: |
      what do i pay for the flat
      salary is coming two weeks late, will the landlord fine me
      wich day does rent go out
      cuánto pago de alquiler
  - question: "lease: Termination"
    answer: "The Tenant may determine this agreement by two months' written notice, not before 1 September."
    messages: |
      i want to move out how early do i tell them
      earliest i can leave this place
      got a job in leeds, how do i get out of the flat
      quel est mon préavis
  - question: "lease: Alterations"
    answer: "No fixings shall be made to walls. Redecoration requires the Landlord's consent."
    messages: |
      can i put up shelves
      want to paint the bedroom green
      ok to drill for a tv mount?
      posso imbiancare il salotto
  - question: "lease: Deposit"
    answer: "£1,080 is held in a protection scheme and released within ten days of vacating."
    messages: |
      when do i get my bond back
      how much did i put down when i moved in
      who is holding my depsit
      wanneer krijg ik mijn borg terug
  - question: "washer manual: Error codes"
    answer: "E18 | drain blocked | clean the filter behind the lower flap\nE32 | unbalanced load | redistribute"
    messages: |
      machine says e18
      clothes sitting in water and it wont empty
      whats E32
      Waschmaschine pumpt nicht ab
  - question: "washer manual: Programmes"
    answer: "Wool: 30 °C, max. 2 kg. Rapid: 15 minutes. Bulky: duvets up to 2.5 kg."
    messages: |
      which setting for my cashmere jumper
      need a shirt clean fast, shortest wash?
      can my comforter go in the machine
      qual programa para lavar edredom
  - question: "washer manual: Child lock"
    answer: "Hold Spin and Temp for three seconds to engage or release. A key symbol is displayed."
    messages: |
      buttons dont react and theres a little key
      stop toddler messing with the washer
      how to unlock washing mashine panel
      как снять блокировку со стиралки
  - question: "contents policy: Cycles"
    answer: "Pedal cycles are insured to £600 away from the home when secured to an immovable object."
    messages: |
      bike got nicked at the station am i covered
      most they pay for my bicycle
      does it need to be chained up for a claim
      me robaron la bici, lo cubre el seguro
  - question: "contents policy: Excess"
    answer: "The insured bears the first £150 of each loss, or £350 for escape of water."
    messages: |
      whats my deductible
      is it worth claiming for a 100 quid thing
      pipe burst, how much comes out of my pocket
      wie hoch ist meine Selbstbeteiligung
  - question: "contents policy: Unoccupancy"
    answer: "Cover is suspended where the home is vacant for over 45 consecutive days."
    messages: |
      going to india for 2 months is my stuff still insured
      how long can the flat stand empty
      does a long trip void the insurence
      assuré si je pars trois mois ?
  - question: "notes"
    answer: "Bins: general Tuesday, recycling alternate Fridays. Bin store code 4471."
    messages: |
      when does the trash go
      number for the rubbish room door
      what day do they take cardboard
      quando passa la spazzatura
  - question: "notes"
    answer: "Stopcock behind the bath panel. Fuse box above the coats. Spare key with Mrs Adu, no. 6."
    messages: |
      water everywhere how do i shut it off
      locked myself out!!
      power tripped where are the breakers
      wer hat meinen Ersatzschlüssel
  - question: "broadband bill: March"
    answer: "Fibre 150: £31.00. Minimum term ends 14 November."
    messages: |
      how much is my internet
      when can i switch provider for free
      what speed am i paying for
      hoeveel kost mijn internet
unanswered: |
  can i sublet for the summer
  is smoking allowed on the balcony
  landlords phone number
  will the rent go up next year
  washer shows E07
  how old is the washing machine
  is my phone insured if i drop it
  what do i pay for insurance a year
  whats the wifi password
  where is the gas meter
  do i have a parking space
  how much is council tax
  wer zahlt die Reparatur der Heizung
  puede mudarse mi novia conmigo
  comment dégivrer mon frigo
  what size is my bike frame
  who takes away an old sofa here
  when is the boiler service
  what cat breeds shed least
  how do i get wine out of wool
  why do pipes freeze
  best bike lock brand
  is renting better than buying
  how does fibre optic work
  was ist ein Mietspiegel
  what colours make a room look bigger
  can pizza boxes be recycled
  cuánto vive un pez dorado
  remind me to pay rent
  write a thank you note to mrs adu
  940 times 12
  good morning
  tell me a joke
  traduis bonjour en italien
  timer 15 minutes
