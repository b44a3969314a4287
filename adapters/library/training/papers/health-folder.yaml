entries:
  - question: "discharge letter: Wound"
    answer: "Keep the dressing dry for ten days. Sutures to be removed by the practice nurse on day 14."
    messages: |
      when can i shower after the op
      when do the stitches come out
      who takes out the threads
      wann werden die Fäden gezogen
  - question: "discharge letter: Activity"
    answer: "No driving for six weeks. Avoid lifting above 5 kg. Desk duties may resume after four weeks."
    messages: |
      when can i get back in the car
      can i pick up my grandson
      boss is asking when im back
      cuándo puedo volver a conducir
  - question: "discharge letter: Warning signs"
    answer: "Contact the ward in case of calf swelling, discharge from the incision or temperature above 38 °C."
    messages: |
      my lower leg is puffy should i ring someone
      the cut is oozing
      got a fever since the surgery
      j'ai 39 de fièvre après l'opération
  - question: "medication list: Morning"
    answer: "Levothyroxine 75 mcg, fasting, 30 minutes before food or coffee."
    messages: |
      can i have my thyroid pill with breakfast
      how long till i can have my espresso
      what do i take when i wake up
      какая у меня доза тироксина
  - question: "medication list: Evening"
    answer: "Atorvastatin 20 mg at bedtime. Avoid grapefruit."
    messages: |
      which fruit am i not supposed to have
      when do i take the cholesterol one
      strenght of my statin
      cosa prendo la sera
  - question: "medication list: Analgesia"
    answer: "Paracetamol 1 g up to four times daily. No NSAIDs owing to previous ulcer."
    messages: |
      can i take ibuprofen
      knee hurts what am i allowed
      how many painkillers a day
      mag ik aspirine nemen
  - question: "lab results: May"
    answer: "HbA1c 41, normal. Ferritin 12, low. Vitamin D 68, adequate."
    messages: |
      how was my sugar
      am i short of iron
      anything off in my bloodwork
      como estava a minha vitamina D
  - question: "lab results: Follow-up"
    answer: "Repeat in three months. Fast ten hours beforehand; water permitted."
    messages: |
      can i eat before the blood draw
      when do they test me again
      ok to drink before the needle
      muss ich nüchtern zur Blutabnahme
  - question: "physio sheet: Exercises"
    answer: "Heel slides 3 x 10 and straight leg raises 3 x 8, twice daily. Ice for 15 minutes afterwards."
    messages: |
      what moves should i do for the knee
      how many reps
      how long do i keep the cold pack on
      qué ejercicios me mandó el fisio
  - question: "physio sheet: Stairs"
    answer: "Ascend leading with the unoperated leg. Descend with crutches and the operated leg first."
    messages: |
      which foot first going up
      how do i get down to the kitchen with my sticks
      bedroom is on the first floor, how did she say to climb
      comment descendre l'escalier avec les béquilles
  - question: "health plan: Optical"
    answer: "Frames and lenses reimbursed to £120 every 24 months. Laser correction excluded."
    messages: |
      do i get money for new glasses
      will they pay for lasik
      how often can i claim specs
      mi rimborsano gli occhiali
  - question: "health plan: Claims"
    answer: "Submit itemised receipts through the app within 90 days. Settlement in five working days."
    messages: |
      found a bill from 2 months ago too late?
      how do i get my money back for treatment
      how fast does the plan pay
      как подать чек на возмещение
  - question: "health plan: Therapies"
    answer: "Eight sessions of physiotherapy or osteopathy yearly on GP referral."
    messages: |
      how many physio visits are paid
      do i need a doctors note for the osteopath
      is rehab on my insurence
      hoeveel fysio krijg ik vergoed
  - question: "notes"
    answer: "Tetanus booster 2021. Blood group A negative. Penicillin gives me a rash."
    messages: |
      whats my blood type
      stepped on a nail, when was my last jab
      which antibiotic do i react to
      qual é o meu tipo sanguíneo
unanswered: |
  name of my surgeon
  when can i fly after the op
  what was my blood pressure
  what did the xray show
  are crowns covered by my plan
  what does the plan cost monthly
  when is my next physio appointment
  where do i return the crutches
  my glasses prescription
  how many refills have i left
  was my liver ok
  when was my flu shot
  wann hat die Praxis offen
  mi marido está incluido en el seguro
  quel est mon numéro de patient
  what is my implant made of
  does the plan pay for hearing aids
  how much did i weigh in may
  what does the thyroid do
  foods rich in iron
  who discovered penicillin
  rarest blood group
  how does lasik work
  what is cartilage
  wozu braucht man Vitamin D
  is coffee healthy
  qué es la osteopatía
  where do grapefruits grow
  remind me to take my pills
  write a card for the nurses
  90 days in weeks
  feeling bored today
  recommend a novel
  buonanotte
  make me a crossword clue
