# What people ask shops and small businesses, by topic, one wording a line. All are model-written.
# After a change, run: python -m adapters.library.matching.training.fit
delivery time: |
  How long does delivery take?
  When will my order arrive if I buy today?
  What are your shipping times?
  how many days for delivery
  delivery time
  how soon can i get it
  if i order now when will i get it
  how long to ship a sofa
  will it come before christmas
  how fast do u deliver
  expected delivery time for new orders
  in how many days you will deliver the product
  how long does it take to get here
  when do you dispatch
  usual waiting time for the shoes to come
  how much time it takes to deliver
  Orders arrive in three to five working days.
  wie lange dauert die lieferung
  cuánto tarda el envío
  quel est le délai de livraison
  сколько идёт доставка
  how many days will it take to deliver the fridge
  By when can you deliver if I book it now
  what is the delivery period
  how long would shipping to chicago take
  Hi, thinking of getting the desk, how quickly could it be here?
  time taken for delivery
  how early can you send it
  delivary how many days
  what's the lead time on curtains
  within how much time i will receive after ordering
  hoe lang duurt de levering
  qual o prazo de entrega
  tempi di consegna
  Wie lange dauert der Versand?
  wann kommt es wenn ich heute bestelle
  lieferzeit
  ¿Cuál es el plazo de entrega?
  en cuantos dias llega
  Combien de temps prend la livraison ?
  je le reçois quand si je commande aujourd'hui
  Quanto ci mette ad arrivare?
  in quanti giorni consegnate
  Wat is de levertijd?
  wanneer heb ik het in huis
  Quanto tempo demora a entrega?
  chega em quantos dias
  Какие сроки доставки?
  через сколько дней придёт
  its a present for saturday, would it make it in time if i buy it tonight
  going on holiday on the 12th so need to know when it would show up
delivery cost: |
  How much does shipping cost?
  Is delivery free?
  What are the delivery charges?
  how much is postage
  shipping fee
  do i have to pay for delivery
  minimum for free shipping
  why am i charged for shipping
  any extra charges for home delivery
  whats p&p
  courier charges how much
  postage on two books
  is transport included in the price
  free delivery available?
  Shipping costs 4.90 and is free over 50.
  was kostet der versand
  gastos de envío
  frais de port
  quanto costa la spedizione
  verzendkosten
  is there any delivery charge for the cooker
  what will shipping be on a small order
  why is delivery so expensive
  do you charge for sending it
  shiping cost??
  how much do i need to spend so postage is free
  can you waive the delivery fee
  qual o valor do frete
  сколько стоит доставка
  Wie hoch sind die Versandkosten?
  ab wann ist die lieferung kostenlos
  porto
  ¿Cuánto cuesta el envío?
  el envio es gratis
  Combien coûte la livraison ?
  livraison gratuite à partir de combien
  Quali sono le spese di spedizione?
  spedizione gratuita?
  Wat kost de verzending?
  vanaf welk bedrag gratis bezorging
  Quanto custam os portes?
  tem frete grátis
  Доставка платная?
  от какой суммы бесплатная доставка
delivery area: |
  Do you deliver to my area?
  Where do you deliver?
  Which postcodes do you cover?
  do you deliver in leeds
  is delivery available at my location
  can you deliver to 90210
  check my zip code
  is my pin code serviceable
  do u come to my town
  can i get it delivered in my village
  delivery possible to 400052?
  which cities do you serve
  i live in pune can you send it here
  it says not deliverable to my address
  is your service available in houston
  do you cover the north side
  Enter your postcode to see whether we deliver to you.
  liefert ihr auch nach kassel
  hacéis entregas en mi zona
  livrez-vous dans ma ville
  can you deliver on this pincode
  Do you deliver to Nagpur
  will you be able to ship the bike to my city
  delivery available in my postcode?
  my zip is 30301
  i am in a rural area will it reach me
  is home delivery there for kochi
  want to check if you deliver here
  can i get delivery at glasgow
  pincode availability
  are you delivering in my state now
  entregam na minha cidade
  bezorgen jullie in mijn buurt
  Wohin liefern Sie?
  liefert ihr nach hause
  ¿Hacen entregas a domicilio?
  repartis en valencia
  Où livrez-vous ?
  vous faites la livraison chez moi
  Consegnate a domicilio?
  arrivate anche a bari
  Waar bezorgen jullie?
  Vocês entregam no meu CEP?
  fazem entrega em casa
  Куда вы доставляете?
  есть доставка в казань
delivery abroad: |
  Do you ship internationally?
  Do you deliver abroad?
  Which countries do you ship to?
  can you send to canada
  shipping to australia
  how much is postage to france
  do u ship outside the country
  i live overseas can i order
  international delivery
  worldwide shipping?
  do you post to ireland
  delivery to the EU
  and to switzerland?
  can i order from the usa
  what about shipping to spain
  We ship to Austria, Belgium and the rest of Europe.
  versendet ihr ins ausland
  envíos internacionales
  spedite all'estero
  доставка за границу
  Liefern Sie auch in die Schweiz?
  versand nach italien
  ¿Envían a otros países?
  mandais a mexico
  Livrez-vous à l'étranger ?
  envoi en belgique possible
  spedizione in svizzera
  Verzenden jullie naar het buitenland?
  ook naar duitsland
  Enviam para o estrangeiro?
  entregam em angola
  Отправляете в другие страны?
express delivery: |
  Do you offer express delivery?
  Is same-day delivery available?
  next day delivery
  i need it by tomorrow
  can you deliver today its urgent
  can i pay more to get it faster
  fastest shipping option
  overnight shipping
  please deliver early i need it urgently
  can you speed up my order
  rush order possible?
  gibt es expressversand
  envío urgente 24 horas
delivery slot: |
  Can I choose a delivery date?
  can you deliver on saturday
  i want it delivered after 6pm
  pick a time slot for delivery
  what if im not home when it comes
  reschedule my delivery
  can the driver leave it with a neighbour
  i missed the courier
  please deliver next week instead
  will they call before delivering
  kann ich einen liefertermin wählen
order status: |
  Where is my order?
  How can I track my order?
  How do I check my order status?
  wheres my parcel
  track order
  order status
  has my order shipped yet
  i need the tracking number
  status of my order 48213
  when will i get my order
  i ordered on monday when is it coming
  any update on my order
  tracking link not working
  is my order confirmed
  i want to know about my order
  has it been dispatched
  my order details please
  i placed an order yesterday and want to know where it is
  when will my package be delivered
  show my orders
  check my shipment
  You get a tracking link by e-mail once the order ships.
  wo ist meine bestellung
  dónde está mi pedido
  suivi de commande
  где мой заказ
  what is the status of my order
  I want to track my shoes
  where has my package reached
  can you check where my laptop is, ordered last week
  order update pls
  i have not got any confirmation of my order
  when is my order going to be shipped
  what happened to my order
  will my order come today
  how do i know my order is placed
  i need info regarding my existing order
  whats the delivery date of my order
  which courier has my parcel
  is it out for delivery
  current order
  i already ordered a watch, when will it reach
  waar is mijn pakket
  dov'è il mio ordine
  cadê meu pedido
  Wie verfolge ich meine Sendung?
  wurde mein paket schon verschickt
  ¿Cómo sigo mi pedido?
  numero de seguimiento
  Où en est ma commande ?
  mon colis est parti?
  Come traccio la spedizione?
  stato del mio ordine
  Hoe volg ik mijn bestelling?
  is het al verzonden
  Como rastreio minha encomenda?
  código de rastreio
  Как отследить посылку?
  статус заказа
  is my repair finished
  is my jacket ready to pick up yet
  any progress on the job i left with you
  List the customer's orders and where they are.
  Look up the status of an order or a repair.
