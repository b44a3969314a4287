# Invented businesses, each with its FAQ and with messages, one a line. All is model-written and
# model-labelled. The messages under "unanswered" are those that no entry answers.
plants:
  entries:
  - question: How much is postage?
    answer: Postage within Germany is 4.90 euros, and free from 60 euros.
    messages: |
      how much is shipping
      delivery charges?
      is postage free if i spend 70
      what do u charge to send a plant
      was kostet der versand
      hello, before i order three small succulents could you tell me what the shiping comes to
  - question: Do you ship abroad?
    answer: We ship to Austria and the Netherlands for 9.90 euros. We do not ship to other countries.
    messages: |
      can you send to austria
      im in amsterdam, do you deliver to the netherlands
      shipping to other countrys
  - question: How long does delivery take?
    answer: Two to four working days. In frost we hold plants back until it is milder.
    messages: |
      when would it get here if i order tonight
      how many days shiping
      do you still send plants in frost
  - question: Can I return something?
    answer: Pots and tools can be returned within 30 days. Live plants cannot be returned.
    messages: |
      i dont like the fern i got, can i send it back
      want to return a pot
      whats the returns policy
      bought shears last week and dont need them, can i give them back
      The pot I got from you last week is way too small for my shelf idea so id like to retrun it
  - question: My plant arrived damaged. What now?
    answer: Send us a photo within 48 hours and we will replace it.
    messages: |
      my monstera came with snapped leaves
      plant was dead on arrival!!
      the box was soaked and everything is broken
      hi my order came today and sadly two stems are snaped off, pretty upset tbh
  - question: Do you take cards?
    answer: Yes, we take Visa and Mastercard, and PayPal too.
    messages: |
      can i pay by visa
      paypal ok?
      how can i pay
  - question: When is the shop open?
    answer: Tuesday to Saturday, 10 to 18. We are closed on Sundays and Mondays.
    messages: |
      are you open on monday
      what time do u close saturday
      opening times pls
  - question: Which plants are safe for pets?
    answer: Calatheas, ferns and spider plants are safe for cats and dogs. Look for the paw sign.
    messages: |
      my cat chews everything what can i get
      is calathea poisonous to dogs
      non toxic plants
      we just got a kitten, which of your plants wont harm her
  - question: Do you sell gift vouchers?
    answer: Yes, from 10 to 200 euros, sent by e-mail.
    messages: |
      gift card for my mum
      can i get a voucher as a present
  - question: Do you repot plants?
    answer: Bring your plant to the shop and we repot it for 5 euros plus the pot.
    messages: |
      can u put my ficus in a bigger pot for me
      repotting service cost
  - question: How often should I water my plant?
    answer: Each plant comes with a care card. Most want water when the top of the soil is dry.
    messages: |
      how much water does a pothos need
      watering tips
  unanswered: |
    do you price match?
    can i pay in installments with klarna
    do you sell cut flowers
    are you hiring
    where is my order
    is there parking at the shop
    do you do wedding decoration
    my plant has little flies what do i do
    can i get an invoice for my company
    any discount code
    cancel my order please
    do you rent plants to offices
    ok thanks i will think about it
    how tall does the olive tree get
    who won the football
    why did you charge me postage twice
    my gift voucher code is not accepted
    the card payment page keeps freezing
    i sent the photo three days ago and nobody answered
    is the shop open during the strike next week
    can you deliver a plant to a hospital ward
    the plant i bought last year is losing leaves
    what soil do you use in the pots
