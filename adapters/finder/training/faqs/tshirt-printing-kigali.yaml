entries:
- question: "How much is a printed T-shirt?"
  answer: "RWF 8,000 each, or 6,000 from 50 pieces, with one side printed."
  messages: |
    tshirt price
    100 pcs how much
    cheaper for many?
    cost of one with print
    prix d'un t-shirt
- question: "Is there a minimum?"
  answer: "None for printing. Embroidery starts at ten pieces."
  messages: |
    moq
    only one possible
    minimum order
    i need just 3
    least for embroidery
- question: "How long does it take?"
  answer: "Three working days after you approve the proof. Next-day service adds 30%."
  messages: |
    how many days
    event is tomorrow
    express
    production time
    urgent order extra cost
- question: "Which files do you accept?"
  answer: "PDF, AI or PNG at 300 dpi. Screenshots are too blurry."
  messages: |
    file format
    png ok?
    i have only screenshot
    resolution needed
    which type of logo file
- question: "Can you design it for me?"
  answer: "Yes, for RWF 10,000 with two rounds of changes."
  messages: |
    i have no design
    design fee
    can u create artwork
    only have idea in my head
    how many corrections designer gives
- question: "Will I see it before printing?"
  answer: "We email a digital proof within a day and print only after you approve."
  messages: |
    mockup
    want to see first
    proof
    preview before print?
    will u ask my ok before making
- question: "What else do you print on?"
  answer: "Polos, hoodies, caps, mugs and tote bags. We do not print paper or banners."
  messages: |
    caps
    mugs also?
    business cards
    hoodie printing
    need banner
- question: "Which sizes are there?"
  answer: "Children's from age 4 and adults' from S to 3XL. You can mix sizes."
  messages: |
    sizes
    xxl
    for kids
    mix medium and large
    biggest size u have
- question: "What is the fabric?"
  answer: "180 gsm cotton, or polyester for sports."
  messages: |
    cotton?
    gsm
    material
    dry fit for running
    c'est du coton
- question: "Can I bring my own shirts?"
  answer: "Yes, printing alone is RWF 2,500 a piece."
  messages: |
    i have my shirts
    print only price
    bring own tshirts
    just put logo on our uniforms we have
    customer garments accepted?
- question: "How do I wash it?"
  answer: "Inside out in cold water. Never iron the print."
  messages: |
    washing
    can i iron
    how to keep print from fading
    hot water ok
    care instruction
- question: "How do I pay?"
  answer: "Pay 60% by MoMo or bank transfer to start and the rest on collection."
  messages: |
    advance
    momo
    deposit percent
    pay everything after?
    bank transfer ok
- question: "Do you deliver?"
  answer: "In Kigali for RWF 2,000 and upcountry by bus for 4,000. Collection in Remera is free."
  messages: |
    delivery
    send to musanze
    can i pick myself
    transport cost kigali
    bring to our office how much
- question: "Do you give EBM invoices?"
  answer: "Yes, enter your TIN at checkout."
  messages: |
    ebm
    tax invoice
    where to put tin
    our ngo needs official invoice
    facture ebm possible
unanswered: |
  both sides how much
  quote was 6000 invoice says 7000
  ordered 30 received 27
  maximum u can do in a week
  one week and not ready
  paid express it came late
  upload keeps failing
  max file size
  designer not answering
  do i own the design copyright
  proof email never came
  colour is different from proof
  mug price
  mug arrived broken
  xl fits like medium
  chest cm for large
  shirts are thin not 180
  which colours in stock
  you burnt my shirt
  can u print on my silk one
  print peeled first wash
  remove oil stain
  momo sent not confirmed
  refund my advance
  parcel not at bus station
  deliver to goma
  ebm has wrong tin
  ebm not received
  opening hours
  internship
  sell printing machine?
  training
  sponsor our marathon
  tender documents
  gift wrapping
  tailoring
  dropship api
  reset password
  muraho
  Jean Claude
  0788301942
  appelez moi
  call pls
  murakoze
  black
  yego
  hi dear
  let me ask committee
  boss is around?
  we sell ink
  ok ok
  instagram
  ref 2207
  umuganda
  bonjour