late delivery: |
  My order is late. What should I do?
  Why is my delivery delayed?
  What if my parcel does not arrive?
  still havent received my order
  its been two weeks and nothing
  order not delivered yet
  why is it taking so long
  it was supposed to come on friday
  delivery date has passed
  my parcel is stuck in transit
  i am waiting since 10 days
  too much delay
  didnt get my product till now
  how much longer do i have to wait
  says delivered but i got nothing
  my package is lost
  you keep postponing the delivery
  why no delivery yet
  mein paket ist immer noch nicht da
  mi pedido no ha llegado
  ma commande est en retard
  заказ задерживается
  I ordered a table a month ago and it has not come
  why is my order delayed
  not received my order yet
  you promised 5 days now its 12
  delivery is very late
  my shoes have still not been delivered
  order is delayed again whats going on
  it should have arrived yesterday
  tracking hasnt moved for a week
  why has it not shipped yet its been ages
  no one came to deliver
  Its been 20 days i havent recieved anything
  how long will you take, i am fed up waiting
  il pacco non è arrivato
  meu pedido está atrasado
  mijn bestelling is te laat
  Meine Lieferung verspätet sich.
  warte seit zwei wochen auf die ware
  llevo semanas esperando el paquete
  toujours pas reçu mon colis
  ordine in ritardo da giorni
  pakket nog steeds niet ontvangen
  ainda não recebi a encomenda
  посылка до сих пор не пришла
cancel order: |
  How do I cancel my order?
  Can I cancel an order?
  What is your cancellation policy for orders?
  cancel my order
  i want to cancel
  pls cancel order 5521
  ordered by mistake
  i dont want it anymore dont send it
  stop my order
  cancellation of the jacket i just bought
  i ordered twice remove one
  how to cancle
  can i cancel after it has shipped
  i changed my mind before delivery
  withdraw my purchase
  You can cancel until the order is dispatched.
  bestellung stornieren
  quiero cancelar mi pedido
  annuler ma commande
  отменить заказ
  I want to cancel the order I placed today
  kindly cancel my headphones order
  need to cancel
  can i cancel my order here
  order cancellation
  what is the process to cancel
  please dont ship it i bought elsewhere
  cancel and refund my order
  are there charges if i cancel the order
  i am not able to cancel my order
  annullare l'ordine
  bestelling annuleren
  cancelar meu pedido
  Kann ich meine Bestellung stornieren?
  hab aus versehen bestellt
  ¿Puedo anular un pedido?
  Puis-je annuler une commande ?
  Posso annullare un ordine?
  Kan ik mijn bestelling annuleren?
  Posso cancelar a compra?
  Как отменить заказ?
change order: |
  Can I change my order after placing it?
  add an item to my order
  i picked the wrong colour can you change it before it ships
  modify my order
  change quantity in my order
  edit order
  i selected the wrong size in the order i just made
  can you combine my two orders
  bestellung ändern
  modificar mi pedido
change address: |
  How do I change my delivery address?
  i gave the wrong address
  update shipping address
  send it to my office instead
  i have moved house
  change address on order
  typo in my street name
  add new address
  lieferadresse ändern
  cambiar la dirección de entrega
returns: |
  What is your return policy?
  How do I return an item?
  Can I return or exchange a product?
  i want to return this
  can i send it back
  dont like it want to give it back
  return window how many days
  how to get a return label
  is return free
  please take back the product
  return pickup
  not happy with the chair i want to return it
  can sale items be returned
  i opened it can i still return
  return request
  who pays for return postage
  Send it back within 30 days for a full refund.
  kann ich das zurückschicken
  cómo hago una devolución
  retourner un article
  come faccio il reso
  вернуть товар
  I want to return my blender
  how can i return the dress
  need to return the order
  what is the procedure for return
  product is not good take it back
  can it be returned if i dont like it
  i am not satisfied and want to send it back
  help with a return
  is it returnable
  when will you pick up my return
  retrun policy
  hoe kan ik retourneren
  quero devolver o produto
  Wie funktioniert die Rückgabe?
  retoure anmelden
  gefällt mir nicht will es zurückgeben
  ¿Puedo devolver un producto?
  no me gusta quiero devolverlo
  Comment faire un retour ?
  je veux renvoyer l'article
  Posso restituire un articolo?
  non mi piace lo rimando indietro
  Kan ik iets terugsturen?
  retourtermijn
  Como faço uma devolução?
  prazo para devolver
  Можно ли вернуть покупку?
  не подошло хочу сдать обратно
  how long is the return period
  how many weeks do i get to bring it back
  what is the deadline for returning things
exchange: |
  Can I exchange an item?
  How do exchanges work?
  swap for a bigger size
  i want to replace it with another model
  exchange for a different colour
  doesnt fit need another size
  i need a replacement
  can i change the product i received
  exchange policy
  want to exchange my shirt
  replace my item
  umtauschen in andere größe
  cambiar por otra talla
  échanger un article
  i want to exchange my helmet
  how to get it replaced
  received it but size is too small, can you change it
  replacement policy
  can i swap the lamp for the other model
  when will my replacement come
  ruilen voor andere maat
  posso trocar
  Kann ich etwas umtauschen?
  ¿Puedo cambiar un artículo?
  changer de taille
  Posso cambiare la taglia?
  Kan ik ruilen?
  Como faço uma troca?
  Можно обменять на другой размер?
refund: |
  When will I get my refund?
  How do refunds work?
  Can I get a refund?
  i want my money back
  refund status
  refund not received yet
  how long till the money is back on my card
  returned it last week no refund
  order cancelled but amount not credited
  please refund me
  where is my money
  will i get full amount back
  refund to bank or voucher?
  Refunds reach your account within seven days.
  wann bekomme ich mein geld zurück
  quiero un reembolso
  remboursement
  возврат денег
  how many days does the refund take
  i have not got my refund for the jacket
  when will the amount be returned
  refund my payment
  what is the refund process
  got only part of my money back
  quando arriva il rimborso
  geld terug
  Wie lange dauert die Erstattung?
  ¿Cuándo me devuelven el dinero?
  Quand serai-je remboursé ?
  voglio i miei soldi indietro
  Wanneer krijg ik mijn geld terug?
  Quando recebo o reembolso?
  Когда вернут деньги?
