entries:
  - question: "hire agreement: Driver"
    answer: "Minimum age 25, category B licence held three years. Second driver €8 daily."
    messages: |
      can our 22 year old take a turn at the wheel
      do i need a truck licence for the motorhome
      cost to add my wife
      reicht mein normaler Führerschein
  - question: "hire agreement: Return"
    answer: "By 11.00 on 24 August with a full tank. Unemptied toilet cassette: €120."
    messages: |
      when does the van go back
      do we have to refuel
      what if we dont do the loo before handing in
      a qué hora devolvemos la autocaravana
  - question: "hire agreement: Security"
    answer: "€1,500 is blocked on a credit card. Overhead and awning damage is borne in full by the hirer."
    messages: |
      how much do they hold
      scraped the roof on a branch who pays
      wind ripped the sunshade off, are we liable
      c'est combien la caution
  - question: "van guide: Dimensions"
    answer: "Height 2.95 m, length 6.99 m. Payload 420 kg."
    messages: |
      bridge ahead says 2.8 do we fit
      how long is the van for the booking form
      how much stuff can we load
      какая высота у кемпера
  - question: "van guide: Power"
    answer: "Sockets operate only on mains hook-up. USB and lights run from the leisure battery for about two days."
    messages: |
      plugs dont work when were parked in the wild
      how long can we go off grid
      can i use my hairdryer without the cable
      le prese non funzionano
  - question: "van guide: Refrigerator"
    answer: "Select 12 V when driving and gas when stationary. The vehicle must stand level."
    messages: |
      milk is warm and were parked on a slope
      which fridge setting on the road
      coolbox knob when camped
      koelkast koelt niet in de camper
  - question: "van guide: Water"
    answer: "Fresh tank 100 l, not for drinking. The boiler needs 20 minutes."
    messages: |
      can we fill bottles from the tap
      how long till the shower is hot
      how much water do we carry
      podemos beber a água do depósito
  - question: "ferry booking"
    answer: "Sailing 10 August 22.00, check-in closes 20.30. Four-berth inside cabin."
    messages: |
      what time must we be at the port
      do we have beds on the boat
      will we have a window
      wann legt die Fähre ab
  - question: "ferry booking: On board"
    answer: "Vehicle decks are locked during the crossing. Gas cylinders must be shut off. Dogs remain in kennels on deck 9."
    messages: |
      can i nip back to the van at sea
      where does the dog go on the ship
      anything to do with the propane before boarding
      el perro puede ir en el camarote
  - question: "campsite: Pitch"
    answer: "No. 63, shaded, 10 A electricity, 11–18 August. Balance €214 on arrival."
    messages: |
      which spot is ours
      what do we still owe the campground
      will we be in full sun
      on a quel emplacement
  - question: "campsite: Rules"
    answer: "Barrier closed 22.30–7.00. Swim shorts are not allowed in the pool. No charcoal."
    messages: |
      back late from dinner can we drive in
      do the boys need speedos
      can we bring the coal bbq
      si può fare la grigliata in campeggio
  - question: "campsite: Services"
    answer: "Bread to be ordered by 18.00. Laundry tokens €5. Children's club ages 5–11, mornings."
    messages: |
      how do we get croissants
      can we wash clothes there
      anything for a 7 year old to do
      есть ли в кемпинге детский клуб
  - question: "packing notes"
    answer: "Van has no bedding or towels. Forgot last time: pegs, head torch, tin opener."
    messages: |
      do we bring duvets
      what did we miss last year
      are towls provided
      was haben wir letztes Mal vergessen
  - question: "packing notes"
    answer: "Route: night at Saumur, then Lac Vert. Kayaks booked for the 14th. Market day Thursday."
    messages: |
      where do we stop on the way
      what day are we paddling
      when is the village market
      waar overnachten we onderweg
unanswered: |
  is there a mileage limit on the van
  can we take it to spain
  who do we call if it breaks down
  how do i turn the heater on
  does it have a bike rack
  is the van automatic
  when is the ferry home
  is dinner included on the boat
  does the campsite have wifi
  can we cancel the pitch
  what did the kayaks cost
  how much are the tolls
  wie viel verbraucht das Wohnmobil
  hay supermercado en el camping
  où sont les passeports
  whos watering the plants
  does it have isofix
  how far is the beach from our pitch
  how to avoid seasickness
  propane vs butane
  easy camping meals
  how do ships float
  kayak or canoe whats the difference
  why do mosquitoes bite me
  wie entsteht Ebbe und Flut
  history of the croissant
  juegos para viajes largos
  what wine is the loire known for
  214 euros split by two
  write a postcard to gran
  remind me to get suncream
  are we there yet haha
  tell a campfire story
  olá
  2.95 m in feet