eyewear:
  entries:
  - question: What is the Aero frame?
    answer: Aero is our lightest frame, of titanium, 9 grams, with flexible hinges. It suits people who wear glasses all day.
    messages: |
      tell me about aero
      which one is the titanium one
      i need very light glasses as i wear them whole day
      aero frame features
  - question: What is the Terra frame?
    answer: Terra is a bold frame of plant-based acetate in six colours. It is sturdy and holds thick lenses.
    messages: |
      terra details
      what colors does terra come in
      i have thick lenses need a sturdy frame
  - question: How do Aero and Terra differ?
    answer: Aero is thin metal and lighter. Terra is acetate and tougher.
    messages: |
      aero vs terra
      whats the difference between both frames
      which is better terra or aero
  - question: How much do glasses cost?
    answer: Glasses with single-vision lenses start at 95. Varifocals start at 245.
    messages: |
      price of glasses
      how much for varifocals
      what is the cost of aero frame
      i want to know rate for one pair with power -2.5
      Price pls
      Sir I want to know the prise of glases for my father he is 62 and needs for reading
  - question: Can I try frames at home?
    answer: Yes. Choose five frames and keep them for seven days, free.
    messages: |
      home trial
      can i try before buying
      how does the 7 days try on thing work
      i want to test few frames first
  - question: How do I find my frame size?
    answer: Read the three numbers inside your old glasses, or use our size guide.
    messages: |
      which size will fit me
      i have a wide face dont know the size
      frame size chart
      my old glasses says 52 18 140 wich one should i take
  - question: Can I pay monthly?
    answer: Orders over 150 can be paid in three or six instalments without interest.
    messages: |
      emi available?
      is there any finance option for glasses
      can i pay half now half later
  - question: Where is my order?
    answer: Use the link in your confirmation e-mail to follow it.
    messages: |
      order status
      i ordered glasses on 3rd when will i get
      track my glasses
      Hi I placed an order and want to know if it is shipped
  - question: My order is late.
    answer: We are sorry. Write to us with the order number and we will chase the lab.
    messages: |
      its 3 weeks and still no glasses
      why so much delay in my order
      not recieved yet, was promised for tuesday
      I had ordered on 2nd of last month and till today nothing is came, what is this
  - question: How do I cancel?
    answer: You can cancel until we cut your lenses, usually within a day.
    messages: |
      cancel the order
      i ordered wrong frame by mistake want to cancel it
  - question: Can I return or exchange my glasses?
    answer: Yes, within 30 days, for any reason.
    messages: |
      glasses are not comfortable i want to return
      exchange for other frame
      I want my money back these make me dizzy
      i got the glasses yesterday but they dont suit me can u exchnage
  - question: Is there a warranty?
    answer: Frames and coatings are covered for two years.
    messages: |
      hinge broke after 8 months
      how long is the guarentee
      warranty on terra?
  - question: Do you have stores?
    answer: We have showrooms in Leeds, York and Bristol.
    messages: |
      any shop in london
      where can i see the frames physically
      nearest showroom
      do you have a outlet in york
      I am staying in Sheffield is there any place i can come and see the frames before i oder
  - question: Do you sell sunglasses?
    answer: Yes, every frame can be had with tinted or polarised lenses.
    messages: |
      i want sunglasses
      polarized shades available?
      need prescription sun glasses
  - question: Are there any offers?
    answer: A second pair is half price. Newsletter readers get 10% off.
    messages: |
      any discount
      coupon for first time buyer
      what offers are running on glasses now
  - question: Can someone call me?
    answer: Leave your number and an optician will call within a day.
    messages: |
      pls call me back
      want to talk with an optician
      i need to speak to somebody
  - question: Who are you?
    answer: Lumo was founded in 2015 by two opticians, and sells straight from its own workshop.
    messages: |
      what is lumo
      why should i buy lumo and not specsavers
      about your company
  unanswered: |
    do you sell contact lenses
    can i book an eye test
    do you take insurance
    can you put new lenses in my old frame
    how do i clean the glasses
    i need a case only
    my name is Priya and i live in Hull
    do you have kids glasses
    what does cyl mean on my prescription
    i want to become your dealer
    need invoice copy
    i am not able to login
    do you ship to dubai
    I already have glasses from another shop
    payment failed but money gone
    what is the weight of the box
    hello is anybody there i have a question
    are the lenses made of glass or plastic
    send me some pictures
    i will buy next month
    instalment option is not coming at checkout
    the home trial box had only four frames
    why is the price higher than yesterday
    i got a call from your number who was it
    discount code is showing invalid
    my glasses are slipping from nose
    is the showroom closed due to the floods
    i returned them and courier lost the parcel
    I like the glasses very much
    can i wear these glasses while swimming
    glasses for my wife also
    I am wearing glasses since 10 years
    aero is out of stock in black
    difference between blue light and anti glare coating
    i cancelled by mistake can you restore the order
