entries:
  - question: "flight booking: Outbound"
    answer: "NK204 departs Terminal 2 on 3 April at 11.40, arriving Haneda 4 April 07.15. Seats 41A, 41B."
    messages: |
      when do we take off
      where are we sitting on the plane
      what time do we land in tokyo
      von welchem Terminal fliegen wir
  - question: "flight booking: Baggage"
    answer: "One checked item of 23 kg and one cabin item of 7 kg per passenger. Additional item €85."
    messages: |
      how heavy can my suitcase be
      we'll buy loads of souvenirs, price for a second bag?
      carry on limt
      cuántas maletas puedo llevar
  - question: "flight booking: Fare rules"
    answer: "Non-refundable. Date changes €120 plus fare difference. Not transferable."
    messages: |
      can we fly a day later
      if we dont go does the airline pay us back
      can my brother take my ticket
      je peux changer la date du vol
  - question: "hotel confirmation: Arrival"
    answer: "Rooms available from 15.00, to be vacated by 10.00. Luggage may be deposited at reception."
    messages: |
      we land early where do we leave our bags
      when must we be out of the room
      earliest checkin
      a che ora è il check-out
  - question: "hotel confirmation: Rate"
    answer: "Twin, five nights, ¥84,000 payable at the property. Breakfast not included."
    messages: |
      have we already paid the hotel
      do we get food in the morning
      did i book one bed or two
      сколько стоит отель
  - question: "hotel confirmation: Cancellation"
    answer: "Without charge until 28 March; thereafter the first night is forfeited."
    messages: |
      found a nicer place can i still back out
      last day to drop the room for free
      what do we lose if we cancel the hotel last minute
      tot wanneer kan ik het hotel annuleren
  - question: "ryokan booking: Baths"
    answer: "Guests with tattoos may not use the communal baths. A private bath can be reserved at ¥3,000."
    messages: |
      i have ink on my arm can i use the onsen
      can we soak just the two of us
      cost of our own hot tub at the inn
      darf ich tätowiert ins Bad
  - question: "ryokan booking: Dinner"
    answer: "Served in the room at 18.30. Dietary requests require three days' notice."
    messages: |
      when do we eat at the inn
      sam is veggie when do we have to tell them
      where is supper at the ryokan
      a que horas é o jantar
  - question: "travel policy: Medical"
    answer: "Emergency treatment to €2 million. Dental limited to €300 for pain relief."
    messages: |
      what if i end up in hospital over there
      toothache on holiday who pays
      max for doctors bills abroad
      el seguro cubre el dentista
  - question: "travel policy: Delay"
    answer: "€40 per full 12 hours of delayed departure. Essentials up to €150 where baggage is withheld over 24 hours."
    messages: |
      suitcase never turned up can i buy clothes
      stuck at the airport all day do we get anything
      compensaton for late plane
      ma valise n'est pas arrivée, je suis remboursé ?
  - question: "travel policy: Activities"
    answer: "Trekking to 3,000 m and snorkelling are included. Winter sports and scuba are excluded."
    messages: |
      am i insured skiing
      can we go diving
      how high can we hike and be covered
      ist Snowboarden versichert
  - question: "rail pass"
    answer: "Valid seven consecutive days from 9 April. Not accepted on Nozomi services. Exchange the voucher with passport."
    messages: |
      which bullet train cant we take
      when does our train ticket start
      what do i show to pick up the pass
      quanti giorni vale il pass
  - question: "trip notes"
    answer: "Museum tickets 6 April, 14.00, in Sam's email. Tea ceremony 10 April, wear socks."
    messages: |
      who has the museum tix
      what day is the matcha thing
      what have we got on the 6th
      когда у нас музей
  - question: "trip notes"
    answer: "Bring back: knife for Dad, yuzu sweets for the office, stationery for Nell."
    messages: |
      what did dad want from japan
      souvenir list
      what am i getting my coworkers
      wat moet ik voor Nell meenemen
unanswered: |
  when is the flight home
  is there wifi on the plane
  does the hotel have a gym
  how do we get from the airport to the hotel
  my passport number
  what did the flights cost
  is my camera insured against theft
  does the ryokan have parking
  which seats on the train to kyoto
  did i order an esim
  how much cash did we budget
  whos feeding the cat while were away
  hat das Hotel Waschmaschinen
  qué comida dan en el avión
  adresse du ryokan
  did we book airport parking
  my frequent flyer number
  when does sams passport expire
  how to beat jet lag
  do people tip in japan
  how fast is a bullet train
  history of the tea ceremony
  what is yuzu
  how tall is mount fuji
  warum sind Tattoos in Japan verpönt
  how to fold shirts for a suitcase
  cosa causa le turbolenze
  how to sharpen a knife
  84000 divided by 5
  write an out of office
  remind me to pack
  so excited!!
  say thank you in japanese
  escribe un haiku
  wake me at six
