entries:
- question: "What courses do you run?"
  answer: "General English at 15 hours a week, Intensive at 25, and IELTS preparation. We teach only English."
  messages: |
    i need band 7 can you help
    difference general and intensive
    do you teach irish
    how many hour per week
    que cursos tienen
- question: "How much is tuition?"
  answer: "General is 210 euros a week, Intensive 290 and IELTS 310."
  messages: |
    price for 4 week general
    how much cost study
    fees pls
    i have 1000 euro how many weeks i can
    quanto custa o intensivo
- question: "When can I start?"
  answer: "Any Monday. Complete beginners start on the first Monday of the month."
  messages: |
    next intake
    i arrive 12 march can begin after?
    must i wait for september
    zero english when is first day
    wann kann ich anfangen
- question: "How do you find my level?"
  answer: "With a free online test and a ten-minute interview."
  messages: |
    i dont know if i am b1 or b2
    placement exam
    i understand but speak bad, which group for me
    is level test free
    test de niveau
- question: "Do you help with visas?"
  answer: "We issue a visa letter after full payment for courses of 25 weeks. We cannot apply for you."
  messages: |
    embassy want paper from school
    acceptance letter when
    you do the visa for me?
    i am from mongolia need document for study permit
    нужно письмо для визы
- question: "What if my visa is refused?"
  answer: "Send the refusal letter and we refund everything except 150 euros."
  messages: |
    embassy say no, my money?
    visa denied refund
    i afraid pay and then they reject me
    how much you keep if no visa
    visto negado e agora
- question: "Where can I stay?"
  answer: "Host families cost 240 euros a week with dinner. Residence rooms cost 280."
  messages: |
    i need room
    homestay price
    want live with irish family
    do you have dormitory
    meals with the host included?
- question: "How big are classes?"
  answer: "Ten students on average and never more than fourteen."
  messages: |
    how many people in group
    is it crowded
    my last school had 25 in a room and i never spoke
    max class size
    quanti studenti per classe
- question: "What is the timetable?"
  answer: "Weekdays from 9:00, ending at 12:15 or 15:00 for Intensive. There are no evening or weekend classes."
  messages: |
    i work mornings have night class?
    saturday lessons
    what time finish
    shedule
    cours du soir
- question: "Is there an age limit?"
  answer: "You must be 18. There is no upper limit."
  messages: |
    my daughter is 15
    am i too old at 62
    summer camp for teens?
    minimum age
    tengo 17 puedo ir
- question: "Do I get a certificate?"
  answer: "Yes, showing your level, if you attend at least 85% of classes."
  messages: |
    diploma at the end?
    my boss wants proof i finished
    attendance needed for cert
    you give paper with my level
    zertifikat
- question: "Can I take holidays?"
  answer: "One week for every eight studied, with two weeks' notice."
  messages: |
    want go home for my sisters wedding
    pause course one week
    vacation rules
    can i have break for travel europe
    how ask time off
- question: "Are books included?"
  answer: "No, the coursebook is 40 euros per level."
  messages: |
    need buy materials?
    textbook cost
    why 40 euro on my bill for book
    is book free
    livre inclus
- question: "Are there activities?"
  answer: "Free conversation club on Thursdays and Saturday trips for about 30 euros."
  messages: |
    how to make friends
    excursions
    anything after class
    i come alone and worry to be bored on weekend
    speaking club when
- question: "Can you meet me at the airport?"
  answer: "Transfers from Dublin Airport cost 85 euros. Book a week ahead."
  messages: |
    someone pick me up?
    transfer price
    first time abroad scared to find the way when i land
    driver from airport
    flughafenabholung
unanswered: |
  my class is too easy i want change
  teacher speaks too fast
  can i sit the ielts exam at your school
  my ielts result is late
  online test page froze
  how much bank balance for visa
  how long embassy takes
  can i work while studying
  help me find job
  irp appointment
  host family has a cat and im allergic
  can my husband share my room
  heating broken in residence
  lost my certificate
  name wrong on my letter
  driver is not here
  i am sick today
  pay in instalments?
  bank details for transfer
  scholarship
  discount for two friends
  refund because i got job at home
  online lessons?
  private one to one
  are teachers native
  how many brazilians in school
  are you accredited
  medical insurance included
  student card for bus
  address of school
  reception phone
  prayer room
  free trial lesson
  i am agent want partnership
  celta training
  is school closed on st patricks
  wheelchair access
  hello teacher
  i no understand
  and for my friend
  yes that
  present perfect explain pls
  is it always raining
  hay cocina en la escuela
  wird bildungsurlaub anerkannt
  posso pagare con paypal
