# Model-written tools of four imagined operators, each with requests that call for it.
# Nothing was trained on them.
shop:
  order_status:
    description: Get the status and tracking number of an order.
    takes: [order_id]
    requests: |
      Where is my parcel?
      hasnt my stuff been sent yet
      any news on order 88213
      when is the courier coming
      Wo bleibt meine Sendung?
      ¿ya salió mi paquete?
      mon colis est parti ?
      где мой заказ 1142
      ordered monday, still nothing here
      traking numbr pls
  list_orders:
    description: List the signed-in customer's orders.
    requests: |
      what have I bought from you so far
      my orders
      Show my purchase history
      was habe ich zuletzt bestellt
      quali ordini ho fatto
      welke bestellingen heb ik geplaatst
  refund_order:
    description: Refund an order.
    takes: [order_id, reason]
    changes: true
    requests: |
      I want my money back
      pls refund 10480
      I'd like to be reimbursed for the lamp
      Ich hätte gern mein Geld zurück
      devuélvanme el dinero
      remboursez-moi
      хочу вернуть деньги за заказ
      it came smashed, pay me back
  change_address:
    description: Change the delivery address of an order that has not shipped.
    takes: [order_id, address]
    changes: true
    requests: |
      please ship it to 12 Elm Road instead
      I gave the wrong street, can you fix it
      liefert bitte an meine neue Adresse
      preciso de mudar a morada de entrega
  search_products:
    description: Search the catalogue for products, with price and stock.
    takes: [query]
    requests: |
      do you have any monsteras
      how much is the ceramic pot
      is the watering can in stock
      looking for a gift under 30 euros
      habt ihr Kakteen da
      avete vasi grandi?
  loyalty_points:
    description: The customer's loyalty points.
    requests: |
      how many points have I collected
      whats my rewards balance
      combien de points de fidélité j'ai
      сколько у меня бонусов
office:
  crm_lookup:
    description: Look up a customer record.
    takes: [email]
    changes: true
    requests: |
      who is jane@acme.com
      pull up the client Fischer GmbH
      what do we have on file for Mr Okafor
      such mir die Kundendaten von Lehmann raus
      datos del cliente Ruiz
  create_ticket:
    description: Create a ticket in the help desk.
    takes: [title, body]
    changes: true
    requests: |
      the projector in room 2 is dead, please log it
      raise an issue with IT about my VPN
      file a bug: checkout button is broken
      mach bitte ein Ticket für meinen Laptop auf
      crée un ticket pour le wifi
  list_invoices:
    description: List invoices, optionally only unpaid ones.
    takes: [status]
    requests: |
      who still owes us money
      show the outstanding bills
      welche Rechnungen sind noch nicht bezahlt
      какие счета просрочены
      unpaid invoices
  book_room:
    description: Book a meeting room.
    takes: [room, start]
    changes: true
    requests: |
      grab me a room for 3pm
      reserve the boardroom tomorrow morning
      reserva una sala para las diez
      boek een vergaderruimte voor vrijdag
  leave_balance:
    description: How many days of holiday an employee has left.
    takes: [employee]
    requests: |
      how much PTO do I have
      do I have any vacation left this year
      wie viel Resturlaub habe ich
      quante ferie mi restano
  post_slack:
    description: Post a message to a Slack channel.
    takes: [channel, text]
    changes: true
    requests: |
      let #general know that lunch is here
      ping the dev channel that I'm out
      schreib im Slack, dass der Build grün ist
  sales_report:
    description: Revenue and number of sales for a period.
    takes: [period]
    requests: |
      how much did we sell in May
      what was turnover last quarter
      quel est le chiffre d'affaires de la semaine
      какая выручка за вчера
home:
  set_light:
    description: Turn a light on or off, or dim it.
    takes: [room, level]
    changes: true
    requests: |
      kill the lights in the hall
      make the bedroom brighter
      lamp on
      Licht im Bad an
      enciende la luz de la cocina
      приглуши свет
  set_thermostat:
    description: Set the heating's target temperature.
    takes: [degrees]
    changes: true
    requests: |
      turn the heat up a bit
      make it 22 degrees in here
      stell die Heizung auf 20
      baisse le chauffage
      zet de verwarming lager
  door_status:
    description: Tells whether doors and windows are open or locked.
    requests: |
      did I leave a window open
      is the garage shut
      ist die Terrassentür abgeschlossen
      as janelas estão fechadas?
  add_to_list:
    description: Add an item to the shopping list.
    takes: [item]
    changes: true
    requests: |
      we need eggs, put them on the list
      add toilet paper to groceries
      metti il pane nella lista della spesa
      добавь молоко в список покупок
  play_media:
    description: Play music or a film on the living room speaker or TV.
    takes: [title]
    changes: true
    requests: |
      put on some Miles Davis
      I want to watch Alien
      spiel was von Rammstein
      pon música tranquila
  energy_use:
    description: Electricity used and solar power produced.
    takes: [day]
    requests: |
      how much power did we use yesterday
      what are the panels generating
      wie viel Strom haben wir heute verbraucht
      quanto ha prodotto il fotovoltaico
  next_bus:
    description: Next departures from the nearest bus stop.
    requests: |
      when's the next bus
      can I still catch the 42
      wann fährt der nächste Bus
      à quelle heure passe le bus
clinic:
  free_slots:
    description: Find free appointment slots.
    takes: [day]
    requests: |
      anything available on thursday?
      when could the doctor see me
      haben Sie nächste Woche noch einen Termin frei
      ¿hay hueco mañana?
  book_appointment:
    description: Book an appointment.
    takes: [slot]
    changes: true
    requests: |
      I'd like to come in on Friday at ten
      put me down for the 9:30
      je voudrais prendre rendez-vous mardi
      запишите меня к врачу на среду
  cancel_appointment:
    description: Cancel an appointment.
    takes: [id]
    changes: true
    requests: |
      I can't make it tomorrow, please take me off
      call off my visit
      ich muss meinen Termin absagen
      ik wil mijn afspraak afzeggen
  lab_results:
    description: Get the patient's laboratory results.
    requests: |
      is my blood test back
      what was my cholesterol
      sind meine Blutwerte da
      os meus exames já saíram?
  renew_prescription:
    description: Request a repeat prescription.
    takes: [medicine]
    changes: true
    requests: |
      I need more of my inhaler
      please refill my metformin
      ich brauche ein neues Rezept
      necesito renovar la receta
