entries:
- question: "Which set suits my skin?"
  answer: "Clear Set is for oily or pimple-prone skin, Dew Set for dry skin and Calm Set for sensitive skin."
  messages: |
    for pimples
    oily face reco
    dry skin what to buy
    sensitive po ako which set
    clear or dew
- question: "In what order do I apply them?"
  answer: "Cleanser, toner, serum and cream, morning and night. Add sunscreen by day."
  messages: |
    how to use
    steps
    toner or serum first
    twice a day?
    paano gamitin the set
- question: "Are they safe in pregnancy?"
  answer: "Dew and Calm are made for use when pregnant or nursing. Avoid Clear, which contains retinol."
  messages: |
    preggy safe
    breastfeeding mom can use?
    buntis ok ba
    5 months pregnant using clear
    for lactating
- question: "Are you FDA notified?"
  answer: "Yes, the notification number is printed on each box."
  messages: |
    fda approved?
    registered ba
    where is fda number
    has permit from fda
    is it notified
- question: "How do I spot a fake?"
  answer: "Scratch the silver sticker and enter the code on our Verify page."
  messages: |
    legit check
    bought from tiktok is it original
    fake or not
    whats the scratch code for
    how to know authentic
- question: "How much is a set?"
  answer: "Every set is P799 and lasts about six weeks."
  messages: |
    hm
    set price
    magkano dew set
    good for how many weeks
    how much po the calm
- question: "What is the shipping fee?"
  answer: "P60 in Metro Manila and P120 elsewhere in the country. It is free from P1,500."
  messages: |
    sf
    shipping to davao hm
    free ship minimum
    delivery charge qc
    2 sets free sf?
- question: "How long is shipping?"
  answer: "Two days in Metro Manila and up to a week in the provinces."
  messages: |
    how many days
    eta province
    when arrive if order now
    mindanao how long
    ilang araw delivery
- question: "Do you have COD?"
  answer: "Yes, nationwide. You can also pay by GCash."
  messages: |
    cod
    gcash pwede
    mode of payment
    pay upon delivery in leyte
    no card ok?
- question: "What if my skin reacts?"
  answer: "Stop using it and see a doctor if it persists. Send photos through Returns within 30 days for a refund."
  messages: |
    got rashes
    face is burning after toner
    allergic can i refund
    so itchy and red now
    me dio alergia
- question: "How do I become a reseller?"
  answer: "Buy ten sets at P550 each on the Reseller page."
  messages: |
    reseller
    want to sell ur products
    puhunan how much to start
    wholesale price
    open for reselling?
- question: "When do products expire?"
  answer: "Two years unopened, or six months after opening."
  messages: |
    expiry
    shelf life
    opened last year still ok?
    how long after open
    can i stock for 1 yr
- question: "Do you test on animals?"
  answer: "No, and everything is vegan."
  messages: |
    cruelty free
    vegan?
    animal testing
    any animal ingredient
    tierversuchsfrei?
- question: "Can men and teenagers use them?"
  answer: "Yes, anyone aged 13 or over."
  messages: |
    for men?
    im 14 pwede
    age limit
    can my bf use
    for 10 yrs old daughter
unanswered: |
  anything for melasma
  ordered calm got clear
  how many drops of serum
  can i mix with tretinoin
  retinol percentage
  stretch mark cream for preggy
  fda number not found in their site
  approved in dubai also?
  verify page error
  sticker code unreadable
  toner only hm
  price at checkout is 899
  1600 order still has sf
  ship to hongkong
  10 days no parcel
  what courier
  cod disabled on my account
  gcash paid still unpaid status
  sent rash photos no reply
  2 months no effect
  reseller id not received
  can resellers sell on shopee
  received expired cream
  expiry date is smudged
  halal certified?
  leaping bunny certificate copy
  do u have aftershave
  lip tint
  pump broken
  cancel order
  voucher
  mall branch
  pr package for vlogger
  11.11 sale
  change address
  hiring
  samples
  glutathione
  sis
  mine
  Kristine Joy
  09281130476
  tawag pls call
  ty
  hello po good pm
  sana all
  who is ur endorser
  order 11820
  live later?
  sige
  cant log in
  seen lang
  pink
  admin
  next payday nalang
