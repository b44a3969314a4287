entries:
- question: "Which fabric is coolest?"
  answer: "Voal is light and breathable. Jersey is warmer and stretchy."
  messages: |
    bahan adem yang mana kak
    i sweat a lot on motorbike
    voal or jersey
    for very hot weather which scarf
    quel tissu pour l'été
- question: "Are the dresses see-through?"
  answer: "No, every gamis is fully lined, even white."
  messages: |
    nerawang ga
    white one transparent?
    need inner under the dress?
    has lining sis
    ist das kleid durchsichtig
- question: "What sizes do you have?"
  answer: "S to 5XL, for busts of 88 to 140 cm."
  messages: |
    jumbo size ada?
    ld 120 can fit?
    im big girl anything for me
    smallest size
    tallas grandes
- question: "Can you shorten a dress?"
  answer: "Yes, free. Write your height in the order note."
  messages: |
    im only 148cm always dragging
    potong panjang bisa
    hemming cost
    make it 5cm less long pls
    petite lenght adjust
- question: "Are they nursing friendly?"
  answer: "The Bunda line has hidden front zips."
  messages: |
    busui friendly?
    just gave birth need to feed baby easily
    dress with zipper in front
    what is bunda line
    pour allaiter
- question: "Do you have instant hijabs?"
  answer: "Yes, the Sat-Set slips on without pins."
  messages: |
    new convert cant wrap yet
    no needle type
    bergo ada
    something quick for school run
    ready to wear scarf
- question: "Do you make family sets?"
  answer: "Matching sets for parents and children open for pre-order two months before Eid."
  messages: |
    sarimbit lebaran
    same outfit for husband and kids
    when family set launch
    want all of us matching for raya photo
    couple set with son
- question: "How long does pre-order take?"
  answer: "21 days of sewing, plus shipping."
  messages: |
    PO berapa lama
    why not sent after 2 weeks its preorder
    when is po item ready
    waiting time preoder
    quanto demora a pré-venda
- question: "How should I wash them?"
  answer: "By hand in cold water. Iron on low heat."
  messages: |
    machine wash ok?
    cara cuci voal
    can i iron the scarf
    dont want to ruin the print when laundry
    care instuctions
- question: "Can I exchange?"
  answer: "For size only, within seven days, with tags on. Scarves cannot be exchanged."
  messages: |
    kekecilan mau tukar
    swap pashmina for other colour
    dress too loose got it yesterday
    already cut the label can change?
    umtausch möglich
- question: "What if it is faulty or wrong?"
  answer: "Send your unboxing video and we replace it free."
  messages: |
    there is hole in sleeve
    i order sage u send pink
    zipper broken from start
    stain on new dress kak
    vino roto
- question: "Can I become a reseller?"
  answer: "Yes, buy 20 pieces for 25% off. We do not dropship."
  messages: |
    mau jualan lagi
    dropship bisa?
    wholesale for my boutique
    how many pcs to be agent
    grosir price
- question: "Do you ship overseas?"
  answer: "To Malaysia, Singapore and Brunei only."
  messages: |
    im in johor
    i work in hong kong can send?
    ship to sg
    outside indonesia
    verzenden naar nederland
- question: "How can I pay?"
  answer: "QRIS, bank transfer, or cash on delivery in Java."
  messages: |
    cod medan?
    can scan qr
    tf bca ok
    pay when arrive in bandung
    payment metod
unanswered: |
  ongkir to makassar
  resi number pls
  how many days to surabaya ready stock
  already transfer but status unpaid
  qris expired
  forgot to take unboxing video
  you cut it too short
  can u make it longer
  scarf dimensions
  colour bleeding after wash
  which colour suits tan skin
  price of sat-set
  bunda ok for pregnant belly?
  this year sarimbit colours
  cancel my PO
  reseller login not working
  can resellers use your photos
  mukena available?
  swimwear
  niqab
  wedding dress custom
  sell fabric per metre
  store in jakarta
  admin online what time
  wa number
  live sale tonight?
  voucher code
  restock dusty pink
  is the shopee shop really yours
  gift box
  who is the designer
  model height in the photo
  has pockets?
  paylater
  kak
  yg itu
  ok noted
  still there?
  when ramadan starts
  loker admin
  habt ihr socken
  où est ma commande
  tienen cinturones
  courier marked it received but nobody in my house got any packet
  change address
