entries:
- question: How can I track my order?
  answer: Open My Orders and tap Track.
  messages: |
    where is my order
    order not came yet when it will come
    Status of order no 88123
    my whey is dispatched or not
    i have ordered 2 days back no update
    Hello I ordered one protien on 5th and paid online, pls tell where it has reached now
- question: How do I cancel an order?
  answer: Tap Cancel in My Orders before it is packed.
  messages: |
    cancel it
    I want to cancel my order of fish oil
    wrongly ordered pls cancle
- question: When do I get my refund?
  answer: Five to seven days after we receive the return or you cancel.
  messages: |
    refund not credited
    i cancelled last week where is my money
    how many days for refund
    order was cancelled from your side but amout is not came back in my account
- question: How do I return or replace a product?
  answer: Sealed products can be returned within 14 days. We replace damaged or wrong ones.
  messages: |
    got wrong flavour
    seal was broken i want replacement
    return my product
    how to return
- question: Are your products genuine?
  answer: We buy straight from the brands. Each tub has a code that you can check.
  messages: |
    is it original product
    how to check authenticity
    i think this protein is fake
- question: Can you recommend a product?
  answer: Tell us your goal, such as muscle, weight loss or immunity, and we suggest products.
  messages: |
    suggest something for weight gain
    which protein is best for beginner
    i want to reduce my belly what to take
    best product for immunity
    need something for hair fall
    I am 22 yrs very thin want to gain some mussle pls sugest
- question: Can I consult a dietitian?
  answer: Book a free 15-minute call in the app.
  messages: |
    i want diet plan from expert
    talk to nutritionist
    book consultation
- question: Which payment modes do you accept?
  answer: Cards, UPI, wallets and cash on delivery.
  messages: |
    cod available?
    can i pay through upi
    payment options
- question: Do you deliver to my pincode?
  answer: Enter it on the product page to check.
  messages: |
    delivery in 560034 possible
    do u deliver to shimla
    my area is showing not serviceable
- question: How does refer and earn work?
  answer: You and your friend each get 200 points on their first order.
  messages: |
    referral code
    my friend ordered but i got no points
- question: When is a sold-out product back?
  answer: Tap Notify Me and we will write when it is in stock.
  messages: |
    creatine out of stock when will come
    when will chocolate flavor be available again
- question: Can I open a franchise?
  answer: Write to our partner team with your city and budget.
  messages: |
    i want to take your dealership
    franchise cost
- question: Are there side effects?
  answer: Supplements are safe in the stated dose. Ask a doctor if you are pregnant or ill.
  messages: |
    is creatine harmful for kidney
    any side effect of this
    can diabetic person take it
unanswered: |
  how many scoops per day
  change my delivery address
  any coupon code
  what is the price of 2kg whey
  i need gst invoice
  otp is not coming
  do you have a store in jaipur
  your service is very bad
  what is expiry date of this
  my age is 24 and weight 58
  do you ship to nepal
  shaker is free with it?
  ok i will wait
  delete my account
  why delivery charge is added
  sir please reply fast
  is it veg
  upi payment is failing again and again
  why cod is removed for my account
  why was my order cancelled by you
  dietitian did not call at the booked time
  i am taking this protein since 2 months
  protein is not mixing properly in milk
  delivery boy was asking extra money
  are you working in the curfew
  i want this product
  can i take protein and creatine together
  product taste is very bad
  I have ordered from you many times before
