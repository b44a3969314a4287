entries:
  - question: "school letter: Hours"
    answer: "Gates open at 8.35 and registration closes at 8.50. Dismissal is at 15.20."
    messages: |
      what time do i pick up mia
      earliest i can drop the kids
      we overslept, when does she count as late
      wann ist Schulschluss
  - question: "school letter: Absence"
    answer: "Notify the office by 9.00. Pupils must remain at home for 48 hours following vomiting or diarrhoea."
    messages: |
      she threw up last night can she go in
      who do i tell that hes off sick
      tummy bug how many days off
      mi hija vomitó, cuándo vuelve al cole
  - question: "school letter: Uniform"
    answer: "Navy jumper, grey trousers or skirt, black footwear. Jewellery is limited to plain studs."
    messages: |
      can he wear white trainers
      mia wants to go in with hoop earings
      what colour sweater do i buy
      quelle tenue pour l'école
  - question: "school letter: Food"
    answer: "The site is nut-free. Hot meals are £2.60 daily, ordered by Thursday for the following week."
    messages: |
      peanut butter sandwich ok in lunchbox?
      price of school dinners
      deadline to book next weeks lunches
      quanto costa la mensa
  - question: "trip letter: Year 4"
    answer: "The visit to Harlow Castle is on 12 May. A contribution of £14 is requested. Waterproofs are required."
    messages: |
      when is the class outing
      how much do i owe for the castle
      does she need a raincoat for the excursion
      waar gaat het schoolreisje heen
  - question: "trip letter: Helpers"
    answer: "Four accompanying adults are sought. A background check must be on file. Siblings cannot attend."
    messages: |
      can i go along on the outing
      id chaperone but id have to bring the baby
      do parent volunteers need vetting
      posso acompanhar a turma no passeio
  - question: "clinic note: Leo, ear"
    answer: "Amoxicillin 5 ml three times daily for seven days. Keep refrigerated. Complete the course."
    messages: |
      how much antibiotic does leo get
      he seems fine now can we stop the medicine
      does the pink syrup go in the fridge
      сколько дней Лео пить антибиотик
  - question: "clinic note: Mia, allergy"
    answer: "Skin test positive for sesame and kiwi; negative for egg. Cetirizine 5 mg for hives."
    messages: |
      can mia eat hummus
      shes come out in itchy bumps what did the dr say to give
      is omelette safe for my daughter
      worauf ist Mia allergisch
  - question: "nursery contract: Fees"
    answer: "£58 per day, including days of illness. A second child receives a 10% reduction."
    messages: |
      do we pay when leo stays home poorly
      daycare daily rate
      cheaper if both kids go?
      combien coûte la crèche
  - question: "nursery contract: Collection"
    answer: "Children are released only to named adults quoting the password. After 18.00, £10 per quarter hour applies."
    messages: |
      can grandma fetch leo
      stuck in traffic wont make nursery till half six, whats that cost
      do they hand him to just anyone
      y si llego tarde a la guardería
  - question: "nursery contract: Closure"
    answer: "Closed 23 December to 2 January and the first week of August."
    messages: |
      is daycare open over xmas
      which summer week do we have no childcare
      when does nursry restart after new year
      quando chiude l'asilo
  - question: "family notes"
    answer: "Mon: Mia swimming 16.30. Wed: violin with Mr Okoro. Sat: Leo football 9.00."
    messages: |
      what day is the pool
      whos her music teacher
      anything on for the kids saturday morning
      wann hat Mia Geige
  - question: "family notes"
    answer: "Shoes: Mia 34, Leo 26. Leo now in age 4-5 tops."
    messages: |
      buying wellies for leo what size
      how big are mias feet
      gran asks which tshirt would fit the boy
      какой размер обуви у Мии
  - question: "family notes"
    answer: "Sitter: Jade, £11/hr, Fridays and Saturdays only, needs a lift home after 23.00."
    messages: |
      who can watch the kids friday night
      what do we pay the babysiter
      do i have to drive jade back
      quanto cobra a babá
unanswered: |
  when is half term
  who is mias class teacher
  when is parents evening
  can she take a phone to school
  what day is PE
  when does the coach get back from the castle
  leos next vaccination
  what does leo weigh
  does nursery supply nappies
  how much notice to leave nursery
  price of violin lessons
  jades number
  wann gibt es Zeugnisse
  hay autobús escolar
  Leo est allergique à quoi
  what did mia get in maths
  is there a breakfast club
  when is the kids dentist
  how do antibiotics work
  why are nut allergies so common
  best age to start violin
  who built the first castles
  healthy lunchbox ideas
  how to handle tantrums
  wie lernen Kinder schwimmen
  explain offside
  de dónde viene el kiwi
  how much sleep do toddlers need
  write a bedtime story
  remind me about swimming
  58 x 19
  im exhausted
  draft a party invitation
  grazie mille
  add milk to my list
