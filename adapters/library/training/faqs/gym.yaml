entries:
- question: What does membership cost?
  answer: 39 a month, or 390 for a year. There is no joining fee.
  messages: |
    how much is it per month
    membership prices
    is there a sign up fee
    yearly rate?
    thinking about joining with the new year and all, whats the damage per month
- question: How do I cancel my membership?
  answer: Write to us one month before you want to leave.
  messages: |
    i want to quit the gym
    whats the notice period
    stop my direct debit im moving away
    Hi there, I've been a member since March but I'm not really using it so would like to cancle
- question: Can I freeze my membership?
  answer: Yes, for up to three months a year, at 5 a month.
  messages: |
    broke my leg can i put it on hold
    pause for august
    going travelling for 2 months dont want to pay
- question: When are you open?
  answer: Weekdays 6 to 22, weekends 8 to 20.
  messages: |
    open sundays?
    how early can i come in
    r u 24 hours
- question: Can I try the gym first?
  answer: Your first visit is free. Just bring an ID.
  messages: |
    free trial?
    id like to have a go before signing up
- question: Which classes do you run?
  answer: Yoga, spinning, boxing and pilates, all included. Book in the app.
  messages: |
    do you do yoga
    class timetable
    are spin classes extra
- question: Do you have personal trainers?
  answer: Yes, at 45 an hour. The first session is half price.
  messages: |
    i want a PT
    one to one coaching cost
    can someone train me personally
- question: Is there a minimum age?
  answer: You must be 16, or 14 with a parent.
  messages: |
    can my son come hes 15
    age limit
- question: Are there showers and lockers?
  answer: Yes. Bring your own padlock and towel.
  messages: |
    can i shower there
    where do i leave my stuff
    do i need a padlock
- question: Can I bring a friend?
  answer: Members may bring one guest on Fridays.
  messages: |
    guest pass
    can my wife come along with me once
- question: I lost my card.
  answer: Reception makes a new one for 5.
  messages: |
    cant find my entry card
    need a replacement keycard
unanswered: |
  is there a swimming pool
  do you have parking
  student discount?
  do you sell protein shakes
  i left my headphones there yesterday
  is there a creche
  how busy is it at 6pm
  can i pay cash
  how do i lose belly fat
  i was charged twice this month
  do you have a branch in derby
  the app keeps crashing
  how many squat racks do you have
  i want to work as a trainer with you
  cool see you then
  my trainer didnt show up today
  the showers were cold again
  why did the price go up
  i cancelled but you still took money
  yoga class is always full
  can i transfer my membership to my brother
  my locker is jammed
  what time is the gym quietest
