entries:
- question: "How do I pay for parking?"
  answer: "Enter the location code from the sign, choose your car and how long, then pay."
  messages: |
    pay for parking
    just parked what now
    how does it work
    need 2 hours
    first time useing this
- question: "Where is the location code?"
  answer: "It is five digits on the green signs. You can also tap Nearby in the app."
  messages: |
    location number
    cant see a code
    what do i put for location
    which car park am i in
    wheres the 5 digits
- question: "Can I extend my stay?"
  answer: "Tap Extend before the session ends, up to the site's maximum stay."
  messages: |
    extend
    running late
    add another hour
    stuck at dentist need more time
    top up without going back to car
- question: "I entered the wrong registration."
  answer: "Tap Edit Vehicle while the session is running. It cannot be changed afterwards."
  messages: |
    wrong reg
    paid for wifes car by mistake
    typo in number plate
    put O instead of zero
    fix reg on yesterdays parking
- question: "I got a parking fine."
  answer: "We do not issue or cancel fines. Appeal to the operator named on the notice and attach our receipt."
  messages: |
    pcn
    got a ticket but i paid
    appeal
    cancel this fine
    £60 letter came who do i talk to
- question: "How do I get a receipt?"
  answer: "VAT receipts are under History."
  messages: |
    receipt
    vat invoice
    need it for expenses
    proof i paid
    reciepts for last month
- question: "Is there a fee?"
  answer: "20p a session, plus 15p if you choose a text reminder."
  messages: |
    whats the 20p
    service charge
    why 35p more than the sign
    do texts cost
    booking fee?
- question: "Do I display anything?"
  answer: "No, wardens check your number plate."
  messages: |
    ticket in window?
    how does warden know
    nothing on dash ok?
    need to print?
    do i display
- question: "Can I get money back if I leave early?"
  answer: "No, unused time is not refunded."
  messages: |
    left early
    refund unused time
    paid all day stayed an hour
    money back for the rest?
    finished sooner do i get difference
- question: "How do I add or remove a car?"
  answer: "Under Account, Vehicles. You can save five."
  messages: |
    new car
    add vehicle
    sold my car take it off
    how many cars can i have
    put hire car on
- question: "How do I change my card?"
  answer: "Under Account, Payment. Apple Pay and Google Pay work too."
  messages: |
    update card
    apple pay
    card expired
    use different bank card
    google pay?
- question: "Can I pay without a smartphone?"
  answer: "Yes, ring the automated line on 0330 555 0142."
  messages: |
    no smartphone
    pay by phone call
    dad cant do apps
    number to ring and pay
    basic nokia how do i park
- question: "Can I reserve a space?"
  answer: "No, you pay on arrival and spaces are first come, first served."
  messages: |
    prebook
    reserve space
    book for saturday
    guaranteed spot?
    parkplatz reservieren
- question: "Do Blue Badge holders pay?"
  answer: "It depends on the site. The rule is on the sign and under Site Info in the app."
  messages: |
    blue badge
    disabled free?
    mum has a badge do we pay
    disability parking charge
    where do i check badge rules
unanswered: |
  payment wont go through
  paid twice same session
  code not recognised
  nearby map is blank
  extend button greyed out
  max stay at station road
  edit vehicle gives error
  wrong location paid
  how long do appeals take
  will a fine affect my credit
  session missing from history
  company name on receipt
  paid for reminder never got it
  charged 20p three times
  warden says im not on his system
  stop button not working
  car park was shut after i paid
  wont accept irish plate
  car on my account i dont know
  new card keeps declining
  do u take amex
  phone line cuts off
  is the call charged
  how busy is it saturdays
  height limit
  how do i apply for a blue badge
  someone in disabled bay without badge
  ev charging
  resident permit
  season ticket
  barrier wont lift
  car got scratched
  ulez
  delete account
  forgot password
  rent out my drive
  machine ate my coins
  fleet account
  hiya
  YK19 TXB
  07700900693
  Mr Okafor
  ring me now
  daylight robbery
  ta
  operator
  welsh language
  toilets near
  jobs
  40218
  oh ffs
  sorted now
  anyone
  unsubscribe emails
  k bye
