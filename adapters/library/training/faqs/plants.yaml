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
