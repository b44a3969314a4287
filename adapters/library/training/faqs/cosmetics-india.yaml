entries:
- question: "Is cash on delivery available?"
  answer: "Yes, for orders up to Rs 3000, with a Rs 40 fee."
  messages: |
    cod hai kya
    sir i will give money when parcel comes
    why 40 rs extra added
    order is 4500 can i pay at door
    dont trust online payment, any other way
- question: "When will my order come?"
  answer: "Metros take 3 days, the rest of India up to 8."
  messages: |
    how many days for mumbai
    need before sisters wedding on 20th, will it reach
    delivry time guwahati
    if i book today then when
    combien de jours pour livrer
- question: "How do I find my foundation shade?"
  answer: "Send a daylight selfie through Shade Match and we suggest two shades."
  messages: |
    i am wheatish which number suits
    confused between 04 and 05
    every base looks grey on me, help me pick
    mam can i send my pic for colour
    no se que tono elegir
- question: "Do you test on animals?"
  answer: "Never. Everything is vegan too, except the beeswax lip balm."
  messages: |
    cruelty free?
    any animal fat in lipstick
    i am pure veg can i use ur products
    lip balm vegan or not
    macht ihr tierversuche
- question: "Can I return makeup?"
  answer: "Only sealed items, within 10 days."
  messages: |
    tried the lipstick once and hate it, take back
    box not opened want to give back
    retrun policy
    bought 2 weeks ago dont need now
    mom bought same compact so mine is extra, still packed
- question: "Kesar Glow or Neem Clear serum?"
  answer: "Kesar Glow is for dry, dull skin. Neem Clear is for oily skin and pimples."
  messages: |
    acne wala serum konsa
    my face gets greasy by noon what to buy
    diff between the 2 serums
    flaky and tired looking skin pls suggest
    kesar is good for oily?
- question: "I got a rash. What should I do?"
  answer: "Stop using the product, rinse and see a doctor. Send the batch number for a full refund."
  messages: |
    face burning after ur cream
    red bumps since yesterday night
    eyes swollen from kajal!!
    itching too much after apply
    la crema me dio alergia
- question: "How long do products keep?"
  answer: "24 months sealed, 6 months after opening."
  messages: |
    shelf life
    opened serum in january still ok?
    if i stock up will it spoil
    how soon must i finish the jar
    expiry kitna hai
- question: "Is the kajal waterproof?"
  answer: "Yes, it stays 12 hours without smudging. Remove it with oil."
  messages: |
    will kajal run if i cry
    need something for eyes in monsoon
    kajal not coming off with facewash
    kohl stays full office day?
    smudge proof ah
- question: "What is in the bridal box?"
  answer: "Twelve full-size makeup items in a vanity case, for Rs 5999."
  messages: |
    dulhan kit price
    getting married want a complete set
    r those minis in the wedding kit
    vanity case comes with it?
    how many pcs in bridal
- question: "Do you give samples?"
  answer: "Two free sachets come with each order. We do not sell testers."
  messages: |
    any freebies with order
    want to buy tester only
    can i try little before big bottle
    sampels pls
    avete campioncini
- question: "Do you have a store?"
  answer: "No, we sell only on this site."
  messages: |
    shop in pune?
    want to come and swatch
    which mall r u in
    available in local chemist?
    offline outlet address
- question: "What SPF is the sunscreen?"
  answer: "Dhoop Shield is SPF 50 and leaves no white cast."
  messages: |
    sun cream strength
    will dhoop shield look chalky on dark skin
    going goa need sun protection
    spf 30 or 50
    sunblock makes me look like ghost, yours also?
- question: "Is there a first order offer?"
  answer: "Use NAMASTE15 for 15% off your first order."
  messages: |
    any coupon
    new here give some discount na
    what was the welcome code
    first time buying, less price possible
    tem cupom de primeira compra
unanswered: |
  cod boy took 100 extra as tip
  can i use kesar glow in pregnancy
  niacinamide percent in neem clear
  NAMASTE15 showing invalid
  shade match upload keeps failing
  kajal tip broke inside
  bridal box missing the blush
  do u send makeup artist for wedding
  sunscreen how many ml
  is dhoop shield ok for 2 yr baby
  serum price
  where is my parcel
  cancel order 8821
  upi accepted?
  do u ship to dubai
  shipping charges
  refund not credited yet
  bottle leaked in box
  halal certificate?
  foundation pump not working
  i want to open your franchise
  gst bill needed
  change my address
  customer care number
  who owns this brand
  hair oil available
  when is shade 07 back
  serum before or after moisturiser
  contains parabens?
  i am influencer want collab
  gift wrap
  money cut twice
  the pink one
  ok mam
  same as before
  still waiting
  cricket score
  job vacancy hai
  forgot pasword
  ist der kajal auch in braun da
  puedo pagar con tarjeta
  le parfum est fort?
  got wrong shade in parcel, i ordered 03
  kajal ok with contact lens
  loyalty points balance
