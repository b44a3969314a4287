entries:
  - question: "motor policy: Drivers"
    answer: "Cover extends to the policyholder and Dana Reeve only. Persons under 25 are excluded."
    messages: |
      can my 19 year old borrow the car
      who else is allowed behind the wheel
      is dana insured on mine
      darf mein Nachbar mein Auto fahren
  - question: "motor policy: Glass"
    answer: "Windscreen repair carries no excess; replacement £90. No-claims entitlement is unaffected."
    messages: |
      stone chipped my front window, do i pay
      cost to me for a new windshield
      will a glass claim wreck my bonus
      se me rajó el parabrisas
  - question: "motor policy: Territory"
    answer: "Comprehensive cover applies within the EU for up to 60 days per annum."
    messages: |
      driving to france am i insured
      how long can i have the car abroad
      roadtrip to spain need extra insurnce?
      sono coperto in Italia con l'auto
  - question: "motor policy: Use"
    answer: "Social, domestic and commuting. Carriage of goods or passengers for reward is excluded."
    messages: |
      can i do uber on weekends
      thinking of delivering pizzas for extra cash, is the car covered
      insured for driving to work?
      je peux faire des livraisons avec ma voiture
  - question: "owner's manual: Tyres"
    answer: "205/55 R16. Front 2.3 bar, rear 2.1 bar; fully laden, rear 2.6 bar."
    messages: |
      how much air in the wheels
      what size tires do i order
      car is packed for holiday should i pump them more
      какое давление в шинах
  - question: "owner's manual: Fluids"
    answer: "Engine oil 5W-30, capacity 4.2 l. Unleaded 95; E10 compatible."
    messages: |
      what do i fill up with
      which oil to buy
      is e10 ok in mine
      welke olie moet erin
  - question: "owner's manual: Towing"
    answer: "Maximum braked trailer mass 1,200 kg. Roof load 75 kg."
    messages: |
      can i pull a caravan
      how heavy can the roofbox be
      is a 1.5 ton horsebox too much
      wie viel darf ich anhängen
  - question: "owner's manual: Key"
    answer: "If the fob is not detected, hold it against the start button. Cell type CR2032."
    messages: |
      car doesnt see my key
      what battery goes in the remote
      clicker is dead how do i start it
      que pilha leva a chave do carro
  - question: "garage invoice: 8 February"
    answer: "Front pads and discs £248. Odometer 61,430. Parts guaranteed 24 months."
    messages: |
      when were the brakes done
      what did the mechanic charge me
      mileage at the last garage visit
      cuánto pagué por los frenos
  - question: "garage invoice: Advisories"
    answer: "Timing belt due at 70,000. Slight corrosion on rear silencer."
    messages: |
      when does the cambelt need doing
      did they say anything about the exhaust
      what repairs are coming up
      wann ist der Zahnriemen fällig
  - question: "finance agreement: Instalments"
    answer: "48 payments of £212 at 6.9% APR. Optional final payment £4,800."
    messages: |
      monthly car payment
      how much to keep it at the end
      intrest on the car loan
      quant'è la rata della macchina
  - question: "finance agreement: Mileage"
    answer: "Allowance 10,000 miles per annum. Excess is charged at 8p per mile."
    messages: |
      how far can i drive each year
      ive gone way over on miles what happens
      penalty for driving too much
      j'ai droit à combien de kilomètres
  - question: "breakdown cover"
    answer: "Roadside and home attendance, four call-outs yearly. Misfuelling is not included."
    messages: |
      wont start on my driveway will someone come
      put diesel in by mistake, covered?
      how many times can i ring for rescue
      приедет ли техпомощь к дому
  - question: "breakdown cover: Onward travel"
    answer: "Where same-day repair is impossible, a hire vehicle for 48 hours or one night's lodging is provided."
    messages: |
      stranded far from home do they pay a hotel
      do i get a loaner if it conks out
      how long can i keep the replacement car
      krijg ik vervangend vervoer bij pech
unanswered: |
  when is the MOT due
  whats my number plate
  how much is road tax
  how do i pair my phone to the car
  which wiper blades fit
  what is my annual premium
  where is the spare wheel
  orange engine light is on
  can i pay the loan off early
  garage opening times
  wann wurde die Batterie gewechselt
  cuántos litros caben en el depósito
  où est ma carte grise
  are belongings in the boot insured
  how many points on my licence
  paint code for my car
  when does my parking permit expire
  how to set the dashboard clock
  how do disc brakes work
  what does APR stand for
  are electric cars cheaper to run
  speed limit in france
  who invented the tyre
  tips for driving on ice
  was ist ein Turbolader
  why is oil so expensive
  mejor coche familiar
  what do uber drivers earn
  212 times 48
  remind me to wash the car
  write an ad for my old bike
  hey there
  playlist for a long drive
  obrigado
  60 miles in km