damaged or wrong item: |
  My item arrived damaged. What now?
  What if I receive a wrong or faulty product?
  it came broken
  box was crushed and the vase is cracked
  you sent the wrong item
  received a defective piece
  this is not what i ordered
  bottle leaked in the parcel
  got an expired product
  torn when i opened it
  one item is missing from my parcel
  only got half my order
  parts missing
  arrived dead
  wrong colour delivered
  Send us a photo of the damage and we will replace it.
  ware kam beschädigt an
  llegó roto
  colis abîmé
  пришёл брак
  the kettle i received is faulty
  there is a stain on the new shirt
  i got a different product
  product is damaged
  it has a bad smell
  package was open when it came
  the quality is poor, it is already coming apart
  wrong size was sent
  è arrivato rotto
  veio com defeito
  Mein Artikel ist defekt angekommen.
  falsche ware erhalten
  Mi pedido llegó dañado.
  me enviaron otro producto
  Mon article est arrivé cassé.
  Il prodotto è danneggiato.
  Mijn bestelling is beschadigd aangekomen.
  verkeerd artikel ontvangen
  O produto chegou quebrado.
  Товар пришёл повреждённым.
warranty: |
  Is there a warranty?
  What does the guarantee cover?
  How do I make a warranty claim?
  how many years warranty
  warranty period
  guarantee on this
  it stopped working after 6 months am i covered
  warrenty details
  register my warranty
  extended warranty
  what if it breaks in a year
  any gaurantee
  need warranty card
  is sagging or wear covered
  how long is it guaranteed
  Every product has a two-year warranty against defects.
  wie lange ist die garantie
  tiene garantía
  гарантия есть
  what is the warranty on the washing machine
  does it come with a guarantee
  is there warranty for this product
  how to claim warranty
  tell me about the warranty
  what is included in warranty
  do you give any guarantee on the watch
  terms of the 5 year warranty
  how long will it last
  garanzia quanto dura
  quelle est la garantie
  qual a garantia
  Gibt es eine Garantie?
  nach drei monaten kaputt gewährleistung
  ¿Qué cubre la garantía?
  Y a-t-il une garantie ?
  C'è la garanzia?
  Hoeveel garantie heb ik?
  Tem garantia?
  Какой срок гарантии?
repairs: |
  Do you do repairs?
  can you fix my bike
  my screen is cracked can you mend it
  need a technician
  servicing and maintenance
  where is the service centre
  spare parts available?
  repair cost
  do you service other brands
  repariert ihr auch
  hacéis reparaciones
  Bieten Sie Reparaturen an?
  ¿Me lo pueden arreglar?
  Faites-vous les réparations ?
  Fate riparazioni?
  Doen jullie reparaties?
  Fazem consertos?
  Можно у вас отремонтировать?
trial: |
  Is there a free trial?
  Can I try it before I buy?
  How does the trial period work?
  trial offer
  can i test it at home first
  30 day trial how does it work
  free demo
  what happens after the trial ends
  i want to try first
  can i get a sample
  first class free?
  test ride possible
  what if i dont like it during the trial
  taster session
  try and buy
  Try it for 30 days, free of risk.
  kann ich es vorher testen
  periodo de prueba gratis
  essai gratuit
  what is the 60 day trial
  how do i get the free trial
  is trial available on the headphones
  can i use it for some days and then decide
  tell me about your risk free trial
  conditions of the trial period
  how to start my trial
  do you give a demo piece
  is the trial really free
  prova gratuita
  пробный период
  Gibt es ein Probetraining?
  kostenlos ausprobieren
  ¿Puedo probarlo antes?
  Puis-je essayer avant d'acheter ?
  Posso provarlo prima?
  Is er een proefperiode?
  gratis proefles
  Posso experimentar antes?
  Можно сначала попробовать?
  can i take it for a test drive
  could i have a go on it before deciding
  Test drives are free; bring your licence.
payment methods: |
  Which payment methods do you accept?
  How can I pay?
  Do you take cards?
  payment options
  can i pay with paypal
  do u accept amex
  apple pay ok?
  can i pay by bank transfer
  is debit card accepted
  modes of payment
  can i use google pay or upi
  do you take crypto
  pay by cheque
  net banking available
  We accept Visa, Mastercard and PayPal.
  welche zahlungsarten gibt es
  formas de pago
  moyens de paiement
  способы оплаты
  what are the ways to pay
  can i pay by credit card
  which cards do you take
  is online payment possible
  how do i make the payment
  can i pay with my wallet app
  do you accept venmo
  kan ik met ideal betalen
  aceitam pix
  come posso pagare
  Wie kann ich bezahlen?
  nehmt ihr karte
  geht paypal
  ¿Cómo puedo pagar?
  aceptan tarjeta
  se puede pagar en efectivo
  Comment puis-je payer ?
  vous prenez la carte bancaire
  Quali pagamenti accettate?
  si può pagare col bancomat
  Hoe kan ik betalen?
  kan ik pinnen
  Quais são as formas de pagamento?
  aceita cartão
  Как можно оплатить?
  принимаете карты
cash on delivery: |
  Can I pay cash on delivery?
  Is COD available?
  pay when it arrives
  cod
  can i pay the driver
  i want to pay after i receive it
  cash payment at the door
  do i have to pay in advance
  why is cash on delivery not showing
  pay on delivery option
  is there a fee for cod
  zahlung per nachnahme
  pago contra reembolso
  оплата при получении
  is cash on delivery available for the mixer
  do you have COD option
  can i give cash when i get the product
  i want to order with cod
  payment after delivery possible?
  do you accept cash on delivery
  i dont want to pay online first
  can i pay by card at delivery
  pagamento alla consegna
  paiement à la livraison
  Kann ich bei Lieferung bar zahlen?
  ¿Puedo pagar al recibirlo?
  Puis-je payer à la réception ?
  contrassegno
  Kan ik onder rembours betalen?
  Posso pagar na entrega?
  Есть наложенный платёж?
instalments: |
  Can I pay in instalments?
  Do you offer financing?
  Is EMI available?
  monthly payments possible?
  buy now pay later
  can i split the payment
  0% finance
  no cost emi
  do you have klarna or afterpay
  payment plan
  how much per month if i finance it
  can i buy on credit or loan
  installment options
  what is the down payment
  interest free for 12 months?
  pay in 3 parts
  Spread the cost over six or twelve months.
  ratenzahlung möglich
  pagar a plazos
  paiement en plusieurs fois
  есть рассрочка
  can i buy the tv on emi
  do you provide emi facility
  what are the emi options
  i want it on installments
  is there zero percent interest
  emi on debit card?
  can i pay monthly for the bike
  finance available?
  i cant pay all at once
  how does the instalment scheme work
  which banks give financing
  pagamento a rate
  dá para parcelar
  in termijnen betalen
  Kann ich in Raten zahlen?
  finanzierung
  ¿Ofrecen financiación?
  en cuotas sin intereses
  Peut-on payer en trois fois ?
  Si può pagare a rate?
  Kan ik gespreid betalen?
  Parcelam em quantas vezes?
  Можно в кредит или частями?
