entries:
  - question: "pet policy: Veterinary fees"
    answer: "Up to £4,000 per condition per year. From the ninth birthday a 20% co-payment applies."
    messages: |
      the vet quoted 6 grand for brunos leg, how much of that would i get
      does it change when he gets old
      max payout for an operaton
      wie viel zahlt die Tierversicherung
      why did they knock a fifth off my claim
  - question: "pet policy: Exclusions"
    answer: "Neutering, inoculations, parasite control and pregnancy are not insured."
    messages: |
      can i claim for getting her spayed
      are yearly jabs paid for
      flea stuff on insurance?
      el seguro paga la castración
  - question: "pet policy: Straying"
    answer: "Advertising and reward costs up to £250 are met after 48 hours' absence."
    messages: |
      miso hasnt come home since monday, will they pay for posters
      can i offer money to whoever finds him
      how long missing before the insurer helps
      mon chat a disparu, l'assurance aide ?
  - question: "vet record: Bruno"
    answer: "Labrador cross, 34.2 kg, target 30. Ration 280 g daily in two meals."
    messages: |
      is my dog fat
      how much kibble does he get
      what did he weigh last time
      сколько корма давать Бруно
      what breed mix is he down as
  - question: "vet record: Bruno, joints"
    answer: "Meloxicam once daily with food. Discontinue if stools are black. Lead exercise only, 20 minutes."
    messages: |
      his poo is really dark since the new meds
      can he run free in the park
      arthritis drops on empty stomach ok?
      quanto può camminare Bruno
  - question: "vet record: Miso"
    answer: "Early renal disease. Prescription diet only. Recheck bloods in October."
    messages: |
      can the cat have normal whiskas
      whats wrong with miso again
      when does she go back for tests
      wat mag de kat eten
  - question: "vet record: Immunisation"
    answer: "Bruno: rabies valid to June 2028; kennel cough due 9 March."
    messages: |
      is the dogs rabies shot still good
      when is his next jab
      boarding place asks about the cough vacine
      quando vence a vacina da raiva
  - question: "kennel terms: Admission"
    answer: "Entire males over twelve months and bitches in season are not accepted. Own bedding is welcome."
    messages: |
      he hasnt had the snip will they take him
      can he bring his blanket
      do they board a dog on heat
      darf seine Decke mit in die Pension
  - question: "kennel terms: Charges"
    answer: "£26 per night; public holidays double. Collection after noon counts as a further night."
    messages: |
      what does boarding cost
      our flight lands at 3 so id get him in the evening, is that extra
      dearer at christmas?
      cuánto cuesta la residencia canina
  - question: "adoption agreement"
    answer: "The animal may not be sold or given away and must be returned to the rescue if it cannot be kept."
    messages: |
      we might move abroad, can my cousin have bruno
      what if i cant look after him any more
      am i allowed to rehome him myself
      je peux donner mon chien à un ami
  - question: "adoption agreement: History"
    answer: "Found as a stray, estimated born 2019. Wary of men in hats. Not tested with livestock."
    messages: |
      how old is my dog roughly
      why does he bark at the postman with the cap
      do we know if hes ok round sheep
      da dove viene Bruno
  - question: "cat flap manual: Pairing"
    answer: "Press Add once and pass the animal through. Stores up to 32 microchips."
    messages: |
      new kitten cant get in the door
      how do i register a cat on the flap
      how many pets can it remeber
      как добавить кошку в дверцу
  - question: "cat flap manual: Indicators"
    answer: "Red flash every five seconds: replace four AA cells. Do not use rechargeables."
    messages: |
      cat door is blinking red
      what batteries for the flap
      can i put eneloops in
      Katzenklappe blinkt rot
  - question: "sitter notes"
    answer: "Bruno hides in the bath during fireworks; leave the radio on. Miso's carrier is in the loft."
    messages: |
      what helps him on bonfire night
      wheres the cat box for the vet trip
      loud bangs outside and the dog vanished where would he be
      onde está a transportadora da gata
  - question: "sitter notes"
    answer: "Wormer on the first of every third month. Spot-on monthly; never use the dog's pipette on Miso."
    messages: |
      how often do i deworm
      ran out of cat flea drops can i use brunos
      tick treatment schedule
      cada cuánto los desparasito
unanswered: |
  brunos microchip number
  monthly premium for the pets
  is teeth cleaning insured
  what if he bites someone am i covered
  vets emergency number
  what does miso weigh
  when is the cats booster
  does the kennel take cats
  how many walks do they get at the kennel
  what was the adoption fee
  can the flap lock at night
  what size harness does he wear
  wann ist der Hundefriseur
  cuánto cobra el paseador
  où est le passeport de Bruno
  what shampoo do we use on him
  which brand of litter do i buy
  when is training class
  why do cats purr
  how long do labradors live
  why is chocolate bad for dogs
  how is rabies spread
  teach a dog to sit
  what do kidneys do
  warum fressen Hunde Gras
  how do fireworks get their colours
  are cats colourblind
  perché i gatti dormono tanto
  26 x 9
  name ideas for a kitten
  remind me to buy treats
  hes such a good boy
  write a caption for my dog photo
  hallo du
  34 kg in pounds
