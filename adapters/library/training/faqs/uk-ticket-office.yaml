entries:
- question: "When do I get my tickets?"
  answer: "They appear in the app 48 hours before the event. We do not post paper tickets."
  messages: |
    booked last month still no barcode
    do they come by post
    nothing in my inbox to print
    where r my tix
    wann bekomme ich die karten
- question: "Can I get a refund if I cannot go?"
  answer: "No, but you can resell at face value through our Fan Exchange."
  messages: |
    got covid cant make it
    bought too many want to sell one
    money back? plans changed
    how does resale work
    no puedo ir quiero devolverlas
- question: "What if an event is cancelled?"
  answer: "We refund your card automatically within ten days, fees included."
  messages: |
    band pulled the tour
    gig called off do i need to claim
    do i get booking fee back if its axed
    show not happening wheres my money
    concert annulé
- question: "What if it is postponed?"
  answer: "Tickets stay valid. You have 14 days to ask for a refund instead."
  messages: |
    date moved to october and im away
    rescheduled do old tickets work
    they changed the day
    new date no good for me
    concerto rinviato
- question: "Can I send a ticket to a friend?"
  answer: "Use Transfer in the app until doors open."
  messages: |
    mate is arriving later than me
    bought for my daughter how does she get them
    put it on someone elses phone
    transfer tix
    передать билет другу
- question: "What fees do you add?"
  answer: "A 9% booking fee, capped at 6 pounds a ticket."
  messages: |
    why is total more than the price shown
    whats this extra 4.50
    service charge
    ur fees are a rip off how much r they
    gebühren
- question: "How many can I buy?"
  answer: "Six per person per event."
  messages: |
    need 8 wont let me
    ticket limit
    max per order
    can i get five in one go
    hoeveel kaartjes max
- question: "It is sold out. What now?"
  answer: "Join the waiting list on the event page and we text if seats come back."
  messages: |
    missed out any returns
    none left gutted
    waitlist
    tell me if more come up
    complet il reste une chance
- question: "How do I book accessible seats?"
  answer: "Fill in the access form for wheelchair spaces and a free companion ticket."
  messages: |
    mum uses a wheelchair
    carer go free?
    disabled booking
    i cant do stairs and need my PA with me
    silla de ruedas
- question: "How does presale work?"
  answer: "Front Row members pay 20 pounds a year and can buy a day early."
  messages: |
    how to get in before general sale
    what is front row
    early access
    membership cost
    want first dibs on big gigs
- question: "Can children attend?"
  answer: "Under-14s need an adult and cannot go in standing areas."
  messages: |
    taking my 10 year old
    can a 13yo go alone
    kids in the pit?
    age rules
    mit kindern erlaubt
- question: "What does restricted view mean?"
  answer: "A pillar or rail hides part of the stage, so the seat is cheaper."
  messages: |
    whats RV on the map
    why is row c so cheap with a warning
    will i see anything from limited view
    obstructed seat meaning
    visibilité réduite
- question: "Can I change seats?"
  answer: "You can swap to seats of equal or higher price for 3 pounds until a week before."
  messages: |
    picked the wrong row
    upgrade to stalls
    want to move closer
    exchange balcony for something better
    cambiare posto
- question: "What if my phone dies?"
  answer: "Show photo ID at the venue box office for a paper pass."
  messages: |
    no smartphone how do i get in
    battery on 2% and im in the queue
    phone nicked and gig is tonight
    screen smashed cant show code
    handy leer was tun
- question: "I bought from another website."
  answer: "We cannot verify or help with tickets from other sellers."
  messages: |
    is my viagogo ticket real
    got it off a guy on facebook can u check
    stubhub order problem
    tout sold me one is it valid
    comprei em outro site
unanswered: |
  what time do doors open
  who is the support act
  what time does it finish
  bag size allowed
  can i take a camera
  parking at the arena
  is there a bar
  dress code
  lost my coat at the gig
  sound was awful i want to complain
  will you pay my hotel since it was cancelled
  refund went to a closed card
  when do i get paid for my resale
  transferred to wrong email undo it
  presale code not working
  end my front row membership
  what number am i on the waiting list
  kicked out of the online queue
  payment taken but no order
  klarna?
  do you take amex
  gift vouchers
  nhs discount
  vat receipt
  whats in the vip package
  meet and greet
  is there strobe lighting
  signed performance dates
  when does the summer festival go on sale
  how much are saturday tickets
  why did the price jump while i was looking
  app wont let me log in
  change my email
  delete account
  sell tickets for my own event
  phone number
  steward jobs
  tour t shirts
  do you sell train tickets
  hiya
  row f
  as i said
  is that it
  last tube home
  gibt es eine garderobe
  vendez-vous une assurance
