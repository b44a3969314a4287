entries:
  - question: "halls agreement: Guests"
    answer: "One overnight visitor for no more than three nights in any fortnight, registered at the lodge."
    messages: |
      can my boyfriend stay the week
      two mates want to crash after a gig
      do i have to sign someone in
      darf jemand bei mir übernachten
  - question: "halls agreement: Prohibited items"
    answer: "Candles, fan heaters, deep fryers and e-scooters are not permitted. Tampering with detectors: £100."
    messages: |
      room is freezing can i plug in a blow heater
      fine for a sock on the smoke alarm
      tealights ok?
      puedo guardar el patinete en mi cuarto
  - question: "halls agreement: Period"
    answer: "40 weeks to 28 June, inclusive of winter and spring vacations. Vacate by 10.00."
    messages: |
      do i have to clear out at easter
      when do i move out
      can i stay over xmas
      jusqu'à quand j'ai ma chambre
  - question: "course guide: Late work"
    answer: "Five marks are deducted per day; after five days a zero is recorded."
    messages: |
      what if i hand in tomorrow instead
      essay is a week overdue is it worth submitting
      penalty for missing dedline
      cosa succede se consegno in ritardo
      my laptop died and i uploaded it 2 days after, how much do i lose
  - question: "course guide: Assessment"
    answer: "Essay 2,500 words (40%), examination (60%). Pass mark 40. Bibliography is not counted."
    messages: |
      how long does the paper have to be
      what do i need to not fail
      do references go in the wordcount
      сколько весит экзамен в оценке
  - question: "course guide: Resits"
    answer: "One further attempt is offered in August, capped at the pass mark."
    messages: |
      i bombed the exam what now
      can i get a top grade second time round
      when are retakes
      wanneer is de herkansing
  - question: "course guide: Attendance"
    answer: "Seminars are compulsory; three absences trigger a review. Lectures are recorded."
    messages: |
      how many classes can i skip
      overslept, can i watch it later
      do i have to go to the small groups
      posso faltar às aulas
  - question: "funding letter"
    answer: "Maintenance of £6,900 is paid in thirds on 22 September, 8 January and 20 April."
    messages: |
      im broke when is the next money
      how much loan do i get this year
      does it all come at once
      wann kommt mein Studiengeld
  - question: "funding letter: Repayment"
    answer: "Nothing is due until income exceeds £27,000; then 9% of the surplus. Written off after 30 years."
    messages: |
      when do i start paying it back
      what if i never earn much
      does the debt ever go away
      cuándo devuelvo el préstamo
  - question: "cafe contract: Hours"
    answer: "Twelve hours weekly at £11.60. Sundays at time and a half. Swaps need 24 hours' notice."
    messages: |
      what do i earn at work
      is sunday shift worth more
      can i trade tomorrows shift with kai
      je gagne combien de l'heure
  - question: "cafe contract: Perks"
    answer: "One meal per shift over five hours. Gratuities are pooled and shared monthly."
    messages: |
      do i get fed at work
      can i keep what a customer gives me
      when do tips get payed
      come si dividono le mance
  - question: "library notice"
    answer: "Loans: 15 items for three weeks. Short-loan titles 24 hours, 50p per hour overdue."
    messages: |
      how many books can i take
      forgot to bring back the overnight textbook whats it costing
      how long can i keep a book
      на сколько дают книги
  - question: "notes"
    answer: "Tutor: Dr Amani, room B214, drop-in Wednesdays 2–4."
    messages: |
      whos my advisor
      when can i pop in to see my tutor
      where is amanis office
      wann ist die Sprechstunde
  - question: "notes"
    answer: "Flat kitty £5 a week to Jo. My shelf is second from top. I do bins on Mondays."
    messages: |
      whats my chore
      who do i give the money for loo roll
      which bit of the fridge is mine
      qual é a minha tarefa no apartamento
unanswered: |
  how much is my room per week
  can i swap rooms
  where is the laundry
  what date is the exam
  which referencing style do we use
  what mark did i get on the essay
  how do i change modules
  how much is tuition
  do i get paid holiday at the cafe
  how do i quit the job
  library hours on sunday
  my student number
  wie komme ich ins Uni-WLAN
  hay gimnasio en la residencia
  c'est quand la remise des diplômes
  when does my railcard expire
  jos surname
  can i do a year abroad
  how to write a good intro
  best way to revise
  cheap meals for students
  how do smoke alarms work
  how to make latte art
  oldest university in the world
  was ist ein Plagiat
  how to stop oversleeping
  cómo funciona el interés compuesto
  who invented libraries
  6900 / 3
  quiz me on capitals
  wake me at 8
  i cant be bothered today
  write a text to mum
  yo
  traduci library in italiano
