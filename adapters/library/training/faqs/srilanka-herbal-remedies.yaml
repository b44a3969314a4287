entries:
- question: "What is Suwa Balm for?"
  answer: "It is rubbed on for headaches, stiff muscles and sore joints."
  messages: |
    something for knee pain
    suwa uses
    my neck is tight after driving whole day
    amma has back ache what to apply
    etwas gegen kopfschmerzen
- question: "What is in Nidra Drops?"
  answer: "Ashwagandha, gotu kola and nutmeg in glycerine. There is no alcohol or melatonin."
  messages: |
    nidra ingredients
    any alcohol in the drops i am muslim
    is melatonin inside
    which herbs in the sleep one
    composition des gouttes
- question: "How do I take Nidra?"
  answer: "Ten drops in warm water half an hour before bed, for up to eight weeks."
  messages: |
    dosage pls
    how many drop
    morning or night
    can i continue it for one year
    bottle came but label is tiny and i cant read how to use
- question: "How do I use Kesha Oil?"
  answer: "Massage into the scalp twice a week and wash out after an hour."
  messages: |
    keep overnight?
    how often to put hair oil
    kesha directions
    should i shampoo after
    come si usa l'olio
- question: "Can I use them in pregnancy?"
  answer: "We do not recommend any of our products while pregnant or breastfeeding."
  messages: |
    wife is 5 months expecting can she use balm
    feeding mother ok?
    safe in pregnency
    i am carrying, is nidra fine
    estoy embarazada puedo tomarlo
- question: "Can I combine them with medicines?"
  answer: "Ask your doctor first, especially with thyroid, diabetes or blood-thinning medicine."
  messages: |
    i take metformin
    ok with western tablets?
    father is on warfarin can he have drops
    drug interactions
    using thyroxine daily any problem
- question: "Are they for children?"
  answer: "The balm is for ages six and up. Everything else is for adults only."
  messages: |
    my son is 4 can i rub it
    nidra for teenager
    minimum age
    baby safe?
    für kinder geeignet
- question: "I had a reaction."
  answer: "Stop using it, rinse the skin and see a doctor. Then send us the batch number."
  messages: |
    red rash after balm
    scalp is itching and burning since i used oil
    face swollen what to do
    think im allergic to it
    got bumps on my arm where i applied
- question: "When will I see results?"
  answer: "The balm acts in minutes, Nidra in about two weeks and Kesha in three months."
  messages: |
    one week no change in hair
    how fast does it work
    3 nights and still not sleeping
    when will i feel diffrence
    через сколько будет эффект
- question: "How long do they keep?"
  answer: "Two years sealed and six months once opened. No fridge is needed."
  messages: |
    expiry
    opened it last year still good?
    must keep in fridge ah
    shelf life
    if i buy stock for 18 months will it spoil
- question: "Are they vegan?"
  answer: "The oil and drops are. The balm contains beeswax."
  messages: |
    any animal things inside
    beeswax in suwa?
    i am strict vegan which can i buy
    100% plant based?
    is het veganistisch
- question: "Where do you deliver?"
  answer: "Island-wide for Rs 350. We do not export."
  messages: |
    can send to jaffna
    courier fee
    i live in melbourne
    outstation delivery have?
    versand nach deutschland
- question: "Are you registered?"
  answer: "All products are registered with the Department of Ayurveda and made in our GMP plant in Kandy."
  messages: |
    govt approved?
    where is it manufactured
    do you have gmp
    how do i know this is not some backyard thing
    licence have?
- question: "Can I talk to a practitioner?"
  answer: "Our Ayurvedic doctor gives free video calls on Wednesdays. Book on the website."
  messages: |
    want to consult vedamahaththaya
    doctor appointment
    is the consultation free
    need someone qualified to look at my case
    online channeling
- question: "Are they sold in shops?"
  answer: "No, only on our website. We cannot vouch for marketplace copies."
  messages: |
    available at keells?
    saw on daraz cheaper is it yours
    which pharmacy has it
    can i buy over the counter in galle
    where to purchase
unanswered: |
  price of balm
  how many ml in kesha
  does kesha turn grey hair black
  is oil ok for coloured hair
  what are the ingredients of kesha
  dropper is broken
  oil leaked in the parcel
  balm stained my shirt
  can i give to my dog
  will nidra show in drug test
  anything for gastritis
  weight loss product
  psoriasis cream have?
  does it have nuts
  doctor did not join the call
  can i take the balm in hand luggage
  cash on delivery
  koko pay?
  ordered monday still nothing
  how many days to come
  return unopened bottle
  cancel order pls
  3 pack offer
  free sample
  monthly auto delivery
  do you take empty bottles back
  hotline
  open on poya day
  want to be distributor
  i grow gotu kola will you buy
  private label for my spa
  do you do massages
  who founded the company
  is it organic certified
  forgot my password
  coupon invalid
  bigger jar coming?
  aney please
  that green one
  i told already
  ok noted
  bus to ella
  my horoscope
  avez-vous du savon
  quiero cambiar mi dirección
  die flasche kam ohne siegel
