entries:
- question: "How much is a suit?"
  answer: "A two-piece starts at 8,500 baht in wool blend and 15,000 in pure wool."
  messages: |
    suit price
    how much jacket and pant
    cheapest suit
    100% wool cost
    was kostet ein anzug
- question: "How long does it take?"
  answer: "Five days with two fittings. A 48-hour service costs 2,000 baht more."
  messages: |
    how many days
    i fly out in 3 day possible?
    express
    number of fittings
    need suit fast
- question: "Can I order without visiting?"
  answer: "Yes, follow our video and send your sizes through the Measure page."
  messages: |
    order online
    not in thailand
    self measure
    can i send my measurements
    make it remote possible
- question: "Do you ship overseas?"
  answer: "Worldwide by DHL for 1,500 baht, in about a week."
  messages: |
    ship to australia
    dhl cost
    send to my home country
    international delivery time
    spedite in italia
- question: "What if it does not fit?"
  answer: "We alter it free for 60 days. Abroad, we repay a local tailor up to 1,500 baht."
  messages: |
    too tight
    fit guarantee
    sleeves long fix free?
    back in uk and trousers loose
    alteration after pickup
- question: "Is a deposit needed?"
  answer: "Half when you order and half at the last fitting. Deposits are not refunded once cloth is cut."
  messages: |
    deposit
    pay all first?
    how much upfront
    deposit refundable
    when pay balance
- question: "Do you make women's clothes?"
  answer: "Suits, blouses and work dresses, but no bridal gowns."
  messages: |
    ladies
    for woman also?
    wedding gown
    wife want blazer
    office dress can make
- question: "How much are shirts?"
  answer: "1,200 baht each, or five for 5,000."
  messages: |
    shirt price
    5 shirts deal
    only want one shirt how much
    custom shirt cost
    combien la chemise
- question: "Can I bring my own fabric?"
  answer: "Yes. A suit needs 3.5 metres and the labour is 6,000 baht."
  messages: |
    own fabric
    i have cloth already
    stitching only price
    how many meter to bring
    labour only
- question: "Where are you?"
  answer: "On Sukhumvit Soi 13, five minutes from Nana BTS, open daily from 10 to 8."
  messages: |
    location
    which bts
    open sunday
    what time close
    address for taxi
- question: "Can you come to my hotel?"
  answer: "Yes, free in central Bangkok. Book on the Visits page."
  messages: |
    hotel visit
    measure in my room
    can tailor come to me silom
    no time go shop
    house call fee
- question: "Do you keep my measurements?"
  answer: "For five years. Sign in and tap Reorder."
  messages: |
    reorder
    came 2 years ago still have my size?
    same again pls
    measurements on file
    repeat customer need measure again?
- question: "Can you copy a garment?"
  answer: "Yes, bring it or a clear photo. We do not copy logos."
  messages: |
    copy my jacket
    make from picture
    have pinterest photo can do same
    replicate favourite pants
    put brand logo too?
- question: "Is there a group discount?"
  answer: "Four or more suits get 15% off."
  messages: |
    groomsmen
    we are 6 guys
    group rate
    discount if many suit
    buy 4 cheaper?
unanswered: |
  tuxedo price
  quoted 8500 then billed 11000
  suit not ready on promised day
  move my second fitting
  measure video wont play
  sent sizes no reply
  dhl tracking not moving
  import tax germany
  alteration money never repaid
  seam split after 4 months
  deposit charged twice
  do you have female tailor for measuring
  dress price
  shirt shrank
  monogram on cuff
  you lost my fabric
  can i have leftover cloth
  im outside door locked
  open during songkran?
  nobody came to hotel
  visit in pattaya how much
  reorder page blank
  my saved sizes are wrong
  copy looks nothing like photo
  will u return my sample jacket
  group discount missing from bill
  can groomsmen be measured on different days
  amex
  vat refund
  leather shoes
  suit rental
  ties
  gift voucher
  which mills
  tuk tuk driver commission
  speak russian?
  left my sunglasses
  seamstress job
  sawasdee
  Mr Henrik
  0891204471
  call me back
  charcoal
  ok krub
  42
  best rooftop bar
  line id
  hello friend
  thanks boss
  we export buttons
  is raj there
  ill think about it
  weather in march
  invoice
  55555
