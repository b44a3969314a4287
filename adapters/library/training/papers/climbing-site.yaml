entries:
  - question: "About"
    answer: "Opened in 2018 in a former tram depot. Owned by its employees. 1,400 m² of wall, to 14 m."
    messages: |
      how tall are the walls
      are you part of a chain
      what was the building before
      wie groß ist die Halle
  - question: "About: Setting"
    answer: "One sector is reset every Tuesday, so routes last about eight weeks. Green is easiest, black hardest."
    messages: |
      how often do you change the problems
      which colour should a newbie start on
      will my project still be up in 3 months
      cada cuánto cambian las vías
  - question: "First visit: Registration"
    answer: "All users sign the waiver. Novices may boulder after a ten-minute briefing; ropes require a belay test."
    messages: |
      never climbed can i just turn up
      do i need to prove i can hold a rope
      any forms to fill
      je suis débutant, je peux venir
  - question: "First visit: Equipment"
    answer: "Shoes £4, sizes 28–49. Harness £3. Liquid chalk only. No bare feet."
    messages: |
      i have no gear can i rent
      huge feet, got a 48?
      can i use my powder bag
      можно взять скальники напрокат
  - question: "First visit: Alone"
    answer: "Eight automatic belays serve users of 15 to 130 kg."
    messages: |
      i have no partner can i still go high
      im a big guy 120 kilos will the machine hold me
      how many autobelays
      posso scalare da solo
  - question: "Children: Supervision"
    answer: "Under-14s must be accompanied, two per adult. The upper floor is for adults only."
    messages: |
      can i drop off my 11 year old and go shopping
      bringing 3 kids on my own ok?
      can my son go upstairs
      mag mijn kind alleen klimmen
  - question: "Children: Parties"
    answer: "Ages 6–13, up to twelve, £190 for 90 minutes with instructor. Bring your own food."
    messages: |
      daughter turns 8, do you do birthdays
      can we bring a cake
      how many friends can he invite
      fazem festas de anos
  - question: "Courses: Lead"
    answer: "Two evenings, £75. Participants should top-rope grade 6a. Ropes supplied."
    messages: |
      want to learn clipping as i go up
      am i good enough for the lead class
      do i need my own rope for the course
      was kostet der Vorstiegskurs
  - question: "Courses: Adaptive"
    answer: "First Sunday monthly at 9.00, without music. Hoist available. Carers enter free."
    messages: |
      my autistic son hates noise is there a calm time
      can a wheelchair user have a go
      does his support worker pay
      hay sesiones para personas con discapacidad
  - question: "Terms: Passes"
    answer: "Monthly £46, no joining fee. May be frozen for up to three months on medical grounds."
    messages: |
      broke my wrist can i pause
      how much is unlimited
      any signup cost
      je peux suspendre mon abonnement
  - question: "Terms: Punch cards"
    answer: "Ten entries £105, valid one year, shareable. Not refundable."
    messages: |
      can my girlfriend use my 10 pass
      do the prepaid visits expire
      moving away with 6 left, money back?
      сколько действует абонемент на 10 посещений
  - question: "Terms: Property"
    answer: "Belongings are left at the owner's risk. Found items are held 28 days, then donated."
    messages: |
      left my hoodie last week
      my wallet got taken from the bench will you pay
      how long do you keep lost stuff
      ho dimenticato la borraccia
  - question: "Terms: Conduct"
    answer: "Tops must be worn. No entry after consuming alcohol. Filming requires the consent of those in shot."
    messages: |
      can i climb shirtless
      had a pint at lunch is that ok
      can i record my sends
      darf ich filmen
  - question: "Getting here"
    answer: "Tram 4 to Depot Road. Car park free for three hours; enter your registration at the desk."
    messages: |
      will i get a ticket if i park
      which line stops near you
      how long can the car stay
      welke tram moet ik nemen
unanswered: |
  when do you close tonight
  price of a single entry
  student discount?
  are there showers
  is it busy right now
  do you have yoga
  is there a moonboard
  do you resole shoes
  any outdoor trips
  when is the next comp
  summer camp for kids
  can i climb pregnant at yours
  gibt es ein Café
  hacéis eventos de empresa
  vous vendez des cordes
  is the gym air conditioned
  my card was charged twice
  private coaching rates
  how to get stronger fingers
  what is chalk made of
  who first climbed everest
  how to beat fear of heights
  how to tie a figure eight
  when did climbing join the olympics
  wie lange heilt ein Handgelenk
  what is a worker cooperative
  qué es el free solo
  why did cities remove trams
  105 divided by 10
  remind me to tape up
  text for asking a friend out
  arms are jelly
  14 m in feet
  salut
  pick a number
