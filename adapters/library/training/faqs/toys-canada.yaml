entries:
- question: "How do I choose by age?"
  answer: "Use the age filter. Everything under Tiny Paws is safe for under-threes."
  messages: |
    what do u get a 5 year old
    she still puts everything in her mouth
    no small parts pls hes 18 months
    grandma here, no idea what suits a boy of eight
    cadeau pour un enfant de 4 ans
- question: "What are the toys made of?"
  answer: "Maple wood with water-based, lead-free paint."
  messages: |
    is paint toxic
    any plastic in them
    what wood
    lead tested? my son licks the blocks
    aus welchem material
- question: "Does Timber Rail fit other train sets?"
  answer: "It fits most wooden track, but not plastic or electric track."
  messages: |
    works with brio?
    we have a bin of wood tracks already will these connect
    compatable w plastic rails
    mix brands of train
    will your engine run on our old wooden set
- question: "A piece is missing. Can you send one?"
  answer: "Yes, free. Tell us the set and the part number."
  messages: |
    puzzle has 47 of 48
    vacuum ate the little wheel
    no screws in the dollhouse box
    lost one block from the sorter
    falta una pieza
- question: "What is the Christmas cutoff?"
  answer: "Order by December 15, or December 5 for the territories."
  messages: |
    will it be under the tree in time
    last day for xmas
    its dec 18 too late?
    yellowknife by the 25th?
    santa deadline
- question: "Do you ship to the US?"
  answer: "Yes, for 19 dollars with duties paid. We ship nowhere else outside Canada."
  messages: |
    im in ohio
    will i get hit w customs in seattle
    grandkids in england can u send
    international?
    envían a méxico
- question: "Can you add a name?"
  answer: "We burn up to ten letters on blocks and stools for 8 dollars."
  messages: |
    put OLIVIA on the stool
    personalised toys
    custom name cost
    his name is 12 letters too long?
    graver un prénom
- question: "Do you gift wrap?"
  answer: "Yes, for 4 dollars, with a handwritten tag."
  messages: |
    can it come wrapped
    going straight to the birthday girl, make it pretty?
    add a note from auntie
    wraping fee
    cadeauverpakking
- question: "What is the return window?"
  answer: "Sixty days for unused toys. Named items are final sale."
  messages: |
    he got two of the same
    return w name on it?
    bought in november can i send back in january
    never opened, want my money
    retrns
- question: "What is the Tinker Crate plan?"
  answer: "A building project each month for ages 6 to 10, at 27 dollars."
  messages: |
    monthly kit
    something that keeps coming to get my 8yo off the ipad
    subscription price
    tinker crate ages
    stem box?
- question: "Do you sell electronic toys?"
  answer: "No, nothing we sell uses batteries or screens."
  messages: |
    rc cars
    does the train need AAs
    got any video games
    anything that lights up and sings
    kids tablet
- question: "How do I clean them?"
  answer: "Wipe with a damp soapy cloth. Do not soak or bleach."
  messages: |
    dishwasher ok?
    flu went thru the house how to wash toys
    can the boat blocks sit in a sink of water
    sticky jam on the rattle
    clorox on them?
- question: "Do daycares get a discount?"
  answer: "Licensed daycares and schools get 15% off."
  messages: |
    im a kindergarten teacher ordering for class
    educator pricing
    run a licensed home daycare any deal
    montessori school rate
    rabais garderie
- question: "Where can I check recalls?"
  answer: "Our Safety page lists them by batch number."
  messages: |
    was the rattle recalled
    saw something on news about magnets, is mine affected
    batch 2207 safe?
    recal list
    any safety notices on the stacker
- question: "Who makes the toys?"
  answer: "Our family workshop of nine people in Nova Scotia, since 1998."
  messages: |
    canadian made?
    are u dropshippers
    tell me bout the company
    how long in business
    wer stellt das her
- question: "Do you have gift cards?"
  answer: "Yes, by email, from 20 to 200 dollars. They never expire."
  messages: |
    id rather let the parents pick
    e voucher
    card from 2 yrs ago still good?
    50 dollar certificate
    carte cadeau
unanswered: |
  shipping cost to calgary
  how many days to toronto
  tracking hasnt moved
  name is spelled wrong on the stool
  what font is the name
  skip a tinker crate
  whats in next months crate
  dollhouse dimensions
  how long is the starter track
  stool weight limit
  train wheel squeaks
  paint chipping after a week
  my kid swallowed a bead
  gift card code says invalid
  check gift card balance
  etransfer ok?
  cancel my order
  boxing day sale
  store hours
  can i pick up
  phone #
  stuffed animals?
  board games
  assembly instructions for the kitchen
  wholesale for my toy shop
  donate to our raffle?
  do you buy back used toys
  is the maple fsc certified
  when's the ark back in stock
  tax exempt status card
  charged twice
  french instructions included?
  wrapping paper colours
  workshop tours
  the red one
  sorry wrong chat
  hmm ok
  what about the bigger
  leafs score
  summer jobs
  où est mon colis
  aceptan paypal
  gibt es schaukelpferde
  I ordered two sets for my twins and the box only had one of them in it
  warranty length
