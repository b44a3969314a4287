entries:
- question: What is the Aero frame?
  answer: Aero is our lightest frame, of titanium, 9 grams, with flexible hinges. It suits people who wear glasses all day.
  messages: |
    tell me about aero
    which one is the titanium one
    i need very light glasses as i wear them whole day
    aero frame features
- question: What is the Terra frame?
  answer: Terra is a bold frame of plant-based acetate in six colours. It is sturdy and holds thick lenses.
  messages: |
    terra details
    what colors does terra come in
    i have thick lenses need a sturdy frame
- question: How do Aero and Terra differ?
  answer: Aero is thin metal and lighter. Terra is acetate and tougher.
  messages: |
    aero vs terra
    whats the difference between both frames
    which is better terra or aero
- question: How much do glasses cost?
  answer: Glasses with single-vision lenses start at 95. Varifocals start at 245.
  messages: |
    price of glasses
    how much for varifocals
    what is the cost of aero frame
    i want to know rate for one pair with power -2.5
    Price pls
    Sir I want to know the prise of glases for my father he is 62 and needs for reading
- question: Can I try frames at home?
  answer: Yes. Choose five frames and keep them for seven days, free.
  messages: |
    home trial
    can i try before buying
    how does the 7 days try on thing work
    i want to test few frames first
- question: How do I find my frame size?
  answer: Read the three numbers inside your old glasses, or use our size guide.
  messages: |
    which size will fit me
    i have a wide face dont know the size
    frame size chart
    my old glasses says 52 18 140 wich one should i take
- question: Can I pay monthly?
  answer: Orders over 150 can be paid in three or six instalments without interest.
  messages: |
    emi available?
    is there any finance option for glasses
    can i pay half now half later
- question: Where is my order?
  answer: Use the link in your confirmation e-mail to follow it.
  messages: |
    order status
    i ordered glasses on 3rd when will i get
    track my glasses
    Hi I placed an order and want to know if it is shipped
- question: My order is late.
  answer: We are sorry. Write to us with the order number and we will chase the lab.
  messages: |
    its 3 weeks and still no glasses
    why so much delay in my order
    not recieved yet, was promised for tuesday
    I had ordered on 2nd of last month and till today nothing is came, what is this
- question: How do I cancel?
  answer: You can cancel until we cut your lenses, usually within a day.
  messages: |
    cancel the order
    i ordered wrong frame by mistake want to cancel it
- question: Can I return or exchange my glasses?
  answer: Yes, within 30 days, for any reason.
  messages: |
    glasses are not comfortable i want to return
    exchange for other frame
    I want my money back these make me dizzy
    i got the glasses yesterday but they dont suit me can u exchnage
- question: Is there a warranty?
  answer: Frames and coatings are covered for two years.
  messages: |
    hinge broke after 8 months
    how long is the guarentee
    warranty on terra?
- question: Do you have stores?
  answer: We have showrooms in Leeds, York and Bristol.
  messages: |
    any shop in london
    where can i see the frames physically
    nearest showroom
    do you have a outlet in york
    I am staying in Sheffield is there any place i can come and see the frames before i oder
- question: Do you sell sunglasses?
  answer: Yes, every frame can be had with tinted or polarised lenses.
  messages: |
    i want sunglasses
    polarized shades available?
    need prescription sun glasses
- question: Are there any offers?
  answer: A second pair is half price. Newsletter readers get 10% off.
  messages: |
    any discount
    coupon for first time buyer
    what offers are running on glasses now
- question: Can someone call me?
  answer: Leave your number and an optician will call within a day.
  messages: |
    pls call me back
    want to talk with an optician
    i need to speak to somebody
- question: Who are you?
  answer: Lumo was founded in 2015 by two opticians, and sells straight from its own workshop.
  messages: |
    what is lumo
    why should i buy lumo and not specsavers
    about your company
unanswered: |
  do you sell contact lenses
  can i book an eye test
  do you take insurance
  can you put new lenses in my old frame
  how do i clean the glasses
  i need a case only
  my name is Priya and i live in Hull
  do you have kids glasses
  what does cyl mean on my prescription
  i want to become your dealer
  need invoice copy
  i am not able to login
  do you ship to dubai
  I already have glasses from another shop
  payment failed but money gone
  what is the weight of the box
  hello is anybody there i have a question
  are the lenses made of glass or plastic
  send me some pictures
  i will buy next month
  instalment option is not coming at checkout
  the home trial box had only four frames
  why is the price higher than yesterday
  i got a call from your number who was it
  discount code is showing invalid
  my glasses are slipping from nose
  is the showroom closed due to the floods
  i returned them and courier lost the parcel
  I like the glasses very much
  can i wear these glasses while swimming
  glasses for my wife also
  I am wearing glasses since 10 years
  aero is out of stock in black
  difference between blue light and anti glare coating
  i cancelled by mistake can you restore the order
