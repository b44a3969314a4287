entries:
- question: "Can you get a book you do not list?"
  answer: "Yes, if it is in print. Send the ISBN and allow two weeks."
  messages: |
    cant find title on site
    special order
    can u source out of print
    i have isbn can you get it in
    pouvez-vous commander un livre
- question: "Do you do school book lists?"
  answer: "Upload the list and we pack the lot. Covering is 1.50 euro a book."
  messages: |
    sons 1st year booklist
    do ye cover them in plastic
    can i just send the sheet from school
    back to school order
    covering cost
- question: "Do you have books in Irish?"
  answer: "Yes, over 900, for children, learners and fluent readers."
  messages: |
    leabhair as gaeilge
    learning irish need easy reads
    gaelic picture books
    anything for gaelscoil kid
    bücher auf irisch
- question: "Are signed copies really signed?"
  answer: "Yes, by hand on the title page. We cannot arrange dedications."
  messages: |
    is signature printed
    can author write to mary
    bookplate or actual page
    real autograph?
    firmado a mano?
- question: "When are pre-orders sent and charged?"
  answer: "You pay at once, and we post them to arrive on publication day."
  messages: |
    will i have it on release day
    money taken already but book not out til may
    preorder billing
    when do u post advance orders
    vorbestellung wann
- question: "What is the Blind Date subscription?"
  answer: "One wrapped novel a month, chosen for your taste, at 16 euro."
  messages: |
    monthly book gift
    surprise me every month
    mam reads loads, something ongoing for her
    blind date price
    book club box
- question: "Do you sell ebooks or audiobooks?"
  answer: "No, printed books only."
  messages: |
    kindle version
    want to listen in car
    pdf download
    epub?
    luisterboeken
- question: "Do you buy used books?"
  answer: "We take paperbacks for shop credit, but no textbooks or encyclopedias."
  messages: |
    clearing the attic 5 boxes of novels
    cash for books?
    old britannica set
    sell my college texts
    comprate libri usati
- question: "How much is postage?"
  answer: "3 euro on the island of Ireland and 9 euro anywhere else."
  messages: |
    post to belfast
    sending to boston cost
    p+p
    do ye ship to oz
    porto nach deutschland
- question: "My book is misprinted. What now?"
  answer: "Send a photo and we replace it. Keep the faulty copy."
  messages: |
    pages 90 to 120 missing
    chapter is upside down
    blank pages right at the ending!!
    same section bound twice
    faltan páginas
- question: "Can you recommend something?"
  answer: "Tell us three books you loved on the Ask a Bookseller form and we reply in a day."
  messages: |
    what should i read next
    dad likes war history any ideas
    in a reading slump
    suggestions for a 12 yr old
    un conseil de lecture
- question: "Do you have large print?"
  answer: "Yes, in the Easy Reading section, along with dyslexia-friendly editions."
  messages: |
    nana cant see small text
    big font novels
    son is dyslexic
    larger type
    großdruck
- question: "Do you accept book tokens?"
  answer: "Paper tokens in the Galway shop only, not online."
  messages: |
    where do i enter token at checkout
    got a national book token for xmas
    tokens ok?
    can i spend token in store
    book tokn online
- question: "Will you stock my self-published book?"
  answer: "We take Irish authors on sale or return. Post us one copy."
  messages: |
    i wrote a memoir would u sell it
    indie author consignment
    get my poetry on your shelves
    local writer here
    self pub submissions
- question: "How does the loyalty card work?"
  answer: "Every tenth book is free, up to 15 euro."
  messages: |
    rewards scheme
    i buy loads any perks
    how many stamps for free book
    9 bought is next one free
    carte de fidélité
unanswered: |
  how long is delivery
  order not arrived
  return a book i already own
  cancel preorder
  opening hours
  phone number
  revolut pay?
  booklist upload failed
  school changed the edition can i swap
  uniforms or stationery
  pause blind date
  already read this months blind date
  lost my loyalty card
  how many stamps do i have
  my token expired
  when is next author event
  host my book launch
  can u publish my novel
  how many of my books sold
  value a first edition
  rebind an old bible
  braille
  books in polish
  cover differs from picture
  is it hardback or paperback
  library discount
  gift wrap
  click and collect
  wheelchair access in shop
  is there a cafe
  customs charge in usa
  receipt pls
  jigsaws
  are you independent
  grand
  the second one
  sorry who is this
  its blue i think
  summarise ulysses for my essay
  christmas staff needed?
  wo ist meine bestellung
  tienen mapas
  vous ouvrez dimanche
  the postman left it on the wall in the rain and the dog got it
  price match amazon
