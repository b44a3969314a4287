entries:
- question: "How much is a regular clean?"
  answer: "RM30 an hour per cleaner, with a four-hour minimum."
  messages: |
    rate per hour boss
    can book 2 hours only ah
    2 kakak for 4 hrs how much
    part time maid price
    was kostet eine stunde
- question: "What does Basic include?"
  answer: "Floors, dusting, bathrooms, dishes and ironing. We do not cook or mind children."
  messages: |
    can she iron my shirts
    job scope
    toilet wash included or not
    can help look after baby also
    elle fait la cuisine ?
- question: "What is Kilat Deep Clean?"
  answer: "A team of three cleans inside cabinets, the oven and windows, from RM480. It suits moves and renovations."
  messages: |
    just finish reno dust everywhere
    moving out and landlord wants it spotless
    spring cleaning before raya price
    whats in kilat
    limpieza a fondo
- question: "Which areas do you cover?"
  answer: "Kuala Lumpur, Petaling Jaya, Subang and Shah Alam only."
  messages: |
    pj can?
    im in johor bahru
    coverage area
    got service in penang
    do u come to mont kiara kl
- question: "Do cleaners bring supplies?"
  answer: "Use your own, or add our kit with vacuum for RM20."
  messages: |
    i dont have mop
    need prepare anything?
    detergent provided ah
    new house totally empty, they bring tools or not
    produtos incluídos
- question: "Must I be at home?"
  answer: "No. Leave a door code or key instructions in the booking."
  messages: |
    i will be at office
    can leave key with guard
    nobody in the unit ok?
    can i go out while she cleans
    muss ich zuhause sein
- question: "Can I have the same cleaner?"
  answer: "Weekly plans keep the same cleaner. One-off bookings cannot choose."
  messages: |
    last week kakak very good want her again
    dont like different stranger each time
    fixed person possible
    can request who comes
    sempre la stessa persona
- question: "Are cleaners vetted?"
  answer: "All are our own employees, with police checks and valid work permits."
  messages: |
    legal workers?
    can trust or not
    background check
    my mother stays alone and i worry who u send
    freelancers or your staff
- question: "Something got broken."
  answer: "Send photos within 48 hours. We are insured up to RM5,000."
  messages: |
    she cracked my vase
    who pays for damage
    marble top stained by your chemical
    got insurance ah
    разбили зеркало
- question: "The cleaning was poor."
  answer: "Tell us within a day and we redo the missed areas free."
  messages: |
    floor still sticky
    paid 4 hours and toilet still dirty
    not satisfied can come back
    under the bed never touch at all
    mal nettoyé
- question: "Can I reschedule?"
  answer: "Moving or cancelling is free until 6 pm the day before, then RM40."
  messages: |
    tmr cannot change to friday
    cancel fee
    suddenly need to balik kampung, postpone pls
    dont come this morning
    cambiar la fecha
- question: "Do you clean sofas and rugs?"
  answer: "Steam cleaning is RM50 a sofa seat and RM90 a rug."
  messages: |
    3 seater wash price
    kid spilled milo on couch
    carpet shampoo
    my settee smells can u do something
    tapijt reinigen
- question: "Are pets a problem?"
  answer: "Cats are fine. Please keep dogs in a closed room during the visit."
  messages: |
    i have 3 cats
    got dog at home can?
    need to cage my poodle?
    pet friendly or not
    tengo un perro
- question: "How do I pay?"
  answer: "Online when booking, by FPX, card or Touch 'n Go. Cleaners do not take cash."
  messages: |
    tng can
    pay kakak directly after?
    cash ok
    online banking accepted
    pay before or after
unanswered: |
  cleaner still not here
  any slot this saturday
  do you work on public holiday
  earliest start time
  can she stay one more hour today
  how long for 1200 sqft
  aircond servicing
  pest control cockroach
  cut grass also?
  wash my car
  polish marble floor
  dispose old sofa
  how long for sofa to dry
  is your detergent baby safe
  my ring is missing after the visit
  she forgot to return my key
  your vacuum left at my house
  can she speak mandarin
  must i give lunch
  need to tip?
  who pays the condo parking
  guard wants her ic number
  tng deducted but booking failed
  refund not yet receive
  need e invoice
  first timer promo
  weekly plan got discount?
  gift voucher
  office contract quotation
  airbnb linen change
  live in maid agency?
  can i hire her directly
  i want to work as cleaner
  hotline number
  where is your office
  cannot login
  update my address
  how long your company operating
  hi boss
  can or not
  the usual one lah
  wait i check first
  haze bad today?
  best nasi lemak nearby
  faites-vous le pressing
  wie entferne ich kalk
