entries:
  - question: "employer letter: Leave"
    answer: "Leave commences 6 March. Full salary for 18 weeks, then the statutory rate to week 39; the remainder unpaid."
    messages: |
      when does my pay drop
      what date do i stop work
      do i get anything in the last months off
      wie lange bekomme ich volles Gehalt
  - question: "employer letter: Return"
    answer: "Eight weeks' notice is required to alter the return date. Enhanced pay is recoverable if you resign within six months."
    messages: |
      thinking of not going back, do i owe them
      want to start again earlier how much warning
      if i quit after 3 months back what happens
      tengo que devolver dinero si renuncio
  - question: "employer letter: Contact days"
    answer: "Up to ten days may be worked at normal pay without ending the leave."
    messages: |
      boss asked me in for a training day will it mess up my mat leave
      how many kit days
      am i payed for popping in
      je peux travailler quelques jours pendant le congé
  - question: "birth record"
    answer: "Born 21 March, 04.12, at 39 weeks by ventouse. 3,380 g, 51 cm."
    messages: |
      how heavy was ivy when she arrived
      my aunt wants to do her star chart, what time was she born
      how far along was i
      сколько весила Айви при рождении
  - question: "health visitor notes: Feeding"
    answer: "Tongue tie divided on day 9. Vitamin D, one drop daily. No solids before six months."
    messages: |
      what supplement does the baby get
      mother in law wants to give her rice at 4 months, what were we told
      when was her tongue snipped
      quando iniziamo le pappe
  - question: "health visitor notes: Skin"
    answer: "Eczema behind the knees. Emollient three times daily; hydrocortisone for five days at most. Avoid bubble bath."
    messages: |
      how long can i use the steroid cream
      red patches on her legs are back what did the nurse say
      can she have bubbles in the tub
      hoe vaak moet ik haar insmeren
  - question: "health visitor notes: Appointments"
    answer: "Second immunisations 13 June, 10.20, Elm Surgery. Bring the red book."
    messages: |
      when are her next shots
      what do i take to the jabs
      where is the vacination
      quando são as próximas vacinas
  - question: "car seat manual: Limits"
    answer: "Rearward facing, 40–83 cm, up to 13 kg. Remove the insert at 60 cm."
    messages: |
      when will she outgrow the carseat
      can she face the front
      when does the newborn cushion come out
      bis wie viel Kilo geht die Babyschale
  - question: "car seat manual: Safety"
    answer: "Deactivate the passenger airbag. No padded clothing under the harness. Replace after any collision."
    messages: |
      can she ride up front next to me
      snowsuit on in the car?
      someone bumped us at the lights, seat looks fine can we keep it
      puede ir con abrigo en la silla
  - question: "pram manual: Folding"
    answer: "Slide the grey catch and twist the handle. Folded 54 x 44 x 23 cm, 6.8 kg."
    messages: |
      how do i collapse the buggy
      how small does the stroller go
      im at the bus stop and cant get this thing shut
      comment plier la poussette
  - question: "pram manual: Cleaning"
    answer: "Fabrics hand wash at 30 °C; do not tumble. Silicone spray for wheels, never oil."
    messages: |
      she was sick all over the pushchair can i machine it
      wheels squeak
      can the cover go in the dryer
      как стирать чехол коляски
  - question: "notes"
    answer: "Naps about 9, 12.30 and 4. Bath 6.30, white noise, down by 7."
    messages: |
      whats her bedtime routine
      grandad is minding her, when does she sleep in the day
      what time is tub
      a che ora dorme Ivy
  - question: "notes"
    answer: "Borrowed: Moses basket from Cara (back by September), sling from Noor (keep)."
    messages: |
      whose is the bassinet
      do i need to return the carrier
      when does cara want her stuff
      von wem ist die Trage
  - question: "notes"
    answer: "First smile 2 May. Rolled over 19 July at Nan's. First tooth, bottom left, 30 August."
    messages: |
      when did she start teething
      where were we when she first flipped over
      date of her first grin
      quando nasceu o primeiro dente
unanswered: |
  how long is toms paternity leave
  can i go back part time
  do i build up holiday while off
  ivys blood group
  what did she weigh last week
  result of her hearing test
  which formula do we use
  is the car seat approved for planes
  does the pram take a buggy board
  how do i pair the monitor
  when does nursery start
  how much child benefit do we get
  wo ist die Geburtsurkunde
  qué talla de pañal usa
  nom de ma sage-femme
  what day is baby swimming
  when did she first crawl
  who gave us the rabbit toy
  why do babies hiccup
  what causes eczema
  how do airbags work
  what is white noise
  meaning of the name ivy
  how do vaccines work
  warum haben Babys blaue Augen
  which country has longest parental leave
  canciones de cuna famosas
  how many teeth do adults have
  3380 g in pounds
  write a birth announcement
  remind me to buy wipes
  so tired i could cry
  make up a lullaby
  coucou toi
  timer 20 min
