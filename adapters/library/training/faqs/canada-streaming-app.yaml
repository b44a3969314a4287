entries:
- question: "What plans are there?"
  answer: "Loon is $6.99 a month with ads. Moose is $14.99, ad-free and in 4K."
  messages: |
    how do i get rid of commercials
    cheapest tier
    loon vs moose
    which one has ultra hd
    combien par mois
- question: "Is there a free trial?"
  answer: "Seven days for new members. A card is needed."
  messages: |
    can i test before paying
    free week?
    why do u want my visa if its free
    had an account in 2023 do i get trial again
    prueba gratis
- question: "How do I cancel?"
  answer: "Under Account, Membership. You can watch until the paid month ends."
  messages: |
    stop charging me
    unsub
    finished my show and im done with you guys
    if i quit today do i lose access right away
    kündigen
- question: "How many screens at once?"
  answer: "One on Loon and four on Moose."
  messages: |
    says too many streams
    wife and i watch different things same time
    simultaneous devices
    kicked off when my son starts watching
    combien d'écrans
- question: "Can I download shows?"
  answer: "On Moose, to phones and tablets, for 30 days."
  messages: |
    watch on the plane
    no internet at the cottage
    offline on laptop?
    how long do saved episodes last
    baixar filmes
- question: "Which devices work?"
  answer: "Roku, Apple TV, Android TV, phones and browsers. There is no console app."
  messages: |
    ps5?
    is there a roku channel
    can i use it on chrome
    supported tvs
    cant find you on xbox
- question: "Can I watch abroad?"
  answer: "No, streaming works only in Canada."
  messages: |
    snowbird in florida will it work
    not available in your region message
    going to india 2 month can i see
    use it in the states
    funziona in italia
- question: "Are there subtitles?"
  answer: "Everything has English and French captions. Tap the speech bubble."
  messages: |
    im hard of hearing
    turn on cc
    spanish subs?
    how to get the words off the bottom of screen
    sous-titres français
- question: "Can I restrict what kids see?"
  answer: "Make a Kids profile with an age rating and lock the others with a PIN."
  messages: |
    my 6yo found a horror movie
    parental controls
    lock my profile
    only cartoons for the little one
    kindersicherung
- question: "The picture keeps buffering."
  answer: "You need 5 Mbps, or 25 for 4K. Restart the router or lower the quality."
  messages: |
    spinning wheel every 2 min
    what internet speed needed
    freezes all the time
    trying to watch a film and it stops to load again and again
    видео тормозит
- question: "Do you show live sport?"
  answer: "No. We carry films and series on demand, with no live channels."
  messages: |
    leafs game tonight?
    nhl included
    live news
    can this replace my cable channels
    world cup streaming
- question: "I forgot my password."
  answer: "Choose Forgot password. The emailed link lasts an hour."
  messages: |
    cant remember login pw
    reset link expired
    it keeps saying wrong pasword
    new password how
    olvidé mi contraseña
- question: "Can I pause?"
  answer: "For one to three months, keeping your list and history."
  messages: |
    away all summer dont want to pay
    put on hold
    freeze membership
    take a break without losing my watchlist
    suspendre un mois
- question: "My payment failed."
  answer: "Update your card under Billing. We retry for five days."
  messages: |
    card declined
    got a new mastercard where do i put it
    account on hold for billing
    old card expired
    change payment card
- question: "Why do titles disappear?"
  answer: "Licences end. Titles are marked Leaving Soon 30 days before."
  messages: |
    i was halfway through and its gone
    why did u remove that movie
    how do i know whats leaving
    show vanished from my list
    serie verschwunden
unanswered: |
  charged twice this month
  charged after i cancelled
  refund for last month i never watched
  annual plan?
  student price
  gift cards
  do you take paypal
  subtitles are out of sync
  audio description available
  no sound on roku
  dolby atmos?
  error 5003
  downloads stuck at 99
  save to sd card
  same ad plays five times
  forgot my profile pin
  someone in another city is using my account
  can my mom in halifax share it
  change my email
  delete my data
  clear continue watching
  turn off autoplay
  when is season 3 coming
  do you have bollywood
  can i request a movie
  recommend a comedy
  rent a single film
  how much data per hour
  bundle with my phone plan
  why did the price go up
  need a receipt with hst
  watch party feature
  show a film at our school
  submit my documentary
  advertise with you
  phone support hours
  are you canadian owned
  careers
  stop emailing me
  hey
  it did the thing again
  no the other one
  nvm
  snow day tomorrow?
  l'appli se ferme toute seule
  tienen doblaje latino
