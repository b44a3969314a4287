entries:
- question: "Which tent should I choose?"
  answer: "Weka is a 1.3 kg solo tramping tent. Kea sleeps two in snow. Bach sleeps six at campgrounds."
  messages: |
    family of 5 at the holiday park
    lightest for te araroa
    alpine winter trip shelter
    weka vs kea
    zelt für eine person
- question: "How waterproof are the tents?"
  answer: "Flies are rated 3,000 mm and floors 10,000 mm, with taped seams."
  messages: |
    will it handle fiordland rain
    hydrostatic head
    need to seam seal?
    stay dry on soggy ground?
    imperméable?
- question: "What do sleeping bag ratings mean?"
  answer: "Comfort is where you sleep well. Limit is where you will feel cold, so buy by comfort."
  messages: |
    two temps listed which is real
    limit -5 ok for -5 nights?
    i sleep cold which number to go by
    comfort vs limit
    temperatura confort qué es
- question: "How do I wash down?"
  answer: "Use down soap on a gentle cycle, then tumble dry low with tennis balls."
  messages: |
    sleeping bag stinks
    puffer in the machine?
    feathers clump after washing
    dryer ok for down
    daunen waschen
- question: "How do I size a pack?"
  answer: "Measure from neck to hip bone. S is under 44 cm, M is 44 to 50 and L is longer."
  messages: |
    torso 47
    which back length
    im short what pack frame
    how to measure for backpack
    rugzak maat
- question: "Can you post gas canisters?"
  answer: "No, gas is pickup only from Christchurch."
  messages: |
    fuel wont add to my delivery
    send butane to nelson
    where do i get gas for stove
    canister by courier
    gaskartusche versand
- question: "Do you hire locator beacons?"
  answer: "Yes, for 10 dollars a day."
  messages: |
    plb rental
    going solo 4 days want emergency beacon without buying
    beacon hire cost
    borrow an sos device
    louer une balise
- question: "Can you fix a tent?"
  answer: "We mend poles, zips and tears from 25 dollars."
  messages: |
    wind snapped a pole
    kea ripped my fly lol
    door zipper stuffed
    repair cost
    reparan carpas
- question: "Will you buy gear back after my trip?"
  answer: "Yes, our own brand, at 40% within six months."
  messages: |
    backpacker leaving in march can i sell back
    buyback
    cant fly home with the tent
    how much for my used bach bought in dec
    rückkauf
- question: "Is rural delivery extra?"
  answer: "Yes, 6 dollars and two more days."
  messages: |
    RD address
    we're on a farm out of gore
    why 6 bucks added
    rural surcharge
    live in the wops does it take longer
- question: "Can I return a tent I have pitched?"
  answer: "Yes, within 30 days, if it was only pitched indoors."
  messages: |
    set it up in lounge too small
    used one night in the bush can i return
    tent refund
    tried it on the lawn send back?
    posso devolver a barraca
- question: "Do club members get a discount?"
  answer: "Tramping club members and scouts get 10% off."
  messages: |
    scout leader here
    club card deal
    im in uni tramping club
    member rate
    discount for our troop
- question: "Does the filter remove giardia?"
  answer: "Yes, and bacteria, but not viruses or salt."
  messages: |
    safe to drink from streams with it
    filter sea water?
    ecoli removed?
    does it stop viruses
    filtert der parasiten
- question: "Do you sell hunting gear?"
  answer: "No firearms, ammunition or bows."
  messages: |
    308 ammo
    crossbow
    air rifle for possums
    hunting stuff?
    armas de caza
unanswered: |
  standard shipping cost
  ship to aussie
  wheres my parcel
  laybuy
  cancel order
  how to pitch the weka
  bach packed size
  footprint included?
  condensation inside tent
  mould on my tent
  is down ethically sourced
  do two bags zip together
  pack litres for 5 days
  pack buckle missing on arrival
  stove boil time
  can i fly with stove
  recycle empty canisters
  set off beacon by accident
  beacon late return fee
  hire a tent
  is my repair done
  filter flow is really slow
  replacement cartridge price
  club code not working
  warranty on jackets
  christchurch opening hours
  auckland store
  phone
  gift voucher
  boxing day sale
  kayaks
  freeze dried meals gluten free
  where is it made
  gst receipt
  sweet as
  green one
  chur
  for two
  book milford track huts
  weather at tongariro
  wo ist mein paket
  vendez-vous des cartes
  aceptan amex
  ordered to a hostel in wanaka but we've moved on to queenstown, can u redirect
  sponsor my expedition
