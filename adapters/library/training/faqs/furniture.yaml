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