payment problem: |
  My payment failed. What should I do?
  card declined
  money deducted but no order
  i was charged twice
  cant complete the payment
  transaction failed
  paid but it shows unpaid
  error at checkout
  payment is pending
  amount debited but not showing
  wrong amount taken from my account
  zahlung fehlgeschlagen
  me han cobrado dos veces
  meine karte wurde abgelehnt
  el pago no funciona
  mon paiement a été refusé
  pagamento non riuscito
  betaling mislukt
  fui cobrado duas vezes
  оплата не проходит
invoice: |
  Can I get an invoice?
  i need a receipt
  send me the bill
  vat invoice for my company
  where do i download the invoice
  invoice copy
  wrong name on invoice
  proof of purchase
  tax invoice needed
  ich brauche eine rechnung
  necesito factura
  Bekomme ich eine Rechnung?
  ¿Emiten factura?
  Puis-je avoir une facture ?
  Posso avere la fattura?
  Krijg ik een factuur?
  Emitem nota fiscal?
  Можно получить чек?
taxes and customs: |
  Do prices include tax?
  is vat included
  will i pay customs
  import duties
  sales tax charged?
  why was tax deducted
  tax free shopping
  any hidden fees
  fallen zollgebühren an
price: |
  How much does it cost?
  What are your prices?
  Where is the price list?
  price
  how much is the large one
  cost of a haircut
  what is the rate
  price of the blue sofa
  i want to know the price
  whats the cheapest one
  how much do you charge
  fees per month
  price range
  give me a quote
  how much for 2 metres by 3
  pricing pls
  what will be the cost for double size
  anything under 100
  tell me the rates
  how expensive is it
  mrp of this
  Prices start at 29 and depend on the size.
  was kostet das
  cuánto cuesta
  quel est le prix
  сколько стоит
  what is the price of the office chair
  how much does the tent cost
  cost?
  i need the price for a 6 by 4 rug
  price for king size
  can you tell me the cost of the premium one
  how much is it
  rate of the small bag
  whats the starting price
  prices of your bikes
  what would a medium one cost me
  price list please
  how much i have to pay for this
  my budget is 300 what can i get
  total amount for two
  may i know the price of laptop
  quanto costa
  quanto custa
  wat kost het
  Wie viel kostet es?
  preisliste
  wie teuer ist das große
  ¿Qué precio tiene?
  tarifas
  a cuanto sale
  Quels sont vos tarifs ?
  ça coûte combien
  Quali sono i prezzi?
  quanto viene
  Wat zijn de prijzen?
  hoe duur is het
  Qual é o preço?
  qual o valor
  Какие у вас цены?
  стоимость услуги
offers: |
  Are there any offers or discounts?
  Do you have a discount code?
  Is there a sale on?
  any offers
  coupon code please
  current deals
  promo code for first order
  can i get some discount
  black friday sale?
  any festive offer going on
  best price you can give
  todays offers
  voucher for new customers
  is there any cashback
  when is the next sale
  can you make it cheaper
  what are the latest promotions
  Use the code WELCOME for 10% off.
  gibt es einen rabattcode
  tenéis descuentos
  code promo
  есть скидки
  is there any offer on shoes
  what discounts do you have right now
  any deal on the big one
  give me a coupon
  i want a discount on this
  are there any bank offers
  show me the offers
  do you have anything on sale
  new year offer?
  any special price if i buy today
  discount available?
  anything free with it
  ci sono sconti
  tem cupom de desconto
  kortingscode
  Gibt es Rabatte oder Aktionen?
  habt ihr angebote
  ¿Hay alguna promoción?
  codigo de descuento
  Avez-vous des réductions ?
  il y a des soldes
  Avete offerte?
  Zijn er aanbiedingen?
  Há promoções?
  Есть акции или промокод?
code not working: |
  My discount code does not work.
  coupon invalid
  where do i enter the promo code
  forgot to apply my voucher
  code says expired
  can i use two codes together
  discount not applied at checkout
  gutscheincode funktioniert nicht
concessions: |
  Do you offer student discounts?
  senior rate?
  discount for nhs or military
  reduced price for pensioners
  concession tickets
  family rate
  cheaper for students?
  studentenrabatt
  descuento para estudiantes
price match: |
  Do you price match?
  found it cheaper elsewhere
  amazon has it for less will you match
  price dropped after i bought it
  why is it cheaper on another site
  lowest price guarantee
gift cards: |
  Do you sell gift cards?
  gift voucher
  can i buy a voucher for a friend
  how do i redeem my gift card
  gift card balance
  do gift certificates expire
  geschenkgutschein kaufen
  tarjeta regalo
  Verkaufen Sie Gutscheine?
  ¿Tienen vales de regalo?
  Vendez-vous des cartes cadeaux ?
  Avete buoni regalo?
  Hebben jullie cadeaubonnen?
  Têm vale-presente?
  Есть подарочные сертификаты?
gift wrapping: |
  Do you offer gift wrapping?
  can you add a note
  send as a present without the price
  wrap it for a birthday
  gift message
  als geschenk verpacken
loyalty: |
  Do you have a loyalty programme?
  how do i earn points
  redeem my reward points
  my bonus balance
  what are the coins for
  stamp card
  points expired
  how to use wallet credit
  treuepunkte einlösen
  Gibt es eine Kundenkarte?
  programa de puntos
  programme de fidélité
  raccolta punti
  spaarpunten
  cartão de fidelidade
  бонусная карта
referral: |
  Do you have a referral scheme?
  refer a friend
  invite code
  my friend joined but i got no bonus
  refer and earn
  what do i get for recommending you
how to order: |
  How do I place an order?
  i want to buy
  how to order
  can i order by phone
  where can i buy it online
  i want to purchase one
  help me order
  do i need an account to buy
  add to cart
  send me the link to buy
  can i get it on amazon
  i would like to order the red one
  wie kann ich bestellen
  cómo comprar
  i want to buy a guitar
  how can i purchase this
  i need to place an order
  how do i buy from your site
  want to order 2 pieces
  what is the ordering process
  i am ready to buy
  book one for me
  comment commander
  как заказать
  Wie gebe ich eine Bestellung auf?
  ¿Cómo hago un pedido?
  Come faccio un ordine?
  Hoe kan ik bestellen?
  Como faço um pedido?
