entries:
- question: "How soon do you deliver?"
  answer: "Within two hours, or in a slot you pick between 8 am and 10 pm."
  messages: |
    guest coming need things fast
    can u come 7am
    koto khon lagbe
    i return from office at 8 night, deliver after that possible?
    last slot time
- question: "Which areas do you cover?"
  answer: "Dhaka city only. We do not serve Savar, Gazipur or other districts."
  messages: |
    mirpur 10 e diben?
    chittagong service have?
    i stay at savar
    coverage area
    liefert ihr nach sylhet
- question: "Is there a minimum order or fee?"
  answer: "The minimum is Tk 300. Delivery is Tk 49, or free from Tk 1500."
  messages: |
    only need one dozen egg can order?
    delivery charge koto
    why 49 tk added
    bill 1600 still fee?
    pedido mínimo
- question: "Do you cut and clean fish?"
  answer: "Yes, free. Choose whole, curry cut or fillet."
  messages: |
    rui mach kete diben?
    i dont know how to remove scale
    want hilsa in pieces
    cutting charge
    boneless fish possible
- question: "Is the meat halal?"
  answer: "Yes, all of it is hand slaughtered each morning."
  messages: |
    zabiha?
    chicken machine cut or by hand
    is beef from today
    halal ki na
    viande halal?
- question: "Do you test for formalin?"
  answer: "Every lot of fish and fruit is tested before sale."
  messages: |
    mango has chemical?
    formalin free ki
    i am afraid of preservative in fish for my kids
    do u check the fruits
    formaline test
- question: "What if something is not fresh?"
  answer: "Hand it back to the rider or send a photo within six hours for a refund."
  messages: |
    tomato all rotten
    milk is sour just opened
    bad smell from the prawn
    vai potato inside black, i want money
    las frutas llegaron podridas
- question: "What if an item runs out?"
  answer: "We call to offer an alternative and never swap without asking."
  messages: |
    dont give other brand if mine finished
    if no stock what happen
    will u substitute
    suppose atta not there then u inform?
    replacement item policy
- question: "Why did my bill change?"
  answer: "Meat, fish and vegetables are billed by their actual weight."
  messages: |
    app said 820 now 865
    ordered 1kg chicken charged for 1.1
    total different from checkout
    fish price became more after packing why
    final amount not same
- question: "How can I pay?"
  answer: "Cash, bKash or Nagad. We do not take cards."
  messages: |
    bikash hobe?
    visa card
    cash at door ok
    payment system
    posso pagar com cartão
- question: "What is the Masher Bazar pack?"
  answer: "Rice 20 kg, oil 5 litres, lentils 3 kg and spices, for Tk 3200."
  messages: |
    monthly bazar package
    how much rice in family pack
    want all staples one time for the month
    masher bazar dam
    combo has oil?
- question: "Can I add to my order?"
  answer: "Yes, until it shows Packed."
  messages: |
    forgot onion
    just ordered 2 min ago can put salt also
    edit cart after confirm
    one more item pls same order
    ajouter un article
- question: "Can I send a handwritten list?"
  answer: "Yes, upload a photo and we fill the basket for you."
  messages: |
    my mother cant use app she writes on paper
    can i give picture of list
    too many items to search one by one
    bazar fordo pathabo?
    photo order
- question: "Do you sell medicine or cigarettes?"
  answer: "No, neither."
  messages: |
    napa tablet ache
    one pack benson
    pharmacy items
    need insulin with grocery
    tobacco?
unanswered: |
  rider not picking phone
  order is 3 hours late
  bkash cashback offer
  bkash payment failed but money gone
  rider has no change for 1000
  hilsa price today
  is the rui from river or farm
  qurbani cow booking
  mango season when starts
  vegetables organic?
  which rice brand in masher bazar
  photo upload not working
  otp not coming
  cancel full order
  eggs missing from bag
  got someone else bag
  refund how many days
  open on eid day?
  hotline
  do u have outlet
  gas cylinder
  baby diapers have?
  why oil price so high
  can i buy on credit pay month end
  restaurant supply rate
  referral bonus
  vat challan
  no polythene please
  should i tip rider
  delete account
  who is owner
  i am farmer want to sell
  how to cook shorshe ilish
  return unopened shampoo
  accha
  2 kg
  bhai shunen
  not this
  prayer time today
  rider job apply
  wo ist der fahrer
  tienen pan sin gluten
  avez-vous du fromage
  yesterday your man came and spoke badly with our guard, i want to complain
  how long can i freeze the beef
