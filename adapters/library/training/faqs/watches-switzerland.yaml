entries:
- question: "Automatic or quartz?"
  answer: "Automatics wind from your wrist and need no battery. Quartz is cheaper and more precise."
  messages: |
    does it need battery
    which keeps better time
    whats self winding
    why quartz half the price
    automatik oder quarz
- question: "Why has my automatic stopped?"
  answer: "It runs 42 hours off the wrist. Wind the crown 30 turns to restart it."
  messages: |
    dead after weekend in drawer
    power reserve
    new watch not ticking
    how to wind
    ma montre s'arrête quand je la porte pas
- question: "How accurate is it?"
  answer: "Automatics run within ten seconds a day."
  messages: |
    gains 6 sec daily normal?
    a minute slow each week
    tolerance
    my mechanical runs bit fast
    precisione
- question: "Can I swim with it?"
  answer: "Lago is rated to 200 m. Salon resists splashes only."
  messages: |
    diving ok?
    shower with salon
    water resistence
    i do laps every morning which model
    wasserdicht?
- question: "Which case size suits me?"
  answer: "36 mm for wrists under 16 cm, otherwise 40 mm."
  messages: |
    skinny wrist
    18cm wrist which
    will 40 look huge on me
    diameters available
    tamaño de caja
- question: "Can you size the bracelet?"
  answer: "Yes, free. Enter your wrist size at checkout."
  messages: |
    remove links before sending
    metal bands always too loose on me
    arrive fitted?
    where to put wrist measurement
    bracelet adjust cost
- question: "Can I change straps?"
  answer: "Yes, any 20 mm strap fits, and ours release without tools."
  messages: |
    lug width
    nato fit?
    swap to leather myself
    quick release?
    bandje wisselen
- question: "How often should it be serviced?"
  answer: "Every five years, for 280 francs."
  messages: |
    overhaul price
    had it since 2020 need oiling?
    maintenance interval
    running costs long term
    révision combien
- question: "Is it Swiss made?"
  answer: "Yes, movement and assembly are both from the Jura."
  messages: |
    chinese movement?
    where built
    really swiss or only the name
    origin of calibre
    сделано в швейцарии?
- question: "Will the glass scratch?"
  answer: "It is sapphire, which resists nearly everything but diamond."
  messages: |
    mineral or saphire
    i bang my watch on everything
    crystal type
    keys scratch the face?
    kratzfest
- question: "Does the warranty pass to a new owner?"
  answer: "Yes, all four years follow the serial number."
  messages: |
    bought used am i covered
    warranty length
    its a gift does he get guarantee
    transferable?
    garantía de segunda mano
- question: "How do I check one is genuine?"
  answer: "Enter the serial from the caseback on our Verify page."
  messages: |
    found one on ebay is it fake
    authenticate
    suspiciously cheap from a guy online
    serial lookup
    echtheit prüfen
- question: "Do you have sales?"
  answer: "Never. Prices are the same all year."
  messages: |
    black friday?
    coupon
    should i wait for a discount
    10% off and i buy today
    soldes
- question: "How do I get the Glacier edition?"
  answer: "Enter the free ballot each October. We draw 100 buyers."
  messages: |
    glacier waitlist
    how to buy the limited ice dial
    raffle when
    does ballot cost anything
    only 100 made how do i get one
- question: "Do you make smartwatches?"
  answer: "No, none of our watches connect to a phone."
  messages: |
    step counter
    bluetooth?
    shows notifications?
    heart rate
    reloj inteligente
unanswered: |
  shipping time to us
  duties included?
  pay with crypto
  instalments
  return policy
  cancel order
  tracking
  fog under the glass
  crown came off
  how to set the date
  lago thickness
  lug to lug length
  lume brightness
  price of lago
  extra links for sale
  leather strap cracked
  vegan straps
  how long does service take
  do u service rolex
  battery change price
  verify page says error
  my watch was stolen
  did i win the ballot
  glacier price
  engrave the back
  resale value
  trade in
  boutique in geneva
  opening hours
  call me back
  gold version
  chronograph planned?
  nickel allergy
  who founded the brand
  blue dial
  merci
  and for her?
  hmm
  ski conditions zermatt
  watchmaker apprenticeship
  wo bleibt meine uhr
  avete orologi da tasca
  livrez-vous au maroc
  I need a valuation letter for my home insurer, can you write one
  box and papers replacement