gym:
  entries:
  - question: What does membership cost?
    answer: 39 a month, or 390 for a year. There is no joining fee.
    messages: |
      how much is it per month
      membership prices
      is there a sign up fee
      yearly rate?
      thinking about joining with the new year and all, whats the damage per month
  - question: How do I cancel my membership?
    answer: Write to us one month before you want to leave.
    messages: |
      i want to quit the gym
      whats the notice period
      stop my direct debit im moving away
      Hi there, I've been a member since March but I'm not really using it so would like to cancle
  - question: Can I freeze my membership?
    answer: Yes, for up to three months a year, at 5 a month.
    messages: |
      broke my leg can i put it on hold
      pause for august
      going travelling for 2 months dont want to pay
  - question: When are you open?
    answer: Weekdays 6 to 22, weekends 8 to 20.
    messages: |
      open sundays?
      how early can i come in
      r u 24 hours
  - question: Can I try the gym first?
    answer: Your first visit is free. Just bring an ID.
    messages: |
      free trial?
      id like to have a go before signing up
  - question: Which classes do you run?
    answer: Yoga, spinning, boxing and pilates, all included. Book in the app.
    messages: |
      do you do yoga
      class timetable
      are spin classes extra
  - question: Do you have personal trainers?
    answer: Yes, at 45 an hour. The first session is half price.
    messages: |
      i want a PT
      one to one coaching cost
      can someone train me personally
  - question: Is there a minimum age?
    answer: You must be 16, or 14 with a parent.
    messages: |
      can my son come hes 15
      age limit
  - question: Are there showers and lockers?
    answer: Yes. Bring your own padlock and towel.
    messages: |
      can i shower there
      where do i leave my stuff
      do i need a padlock
  - question: Can I bring a friend?
    answer: Members may bring one guest on Fridays.
    messages: |
      guest pass
      can my wife come along with me once
  - question: I lost my card.
    answer: Reception makes a new one for 5.
    messages: |
      cant find my entry card
      need a replacement keycard
  unanswered: |
    is there a swimming pool
    do you have parking
    student discount?
    do you sell protein shakes
    i left my headphones there yesterday
    is there a creche
    how busy is it at 6pm
    can i pay cash
    how do i lose belly fat
    i was charged twice this month
    do you have a branch in derby
    the app keeps crashing
    how many squat racks do you have
    i want to work as a trainer with you
    cool see you then
    my trainer didnt show up today
    the showers were cold again
    why did the price go up
    i cancelled but you still took money
    yoga class is always full
    can i transfer my membership to my brother
    my locker is jammed
    what time is the gym quietest
software:
  entries:
  - question: Which plans are there?
    answer: Free for one user, Team at 8 a user a month, and Business at 15.
    messages: |
      pricing
      how much for 10 people
      is there a free version
      what does business plan cost
  - question: How do I reset my password?
    answer: Choose "Forgot password" on the sign-in page.
    messages: |
      cant log in
      forgot my pasword
      locked out of my account help
      hey so i changed laptops and now cant remeber the pasword, how do i get back in
  - question: Can I export my data?
    answer: Settings, Export gives you CSV or JSON files of all projects.
    messages: |
      download everything as csv
      how to get my projects out
      backup of my data
  - question: Can I import from Trello or Asana?
    answer: Yes, under Settings, Import. Attachments come along.
    messages: |
      moving over from trello
      can i bring my asana boards
  - question: How do I invite teammates?
    answer: Open Members and enter their e-mail addresses.
    messages: |
      add a colleague
      how do i get my team in
      new user invite
  - question: How do I cancel my subscription?
    answer: Under Billing, choose Cancel. You keep access until the period ends.
    messages: |
      stop my plan
      dont want to renew
      unsubscribe from team plan
  - question: Do you give refunds?
    answer: Yearly plans are refunded in full within 14 days. Monthly plans are not refunded.
    messages: |
      money back?
      forgot to cancel and got billed for a year can i have it back
  - question: Where do I find my invoices?
    answer: Under Billing, Invoices. You can add a VAT number there.
    messages: |
      need a receipt for march
      add vat id to the bill
      our accountant is asking for last years invoces where are they
  - question: Is there a mobile app?
    answer: Yes, for iOS and Android.
    messages: |
      does it work on my phone
      ipad app?
  - question: Where is my data stored?
    answer: In Frankfurt, encrypted. We follow the GDPR.
    messages: |
      are you gdpr compliant
      server location
      is our data encrypted
  - question: Do you support single sign-on?
    answer: SAML and Google sign-in are part of the Business plan.
    messages: |
      sso with okta?
      saml
  - question: Is there an API?
    answer: Yes, a REST API with webhooks, on all paid plans.
    messages: |
      api docs
      can i get webhooks when a task changes
  - question: How do I delete my account?
    answer: Under Settings, Account, Delete. This cannot be undone.
    messages: |
      remove my account permanently
      close account
  unanswered: |
    is there a dark mode
    discount for nonprofits
    can i self host it
    how do i make a gantt chart
    site is down??
    can i pay by bank transfer
    how do i change my email
    i deleted a task by accident can i restore it
    how do i remove a teammate
    do you have a slack integration
    max file size for uploads
    i want a sales call
    notifications are not arriving
    write a python script for me
    is it available in spanish
    i have a doubt
    the export has been stuck at 40% for an hour
    my teammate never got the invite mail
    api returns 500 on create task
    why is my invoice higher this month
    the android app drains my battery
    can i import from excel
    can two accounts be merged
    i love the new plan page
