entries:
- question: "Will the Hopper fit in the cabin?"
  answer: "At 22 x 14 x 9 inches with wheels, it fits major US airlines. It is too big for most European budget carriers."
  messages: |
    ok for delta overhead
    carry on dimensions
    ryanair?
    do measurements count the wheels
    passt er ins handgepäck
- question: "Which size do I need?"
  answer: "Hopper holds 38 liters for a long weekend, Rover 70 for ten days and Hauler 105 for longer."
  messages: |
    3 weeks in europe which one
    rover vs hauler
    capacity in liters
    biggest you got, moving for college
    qué tamaño para una semana
- question: "What do they weigh?"
  answer: "Hopper 7 lb, Rover 9.5 lb and Hauler 11 lb."
  messages: |
    how heavy empty
    lightest one
    bad shoulder need to know what im lifting
    how much of my 50lb does hauler eat
    poids à vide
- question: "What are they made of?"
  answer: "Recycled polycarbonate with an aluminum handle. We make no soft bags."
  messages: |
    hard shell?
    is it abs
    fabric duffel available
    material
    is any of it recycled
- question: "How do I set the lock?"
  answer: "Dial 000, press the pinhole, choose your code and click the slider."
  messages: |
    change combination
    factory code
    just unboxed how to put my own numbers
    lock setup
    impostare la combinazione
- question: "I forgot my combination."
  answer: "Send proof of purchase and we email unlocking steps."
  messages: |
    locked out of my own suitcase
    cant remember code
    in hotel and all my clothes are stuck inside, numbers not working
    kid changed the digits
    забыл код замка
- question: "Is airline damage covered?"
  answer: "Cracks, handles and zippers are covered for life, whoever broke them. Scuffs are not."
  messages: |
    united cracked my bag
    warranty length
    zipper split after 4 years
    scratched up on first flight covered?
    handle snapped off
- question: "Can I replace a wheel?"
  answer: "We send wheels free. They click in without tools."
  messages: |
    lost a wheel on cobblestones
    spare casters
    one spinner is shot
    can i swap them myself
    ersatzrolle
- question: "Can I return a used bag?"
  answer: "Yes, within 100 days, even after a trip, unless it is monogrammed."
  messages: |
    took it to cancun and dont love it
    return window
    send back with my initials on?
    too small want refund
    posso devolver
- question: "Do you monogram?"
  answer: "Up to three letters for $25, adding five days."
  messages: |
    put her initials on it
    personalize cost
    full name possible?
    does lettering delay it
    monograma
- question: "Is there a battery or tracker?"
  answer: "Neither is built in, but there is a hidden AirTag pocket."
  messages: |
    usb charger port?
    gps inside
    where does the airtag go
    is it a smart bag with lithium
    can it charge my phone
- question: "Do they expand?"
  answer: "Rover and Hauler zip out by two inches. Hopper does not."
  messages: |
    extra room for souvenirs
    expandable carry on?
    whats the second zip around the middle
    i always overpack does it stretch
    extensible
- question: "Is there a set discount?"
  answer: "Save $50 on two cases or $100 on three."
  messages: |
    bundle deal
    cheaper if i get all 3
    buying one for me one for hubby any savings
    set pricing offer
    rabatt im set
- question: "How fast is shipping?"
  answer: "Free ground takes five days. Overnight is $40."
  messages: |
    flying friday need it asap
    next day option
    is shipping free
    how long to ohio
    délai de livraison
- question: "How do I clean it?"
  answer: "Use a melamine sponge on the shell. The lining zips out for washing."
  messages: |
    black marks on my white case
    shampoo exploded inside
    liner washable
    get scuffs off
    smells musty how to freshen
unanswered: |
  airline lost my bag
  how much is the hopper
  what colors
  is sage coming back
  laptop pocket?
  is it waterproof
  do they nest inside each other
  how tall does the handle go
  wheels have brakes?
  replacement wheel never arrived
  monogram has wrong letter
  does it come with an airtag
  is there a key for the tsa hole
  liquids rule for carry on
  checked bag fee on american
  packing cubes
  kids ride on case
  pet carrier
  protective cover
  ship to canada
  po box ok
  says delivered but not here
  got the wrong color
  change my address
  cancel order
  refund still not on my card
  affirm?
  military discount
  sales tax why
  gift wrap
  store in chicago
  is the amazon listing you
  where are they manufactured
  how do you compare to away
  trade in my old samsonite
  corporate order with logo
  talk to a person
  influencer program
  unsubscribe
  yo
  the medium i guess
  any news
  wait what
  cheap flights to vegas
  avez-vous des cartes cadeaux
  necesito el recibo
