entries:
- question: "What is in a tiffin?"
  answer: "Three chapatis, a vegetable, dal, rice and salad."
  messages: |
    what comes in dabba
    how many roti
    rice included?
    thali items
    contents of one meal
- question: "What does it cost?"
  answer: "Rs 95 a meal, or Rs 2,200 for 26 meals. Delivery is included."
  messages: |
    monthly rate
    price
    per tiffin kitna
    delivery extra?
    mess charges for month
- question: "Can I try it first?"
  answer: "Yes, order one trial meal for Rs 60."
  messages: |
    trial
    want to taste before monthly
    sample tiffin
    one day try
    trail meal cost
- question: "Do you serve non-veg?"
  answer: "No, our kitchen is pure vegetarian and uses no egg."
  messages: |
    chicken
    pure veg?
    egg curry available
    nonveg on wednesday pls
    same kitchen cooks meat?
- question: "Do you make Jain food?"
  answer: "Yes, choose Jain for meals without onion, garlic or root vegetables."
  messages: |
    jain
    no onion garlic
    i dont eat kanda lasun
    without potato and roots
    jain option how to select
- question: "When is it delivered?"
  answer: "Lunch between 12 and 1, dinner between 7:30 and 8:30. We close on Sundays."
  messages: |
    lunch time
    dinner comes when
    sunday tiffin?
    timings
    can i get before 1.30
- question: "Where do you deliver?"
  answer: "Hinjewadi, Wakad, Baner and Aundh only."
  messages: |
    kothrud?
    areas
    my pg is in wakad
    hinjawadi office delivery
    which locations u cover
- question: "How do I skip a meal?"
  answer: "Tap the date in your calendar by 9 am for lunch or 4 pm for dinner. Skipped meals carry forward."
  messages: |
    skip today
    no dinner tonight
    going hometown 5 days
    will missed days be adjusted
    pause tiffin
- question: "How do I change my address?"
  answer: "Edit it under Addresses a day ahead. Lunch and dinner can go to different places."
  messages: |
    change address
    lunch office dinner home
    shifted room
    tomorrow send to other place
    2 address possible
- question: "Can it be less spicy?"
  answer: "Choose Mild or Low Oil in Preferences."
  messages: |
    less spicy
    too tikha for me
    kam tel
    acidity problem need mild
    reduce oil pls
- question: "What containers do you use?"
  answer: "Steel tiffins, against a refundable Rs 300 deposit. Hand back the empty one at the next delivery."
  messages: |
    plastic or steel
    deposit why
    what to do with empty box
    is 300 refundable
    packing type
- question: "Where is the menu?"
  answer: "The week's dishes go on the Menu page each Sunday."
  messages: |
    menu
    todays sabji
    aaj kya hai
    where to see this week dishes
    whats for dinner tomorow
- question: "How do I end my plan?"
  answer: "Tap End Plan. Unused meals are refunded in three days."
  messages: |
    stop service
    cancel subscription
    leaving pune 10 meals balance
    refund remaining
    discontinue
- question: "Can I add extras?"
  answer: "Extra chapatis are Rs 8 and curd is Rs 15, under Add-ons."
  messages: |
    extra chapati
    3 roti not enough
    add curd
    dahi price
    need 5 polis daily
unanswered: |
  dal missing today
  calories per meal
  charged 2500 instead of 2200
  student discount
  trial ordered not came
  trial option not visible
  is paneer made in house
  got onion in jain tiffin
  is jain cooked before sunset
  2 pm still no lunch
  food came cold
  delivery on ganpati days?
  when starting in kharadi
  watchman not allowing your boy
  skipped but meal deducted
  calendar not opening
  changed address still went to old
  selected mild but very spicy
  which oil u use
  tiffin leaking
  deposit not returned
  lost the dabba what fine
  menu said chole got lauki
  menu page is last months
  ended plan no refund 10 days
  paid extra roti not received
  buttermilk add on
  breakfast
  party order 50 people
  fssai number
  hair in food
  sodexo accepted?
  cook job
  diwali faral
  recipe of amti
  referral
  bill for company
  kaku
  Omkar
  9922004817
  call pls
  hungry
  yummy thanks
  hi
  flat 402
  barobar
  owner number
  cant login
  gpay
  one min
  pg available nearby?
  cake
  ok ok
  raining lot
  franchise