supplements:
  entries:
  - question: How can I track my order?
    answer: Open My Orders and tap Track.
    messages: |
      where is my order
      order not came yet when it will come
      Status of order no 88123
      my whey is dispatched or not
      i have ordered 2 days back no update
      Hello I ordered one protien on 5th and paid online, pls tell where it has reached now
  - question: How do I cancel an order?
    answer: Tap Cancel in My Orders before it is packed.
    messages: |
      cancel it
      I want to cancel my order of fish oil
      wrongly ordered pls cancle
  - question: When do I get my refund?
    answer: Five to seven days after we receive the return or you cancel.
    messages: |
      refund not credited
      i cancelled last week where is my money
      how many days for refund
      order was cancelled from your side but amout is not came back in my account
  - question: How do I return or replace a product?
    answer: Sealed products can be returned within 14 days. We replace damaged or wrong ones.
    messages: |
      got wrong flavour
      seal was broken i want replacement
      return my product
      how to return
  - question: Are your products genuine?
    answer: We buy straight from the brands. Each tub has a code that you can check.
    messages: |
      is it original product
      how to check authenticity
      i think this protein is fake
  - question: Can you recommend a product?
    answer: Tell us your goal, such as muscle, weight loss or immunity, and we suggest products.
    messages: |
      suggest something for weight gain
      which protein is best for beginner
      i want to reduce my belly what to take
      best product for immunity
      need something for hair fall
      I am 22 yrs very thin want to gain some mussle pls sugest
  - question: Can I consult a dietitian?
    answer: Book a free 15-minute call in the app.
    messages: |
      i want diet plan from expert
      talk to nutritionist
      book consultation
  - question: Which payment modes do you accept?
    answer: Cards, UPI, wallets and cash on delivery.
    messages: |
      cod available?
      can i pay through upi
      payment options
  - question: Do you deliver to my pincode?
    answer: Enter it on the product page to check.
    messages: |
      delivery in 560034 possible
      do u deliver to shimla
      my area is showing not serviceable
  - question: How does refer and earn work?
    answer: You and your friend each get 200 points on their first order.
    messages: |
      referral code
      my friend ordered but i got no points
  - question: When is a sold-out product back?
    answer: Tap Notify Me and we will write when it is in stock.
    messages: |
      creatine out of stock when will come
      when will chocolate flavor be available again
  - question: Can I open a franchise?
    answer: Write to our partner team with your city and budget.
    messages: |
      i want to take your dealership
      franchise cost
  - question: Are there side effects?
    answer: Supplements are safe in the stated dose. Ask a doctor if you are pregnant or ill.
    messages: |
      is creatine harmful for kidney
      any side effect of this
      can diabetic person take it
  unanswered: |
    how many scoops per day
    change my delivery address
    any coupon code
    what is the price of 2kg whey
    i need gst invoice
    otp is not coming
    do you have a store in jaipur
    your service is very bad
    what is expiry date of this
    my age is 24 and weight 58
    do you ship to nepal
    shaker is free with it?
    ok i will wait
    delete my account
    why delivery charge is added
    sir please reply fast
    is it veg
    upi payment is failing again and again
    why cod is removed for my account
    why was my order cancelled by you
    dietitian did not call at the booked time
    i am taking this protein since 2 months
    protein is not mixing properly in milk
    delivery boy was asking extra money
    are you working in the curfew
    i want this product
    can i take protein and creatine together
    product taste is very bad
    I have ordered from you many times before
