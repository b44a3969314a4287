entries:
  - question: "volunteer guide: Eligibility"
    answer: "Volunteers must be 16 or over; 14 with a parent. Two references are taken up."
    messages: |
      can my 15 year old help out
      do i need someone to vouch for me
      min age to join
      ab welchem Alter darf man helfen
  - question: "volunteer guide: Expenses"
    answer: "Bus fares and parking are refunded on receipt. Lunch to £5 on shifts over four hours."
    messages: |
      do i get my travel back
      im there all day is a sandwich covered
      paid for the car park can i claim
      me pagan el autobús
  - question: "volunteer guide: Confidentiality"
    answer: "Clients' identities are not disclosed. Do not greet them elsewhere unless they do so first. No photographs during sessions."
    messages: |
      saw someone from tuesday in the supermarket should i say hi
      can i take a pic for facebook
      my neighbour came in, can i tell my wife
      je peux prendre des photos
  - question: "volunteer guide: Boundaries"
    answer: "Do not give money, lifts or personal numbers. Surplus stock is not for volunteers."
    messages: |
      a lady asked me to drive her home
      can i slip him a tenner
      leftover bread can i have it
      можно дать клиенту свой номер
  - question: "sorting: Dates"
    answer: "Best-before goods are usable for three months after. Anything past use-by, and all expired infant formula, is discarded."
    messages: |
      pasta went out of date last month keep?
      baby milk a week over
      how old is too old for tins
      la pasta scaduta si tiene
  - question: "sorting: Refused goods"
    answer: "No alcohol, home-made food, medicines or opened packets. Pet food goes to the green crate."
    messages: |
      someone donated wine
      a woman brought jars of her own jam can we take them
      where do dog biscuits go
      nemen we paracetamol aan
  - question: "parcels: Sizes"
    answer: "Single | yellow list | 2 bags\nCouple | blue list | 3 bags\nFamily | pink list | 5 bags"
    messages: |
      mum with three kids which sheet
      how many bags for one man
      whats the blue card for
      quantos sacos para um casal
  - question: "parcels: Adaptations"
    answer: "Kettle packs are for those without a cooker. Halal and gluten-free stock is on bay 7."
    messages: |
      he lives in a hostel with no stove
      family doesnt eat pork where do i look
      anything for coeliacs
      wo stehen die glutenfreien Sachen
  - question: "front desk: Referrals"
    answer: "A voucher is required, three per six months. Persons without one receive an emergency bag and the advice line card."
    messages: |
      man turned up with no paperwork do i send him away
      how often can people come
      its her fourth time since spring
      viene alguien sin vale, qué hago
  - question: "front desk: Concerns"
    answer: "Worries about a child or adult at risk go to Bernadette the same day. Record exact words; never promise secrecy."
    messages: |
      kid had bruises who do i tell
      she asked me to keep something bad to myself
      what do i write down about a disclosure
      à qui signaler une maltraitance
  - question: "front desk: Aggression"
    answer: "Withdraw and ask a colleague for \"the purple folder\". The lead will call the police."
    messages: |
      guy is shouting and threatening me
      whats the code phrase for help
      who rings 999 if it kicks off
      что делать если клиент агрессивен
  - question: "van notes"
    answer: "Drivers over 25 with at most three points. Keys in the office tin. Fuel card PIN is held by the shift lead."
    messages: |
      i have 6 points can i still do deliveries
      where are the van keys
      how do i pay for diesel
      dove sono le chiavi del furgone
  - question: "van notes: Collections"
    answer: "Monday: bakery 8.00. Wednesday: superstore, rear dock, 10.30. Chilled goods must be back within 45 minutes."
    messages: |
      when do we fetch the bread
      where do i pull up at the big shop
      how long can yoghurts be in the van
      wanneer halen we brood op
  - question: "meeting notes"
    answer: "Short of long-life milk, nappies size 5 and deodorant. No more beans. Closed 25–28 December."
    messages: |
      my office is doing a collection what should i ask for
      what have we got too much of
      are we on boxing day
      o que está em falta
unanswered: |
  how do i swap my shift
  am i insured if i hurt my back
  can i get a reference for a job
  do we have to wear a tshirt
  when is the next training
  how many people did we feed last year
  can we take clothes
  how do people donate money
  do we have interpreters
  bernadettes mobile
  when is the vans mot
  who fixes the freezer
  gibt es Parkplätze für Helfer
  puede venir mi empresa en grupo
  qui sont les administrateurs
  what is the hall wifi
  do we give out fuel vouchers
  how much does a parcel weigh
  what causes food poverty
  what does halal mean
  how is uht milk made
  is volunteering good for mental health
  who invented canning
  how to be a better listener
  wie kocht man Marmelade
  are beans high in protein
  qué es una ong
  how much food is wasted worldwide
  5 bags times 23
  write a thank you to donors
  remind me wednesday at ten
  that was a long day
  slogan for a bake sale
  bonsoir
  alphabetise these names
