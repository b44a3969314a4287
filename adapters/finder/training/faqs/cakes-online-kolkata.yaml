entries:
- question: "Can I get a cake today?"
  answer: "Order by 6 pm for delivery in three hours. Theme cakes need two days."
  messages: |
    same day
    urgent cake
    forgot wife birthday need by evening
    how early to order
    in 3 hrs possible?
- question: "Do you deliver at midnight?"
  answer: "Yes, between 11:15 and 11:59 pm, for Rs 200 extra."
  messages: |
    midnight
    12 baje surprise
    night delivery charge
    want it just before 12am
    midnite slot
- question: "Do you have eggless cakes?"
  answer: "Any cake can be eggless for Rs 50 more."
  messages: |
    eggless
    without egg
    pure veg cake
    red velvet egless possible
    extra for no egg?
- question: "What size should I order?"
  answer: "One pound serves four to six people and two pounds serve ten to twelve."
  messages: |
    for 10 people
    1 pound how many pieces
    size guide
    we are 5 which size
    2 lb enough for dozen?
- question: "Can you write a message?"
  answer: "Yes, up to 25 letters free. Type it in the box on the cake's page."
  messages: |
    name on cake
    write happy bday baba
    where to type message
    letter limit
    writing is chargeable?
- question: "Do you make photo cakes?"
  answer: "Yes, from Rs 750. Upload the picture when ordering. The print is edible."
  messages: |
    photo cake
    want her face on it
    can we eat the picture
    pic cake price
    how to send image for cake
- question: "Can I have my own design?"
  answer: "Send a picture through the Theme Cake form and we quote within four hours."
  messages: |
    custom cake
    spiderman theme
    i have design from insta
    3 tier wedding cake quote
    can u make guitar shape
- question: "Which flavours are there?"
  answer: "Chocolate, butterscotch, pineapple, red velvet and black forest, plus nolen gur in winter."
  messages: |
    flavours
    nolen gur cake
    butterscotch ache?
    what options in taste
    choclate available
- question: "Where do you deliver?"
  answer: "Kolkata, Howrah and Salt Lake only, for Rs 40."
  messages: |
    howrah?
    delivery area
    send to siliguri
    normal delivery fee
    salt lake sector 5 u come
- question: "Are candles included?"
  answer: "A knife and five candles come free."
  messages: |
    candles
    knife given?
    do i buy candle seperately
    how many candles free
    something to cut with included
- question: "How do I store it?"
  answer: "Keep it in the fridge and eat it within two days."
  messages: |
    fridge or outside
    how long stays fresh
    party is tomorrow will it keep
    storage
    3 days old can eat?
- question: "Can I cancel?"
  answer: "In My Orders, for a full refund, until 12 hours before delivery."
  messages: |
    cancel
    party called off
    refund if i cancel
    dont want the order now
    last time to cancle
- question: "It arrived damaged."
  answer: "Upload a photo in My Orders within an hour for a new cake or a refund."
  messages: |
    cake smashed
    came melted
    all cream stuck to box
    broken one side
    torta arrivata distrutta
- question: "Can I order from abroad?"
  answer: "Yes, we take international cards and PayPal."
  messages: |
    i am in usa parents in kolkata
    paypal
    foreign card works?
    nri order
    paying from canada
unanswered: |
  4 hours gone no cake
  same day option greyed at 2pm
  midnight cake came at 9
  will delivery boy sing
  ordered eggless tastes of egg
  sugar free
  paid 2 pound weighs less
  height of the cake
  spelling wrong on cake
  can u write in bengali script
  photo not uploading
  print was blurry
  no quote since yesterday
  fondant can be removed?
  got pineapple instead of chocolate
  any nuts in butterscotch
  my howrah pincode rejected
  delivery boy number
  no candles in box
  number candle price
  kept in fridge still sour same day
  how to carry on train
  cancelled but no refund
  change delivery address
  replacement never came
  damage photo upload failing
  paypal charged twice
  flowers
  balloons decoration
  baking class
  patties
  shop address
  hide sender name
  coupon
  chef job
  corporate hampers
  dog cake
  cod
  dada
  Sreeja Ghosh
  9830041175
  phone korun call
  accha
  so tasty thanks
  hello
  14th
  pink one
  recipe
  franchise
  otp issue
  shubho bijoya
  gift ideas for gf
  wait
  human
  bill copy