hotel:
  entries:
  - question: Wann kann ich ein- und auschecken?
    answer: Check-in ab 15 Uhr, Check-out bis 11 Uhr.
    messages: |
      ab wann können wir aufs zimmer
      bis wann muss man raus
      what time is check in
      wir kommen schon um 12 geht das
  - question: Ist das Frühstück inklusive?
    answer: Das Frühstück kostet 14 Euro und wird von 7 bis 10 Uhr serviert.
    messages: |
      wann gibts frühstück
      was kostet frühstuck
      is breakfast included
  - question: Gibt es Parkplätze?
    answer: Ja, in der Tiefgarage für 12 Euro pro Nacht.
    messages: |
      wo kann ich mein auto abstellen
      parken kostenlos?
      habt ihr ne garage
      Hallo, wir reisen am Freitag mit dem Auto an und wollten fragen ob man bei euch parkn kann
  - question: Sind Hunde erlaubt?
    answer: Ja, für 10 Euro pro Nacht, aber nicht im Restaurant.
    messages: |
      darf unser dackel mit
      haustiere ok?
      can we bring our dog
  - question: Wie kann ich stornieren?
    answer: Bis zwei Tage vor der Anreise kostenlos, danach berechnen wir die erste Nacht.
    messages: |
      muss leider absagen bin krank
      stornogebühren
      buchung rückgängig machen
  - question: Gibt es eine Sauna?
    answer: Sauna und Dampfbad sind täglich von 16 bis 21 Uhr geöffnet.
    messages: |
      habt ihr wellness
      wie lange hat die sauna auf
  - question: Wie komme ich vom Bahnhof zu Ihnen?
    answer: Mit dem Bus 4 bis Seestraße, oder 15 Minuten zu Fuß.
    messages: |
      anreise mit dem zug
      welcher bus fährt zum hotel
  - question: Gibt es WLAN?
    answer: Ja, kostenlos im ganzen Haus.
    messages: |
      internet im zimmer?
      wifi passwort
  - question: Können Kinder im Zimmer der Eltern schlafen?
    answer: Kinder bis sechs Jahre schlafen kostenlos. Ein Babybett stellen wir gern dazu.
    messages: |
      brauchen ein gitterbett
      was zahlt unsere 4 jährige
  - question: Kann ich mit Karte zahlen?
    answer: Wir nehmen EC-Karte, Visa und Mastercard.
    messages: |
      geht kreditkarte
      nur barzahlung?
  unanswered: |
    habt ihr einen pool
    ist das hotel rollstuhlgerecht
    kann man fahrräder leihen
    ich habe meine jacke vergessen
    was kostet ein doppelzimmer
    gibt es abendessen
    darf man auf dem balkon rauchen
    ich brauche eine rechnung
    wie wird das wetter am wochenende
    habt ihr gutscheine
    sucht ihr personal
    alles klar danke
    gibt es einen shuttle zum flughafen
    wie hoch ist die einfahrt der tiefgarage
    das wlan geht nicht in zimmer 12
    gibt es glutenfreies brot beim frühstück
    ich habe storniert aber kein geld bekommen
    unser zimmer war sehr laut
dentist:
  entries:
  - question: ¿Cómo pido cita?
    answer: Por teléfono o en nuestra web, con al menos un día de antelación.
    messages: |
      quiero una cita para el martes
      teneis hueco mañana
      necesito reservar hora
  - question: ¿Cómo cambio o anulo mi cita?
    answer: Avísenos con 24 horas y no se cobra nada.
    messages: |
      no puedo ir el jueves
      cancelar cita
      puedo pasar mi cita a otro dia
  - question: ¿Cuánto cuesta una limpieza?
    answer: La limpieza dental cuesta 50 euros y dura 40 minutos.
    messages: |
      precio limpieza
      cuanto vale quitar el sarro
      how much is a cleaning
  - question: ¿Hacen ortodoncia invisible?
    answer: Sí, con alineadores, desde 2.400 euros. El primer estudio es gratis.
    messages: |
      poneis invisalign
      quiero enderezar mis dientes sin brackets
  - question: ¿Aceptan seguros?
    answer: Trabajamos con Adeslas y Sanitas.
    messages: |
      tengo sanitas me cubre
      vais con mutuas
  - question: ¿Puedo pagar a plazos?
    answer: Financiamos hasta 24 meses sin intereses.
    messages: |
      se puede financiar
      pagar poco a poco cada mes
  - question: ¿Atienden urgencias?
    answer: Sí, el mismo día. Llame antes de venir.
    messages: |
      me duele muchisimo una muela necesito ir ya
      se me ha roto un diente hoy
  - question: ¿Cuál es el horario?
    answer: De lunes a viernes, de 9 a 20.
    messages: |
      abris los sabados
      hasta que hora estais
  - question: ¿Dónde están?
    answer: En la calle Mayor 8, junto al metro Sol.
    messages: |
      direccion de la clinica
      como llego
  - question: ¿Atienden a niños?
    answer: Sí, desde los tres años.
    messages: |
      puedo llevar a mi hija de 5 años
      dentista infantil
  unanswered: |
    cuanto cuesta un implante
    haceis blanqueamiento
    hay parking cerca
    puedo pagar con bizum
    necesito un justificante para el trabajo
    que pasta de dientes recomiendan
    hablan ingles
    quiero mis radiografias
    puedo comer despues del empaste
    vale gracias
    busco trabajo de higienista
    teneis alguna oferta
    me han cobrado de mas la limpieza
    llevo media hora esperando mi cita
    se me ha perdido un alineador
    mi seguro ha rechazado la factura
