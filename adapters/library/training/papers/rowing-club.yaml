entries:
  - question: "rules: Membership"
    answer: "Senior £340, student £150, cox free. Subscriptions fall due 1 April and may be paid quarterly."
    messages: |
      what are the yearly fees
      im at uni is it cheaper
      i only steer do i pay
      kann ich den Beitrag in Raten zahlen
  - question: "rules: Competence"
    answer: "Members must swim 50 m clothed and complete a capsize drill before sculling unaccompanied."
    messages: |
      im a weak swimmer is that an issue
      what do i need before taking a single out alone
      do i have to practise falling in
      hace falta saber nadar
  - question: "rules: Guests"
    answer: "Visitors may row three times a year at £10, accompanied by a member."
    messages: |
      my brother is in town can he come in the boat
      how often can a friend join
      price for a non member
      je peux amener un ami
  - question: "safety plan: Flags"
    answer: "Red: no boating. Amber: experienced crews only. No outings when the far bank is not visible."
    messages: |
      its really foggy can we go
      im a beginner and its orange today
      what does the red one mean
      можно ли выходить в туман
  - question: "safety plan: Darkness"
    answer: "White lights fore and aft from dusk. Juniors may not boat after sunset."
    messages: |
      what lamps do i need for 6am in winter
      can the under 18s train in the dark
      evening outing anything to fit on the boat
      servono le luci di sera
  - question: "safety plan: Navigation"
    answer: "Keep to starboard. Use the centre arch. Turn no closer than 200 m to the weir."
    messages: |
      which side of the river
      which gap in the bridge do i take
      where do we spin at the bottom end
      aan welke kant moet ik varen
  - question: "safety plan: First aid"
    answer: "Defibrillator in the lobby. Foil blankets in each launch. Incidents are logged within 24 hours."
    messages: |
      someone collapsed wheres the aed
      we flipped yesterday do i need to report
      shes shivering after going in, where are the warm wraps
      onde está o desfibrilhador
  - question: "boathouse notes: Fleet"
    answer: "Heron | single | 60–75 kg\nOtter | single | 80–95 kg\nKestrel | double | race crews only"
    messages: |
      im 88 kilos which boat
      can anyone take kestrel
      scull for a light person
      welches Boot passt bei 65 Kilo
  - question: "boathouse notes: Damage"
    answer: "Tag the rigger and enter the fault in the blue book. Members are not charged unless reckless."
    messages: |
      i snapped the fin what do i do
      will i have to pay for the scratch
      where to note a broken seat
      rompí un remo, lo pago yo?
  - question: "boathouse notes: Racks"
    answer: "Private craft £180 a year, at owner's risk. The waiting list is about 18 months."
    messages: |
      can i keep my own boat here
      how long for a storage space
      does the club insure my shell
      combien pour stocker mon bateau
  - question: "training: Timetable"
    answer: "Novices Saturday 10.00. Masters Sunday 8.00. Circuits Tuesday 19.00 in the school hall."
    messages: |
      when do beginners go out
      where is land training
      what time for the veterans
      когда тренировка у новичков
  - question: "training: Ergs"
    answer: "Thirty-minute limit when others wait. Reserved for juniors weekdays 16–18."
    messages: |
      can i use the rowing machines at 5 on monday
      how long can i hog the erg
      when do the kids have the machines
      quando sono liberi i remoergometri
  - question: "committee minutes: Regatta"
    answer: "Home regatta 6 June. Each member owes one four-hour duty or £30 in lieu."
    messages: |
      do i have to volunteer
      away on race day can i pay instead
      date of our own event
      wann ist unsere Regatta
  - question: "committee minutes: Bar"
    answer: "Card only from May. Hire for private functions £120, ending at midnight."
    messages: |
      can i have my 40th at the clubhouse
      do they take cash for drinks
      how late can a party go
      kan ik de bar huren
unanswered: |
  boathouse door code
  where do i buy club kit
  who is the captain
  can i pause my membership when injured
  is there car parking
  minimum age for juniors
  what colour is the flag right now
  who can drive the launch
  am i in the crew for sunday
  race entry fees
  are there lockers
  when is the annual dinner
  gibt es eine Sauna
  quién remolca los botes
  y a-t-il un stage d'été
  whats the club 2k record
  where is lost property
  how much does otter weigh
  sculling vs sweep
  how to treat blisters
  what muscles does rowing use
  how does fog form
  how does a defibrillator work
  what do herons eat
  seit wann ist Rudern olympisch
  what to eat before a race
  por qué se dice estribor
  what is a weir for
  340 / 4
  set alarm 5.30
  write a pep talk
  my legs are dead
  funny crew name ideas
  à plus
  2000 m in miles
