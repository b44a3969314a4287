entries:
  - question: "induction: Protective equipment"
    answer: "High-visibility vest and toe-capped boots beyond the yellow line. Boots are reimbursed to £45 yearly. Earphones are forbidden."
    messages: |
      can i listen to music while picking
      do they pay for my safety shoes
      trainers ok on the floor?
      darf ich Kopfhörer tragen
      what i must wear in warehouse sir
  - question: "induction: Lifting"
    answer: "Single-person limit 20 kg. Items marked with an orange label require two."
    messages: |
      box is 28 kilo can i carry myself
      what is orange sticker
      max weight alone
      cuánto peso puedo levantar solo
  - question: "induction: Evacuation"
    answer: "On a continuous siren proceed to the north car park. The system is tested Fridays at 11.00."
    messages: |
      where do we go if theres a fire
      alarm went friday morning is it real
      meeting point
      куда идти при пожаре
  - question: "shifts: Pattern"
    answer: "Early 6–14, late 14–22, night 22–6. Nights attract a £1.80 hourly premium."
    messages: |
      what time does afternoon shift end
      is graveyard more money
      when i start if im on earlies
      la nuit est mieux payée ?
  - question: "shifts: Breaks"
    answer: "Thirty minutes unpaid and two paid rests of ten. Smoking and vaping at the gatehouse shelter only."
    messages: |
      how long is lunch
      where can i have a cig
      do i get payed for tea break
      dove posso fumare
  - question: "shifts: Clocking"
    answer: "Three minutes' grace. A forgotten badge requires a temporary pass from security. Clocking for another is gross misconduct."
    messages: |
      left my card at home
      my friend is running behind and asked me to swipe him in
      2 mins late is it counted
      ik ben mijn pasje vergeten
  - question: "shifts: Overtime"
    answer: "Hours beyond 40 at 1.5; public holidays at 2.0. Voluntary except in the stocktake week."
    messages: |
      can they force me to stay longer
      what do i get for working easter monday
      rate for extra hours
      quanto pagam as horas extra
  - question: "forklift rules: Authorisation"
    answer: "Certified operators only, refreshed every three years. No passengers. Limit 8 km/h."
    messages: |
      can i just move the truck a few metres without a ticket
      can my mate ride on the side
      how fast can i drive it
      wie lange gilt mein Staplerschein
  - question: "forklift rules: Charging"
    answer: "Connect below 30% in bay C. Any contact with racking must be reported and the aisle closed."
    messages: |
      i clipped a shelf leg, only a small dent
      where do i plug the reach truck
      when shoud it go on charge
      golpeé la estantería con el toro
  - question: "scanner guide: Shortages"
    answer: "If the location is empty, press F4 and continue. For unreadable barcodes key the last six digits."
    messages: |
      nothing in the bin where it sent me
      label is torn wont scan
      item missing what button
      le code-barres ne passe pas
  - question: "scanner guide: Restart"
    answer: "Hold 1, 9 and Power. The current pick list is retained."
    messages: |
      gun is frozen
      will i lose my order if i reboot
      how to reset handheld
      сканер завис
  - question: "dispatch notes: Cut-offs"
    answer: "Parcel carrier 17.30, door 2. Pallets 15.00, door 6. Export Tuesdays only."
    messages: |
      when does the courier leave
      which dock for skids
      can an overseas order go out thursday
      a che ora parte il corriere
  - question: "dispatch notes: Batteries"
    answer: "Lithium goods need the hazard label, two per carton at most. Swollen cells go in the sand bin."
    messages: |
      found a puffed up powerbank
      how many batterys in one box
      special sticker for power tool packs?
      wohin mit aufgeblähten Akkus
  - question: "site notes"
    answer: "Shuttle from the station at 5.30, 13.30 and 21.30, free. Lockers: bring your own padlock."
    messages: |
      no car how do i get to work
      does the works bus cost
      do i need a lock for my stuff
      há transporte da estação
unanswered: |
  what is my pick target
  how many holidays i have
  when do we get paid
  base hourly rate
  how to go from agency to permanent
  can i change to nights
  how do i sign up for forklift training
  where do i get gloves
  is there a prayer room
  what does the canteen serve
  label printer is jammed
  how high can i stack a pallet
  wer ist mein Schichtleiter
  hay descuento para empleados
  où sont les retours clients
  when is stocktake
  do they do drug tests
  when does the bus go back to the station
  how to sleep after nights
  why do lithium batteries catch fire
  who invented the barcode
  is vaping safer than smoking
  how to ease back pain
  what does logistics mean
  wie funktioniert Hydraulik
  how to break in boots
  как бросить курить
  how big is a shipping container
  7.5 hours times 13.20
  wake me at 4.45
  write happy birthday in polish
  so bored
  any good jokes
  gracias amigo
  20 kg in lbs