stock: |
  Is this item in stock?
  When will it be back in stock?
  sold out when do you restock
  out of stock
  notify me when available
  is the black one available now
  can i preorder
  any left in medium
  wann ist es wieder lieferbar
  está agotado
  when will the blue one come back
  it shows out of stock
  is it available
  do you have it in stock right now
  when are new ones coming
  rupture de stock
  есть в наличии
  Ist das auf Lager?
  ¿Cuándo volverá a estar disponible?
  Quand sera-t-il de nouveau disponible ?
  Quando torna disponibile?
  Is het op voorraad?
  Tem em estoque?
  Когда появится в продаже?
  do you have the bosch drill in
  any size 42 sambas left
  is the new ipad available in your shop
  have you got oat milk at the moment
  how many of the grey ones do you have
  is the lego castle still available
  Look up whether an article is in stock.
  Tells how many units of a product are available.
range: |
  What products do you sell?
  Which models do you have?
  What services do you offer?
  show me your products
  what types are there
  catalogue please
  what all do you have
  list of items
  what are the options
  different kinds available
  show me the collection
  which variants do you have
  i am looking for a new one what do you have
  product range
  see the menu
  how many types do you make
  We have three models.
  was habt ihr im sortiment
  qué productos tenéis
  what kind of bikes do you have
  which types of coffee are there
  show me all sofas
  what are your products
  i want to see the models
  tell me the varieties
  what categories do you have
  can i see your range of watches
  what else do you sell
  which versions are available
  tell me about your products
  show more options
  quels produits proposez-vous
  какие есть модели
  Welche Leistungen bieten Sie an?
  ¿Qué servicios ofrecen?
  Que vendez-vous ?
  Che prodotti avete?
  Wat verkopen jullie?
  O que vocês vendem?
  Что у вас есть в ассортименте?
sells a thing: |
  Do you also sell accessories?
  do you have socks
  do you sell batteries
  are covers available
  i need a lamp
  looking for curtains
  do u stock helmets
  any protein bars
  can i buy just the case
  do you make tables too
  i want cushions
  is a charger included
  does it come with a bag
  verkauft ihr auch zubehör
  vendéis fundas
  do you have phone covers
  do you sell bags also
  i want to buy a belt
  can i get spare filters
  is there a matching stool
  i am looking for a blanket
  do you have anything for kids
  are gloves available
  do you also make frames
  need a stand for it
  do you deal in printers
  vous vendez des piles
comparison: |
  What is the difference between the models?
  How do the two plans compare?
  basic vs pro
  which is better the classic or the plus
  difference between them
  compare both
  whats the diffrence between these two
  how is the premium different from standard
  which of the two should i take
  comparison chart
  are they the same
  was ist der unterschied
  qué diferencia hay entre los dos
  what is the difference between the air and the max
  how is gold different from silver plan
  compare the two bikes
  lite or standard which is better
  difference in both models
  what does the expensive one have that the cheap one doesnt
  i am confused between the two
  can you give a comparison of your products
  différence entre les deux
  чем отличаются
recommendation: |
  Which product is right for me?
  what do you recommend
  suggest something for a beginner
  best one for my mother
  help me choose
  which is your bestseller
  i need advice on what to buy
  what is good for dry skin
  suggest a product for losing weight
  which one suits a heavy person
  i have knee pain what should i use
  was empfehlt ihr mir
  qué me recomiendas
  which one should i buy
  which model is best for me
  what would you suggest for daily use
  i dont know what to pick
  best option for an elderly person
  recommend a good one for travel
  which is good for a student
  i need something for sensitive skin
  que me conseillez-vous
  что посоветуете
product details: |
  What are the features of this model?
  What is it made of?
  Tell me about the premium model.
  specifications
  what material is it
  more details about the product
  is it waterproof
  is it soft or hard
  how heavy is it
  is it real leather
  what are the benefits
  info on the pro version
  how thick is it
  what technology does it use
  which colours does it come in
  how long does the battery last
  aus welchem material ist das
  características del producto
  tell me about the explorer backpack
  features of the x200
  what is special about the deluxe
  i want details of the classic model
  what is the comfort range
  what is inside it
  is it breathable
  how durable is it
  what is the capacity
  does it get hot
  how much weight can it take
  explain the technology
  what fabric is used
  is it good quality
  what is the power rating
  is it foldable
  caractéristiques du produit
sizes: |
  Which size should I order?
  Do you have a size guide?
  What sizes are available?
  size chart
  how do i measure
  does it run small
  what are the dimensions
  im 180cm which size
  not sure about my size
  length and width of the large
  will it fit
  measurements in inches
  what size is right for two people
  do you have xxl
  standard sizes
  Measure first, and compare with our size chart.
  welche größe brauche ich
  guía de tallas
  какой размер выбрать
  what size should i get
  which size bike for my height
  how do i know my ring size
  what are the sizes of the rugs
  help me with the size
  size of the medium in cm
  what sizes do you have
  how big is it
  i usually wear a 10 what should i take
  how to measure my window
  is there a chart for sizes
  quelle taille choisir
  che taglia prendo
  welke maat
  Wie fallen die Größen aus?
  ¿Qué talla elijo?
  guide des tailles
  tabella delle taglie
  maattabel
  Qual tamanho devo escolher?
  таблица размеров
custom made: |
  Can I order a custom size?
  Do you take custom orders?
  Can it be personalised?
  made to measure
  can you make it to my dimensions
  i need a non standard size
  customise it
  engrave a name on it
  my size is not listed can you make it
  bespoke design
  can i get it in 70 by 45
  customization possible?
  print my own logo
  special size needed
  We make any size to order.
  maßanfertigung möglich
  lo hacéis a medida
  can you customize the size
  i want a customised table
  do you make it as per my measurements
  i need a different size than the ones shown
  can the length be changed
  custom order for curtains
  can i choose my own dimensions
  can you alter it to fit
  i have an odd size space can you build for it
  sur mesure
  su misura
  на заказ по моим размерам
  Fertigen Sie nach Wunsch?
  ¿Hacen encargos personalizados?
  Peut-on personnaliser ?
  Fate prodotti personalizzati?
  Maken jullie op maat?
  Fazem sob encomenda?
  Делаете на заказ?
how to use: |
  How do I use it?
  instructions please
  how to set it up
  user manual
  how often should i take it
  dosage
  how does it work
  how do i get started
  is there a tutorial
  when to apply it
  how do i play
  wie benutzt man das
  cómo se usa
care: |
  How do I care for it?
  can it go in the washing machine
  how to clean it
  how should i store it
  how often to water
  how to remove a stain
  dishwasher safe?
  how long does it keep
  shelf life
  pflegehinweise
  cómo se lava
  Wie pflege ich es?
  wie lange ist es haltbar
  ¿Cómo se conserva?
  Comment l'entretenir ?
  ça se conserve comment
  Come si lava?
  Hoe onderhoud ik het?
  Como devo conservar?
  Как ухаживать и хранить?
installation: |
  Do you offer assembly or installation?
  will you set it up for me
  do they carry it upstairs
  fitting included?
  do i have to assemble it myself
  installation charges
  montage inklusive
old item: |
  Do you take away my old one?
  trade in my old phone
  buy back scheme
  can i exchange my old one for a new one
  recycle the old appliance
  do you buy second hand
  part exchange
  nehmt ihr das alte gerät mit