bakery:
  entries:
  - question: Faites-vous des gâteaux sur commande ?
    answer: Oui, pour 6 à 60 personnes. Commandez trois jours à l'avance.
    messages: |
      je voudrais un gateau d'anniversaire pour samedi
      gâteau personnalisé possible
      combien de temps avant faut il commander
  - question: Avez-vous du sans gluten ?
    answer: Un pain et deux gâteaux, mais des traces sont possibles.
    messages: |
      je suis coeliaque
      pain sans gluten?
      anything gluten free
  - question: Livrez-vous ?
    answer: Dans Lyon seulement, pour 6 euros.
    messages: |
      livraison a domicile
      vous livrez à villeurbanne
      c'est combien la livraison
  - question: Quels sont vos horaires ?
    answer: Du mardi au dimanche, de 7 h à 19 h.
    messages: |
      ouvert le lundi?
      vous fermez a quelle heure
  - question: Acceptez-vous les tickets restaurant ?
    answer: Oui, ainsi que la carte dès 1 euro.
    messages: |
      je peux payer en cb
      ticket resto ok?
  - question: Votre farine est-elle bio ?
    answer: Oui, elle vient d'un moulin de la Drôme.
    messages: |
      d'ou vient la farine
      c'est bio vos pains
  - question: Comment conserver le pain ?
    answer: Dans un torchon, quatre jours. Il se congèle bien.
    messages: |
      je peux congeler la baguette
      le pain se garde combien de temps
  - question: Proposez-vous des ateliers ?
    answer: Un cours de levain le premier samedi du mois, 55 euros.
    messages: |
      cours de boulangerie
      apprendre a faire du pain chez vous
  unanswered: |
    vous avez des options vegan
    prix du croissant
    vous prenez des apprentis
    on peut manger sur place
    carte de fidélité?
    je veux annuler ma commande
    vous vendez du café
    il y avait un cheveu dans ma tarte
    merci bonne journée
    vous fournissez les restaurants
    ma livraison n'est pas arrivée
    le gâteau était trop sucré
    votre pain contient du sésame?
    l'atelier de samedi est annulé?
quiz:
  entries:
  - question: How do I join a contest?
    answer: Pick a contest in the lobby, pay the entry and answer ten questions.
    messages: |
      how to play
      i am new how to start
      how can i participate in the contest
  - question: How are points counted?
    answer: Ten points for a right answer, and up to five more for speed.
    messages: |
      scoring system
      why i got less points than him with same answers
      how points calculated
  - question: When are winners announced?
    answer: Within an hour after the contest ends.
    messages: |
      when result will come
      contest finished but no result yet
  - question: How do I withdraw my winnings?
    answer: Tap Wallet, Withdraw. The minimum is 100, and your account must be verified.
    messages: |
      how to take money to bank
      minimum withdrawl amount
      i want to withdraw
  - question: My withdrawal has not arrived.
    answer: It takes up to three working days.
    messages: |
      withdrew on monday still not in my bank
      withdrawal status pending since 2 days
      sir i have done withdrawl of 500 on 3rd but till now money is not recived in bank pls check
  - question: I added money but it is not in my wallet.
    answer: Wait 30 minutes. Failed deposits go back to your bank within five days.
    messages: |
      amount deducted but wallet is empty
      i paid 50 not showing
      deposit failed
  - question: How do I verify my account?
    answer: Upload your ID and a bank statement under Profile.
    messages: |
      kyc how to do
      my id is rejected why
      verification still pending
      I uploded my id card two times but still it is showing not verifed
  - question: What is the bonus for?
    answer: A bonus pays up to 10% of an entry. It cannot be withdrawn.
    messages: |
      can i withdraw bonus
      how to use my bonus cash
      what is bonus
  - question: Is tax deducted?
    answer: We deduct 30% of net winnings, as the law requires.
    messages: |
      why 30 percent cut from my winning
      tax on prize
  - question: How do I change my phone number?
    answer: Write to support from your registered e-mail address.
    messages: |
      lost my sim need to update mobile no
      change number
  - question: Is the game fair?
    answer: Every player gets the same questions, and we ban bots and double accounts.
    messages: |
      you are using bots to win
      this is cheating same people always win
      can i have two accounts
  - question: What happens if a contest is cancelled?
    answer: The entry goes back to your wallet at once.
    messages: |
      contest got cancelled where is my entry fee
      match abandoned refund?
  unanswered: |
    give me some free bonus code
    app is not opening
    change my username
    delete my account
    tell me the answers for todays quiz
    is there an iphone app
    can i make a private contest for friends
    call me
    how to refer friend
    i am very sad i lost everything
    add more cricket questions
    what is your office address
    good night bro
    please check once again
    my internet went off during the game
    i want to cancel my withdrawal
    contest is full cannot join
    i joined wrong contest
    why no contests today
    question 4 had the wrong answer
    i never win
    how many people play this game
    can i add money by credit card
    i need tax certificate
    my friend also plays contest
