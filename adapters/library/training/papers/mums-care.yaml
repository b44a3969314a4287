entries:
  - question: "care agreement: Visits"
    answer: "Carers attend at 7.30 and 19.00 for 45 minutes, assisting with washing, dressing and meals."
    messages: |
      when do the ladies come to mum
      does someone help her bathe
      how long do they stay
      wann kommt der Pflegedienst
      is anyone going in at lunchtime
  - question: "care agreement: Excluded tasks"
    answer: "Staff do not cut toenails, give injections, climb ladders or handle bank cards."
    messages: |
      can the carer get cash out for her
      her feet need doing will they trim the nails
      could they do her insulin jab
      la cuidadora puede poner inyecciones
  - question: "care agreement: Suspension"
    answer: "Visits cancelled with 48 hours' notice are not billed. During hospital stays the slot is held for 14 days."
    messages: |
      taking mum to mine for the weekend do we still pay
      shes been admitted will she lose her carers
      how early to call off a visit
      on paie si elle est hospitalisée
  - question: "memory clinic: Findings"
    answer: "Score 21/30, consistent with mild Alzheimer's disease. She should cease driving. Review in six months."
    messages: |
      what did the specialist say she has
      mum insists on taking the car, is she allowed
      how did she do on the test
      какой диагноз у мамы
  - question: "memory clinic: Treatment"
    answer: "Donepezil 5 mg at night; move to mornings if vivid dreams occur. Nausea usually settles in a fortnight."
    messages: |
      shes having nightmares on the new tablet
      feels sick since starting the pills will it pass
      whats the dementia drug called
      quando deve prendere la pastiglia
  - question: "power of attorney: Appointment"
    answer: "Helen and Marcus act jointly and severally in financial matters. Sale of the dwelling requires both."
    messages: |
      can i sign at the bank without my brother
      could marcus sell her house on his own
      who can manage her money
      mag ik alleen tekenen voor mam
  - question: "power of attorney: Gifts"
    answer: "Customary presents to relatives may not exceed £100 each. No loans to attorneys."
    messages: |
      can i give the grandkids birthday money from her account
      my brother wants to borrow 2k off her
      limit on xmas presents
      posso dar prendas com o dinheiro dela
  - question: "pendant alarm: Use"
    answer: "Range 100 m. Waterproof. Falls are detected automatically and the centre speaks through the base unit."
    messages: |
      can she wear the button in the shower
      what if she collapses and cant press it
      does it reach the end of the garden
      geht der Notrufknopf im Garten
  - question: "pendant alarm: Testing"
    answer: "Test monthly. The base announces loss of mains and runs 40 hours on reserve."
    messages: |
      does her alarm work in a blackout
      the box keeps talking about power
      how often shoud we try it
      cada cuánto se prueba el medallón
  - question: "hearing aid leaflet"
    answer: "Red marks the right side, blue the left. Whistling indicates wax or poor seating. Size 312 cells."
    messages: |
      which one goes in which ear
      her aids keep squealing
      what batteries do i get for her ears
      son appareil auditif siffle
  - question: "notes"
    answer: "Key safe left of the porch, 1948. Neighbour Pat checks the curtains are open by nine."
    messages: |
      how does the nurse get in
      code for mums keybox
      who keeps an eye on her next door
      какой код от ключницы у мамы
  - question: "notes"
    answer: "Day centre Tues and Fri, minibus 9.45, £12 in an envelope for lunch."
    messages: |
      which days is she out at her club
      when does the bus fetch her
      how much cash does she need to take
      che giorni va al centro diurno
  - question: "notes"
    answer: "When agitated: photo album, Nat King Cole, weak tea with two sugars. Don't correct her about Dad."
    messages: |
      shes upset and pacing what calms her
      how does mum take her cuppa
      she keeps asking when dad is home what do we do
      wat helpt als mam onrustig is
  - question: "notes"
    answer: "Will is with Harker Solicitors. Prepaid funeral plan in the bureau; wants cremation, no hymns."
    messages: |
      where is her testament
      did she want to be buried
      is the funeral already paid
      onde está o testamento da mãe
unanswered: |
  hourly rate for the carers
  name of her regular carer
  do they do overnight stays
  mums nhs number
  what blood pressure pills is she on
  what did the brain scan show
  can i make medical decisions for her
  how much is her pension
  what does the pendant cost
  are the hearing aids insured
  pats phone number
  when is her eye test
  wann kommt der Friseur zu Mama
  qué residencia visitamos
  a-t-elle droit à une carte de stationnement
  when is the stairlift serviced
  what is her house worth
  what size slippers does she take
  is alzheimers hereditary
  why do we dream
  how do hearing aids work
  when did nat king cole die
  how to avoid carer burnout
  exercises for balance
  was ist ein Notar
  does tea have caffeine
  por qué se forma cera en los oídos
  good puzzles for seniors
  remind me to ring mum
  write a thank you to pat
  45 minutes times 14
  today was hard
  tell me something cheerful
  buenos días
  make a blank weekly table
