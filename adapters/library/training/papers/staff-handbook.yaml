entries:
  - question: "handbook: Annual leave"
    answer: "Entitlement is 27 days. Up to five may be carried forward until 31 March."
    messages: |
      how much holiday do i get
      didnt use all my days off do i lose them
      when does leftover pto expire
      wie viele Urlaubstage habe ich
  - question: "handbook: Sickness"
    answer: "Inform your line manager by 9.30. A medical certificate is required from the fourth day."
    messages: |
      woke up with flu who do i tell
      do i need a doctors note for 2 days
      by when must i call in ill
      cuándo necesito justificante médico
  - question: "handbook: Remote work"
    answer: "Attendance is expected Tuesday and Thursday. Work from abroad is limited to 20 days yearly."
    messages: |
      can i wfh friday
      want to do a month from my parents in portugal
      which days must i come in
      je peux télétravailler de l'étranger
  - question: "handbook: Bereavement"
    answer: "Five paid days for immediate family, one day for other funerals."
    messages: |
      my dad died, can i take time
      off for a friends burial?
      is compassionate leave payed
      permesso per lutto quanti giorni
  - question: "handbook: Probation"
    answer: "Six months, during which either party may give one week's notice."
    messages: |
      when am i permanent
      just started and hate it how fast can i quit
      lenght of trial period
      сколько длится испытательный срок
  - question: "expenses: Meals"
    answer: "Up to £30 per day when travelling. Alcohol is not reimbursable."
    messages: |
      can i expense a beer
      food budget on a work trip
      dinner was 45 will i get it all back
      hoeveel mag ik declareren voor eten
  - question: "expenses: Transport"
    answer: "Standard class rail only. Private vehicles at 45p per mile. Taxis after 22.00."
    messages: |
      drove to the client what can i claim
      first class train ok?
      finished at midnight will work pay a cab
      zahlt die Firma ein Taxi
  - question: "expenses: Gifts"
    answer: "Hospitality or gifts above £50 must be entered in the register. Cash is never accepted."
    messages: |
      supplier sent me champagne can i keep it
      client offered football tickets
      customer tried to tip me
      posso aceitar presente de fornecedor
  - question: "IT guide: Lost devices"
    answer: "Report loss to the service desk within two hours for remote erasure."
    messages: |
      left my laptop on the train
      work phone stolen what now
      can they wipe my computer
      perdí el portátil de la empresa
  - question: "IT guide: Software"
    answer: "Install only from the company portal. Personal USB storage is blocked."
    messages: |
      my thumb drive doesnt show up
      how do i get photoshop on here
      can i download any app i like
      ma clé usb ne marche pas
  - question: "benefits: Learning"
    answer: "£700 per annum for courses, books or conferences after manager approval."
    messages: |
      will work pay for a python class
      training budget?
      id like to attend a summit in may who signs off
      c'è un budget per i corsi
  - question: "benefits: Referral"
    answer: "£1,000 is paid once an introduced candidate completes three months."
    messages: |
      do i get anything if my mate is hired
      when does the finders bonus arrive
      reward for recomending someone
      премия за приведённого друга
  - question: "office notes"
    answer: "Visitors sign in on the ground floor and must be escorted. Dogs on Fridays only."
    messages: |
      can i bring my spaniel
      client coming at 2 what do they do on arrival
      can my guest wander round alone
      darf mein Hund mit ins Büro
  - question: "office notes"
    answer: "Showers in the basement, code 2280. Cycle racks behind the loading bay."
    messages: |
      where can i wash after running in
      where do i lock my bike
      changing room pin
      waar kan ik douchen
unanswered: |
  when is payday
  how long is maternity leave
  how many days have i got left
  is there a dress code
  hotel limit on trips
  pension match
  how do i reset my password
  is overtime paid
  can i take a sabbatical
  office wifi name
  when are pay reviews
  can i have a side job
  gibt es ein Jobticket
  hay aparcamiento para coches
  comment réserver une salle
  can i get a second monitor
  when is the xmas party
  who is the first aider
  how to ask for a raise
  is remote work more productive
  how long does flu last
  best way to learn python
  what is phishing
  what to say to a grieving friend
  was ist Burnout
  how is champagne made
  consejos para entrevistas
  is cycling good cardio
  write my out of office
  86 miles times 0.45
  remind me about standup
  ugh mondays
  make this sound more polite
  ciao come va
  draft a linkedin post