diet and allergens: |
  Do you have vegan or gluten-free options?
  does it contain nuts
  allergen list
  is it halal
  vegetarian dishes
  lactose free?
  what are the ingredients
  any sugar in it
  im coeliac what can i eat
  habt ihr was veganes
  tiene gluten
  Gibt es glutenfreie Gerichte?
  ich habe eine nussallergie
  ¿Tienen opciones veganas?
  soy celiaco
  Avez-vous des plats végétariens ?
  je suis allergique au lactose
  Avete piatti senza glutine?
  Hebben jullie iets glutenvrij?
  Têm opções sem glúten?
  Есть вегетарианское меню?
safety: |
  Is it safe?
  any side effects
  can i use it when pregnant
  is it toxic to cats
  safe for babies?
  any harmful chemicals
  does it hurt
  can i take it with my medication
  gibt es nebenwirkungen
authenticity: |
  Are your products genuine?
  is it original
  how do i know its not fake
  are you an authorised seller
  is this site legit
  can i trust you
  are you certified
  is this a scam
  is it legal
  sind die produkte original
sustainability: |
  Are your products sustainable?
  is the packaging recyclable
  eco friendly?
  tested on animals?
  is it organic
  fair trade
  where are your products made
  where do you source from
  nachhaltig produziert
  Sind die Zutaten bio?
  ¿Son ecológicos?
  D'où viennent vos produits ?
  Sono prodotti biologici?
  Is het duurzaam?
  São orgânicos?
  Где это производится?
reviews: |
  Where can I read reviews?
  customer feedback
  what do others say about it
  ratings
  i want to leave a review
  testimonials
  can i see photos from customers
about us: |
  Who are you?
  What is your company about?
  Why should I buy from you?
  tell me about your brand
  about the company
  how long have you been in business
  who owns this
  what makes you different from others
  your story
  what does the name mean
  why choose you
  is it a local company
  how are you better than other brands
  We are a family firm, founded in 1998.
  wer steckt hinter der firma
  quiénes sois
  what is this company
  who are you guys
  i never heard of your brand
  tell me about yourselves
  where is the company based
  why is your brand good
  how are you different from ikea
  who is the founder
  are you the manufacturer
  company profile
  qui êtes-vous
  chi siete
location: |
  Where is your shop?
  Do you have a physical store?
  Can I see the products in a showroom?
  your address
  store near me
  nearest branch
  any outlet in manchester
  can i come and see it in person
  where are you located
  how do i get there
  do you have dealers in my city
  is there any showroom in delhi
  offline store
  which shops stock your products
  directions
  i want to visit your store
  retailers nearby
  You find us at 12 High Street.
  wo ist euer laden
  dónde está la tienda
  où êtes-vous situés
  где вы находитесь
  do you have a shop in boston
  where is your showroom
  is there a store where i can check the product
  any branch in chennai
  can i buy it from a local shop
  i want to touch and feel before buying
  are you online only
  shop address please
  do you have any distributors near me
  where is your head office
  is it available in stores
  which cities have your stores
  dove si trova il negozio
  onde fica a loja
  waar zit de winkel
  Wo finde ich Sie?
  anfahrt
  wie komme ich zu euch
  ¿Cuál es su dirección?
  como se llega
  Quelle est votre adresse ?
  comment venir en métro
  Dove siete?
  come vi raggiungo
  Wat is jullie adres?
  hoe kom ik er
  Qual é o endereço?
  como chego aí
  Какой у вас адрес?
  как до вас добраться
collection: |
  Can I collect my order?
  click and collect
  can i pick it up myself
  pickup in store
  takeaway possible?
  send to a locker
  kann ich es abholen
  recoger en tienda
  Ist Abholung möglich?
  Puis-je retirer en magasin ?
  à emporter
  Posso ritirare in negozio?
  Kan ik het afhalen?
  Posso retirar na loja?
  Есть самовывоз?
opening hours: |
  What are your opening hours?
  When are you open?
  are you open on sunday
  what time do you close
  open today?
  timings
  open on bank holidays
  when do u open tomorrow
  are you open now
  closed over easter?
  how late are you there
  business hours
  We are open Tuesday to Saturday, 9 to 6.
  öffnungszeiten
  a qué hora abrís
  horaires d'ouverture
  часы работы
  till what time are you open
  is the store open on saturday
  what are the working days
  when do you shut
  are you working during the holidays
  what time can i come
  orari di apertura
  openingstijden
  horário de funcionamento
  Wann haben Sie geöffnet?
  habt ihr sonntags auf
  bis wann ist heute offen
  ¿Qué horario tienen?
  abren los domingos
  a que hora cierran
  Quand êtes-vous ouverts ?
  c'est ouvert demain
  jusqu'à quelle heure
  Quando siete aperti?
  a che ora chiudete
  Wanneer zijn jullie open?
  tot hoe laat op zaterdag
  A que horas abrem?
  abre no domingo
  Когда вы работаете?
  до скольки открыто в субботу
  can i drop by on thursday
  is anyone there on a sunday if i come round
  could i stop by this evening
  The café is open from Monday to Friday, and closed at weekends.
contact: |
  How can I contact you?
  What is your phone number?
  How do I reach customer service?
  contact number
  customer care number
  your email address
  whatsapp number
  helpline
  how do i get in touch
  i want to call you
  support contact details
  nobody answers the phone
  Write to us or ring our support line.
  wie erreiche ich euch
  teléfono de contacto
  give me your contact details
  what number can i call
  is there a toll free number
  how to contact support
  share your mail id
  how can i reach you
  numéro de téléphone
  как с вами связаться
  Wie ist Ihre Telefonnummer?
  ¿Cómo puedo contactarles?
  Comment vous contacter ?
  Come posso contattarvi?
  Hoe kan ik jullie bereiken?
  Como entro em contato?
  Какой у вас телефон?
speak to a person: |
  Can I talk to someone?
  Can you call me back?
  i want to speak to a human
  connect me to an agent
  please call me
  request a callback
  live chat with a real person
  have someone from sales contact me
  i need to talk to an expert
  get me your manager
  arrange a call
  talk to customer executive
  can somebody ring me tomorrow
  i am interested please get in touch
  Leave your number and we will call you.
  ich möchte mit einem mitarbeiter sprechen
  quiero hablar con una persona
  перезвоните мне
  call me
  i want a call from your team
  can i speak with customer care
  need to talk to a representative
  get in touch with me
  connect to live agent
  i dont want a bot give me a person
  please ask someone to contact me
  schedule a call back for the evening
  can i chat with your staff
  je veux parler à un conseiller
  voglio parlare con un operatore
  bitte um rückruf
  llamenme por favor
  pouvez-vous me rappeler
  potete richiamarmi
  ik wil een medewerker spreken
  quero falar com um atendente
  позовите оператора
