entries:
- question: "Does the saree come with a blouse?"
  answer: "Every saree has an unstitched blouse piece of 80 cm attached."
  messages: |
    blouse included
    with blouse or without
    bp is there?
    how much cloth for blouse u giving
    blowse pice coming ah
- question: "Can you do fall and pico?"
  answer: "Yes, for Rs 120. Tick the box on the product page. It adds two days."
  messages: |
    fall pico
    i want edges finished before sending
    piko charges mam
    can u attach fall also
    no tailor near me for fall work
- question: "Is the silk pure?"
  answer: "Sarees in the Heritage range are pure silk and carry a Silk Mark tag. All others are art silk, which is polyester."
  messages: |
    original silk?
    silkmark
    is it pure or mix
    art silk means what
    need real pattu only not synthetic
- question: "Is cash on delivery available?"
  answer: "Yes, up to Rs 5,000, with a Rs 49 fee."
  messages: |
    cod
    i will pay when parcel come
    cash dilevery hai
    no gpay with me only cash
    why 49 extra for cod
- question: "How long does delivery take?"
  answer: "Four days to metro cities and seven to the rest of India."
  messages: |
    how many days
    delivry time chennai
    function is after 10 days will i get if order today
    kitne din lagega
    village side how long it take
- question: "How do I track my parcel?"
  answer: "Open Track Order and enter your mobile number. Tracking starts the day after dispatch."
  messages: |
    track
    where is my saree
    order status plz
    i want to know parcel reached where
    traking link
- question: "Can I return a saree?"
  answer: "Within seven days, from My Orders, if the blouse piece is uncut. Pickup is free."
  messages: |
    return
    not liked take back
    i cut the blouse can i still retrun
    return policy how many day
    mother dont want it, how to send back
- question: "When will I get my refund?"
  answer: "Five working days after the saree reaches our warehouse."
  messages: |
    refund time
    money back in how many days
    pickup done today when amount comes
    refnd when
    after returning how long to wait for paisa
- question: "How should I wash it?"
  answer: "Dry clean silk and zari work. Cotton and georgette can be hand washed cold."
  messages: |
    washable?
    dry clean compulsory
    can i put in machine
    wash care georgette
    how to clean zari saree at home
- question: "Do you sell wholesale?"
  answer: "Yes, from 24 pieces at 30% off. Register on the Trade page with your GST number."
  messages: |
    wholesale
    i have shop need bulk
    minimum qty for dealer rate
    50 sarees what discount
    holsale buying process
- question: "Do you ship abroad?"
  answer: "To the USA, UK, Singapore and UAE only, for Rs 1,800 a kilo."
  messages: |
    usa shipping
    sister in dubai can u courier
    international?
    livraison en france possible
    charges to london
- question: "How long is a saree?"
  answer: "All are 5.5 metres without the blouse piece. We do not stock nine-yard sarees."
  messages: |
    length
    how many meter
    9 yards available
    is it full 5.5 mtr
    need nauvari
- question: "Can I see a saree on video?"
  answer: "Book a free 15-minute video call on the Live Shopping page, 11 am to 6 pm."
  messages: |
    video call shopping
    show me live
    want to see real colour on camera before buy
    vedio call possible
    how to book live viewing
- question: "Is there a first-order offer?"
  answer: "Use PALLU10 for 10% off your first order above Rs 999."
  messages: |
    coupon
    any offer new customer
    first time buying give some discount
    promo cod pls
    minimum for pallu10
unanswered: |
  blouse piece missing in my packet
  blouse stitching charges
  paid for fall but not done
  which colour fall will u put
  silk mark tag qr not scanning
  zari is real silver?
  cod option not showing
  delivery boy asking 100 more
  15 days over still not came
  which courier company
  tracking says delivered i didnt get
  track page error
  return pickup nobody came
  return button gone on 3rd day
  refund not received 3 weeks
  refund went to closed account
  colour ran after dry clean
  how to iron organza
  trade registration rejected
  wholesale on credit?
  customs duty in usa
  width of saree
  mine is only 5 meter short piece
  booked video call no one joined
  PALLU10 invalid
  teachers discount
  london parcel stuck in customs
  lehenga
  petticoat available
  kurti xl
  change my address
  cancel
  otp not coming
  gift wrap
  shop location surat
  call me
  9825011432
  Meenakshi
  red
  hi mam
  ok
  price
  any job for packing
  how to drape
  i am influencer want collab
  gst bill
  money cut order not placed
  good morning dear
  anybody
  delete account
  new arrivals when
  ???
  mens dhoti
  wait i ask my husband
  avez-vous des bijoux