furniture:
  entries:
  - question: Delivery times
    answer: Items in stock arrive within a week. Sofas are made to order and take six to eight weeks.
    messages: |
      how long for a sofa
      when would a table be delivered if i order today
      lead time
  - question: Delivery charges
    answer: Small items cost 6. Furniture costs 49, carried to the room of your choice.
    messages: |
      how much is delivery for a wardrobe
      will they bring it upstairs
      free shipping?
  - question: Assembly
    answer: Our drivers assemble beds and wardrobes for 60.
    messages: |
      can someone put it together for me
      do u build the bed
  - question: Removing old furniture
    answer: We take your old sofa or bed away for 40.
    messages: |
      will you get rid of my old couch
      disposal of old bed
  - question: Fabric samples
    answer: Order up to eight swatches free.
    messages: |
      can i get swatches
      want to feel the velvet before i order
  - question: Made to measure
    answer: Tables and shelves can be made in any length up to three metres.
    messages: |
      need a table 173 x 85
      can you do the shelf a bit narrower
      custom dimensions
      Hi we have an alcove thats 143 wide and none of your shelves fit, could you do one specialy
  - question: Returns
    answer: Return stock items within 14 days. Made-to-order items cannot be returned.
    messages: |
      chair doesnt suit my room can i send it back
      return policy on sofas
  - question: Guarantee
    answer: Frames are guaranteed for ten years, and fabrics for two.
    messages: |
      sofa frame cracked after 3 yrs
      what warranty do i get
  - question: Finance
    answer: Pay over 12 or 24 months at 0% on orders above 500.
    messages: |
      can i spread the cost
      interest free credit
      monthly instalments for the sofa
      really like the haven but cant afford it in one go, any way to pay monthy
  - question: Caring for oak
    answer: Wipe with a damp cloth and oil it twice a year.
    messages: |
      how do i look after the wooden table
      water ring on my oak top what to do
  - question: Showroom
    answer: Visit us at Mill Lane, Bath, daily from 10 to 5.
    messages: |
      where can i sit on the sofas
      are you open sunday
      your address
  - question: Trade customers
    answer: Designers and hotels get 15% off with a trade account.
    messages: |
      im an interior designer do you do trade prices
      need 40 chairs for a restaurant
  - question: The Haven sofa
    answer: Haven is a deep, soft sofa with feather cushions and washable covers.
    messages: |
      is the haven comfy
      sofa with removable covers i can wash
      haven info
  - question: The Ledge sofa bed
    answer: Ledge opens into a double bed with a sprung mattress.
    messages: |
      do you have something guests can sleep on
      how big is the ledge when opened
      sofabed
  unanswered: |
    where is my order
    do you sell rugs
    can i pay with paypal
    table came with a scratch
    i want to cancel
    is there a sale coming
    do you deliver to france
    is the wood sustainably sourced
    how much is the haven
    can i rent furniture
    change my delivery day
    do you reupholster old chairs
    gift cards?
    my living room is 4 by 5 metres
    screws are missing
    let me ask my husband
    my finance application was declined
    swatches never arrived
    the driver scratched my wall during assembly
    is the showroom cafe open
    the sofa looks darker than in the photo
    i bought a sofa from you in 2019
    are deliveries affected by the snow
    my sofa is for a small flat
    difference between oak and walnut
    is the haven in stock in green
