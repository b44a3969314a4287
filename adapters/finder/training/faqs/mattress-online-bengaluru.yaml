entries:
- question: "Which mattress is firmest?"
  answer: "Ortho is firm and suits back pain. Cloud is soft, and Latex is in between."
  messages: |
    back pain
    hard mattress
    ortho vs cloud
    i like soft one which
    medium firm model
- question: "What sizes are there?"
  answer: "Single is 72 by 36 inches, queen 78 by 60 and king 78 by 72."
  messages: |
    sizes
    queen dimension
    78x72 is king?
    single bed measurement
    how wide is king
- question: "Can you make a custom size?"
  answer: "Yes, enter it on the product page. Custom sizes have no trial."
  messages: |
    custom size
    my cot is 74x50
    carpenter made odd bed
    made to measure
    trial on customised?
- question: "How does the trial work?"
  answer: "Sleep on it for 100 nights. If you dislike it, tap Return in My Orders for free pickup and a full refund."
  messages: |
    100 nights
    return
    not comfortable take back
    trial is really free?
    used 2 months can give back
- question: "What is the warranty?"
  answer: "Ten years against sagging deeper than an inch. Stains are not covered."
  messages: |
    warranty
    sagging covered?
    how many yrs guarantee
    stain in warrenty
    if dip comes after 4 years
- question: "When will it be delivered?"
  answer: "Free, in three to six days anywhere in India."
  messages: |
    delivery days
    shipping charge
    how soon to guwahati
    order today get when
    free delivary?
- question: "How do I unpack it?"
  answer: "Unroll it on the bed and cut the plastic. You can sleep on it after six hours."
  messages: |
    how to open
    came rolled what to do
    can sleep immediately?
    time to expand
    unboxing steps
- question: "Is a smell normal?"
  answer: "New foam has a harmless smell that fades in three days with the windows open."
  messages: |
    smell
    new mattress chemical odour
    when will smell go
    is the foam smel harmful
    opened yesterday stinks
- question: "Do you offer EMI?"
  answer: "No-cost EMI for three or six months on credit cards."
  messages: |
    emi
    no cost emi
    monthly payment
    6 month instalment interest?
    cant pay in one shot
- question: "Will you take my old mattress?"
  answer: "In Bengaluru, Chennai and Pune, with Rs 1,000 off your new one."
  messages: |
    exchange offer
    old mattress disposal
    buyback in chennai
    what u give for old one
    take away my coir bed
- question: "How do I clean it?"
  answer: "Unzip the cover and machine wash it cold. Never wash the foam."
  messages: |
    cover washable
    cleaning
    kid peed how to wash
    can i wet the foam
    is cover removable
- question: "Should I flip it?"
  answer: "No, it is one-sided. Rotate it head to foot every three months."
  messages: |
    flip
    both side usable?
    reversible
    how often rotate
    need to turn it over ah
- question: "Can I try one in a store?"
  answer: "Yes, at our only store, in Indiranagar, daily from 11 to 9."
  messages: |
    showroom
    want to lie and check
    store in mumbai?
    shop timing
    offline outlet
- question: "Are pillows included?"
  answer: "Two come free with a queen or king, and one with a single."
  messages: |
    free pillow
    pillows included
    how many pillow with king
    any freebies
    single gets pillow?
unanswered: |
  ortho foam density
  ordered ortho label says cloud
  thickness options
  queen is 2 inch short
  custom order delayed
  custom field not accepting decimal
  return pickup not done
  picked up but no refund
  what do u do with returned ones
  warranty claim rejected
  warranty transferable?
  12 days not delivered
  will they carry to 4th floor
  not expanded after 3 days
  cut the cover by knife while opening
  still smelling after 2 months
  bank charged interest on emi
  bajaj card
  they didnt take old mattress
  1000 off not applied
  cover zip broke
  spare cover price
  weight of king mattress
  parking at store
  store staff quoted different price
  pillows missing in box
  pillow is memory foam or fibre
  sofa
  bed frame
  bedsheets
  hostel bulk order
  gst input
  cancel order
  coupon
  dealership
  bed bugs
  sleep internship
  change phone no
  hi team
  Pradeep K
  9845003316
  arrange callback
  grey
  fine
  escalate
  cant sleep lol
  560038
  who is in your ad
  stop whatsapp msgs
  will check and tell
  thanks a lot
  kannada gotta?
  hellooo
  cod
  ist das ein bot