complaint: |
  How do I make a complaint?
  terrible service
  i want to complain
  very disappointed with you
  your staff was rude
  worst experience ever
  i will go to consumer court
  you people are cheats
  i have a suggestion
  beschwerde
  quiero poner una queja
booking: |
  How do I book an appointment?
  Can I reserve a table?
  Do I need to book?
  book a slot
  any availability on friday
  i want an appointment
  table for 4 tonight
  do you take walk ins
  can i just turn up
  reserve a room for two nights
  schedule a consultation
  next free appointment
  sign up for a class
  termin vereinbaren
  quiero reservar
  prendre rendez-vous
  записаться на приём
  i would like to book for next monday
  how can i get an appointment
  is there a free slot this evening
  can i book online
  do you have rooms for the weekend
  reservation for two
  prenotare un tavolo
  afspraak maken
  quero marcar um horário
  Wie buche ich einen Termin?
  habt ihr morgen noch was frei
  tisch reservieren
  ¿Hace falta reservar?
  pedir cita previa
  Comment réserver ?
  vous avez une place demain
  Come prenoto?
  avete posto stasera
  Hoe maak ik een afspraak?
  tafel reserveren
  Como faço uma reserva?
  tem vaga amanhã
  Как записаться?
  есть свободное время завтра
change booking: |
  How do I cancel or move my booking?
  reschedule my appointment
  cant make it tomorrow
  cancel my reservation
  is there a cancellation fee
  what if i dont show up
  im running late
  change the date of my stay
  move my lesson to next week
  termin absagen
  cambiar mi cita
  annuler ma réservation
  Kann ich meine Buchung stornieren?
  termin verschieben
  ¿Puedo cancelar mi reserva?
  no voy a poder asistir
  Comment déplacer mon rendez-vous ?
  Posso disdire la prenotazione?
  spostare l'appuntamento
  Kan ik mijn afspraak verzetten?
  Posso remarcar?
  Как перенести запись?
deposit: |
  Do I need to pay a deposit?
  how much upfront
  is the deposit refundable
  security deposit
  advance to hold the date
  anzahlung nötig
check-in: |
  When are check-in and check-out?
  early check in possible
  late checkout
  we arrive at midnight
  what time must we leave the room
  can we leave our bags
  how do i get the keys
  ab wann kann man einchecken
  Wann ist der Check-out?
  ¿A qué hora es la entrada y la salida?
  À quelle heure est l'arrivée ?
  A che ora è il check-in?
  Hoe laat kan ik inchecken?
  Qual o horário do check-in?
  Во сколько заезд и выезд?
parking: |
  Is there parking?
  where can i park
  car park nearby
  is parking free
  can i charge my ev
  somewhere to leave the car
  gibt es parkplätze
  hay aparcamiento
  Wo kann ich parken?
  ¿Dónde puedo aparcar?
  Y a-t-il un parking ?
  où se garer
  C'è parcheggio?
  Kan ik er parkeren?
  Tem estacionamento?
  Есть парковка?
accessibility: |
  Is it wheelchair accessible?
  do you have a lift
  step free entrance
  disabled toilet
  i cant do stairs
  barrierefrei
  Komme ich mit dem Rollstuhl hinein?
  ¿Es accesible en silla de ruedas?
  accès handicapé
  È accessibile ai disabili?
  Is het rolstoeltoegankelijk?
  Tem acesso para cadeirante?
  Есть пандус?
pets: |
  Are dogs allowed?
  can i bring my pet
  pet friendly?
  is my puppy welcome
  fee for a cat
  sind hunde erlaubt
  se admiten mascotas
  Darf ich mein Haustier mitbringen?
  ¿Puedo ir con mi perro?
  Les chiens sont-ils acceptés ?
  Sono ammessi animali?
  Mogen honden mee?
  Aceitam animais?
  Можно с собакой?
children: |
  Are children welcome?
  Is there a minimum age?
  can i bring my kids
  high chairs?
  can my 14 year old join
  age limit
  do you have a cot
  childcare available
  ab welchem alter
  pueden ir niños
  Sind Kinder willkommen?
  ¿Hay edad mínima?
  Peut-on venir avec des enfants ?
  Posso portare i bambini?
  Zijn kinderen welkom?
  Posso levar crianças?
  Можно с ребёнком?
facilities: |
  What facilities do you have?
  is there wifi
  do you have showers
  lockers?
  air conditioning in the rooms
  is there a pool or sauna
  outdoor seating
  are towels provided
  gibt es wlan
  Haben Sie Duschen?
  ¿Hay wifi?
  Y a-t-il une terrasse ?
  C'è l'aria condizionata?
  Is er wifi?
  Tem piscina?
  Есть вайфай?
what to bring: |
  What should I bring?
  what do i wear
  dress code
  do i need my own equipment
  which documents do i need
  how do i prepare for my visit
  was muss ich mitbringen
groups and events: |
  Do you host parties or events?
  group booking for 20
  private hire
  do you do weddings
  catering for an office party
  birthday party package
  firmenfeier möglich
  Kann man bei Ihnen feiern?
  ¿Organizan eventos para grupos?
  Peut-on privatiser ?
  Organizzate feste?
  Kan ik met een groep komen?
  Fazem festas?
  Проводите банкеты?
wholesale: |
  Do you offer wholesale or bulk orders?
  i need 200 pieces
  trade account
  bulk discount
  i want to become a dealer
  franchise enquiry
  can i resell your products
  b2b pricing
  distributorship in my town
  corporate order
  partnership or collaboration
  händlerkonditionen
  venta al por mayor
  Beliefern Sie Wiederverkäufer?
  Vendez-vous aux professionnels ?
  Vendete all'ingrosso?
  Leveren jullie zakelijk?
  Vendem no atacado?
  Есть опт?
jobs: |
  Are you hiring?
  job vacancy
  i want to work for you
  internship
  where do i send my cv
  careers
  stellenangebote
  Suchen Sie Mitarbeiter?
  ¿Buscan personal?
  Vous recrutez ?
  Cercate personale?
  vacatures
  Estão contratando?
  Есть вакансии?
insurance: |
  Do you accept insurance?
  is it covered by my health plan
  can i claim it on insurance
  do you take nhs or medicare patients
  am i insured
  zahlt die krankenkasse
  Übernimmt das die Versicherung?
  ¿Lo cubre mi seguro?
  Est-ce remboursé par la mutuelle ?
  Siete convenzionati?
  Wordt het vergoed?
  Aceitam convênio?
  Работаете по страховке?
account: |
  How do I create an account?
  sign up
  register
  how do i join
  change my email address
  update my phone number
  edit my profile
  change my username
  konto anlegen
login: |
  I forgot my password.
  cant log in
  reset password
  otp not received
  my account is locked
  no verification email
  sign in problem
  account blocked why
  passwort vergessen
  no puedo iniciar sesión
  Ich kann mich nicht anmelden.
  olvide mi contraseña
  mot de passe oublié
  non riesco ad accedere
  wachtwoord vergeten
  esqueci minha senha
  не могу войти в аккаунт
