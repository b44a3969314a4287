entries:
- question: "What is the admission?"
  answer: "Adults 180 kroner, students and seniors 120. Under-18s are free."
  messages: |
    2 adults 2 kids total?
    pensioner rate
    entry fee
    does my 16 year old pay
    eintrittspreis
- question: "When can I visit?"
  answer: "Daily from 10 to 17 in May to September, otherwise Wednesday to Sunday from 11 to 16."
  messages: |
    open monday in january?
    closing time in july
    hours
    our ship docks at 8 when do you unlock
    horaires d'hiver
- question: "Must I book ahead?"
  answer: "No, tickets are always available at the door."
  messages: |
    do you sell out
    timed slots?
    can we just walk in
    need reserve before or buy there
    hay que reservar
- question: "What is there to see?"
  answer: "Thirty wooden boats, a shipwreck gallery and the steamer Havørn."
  messages: |
    whats inside
    main highlights
    anything about wrecks
    is it worth it what do u have
    cosa c'è da vedere
- question: "Can I board the steamer?"
  answer: "In summer, with your ticket. She stays at the quay."
  messages: |
    does havorn sail
    go on the ship extra cost?
    can we walk on deck in december
    boat ride included?
    darf man aufs schiff
- question: "How long does a visit take?"
  answer: "About two hours."
  messages: |
    only have 45 min enough?
    time needed
    is it a whole day thing
    trying to fit you in before a 3pm train, how much should i allow
    durée de la visite
- question: "Are there guided tours?"
  answer: "Free at 13:00, in English and Norwegian."
  messages: |
    someone to show us round
    english tour time
    guide cost extra?
    when is the daily walk through
    visita guiada
- question: "Is there an audio guide?"
  answer: "Free on your phone in English, German, French and Spanish."
  messages: |
    my parents only speak german
    audioguide languages
    something to listen to as i go
    japanese audio?
    есть аудиогид
- question: "Is it accessible?"
  answer: "The building has lifts and loan wheelchairs. The steamer has steep stairs only."
  messages: |
    dad cant walk far
    step free?
    borrow a wheelchair
    can a mobility scooter get on the ship
    rolstoeltoegankelijk
- question: "What is there for children?"
  answer: "A treasure hunt and a boat-building workshop for ages four to ten."
  messages: |
    will my 6yo be bored
    hands on stuff
    rainy day with kids
    family activities
    pour les enfants
- question: "Can I take photos?"
  answer: "Yes, for private use, without flash or tripods."
  messages: |
    camera allowed
    tripod ok
    pics for my own album
    can i use flash
    fotografieren erlaubt
- question: "Can I leave luggage?"
  answer: "Free lockers take cabin bags. We cannot store larger cases."
  messages: |
    coming from airport with big suitcase
    lockers?
    where to put backpack
    bag storage cost
    consigna
- question: "Is there a cafe?"
  answer: "Yes, serving fish soup and waffles. No ticket is needed."
  messages: |
    can we get lunch
    just want coffee do i pay entry
    food on site
    somewhere to eat after
    tem café
- question: "Do you host schools?"
  answer: "Classes visit free on weekday mornings. Book three weeks ahead."
  messages: |
    im a teacher with 28 pupils
    field trip cost
    year 5 visit
    how early to arrange for my class
    schulklasse anmelden
- question: "Can I donate an object?"
  answer: "Send photos to the curator through our form. We do not buy or value items."
  messages: |
    have grandads sextant want to give it to you
    whats my ship model worth
    would you purchase an old logbook
    clearing the attic and found whaling tools, interested?
    donate item
unanswered: |
  is the city card valid
  annual pass
  icom card free?
  refund my online ticket
  can i leave and come back same day
  do you take euros
  audio guide wont load
  private tour in italian
  sign language tour
  quiet hour for autism
  what year was havorn built
  next temporary exhibition
  search crew lists for my ancestor
  use your archive photo in my book
  permit for a commercial film shoot
  is the soup gluten free
  can we eat our own sandwiches
  locker wont open
  lost a blue hat
  dogs allowed
  which bus from centre
  parking for camper
  how far from cruise terminal
  wedding venue hire
  kids birthday parties
  gift shop online?
  sell posters?
  volunteer
  donate money
  who funds the museum
  director's email
  wifi
  breastfeeding room
  is it cold inside the boat hall
  evening lectures
  virtual tour
  can you restore my boat
  internship
  hei
  the big one
  and tomorrow?
  never mind found it
  fjord cruise tickets
  where to see puffins
  gibt es gruppenrabatt für busreisen
  peut-on payer avec vipps
