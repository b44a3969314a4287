entries:
- question: "What paper do you print on?"
  answer: "310 gsm matte cotton paper, with pigment inks that last 80 years."
  messages: |
    is it glossy
    will colours fade
    just a thin poster?
    giclee archival?
    welk papier gebruiken jullie
- question: "Which sizes are there?"
  answer: "A4, A3, 50 by 70 and 70 by 100 cm. We do not cut custom sizes."
  messages: |
    biggest u do
    my frame is 40x40
    a3 available
    need 120 wide for above the couch
    welche formate
- question: "Can I have it framed?"
  answer: "Yes, in oak or black, with acrylic glazing and a hanger fitted."
  messages: |
    ready to hang?
    frame colours
    real glass or plexi
    dont want hassle of going to a framer
    avec cadre possible
- question: "Limited or open edition?"
  answer: "Limited prints are signed and numbered out of 50. Open editions are unsigned."
  messages: |
    what does 12/50 mean
    is it signed by artist
    why is same size triple the price
    how many copies exist
    edición limitada qué es
- question: "Will a sold-out edition come back?"
  answer: "No, limited editions are never reprinted."
  messages: |
    missed the heron one, any more coming
    restock of numbered print
    pls print just one more
    sold out forever?
    komt die uitverkochte terug
- question: "Can you print my own photo?"
  answer: "No, we only print work by our artists."
  messages: |
    upload my pic
    wedding photo on a2
    i have a pdf can u print
    print my own drawing for me
    stampate le mie foto
- question: "How are artists paid?"
  answer: "They get 35% of every sale."
  messages: |
    does money go to the painter
    artist cut
    want to be sure creators arent ripped off
    royalty rate
    are the illustrators compensated
- question: "How do I submit my work?"
  answer: "Send ten images through the Artists page. We reply within six weeks."
  messages: |
    im an illustrator want to sell with u
    portfolio where
    sent my art 2 weeks ago no answer
    open call?
    ik ben kunstenaar, kan ik meedoen
- question: "How is it packed?"
  answer: "A4 and A3 go flat. Larger unframed prints come rolled in a tube."
  messages: |
    will postman fold it
    rolled or flat
    how do u protect it
    does the big one come in a tube
    packging
- question: "How do I flatten a rolled print?"
  answer: "Leave it under clean paper and books for two days."
  messages: |
    keeps curling up
    wont lie flat
    can i iron it
    springs back into a roll when i try framing
    papier wellt sich von der rolle
- question: "It came damaged. What now?"
  answer: "Email a photo within a week and we print a new one."
  messages: |
    corner is crushed
    frame cracked in transit
    tube was bent and theres a crease right across the face
    soaked by rain on arrival
    arrivé déchiré
- question: "How long does it take?"
  answer: "Prints ship in three working days, framed ones in ten."
  messages: |
    when will u send it
    need framed by saturday doable?
    production time
    ordered framed 6 days ago not shipped yet
    levertijd
- question: "Can I use the image elsewhere?"
  answer: "No, buying a print gives no rights to copy or publish it."
  messages: |
    put it on my album cover
    can i scan for tshirts
    copyright mine after purchase?
    use as my company logo
    make copies for friends ok
- question: "Can I preview it on my wall?"
  answer: "Tap View in Room on your phone to see it at true scale."
  messages: |
    cant picture how big itd look
    ar feature
    see it over my sofa first
    try on wall w camera
    ver cómo queda en mi pared
- question: "Is there a set discount?"
  answer: "Any three prints get 15% off automatically."
  messages: |
    gallery wall deal
    buying 4 cheaper?
    code for the 3 print offer
    bundle price
    mengenrabatt
unanswered: |
  shipping cost
  do u send to japan
  ideal payment?
  return it, doesnt match my room
  cancel order
  tracking link dead
  view in room shows black screen
  set discount didnt apply
  can i choose edition number 1
  will it go up in value
  buy the original painting
  commission a portrait of my cat
  frame only without print
  frame width in mm
  does it have white border
  passe partout option
  how to clean the acrylic
  hang on concrete wall how
  ok in a bathroom?
  canvas prints
  price of a3
  colours duller than on my screen
  wrong artwork sent
  im one of your artists, payout is late
  artist upload form errors
  gift card
  gallery address
  open on kings day
  phone
  vat invoice
  who founded this
  postcards or calendars
  student discount
  is any of it ai generated
  the one with the boat
  portrait
  ok thx
  and the other
  rijksmuseum tickets
  internships
  kan ik afhalen
  zahlung auf rechnung
  livrez-vous en suisse
  I saw a print at my dentist with yellow houses and she said it was yours, whats it called
  stop the newsletter