verification: |
  How do I verify my account?
  upload id documents
  kyc pending
  why was my id rejected
  verify bank account
  how long does verification take
  identity check
payout: |
  How do I withdraw my money?
  transfer balance to my bank
  withdrawal pending
  minimum payout
  when do i get paid
  cash out
  my winnings are not credited
top up: |
  How do I add money to my account?
  top up my balance
  deposit not showing in wallet
  recharge
  check my balance
  add funds
delete account: |
  How do I delete my account?
  remove my data
  close my account
  erase everything about me
  deactivate profile
  konto löschen
privacy: |
  How do you use my data?
  is my data safe
  do you share my details
  privacy policy
  is payment secure
  do you store my card
  gdpr
  where are your servers
  datenschutz
newsletter: |
  How do I unsubscribe from e-mails?
  stop sending me messages
  join mailing list
  too many texts from you
  newsletter abmelden
subscription: |
  Do you offer a subscription?
  How does membership work?
  monthly box
  regular delivery every week
  which plans are there
  upgrade my plan
  switch to yearly billing
  does it renew automatically
  minimum contract term
  gibt es ein abo
end subscription: |
  How do I cancel my subscription?
  end my membership
  stop auto renewal
  notice period
  i want to quit
  dont charge me next month
  terminate contract
  abo kündigen
  darme de baja
  résilier mon abonnement
  Wie kündige ich meine Mitgliedschaft?
  ¿Cómo cancelo mi suscripción?
  Come disdico l'abbonamento?
  Hoe zeg ik mijn abonnement op?
  Como cancelo a assinatura?
  Как отменить подписку?
pause subscription: |
  Can I pause my subscription?
  freeze my membership
  skip a month
  im on holiday hold my deliveries
  suspend for a while
  abo pausieren
technical trouble: |
  The app or website is not working.
  page wont load
  app keeps crashing
  getting an error
  it wont turn on
  not syncing
  site is down
  video doesnt play
  cant connect
  die app funktioniert nicht
apps: |
  Do you have an app?
  does it work on iphone
  android version
  download link
  is it compatible with my mac
  does it integrate with other tools
  is there an api
  how do i update the app
  can i use it offline
duration: |
  How long does a session take?
  how long is the treatment
  how many lessons will i need
  length of the tour
  how long will i be there
  how soon will i see results
  wie lange dauert die behandlung
  Wie viel Zeit muss ich einplanen?
  ¿Cuánto dura la sesión?
  Combien de temps ça dure ?
  Quanto dura?
  Hoe lang duurt het?
  Quanto tempo leva?
  Сколько это занимает по времени?
emergency: |
  What do I do in an emergency?
  urgent help needed tonight
  out of hours service
  24 hour call out
  i am in a lot of pain need someone now
  notdienst
  Was tun im Notfall?
  ¿Tienen servicio de urgencias?
  c'est une urgence
  è un'emergenza
  spoed
  atendem emergência
  нужно срочно
the assistant: |
  what is your name
  whos this
  am i chatting with a robot
  are you a real person
  what can you help me with
  introduce yourself
  what should i call you
  mit wem schreibe ich
  cómo te llamas
  tu es qui
  как тебя зовут
  You are Max, the assistant of a small shop.
  Your name is Lena, and you help our customers.
  You are a friendly support assistant.
something went wrong: |
  the finance option is greyed out for me
  why cant i select express shipping
  the booking form gives an error
  your site wont accept my address
  the return label does not print
  i was promised a free gift but didnt get it
  the warranty registration page is broken
  nobody called me back as promised
  i cannot add it to my basket
  the size i want cannot be selected
  why was i billed more than the listed price
  my voucher was refused in the shop
  the trial was not activated on my account
  the parking barrier would not open
  you refused my warranty claim
  the offer disappeared when i went to pay
  the link you sent doesnt open
  i emailed twice and got no answer
  it is not letting me choose that option
  the shop was shut when i came
  why has the fee changed
  that is not what your website says
  i tried that and it didnt work
  the button is missing for me
  my request was rejected without a reason
  i am unable to place the order
  the technician never turned up
  there is a problem with my subscription
  the confirmation shows something different
  why is this option not available for me
  das formular funktioniert nicht
  no me deja elegir esa opción
talk: |
  hello there
  good morning
  thanks a lot
  ok got it
  yes please
  no thank you
  bye
  how are you
  hmm let me think
  i will check and come back later
  never mind
  nice
  sorry wrong chat
  are you still there
  why dont you reply
  you dont understand me
  that is not what i asked
  danke schön
  hola buenas
  guten tag
  muchas gracias
  bonjour
  merci beaucoup
  grazie mille
  ciao
  dank je wel
  obrigado
  olá bom dia
  здравствуйте
  спасибо
unclear: |
  i have a question
  need help
  i have a problem
  can you help me with something
  one more thing
  tell me more
  i want to know
  please check and tell me
  what about this one
  i already told you
  my name is sam
  i am from bristol
  this is my number
  i am 45 years old
  it is for my daughter
  please do the needful
  i sent you the picture
  what should i do now
  can you speak hindi
  not this the other
  mujhe jankari chahiye
  kya hai ye
  asdf ghjk
  i bought it last year
  i want to ask something
  please reply
  i am not getting it
  ok what next
  can you explain
  is it possible
  which one
  i need it for my home
  i have one already
  i just saw your ad
  i am just looking
  what do you mean
  details please
  that one is fine
  i did not get any reply
  can you send it on whatsapp
  i need two
  same as before
  not now maybe later
  i am using it since two years
  my wife wants it
  i have some issue
  i need more information
  yes i want that
  no i dont need this
  what is this
  i filled the form
  let me discuss with my family
  why are you asking that
  go back to the main menu
  ich habe eine frage
  tengo una duda
  j'ai une question
  avrei una domanda
  ik heb een vraag
  preciso de ajuda
  у меня вопрос
unrelated: |
  whats the weather tomorrow
  tell me a joke
  who won the match
  capital of peru
  write me a poem
  what is 12 times 9
  play some music
  how do i cook rice
  who is the president
  translate this to french
  recommend a film
  my cat is sleeping
  latest news
  set an alarm
  what time is it in tokyo
  do you love me
  help with my homework
  wie wird das wetter
packaging: |
  How is it packed?
  does it come in a box
  is the packaging discreet
  how big is the parcel
  does it arrive flat packed
  how do i unpack it
  will it be safe in transit
carrier: |
  Which courier do you use?
  do you ship with dhl
  who delivers it
  where do you ship from
  can you use royal mail instead
  do you deliver to po boxes
pictures: |
  Can I see more photos?
  send me pictures
  is there a video of it
  share a brochure
  show me how it looks
  real images please
rental: |
  Can I rent instead of buying?
  do you hire out equipment
  rental per day
  is leasing possible
  can i borrow one for the weekend
lost property: |
  I left something behind.
  did you find my phone
  lost and found
  i forgot my coat at your place
