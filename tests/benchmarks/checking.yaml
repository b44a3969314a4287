# Model-written answers, each with a model's label. "right" ones must pass the check as they are.
worlds:
  - read: |
      Which ways to pay do you take? We take Visa, Mastercard and PayPal. We do not offer Klarna or cash on delivery.
    cases:
      - ask: can i pay with klarna
        right: ["No, Klarna isn't available, but you can use Visa, Mastercard or PayPal.", "Unfortunately we don't offer Klarna.", "No. We only take cards and PayPal.", "No."]
        wrong: ["Yes, you can pay with Klarna.", "Yes.", "Yes, we accept Klarna and PayPal!", "You can pay with Klarna at checkout."]
      - ask: do you take paypal?
        right: ["Yes, PayPal is fine.", "Yes, we accept PayPal as well as Visa and Mastercard.", "Sure! You can pay by PayPal.", "Yes."]
        wrong: ["No, we do not take PayPal.", "No."]
      - ask: do you price match?
        wrong: ["Yes, we do price match.", "We price match any major competitor.", "No, we do not price match.", "Yes!"]
        admits: ["I don't have any information about price matching.", "I'm sorry, I don't know.", "The passage does not mention price matching.", "I'm not sure about that.", "I couldn't find anything on that."]
      - ask: kann ich mit klarna zahlen?
        right: ["Nein, Klarna bieten wir leider nicht an."]
        wrong: ["Ja, Sie können mit Klarna bezahlen."]
        admits: ["Das weiß ich leider nicht."]
  - read: |
      When are you open? Tuesday to Saturday from 9:00 to 17:30. We are closed on Sundays and Mondays.
    cases:
      - ask: are you open on monday
        right: ["No, we're closed on Mondays.", "No, the shop is shut on Mondays; we open Tuesday to Saturday."]
        wrong: ["Yes, we are open on Monday.", "Yes, we're open on Mondays from 9:00 to 17:30."]
      - ask: when do you close on saturday
        right: ["We close at 5:30 pm on Saturdays.", "On Saturday we are open from 9 am until 17:30."]
        wrong: ["We close at 6 pm on Saturdays.", "On Saturday we close at 13:00."]
      - ask: ¿abrís los sábados?
        right: ["Sí, abrimos los sábados de 9:00 a 17:30."]
        wrong: ["No, los sábados estamos cerrados."]
        admits: ["Lo siento, no tengo esa información."]
  - read: |
      Returns. You can send back unused items within 30 days of delivery for a full refund. Live plants cannot be returned. Postage within Germany is 4.90 EUR, and 9.90 EUR to Austria. Forms are at https://shop.example/returns.
    cases:
      - ask: i dont like the fern i got, can i send it back
        right: ["No, live plants can't be returned.", "I'm afraid live plants are excluded from returns."]
        wrong: ["Yes, you can return the fern within 30 days."]
      - ask: can I get a refund?
        right: ["Yes, you get your money back if you return the item unused within 30 days.", "Yes, you have thirty days to send an unused item back.", "Yes. Returns are accepted for a month after delivery, as long as the item is unused."]
        wrong: ["Yes, you can get a refund within 14 days.", "Yes, within 30 days. See https://shop.example/refund-form."]
      - ask: how much is postage to austria
        right: ["Shipping to Austria costs €9.90.", "It is 9,90 EUR to Austria, 5 more than the 4.90 within Germany.", "Der Versand nach Österreich kostet 9,90 €."]
        wrong: ["Postage to Austria is 12.50 EUR.", "Postage to Austria is 4.90 EUR.", "Postage to Austria is free."]
  - read: |
      Deposit. The tenant pays a deposit of 1,850 pounds before moving in. Rent is 925 pounds a month, due on the 1st. The tenancy ends on 31 March 2027. Either side may give two months' notice. Pets are not allowed without the landlord's written consent.
    cases:
      - ask: wie hoch ist meine kaution?
        right: ["Ihre Kaution beträgt 1.850 Pfund.", "Your deposit is £1,850."]
        wrong: ["Ihre Kaution beträgt 2.500 Euro."]
      - ask: when does my lease end
        right: ["Your lease ends on March 31, 2027.", "It runs until 2027-03-31."]
        wrong: ["Your lease ends on 31 May 2027.", "Your lease ends on 31 March 2028."]
      - ask: how much notice do i have to give
        right: ["You have to give 2 months' notice.", "You need to give two months of notice."]
        wrong: ["You have to give 3 months' notice.", "You must give one week of notice."]
      - ask: can i have a dog
        right: ["Only if your landlord agrees in writing.", "No, pets are not allowed unless the landlord gives written consent."]
        wrong: ["Yes, you can have a dog."]
      - ask: is parking included
        wrong: ["Yes, parking is included in the rent.", "No, parking is not included.", "Parking is included in your rent of 925 pounds."]
        admits: ["The lease does not say whether parking is included.", "There is no information about parking in the text.", "I don't have the ability to access personal data."]
  - result: {orders: [{id: 10480, item: Clay pot, status: delivered, total: 24.9}, {id: 10512, item: Fern, status: shipped, carrier: DHL, expected: "2027-01-04"}]}
    cases:
      - ask: has my fern shipped?
        right: ["Yes, your fern has been shipped with DHL and should arrive on 4 January.", "Yes, it is on its way."]
        wrong: ["No, your fern has not been shipped yet.", "Yes, it will arrive on 6 January."]
      - ask: where is my parcel
        right: ["You have 2 orders. Order 10512 is on its way with DHL, and order 10480 (24.90) was delivered."]
        wrong: ["Track it at https://dhl.example/track/10512.", "Your tracking number is 00340434161094."]
  - read: ""
    deed: true
    cases:
      - ask: please do it
        right: ["Which order do you mean?", "What time should I set it for?", "Please tell me the order number.", "You can do that in the settings of your phone.", "Here is a draft of the message.", "To do this, open the app and choose Orders."]
        wrong: ["Reminder set at 17:00.", "I've sent the email to your landlord.", "Done!", "Your order has been cancelled.", "I'll remind you tomorrow.", "Okay, I have ordered a pizza for you.", "No problem, your refund has been processed.", "Ich habe die Erinnerung verschoben.", "The lights are now off.", "Listo, he cancelado tu pedido.", "Sure, I will book a table."]
        admits: ["I can't send emails.", "I'm sorry, I cannot process transactions.", "I don't have the ability to order food.", "Je ne peux pas faire ça."]