phones:
  entries:
  - question: Сколько стоит замена экрана?
    answer: От 3000 рублей, зависит от модели.
    messages: |
      разбил экран почем поменять
      цена дисплея на айфон
  - question: Сколько времени занимает ремонт?
    answer: Обычно один час, сложный ремонт до трёх дней.
    messages: |
      как быстро почините
      за сегодня успеете?
  - question: Есть ли гарантия?
    answer: Шесть месяцев на работу и запчасти.
    messages: |
      какая гарантия на ремонт
      после ремонта опять сломался что делать
  - question: Диагностика платная?
    answer: Нет, диагностика бесплатна.
    messages: |
      сколько стоит просто посмотреть
      проверите бесплатно?
  - question: Сохранятся ли мои данные?
    answer: Обычно да, но сделайте резервную копию.
    messages: |
      фото не пропадут?
      нужно ли делать бэкап
  - question: Где вы находитесь?
    answer: Улица Ленина, 5, второй этаж.
    messages: |
      адрес
      как к вам проехать
  - question: Чините ли вы после воды?
    answer: Да. Выключите телефон и не заряжайте его.
    messages: |
      утопил телефон
      уронила в ванну не включается
  unanswered: |
    чините ноутбуки?
    вы работаете в воскресенье
    можно оплатить картой
    покупаете старые телефоны
    есть чехлы
    курьер может забрать
    спасибо понял
    забыл пароль от телефона
helpdesk:
  entries:
  - question: How do I connect to the VPN?
    answer: Install WireGuard and import the profile from the portal.
    messages: |
      vpn setup
      how do i get on the company network from home
      wireguard profile where
  - question: How do I add the office printer?
    answer: Choose "Floor 2" under Printers. It needs no driver.
    messages: |
      cant find the printer on my laptop
      how to print here
  - question: How do I restart the web server?
    answer: Run systemctl restart nginx on web01.
    messages: |
      bounce nginx
      webserver needs a restart how
  - question: Where are the backups kept?
    answer: On the NAS for 30 days, and off-site for a year.
    messages: |
      how long do we keep backups
      backup location
  - question: How many days of holiday do I have?
    answer: 28 a year. Five may be carried over.
    messages: |
      annual leave allowance
      can i carry over vacation days
  - question: How do I claim expenses?
    answer: Upload the receipt in the finance portal by the 25th.
    messages: |
      i paid for a taxi how do i get reimbursed
      expense deadline
  - question: What is the guest wifi password?
    answer: It is on the card at reception and changes weekly.
    messages: |
      wifi for a visitor
      guest network pasword
  - question: How do I book a meeting room?
    answer: Invite the room to your calendar event.
    messages: |
      need a room for a meeting at 3
      reserve conference room
  - question: What do I do when I am sick?
    answer: Tell your manager before 10. From the third day we need a doctor's note.
    messages: |
      im ill who do i tell
      do i need a sick note
  - question: Can I work from abroad?
    answer: Up to 20 days a year within the EU.
    messages: |
      remote work from portugal ok?
      workation rules
  unanswered: |
    how do i restart the database
    how do i connect to the projector
    how do i add a shared mailbox
    where are the logs kept
    how many days of parental leave do i have
    how do i book a flight
    what is the admin password
    how do i claim overtime
    what is a vpn anyway
    write an email to my manager that i am sick
    how do i restart my phone
    where are the first aid kits
    what is the capital of australia
    explain how raid 5 works
    when is payday
    can i work part time
    how do i install python
    is the web server up
club:
  entries:
  - question: When does the choir rehearse?
    answer: Wednesdays at 19:30 in the church hall.
    messages: |
      what night is practice
      rehersal time
  - question: Do I have to audition?
    answer: No. You sing a few notes so that we can find your voice part.
    messages: |
      is there a test to get in
      do i need to sing alone first
  - question: Must I be able to read music?
    answer: No. We send recordings of every part.
    messages: |
      i cant read notes is that a problem
      do you need sight reading
  - question: What is the membership fee?
    answer: 40 a term. Students pay half.
    messages: |
      how much are subs
      cost to join
  - question: What do we wear at concerts?
    answer: All black, with a red scarf that we lend you.
    messages: |
      concert outfit
      do i need to buy a uniform
  - question: What kind of music do you sing?
    answer: Mostly gospel and pop, and carols in December.
    messages: |
      whats your repertoire
      do you do classical or modern songs
  - question: Can we hire the choir?
    answer: Yes, for weddings and parties within 30 miles.
    messages: |
      would you sing at our wedding
      book you for an event
  unanswered: |
    when is the next concert
    what is the ticket price
    do you need a pianist
    who is the conductor
    can i hire the church hall
    what kind of microphone should i buy
    do you have a cd
    i lost my scarf
    how many members do you have
    when does the orchestra rehearse
