entries:
- question: "How much is cockroach treatment?"
  answer: "Rs 899 for a 1 BHK, Rs 1,099 for a 2 BHK and Rs 1,299 for a 3 BHK."
  messages: |
    cockroach
    2bhk roach rate
    kitchen full of small cockroches
    gel treatment cost
    cocroach price 1 bhk
- question: "Do you treat bed bugs?"
  answer: "Yes, in two visits 15 days apart, for Rs 900 a room."
  messages: |
    bed bugs
    mootai poochi in cot
    bedbug how many visits
    bugs in mattress biting at night
    per room bedbug charge
- question: "Do you treat termites?"
  answer: "Yes, by drilling and injecting at Rs 12 a square foot, with a five-year warranty."
  messages: |
    termite
    white ants eating door
    karayan treatment rate
    termite warranty years
    drilling needed for termits?
- question: "Can you get rid of rats?"
  answer: "We place locked bait boxes and seal entry holes for Rs 1,500."
  messages: |
    rats
    mouse in false ceiling
    rodent control price
    eli problem
    how u catch rat
- question: "Is it safe for children and pets?"
  answer: "The gel is. After spraying, keep children and pets out for four hours."
  messages: |
    baby at home
    safe for dog?
    harmful to kids
    when can cat come back inside
    child safe chemical ah
- question: "How do I prepare?"
  answer: "Cover food and clear the space under the sink. You need not empty cupboards."
  messages: |
    remove vessels?
    what to do before u come
    should i empty kitchen
    preparation
    need to cover food items?
- question: "How long does a visit take?"
  answer: "About 45 minutes. Termite work takes a full day."
  messages: |
    how much time
    duration
    will it finish in 1 hr
    termite job how many hours
    how long ur man will be here
- question: "When can I mop?"
  answer: "After 24 hours. Do not wipe off the gel dots."
  messages: |
    mopping after
    can maid clean today
    wipe the brown dots?
    when to wash floor
    cleaning after treatment
- question: "What if pests come back?"
  answer: "Within 90 days, tap Free Revisit on your booking."
  messages: |
    came again
    still seeing them after 3 weeks
    free revisit
    guarantee if they return
    done last month again roaches
- question: "How do I book?"
  answer: "Choose a slot on the Book page, any day from 8 to 7."
  messages: |
    book
    sunday slot
    send someone tomorrow
    need appointment
    evening 6 possible
- question: "Can I reschedule?"
  answer: "Move or cancel free in My Bookings until three hours before."
  messages: |
    reschedule
    cancel booking
    not at home tmrw change date
    postpone
    cancellation charge
- question: "Is there a yearly contract?"
  answer: "Rs 2,999 covers three visits for cockroaches and ants."
  messages: |
    amc
    annual plan
    yearly how many visits
    regular service contract
    whats covered in 2999
- question: "Do you remove bees or snakes?"
  answer: "No. Please call the fire service or the forest department."
  messages: |
    snake
    honey comb in balcony
    bee hive removal
    cobra in garden who to call
    u catch snakes?
- question: "How do I pay?"
  answer: "After the job, by UPI or cash."
  messages: |
    gpay
    advance needed?
    payment after work?
    cash ok
    how to pay
unanswered: |
  cockroach rate for restaurant
  he charged 1500 for 2bhk
  second bedbug visit not done
  mattress got stained by spray
  tiles cracked while drilling
  termite warranty card not given
  dead rat smell now
  bait box missing
  my dog ate the gel
  safe for asthma patient?
  chemical name
  should power be off
  he finished in 5 mins and left
  how many people will come
  floor is sticky even after mopping
  gel dots fell off
  revisit button not showing
  revisit booked nobody came
  slot page error
  technician 2 hours late
  you rescheduled without telling
  unable to cancel
  amc second visit overdue
  shift amc to new flat
  forest department number
  paid gpay again asking
  gst bill
  lizards
  mosquito fogging
  pigeon net
  deep cleaning
  water tank wash
  do u come to chengalpattu
  sell spray bottle
  job vacancy
  licence copy
  coupon
  wood borer
  vanakkam
  Lakshmi Narayanan
  9840017263
  call pannunga
  seri
  velachery
  sir sir
  thanks pa
  supervisor
  he left his bag
  tamil la pesunga
  plumber
  will confirm
  association tie up
  happy pongal
  no need
  B block
