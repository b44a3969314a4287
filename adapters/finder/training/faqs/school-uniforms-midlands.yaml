entries:
- question: "How do I find my school?"
  answer: "Type its name into School Finder to see its badged items and compulsory list."
  messages: |
    find school
    do u do st annes
    what does he need for year 7
    uniform list
    looking for oakfield academy stuff
- question: "How do I measure for a blazer?"
  answer: "Measure the chest under the arms and add two inches for growth."
  messages: |
    blazer size
    chest is 30 what do i get
    how to mesure him
    should i size up
    want room to grow in the blazer
- question: "Can I come for a fitting?"
  answer: "Yes. Book a slot on the Fittings page in July and August. In other months just walk in."
  messages: |
    try on
    appointment needed?
    book fitting
    can i just turn up in october
    she needs measuring in store
- question: "What does delivery cost?"
  answer: "£3.95, or free over £60."
  messages: |
    p&p
    postage cost
    free delivery?
    how much to post one tie
    min spend for free shipping
- question: "When should I order for September?"
  answer: "By 5 August to be sure of delivery before term."
  messages: |
    deadline
    last date for back to school
    is end of july too late
    cut off for sept
    when do i need to order by
- question: "Can I return items?"
  answer: "Within 60 days, unworn and tagged, using the free label on our Returns page. Embroidered names cannot be returned."
  messages: |
    returns
    too small need to send back
    took tags off can i return
    return label
    has her initials on can it go back
- question: "Do you sell name labels?"
  answer: "Fifty iron-on or sew-in labels cost £7."
  messages: |
    name tapes
    iron on labels
    he loses everything need name tags
    lables price
    sew in ones?
- question: "Do you take council vouchers?"
  answer: "Yes, in the shop only."
  messages: |
    uniform grant
    council voucher online?
    got a voucher from the council
    where can i spend the clothing grant
    accept hardship vouchers
- question: "Do you sell second-hand uniform?"
  answer: "The Pre-loved rail in our shop is half price. Donations are welcome at the till."
  messages: |
    second hand
    used blazers
    donate old uniform
    preloved
    got outgrown jumpers do you want them
- question: "Do you have sensory-friendly clothes?"
  answer: "Our Easy range has flat seams, no labels and Velcro fastenings."
  messages: |
    autism friendly
    son hates seams
    velcro shirts
    sensory
    she cant do buttons
- question: "Can blazers be machine washed?"
  answer: "Yes, at 30 degrees. Do not tumble dry."
  messages: |
    wash blazer
    tumble dryer ok?
    dry clean only?
    what temp for blazer
    can jacket go in machine
- question: "Do you sell shoes?"
  answer: "Only black plimsolls, at £6."
  messages: |
    school shoes
    pumps for pe
    plimsoles
    trainers?
    any footwear
- question: "When is the shop open?"
  answer: "Monday to Saturday, 9 to 5."
  messages: |
    opening times
    open sat?
    what time u shut
    sundays
    opening hours pls
- question: "Can I spread the cost?"
  answer: "Orders over £45 can be paid in three parts with Klarna."
  messages: |
    klarna
    pay in 3
    3 kids cant afford it all at once
    instalments
    buy now pay later
unanswered: |
  school finder wont load
  badge is the old logo
  size 34 out of stock when back
  skirt lengths
  no fitting slots left
  no confirmation for my fitting
  spent 70 still charged postage
  deliver to jersey?
  ordered in july still not here
  when does term start
  returned 3 wks ago no refund
  return label link broken
  name spelt wrong on labels
  labels peeled off
  till refused my voucher
  how much is the council grant
  any preloved in 28 right now
  will you collect donations from my house
  easy range biggest size
  velcro stopped sticking
  blazer bobbled after one wash
  get ink out of a shirt
  plimsolls came two left feet
  do plimsolls have latex
  shop was shut at 3
  bank holiday hours
  klarna declined me
  scouts uniform
  leavers hoodies
  im a head teacher want to change supplier
  lunch boxes
  saturday job
  track order
  discount code
  wheres the car park
  change address
  do you take up trousers
  hiya hun
  Gemma Price
  07700900871
  someone ring me
  navy
  age 9
  thanks x
  order 30418
  ridiculous
  real person
  password reset
  unsubscribe
  hang on
  free school meals
  hello??
  gum shield
  yep
  receipt copy
