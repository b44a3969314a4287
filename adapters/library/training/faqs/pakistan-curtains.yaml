entries:
- question: "How do I measure?"
  answer: "Measure the rod's width and the drop from rod to floor in inches. We add the fullness."
  messages: |
    from where to where i put the tape
    should i double the width myself
    how to give size sir
    dont know how to take measurment of my lounge window
    wie messe ich richtig
- question: "Can someone visit my home?"
  answer: "In Lahore and Karachi we visit with samples for Rs 1,000, deducted from your order."
  messages: |
    send your man to DHA lahore
    visit charges
    i am afraid i will get it wrong, can your staff come and take size
    home survey in multan?
    can u bring catalogue to my house
- question: "Which fabric blocks light?"
  answer: "Raat blocks all light, Shaam about 70%, and Subah is sheer."
  messages: |
    i do night duty and need dark room in day
    raat vs shaam
    blackout available
    is subah see through
    baby wakes up with the sun which one to take
    cortinas opacas
- question: "What do curtains cost?"
  answer: "Per stitched panel: Subah Rs 2,400, Shaam Rs 3,900, Raat Rs 5,200."
  messages: |
    rate plz
    4 panel shaam total how much
    is stiching included in price
    cheapest one?
    prix du raat
- question: "Which headings can I have?"
  answer: "Eyelet, pinch pleat or rod pocket, at the same price."
  messages: |
    i want the ring type on top
    pleated cost more?
    top styles
    can u make with pocket for pipe
    eyelit option
- question: "How long does it take?"
  answer: "Ten days to stitch and three for the courier."
  messages: |
    wedding at home on 25th, three weeks left, will it be ready
    how many days
    can i get before eid if order today
    making time
    quanto tempo ci vuole
- question: "Is cash on delivery possible?"
  answer: "Half is paid in advance by JazzCash or bank transfer, and the rest in cash on delivery."
  messages: |
    cod?
    why i must give advance
    full payment when parcel comes ok?
    jazzcash accepted
    how to pay bhai
- question: "Can I return them?"
  answer: "Made-to-measure curtains cannot be returned or exchanged for a change of mind."
  messages: |
    wife doesnt like the shade we chose
    refund policy
    can i swap for other design
    we are not shifting now so take them back
    puedo devolverlas
- question: "They do not fit."
  answer: "We alter free if we made the mistake, or for Rs 600 a panel if you did."
  messages: |
    4 inch too long dragging on floor
    i gave wrong size and now they came
    you stitched it short
    alteration charges
    trop longs que faire
- question: "How do I wash them?"
  answer: "Subah and Shaam go in a cold machine wash. Raat is dry clean only."
  messages: |
    can i put in machine
    very dusty how to clean
    is raat washable
    hot water ok?
    kids wiped their hands on it, care instructions pls
- question: "Do you sell rods?"
  answer: "No, we neither sell nor fit rods, tracks or brackets."
  messages: |
    pipe comes with it?
    need railing also
    will u drill the brackets
    hardware included
    do you have golden curtain pole
- question: "Can I get swatches?"
  answer: "We post five swatches free anywhere in Pakistan."
  messages: |
    want to feel the cloth first
    send small piece to quetta
    samples free?
    cant judge colour on mobile screen
    stoffmuster bitte
- question: "Can you stitch my own fabric?"
  answer: "No, we only work with our three fabrics."
  messages: |
    i bought cloth from market can u sew
    only tailoring service
    have 20 meter velvet lying at home
    if i provide material what then
    customer fabric accepted
- question: "Do you ship abroad?"
  answer: "To the UAE and the UK, at Rs 3,000 a kilo."
  messages: |
    i am in dubai
    send to my sister in bradford
    canada delivery
    overseas postage cost
    enviam para portugal
- question: "Are they good against heat?"
  answer: "Raat has a thermal lining that keeps a sunny room about three degrees cooler."
  messages: |
    west facing room becomes oven
    insulated curtains
    will it help my ac in june
    something for garmi
    thermal lining?
unanswered: |
  raat faded in two months
  does it block traffic noise
  shaam shrank after washing
  eyelets are rusting
  what is the eyelet diameter
  your measuring man did not come
  swatches never reached
  sent advance please confirm received
  courier asking extra 300
  track my parcel
  one panel is missing
  do you make roller blinds
  motorised with remote?
  matching cushion covers
  tie backs come with it?
  is there mustard colour
  can you print my own design
  is subah cotton or polyester
  fire retardant for hospital
  can i use outdoors on terrace
  any eid sale
  give some discount last price
  wholesale for hotel
  shop address
  what time you close
  owner number
  any guarantee
  need bill with ntn
  change delivery address
  website cart is empty again
  who pays customs in uk
  do you need tailors
  how old is your company
  which colour goes with grey sofa
  can i iron them
  aoa
  see pic
  same like before
  not this one
  tell fast
  load shedding schedule
  psl match time
  haben sie duschvorhänge
  vous faites des nappes
  мой заказ потерялся
  tienen tarjeta regalo
