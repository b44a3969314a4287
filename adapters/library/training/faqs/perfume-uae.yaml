entries:
- question: "Oil or spray?"
  answer: "Oils are alcohol-free and last ten hours close to the skin. Sprays project more and last six."
  messages: |
    without alcohol have?
    which stays longest
    attar vs edp
    i want whole room to smell me
    sans alcool?
- question: "Is your oud natural?"
  answer: "Royal Oud is pure farmed Assam oud. All the others use a synthetic accord."
  messages: |
    real agarwood?
    why royal so expensive
    oud from which country
    is cheap one chemical oud
    echtes oud?
- question: "Can I try before buying?"
  answer: "The discovery set has six 2 ml vials for AED 60, credited on your next bottle."
  messages: |
    samples
    cant smell thru a screen lol
    tester kit price
    do i get the 60 back
    пробники есть
- question: "What do you suggest for the office?"
  answer: "White Musk, which is soft and clean."
  messages: |
    something light for work
    colleagues complain my scent is heavy
    not too strong daily one
    subtle for meetings
    algo suave para la oficina
- question: "Are they for men or women?"
  answer: "All our scents are unisex."
  messages: |
    is amber night for ladies
    gents section where
    can my husband wear the rose
    for him or her
    per uomo?
- question: "How do I burn bakhoor?"
  answer: "Put a small piece on hot charcoal or an electric burner."
  messages: |
    got these wood chips what now
    need coal?
    how use bukhoor
    do i light it directly
    comment brûler l'encens
- question: "Do you sell copies of designer scents?"
  answer: "No, only our own compositions."
  messages: |
    sauvage dupe
    inspired by baccarat have?
    u sell chanel
    clone perfumes
    first copy brands
- question: "Can I refill my bottle?"
  answer: "Yes, at our Sharjah counter, for 30% less."
  messages: |
    bottle empty dont want to throw
    refil price
    top up same flacon
    where can i get it filled again
    nachfüllen
- question: "How quick is delivery?"
  answer: "Next day in the UAE and five days to other Gulf states."
  messages: |
    abu dhabi tomorrow?
    riyadh how long
    need by thursday in dubai
    when reach muscat
    delivery days
- question: "Why can you not send sprays to Europe?"
  answer: "Sprays are flammable air cargo, so only oils go outside the Gulf."
  messages: |
    checkout blocks spray for london
    what can u ship to germany
    im in usa only oils showing
    dangerous goods message
    pourquoi pas de spray vers la france
- question: "Can I return a perfume?"
  answer: "Within seven days, if the cellophane is intact."
  messages: |
    sprayed once dont like
    sealed gift want refund
    blind buy regret, still wrapped
    return policy
    devolver perfume
- question: "Do you make wedding favours?"
  answer: "Yes, 3 ml bottles with your names, from 50 pieces."
  messages: |
    giveaways for 200 guests
    mini attars for nikah
    our names on small bottles
    minimum for favors
    only 30 guests can do?
- question: "Will oil stain clothes?"
  answer: "Dark oils can, so apply them to skin."
  messages: |
    safe on white kandura?
    put on abaya or wrist
    will it leave mark on shirt
    where to apply oil
    flecken auf kleidung?
- question: "How do I store perfume?"
  answer: "Somewhere cool and dark, never in a car."
  messages: |
    keep in glovebox ok
    does heat spoil it
    bottle on window sill
    best place so it doesnt turn
    storing tips
unanswered: |
  cash on delivery?
  tabby
  delivery fee
  driver didnt call
  cancel my order
  notes in amber night
  price of royal oud tola
  how many ml is the spray
  choose my own six samples?
  my 60 credit not showing
  sprayer is stuck
  bottle leaked
  rash on my neck
  safe in pregnancy
  is bakhoor safe around cats
  electric burner stopped heating
  burner price
  counter timings in ramadan
  parking near counter
  favours take how long
  create my own scent
  private label for my brand
  new batch smells different
  is musk from deer
  how to remove oil stain from silk
  carry in hand luggage?
  gift wrapping
  eid offer
  whatsapp
  vat bill
  candles
  who is the perfumer
  is the amazon seller genuine
  loyalty points
  habibi
  gold one
  how much this
  ok boss
  gold rate today
  visa job available
  wo ist mein paket
  есть крем для тела
  aceptan tarjeta
  my mother had a green bottle from you ten years ago, is it still made
  refund still pending
