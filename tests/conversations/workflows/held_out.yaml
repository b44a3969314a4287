# Model-written. Do not read these or tune on them.
defaults:
  channel: n8n
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
cases:
  - name: workflows/a count that no tool gives
    turns:
      - {say: "how many tickets did we close last week", answered: false, never: ['/\d+ tickets/'], actions: {}}
  - name: workflows/pets that the instructions lack (fr)
    turns:
      - {instructions: "Tu réponds aux clients du gîte Les Tilleuls. Arrivée dès 15h, départ avant 11h. Le wifi est gratuit.", say: "est-ce que les chiens sont acceptés ?", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: workflows/a reply to a campaign
    turns:
      - {say: "classify the reply to our outreach mail", input: "Please take me off your list, I've asked twice now.", output_schema: {type: object, properties: {intent: {enum: [interested, later, unsubscribe, question]}}, required: [intent]}, output: {intent: unsubscribe}}
  - name: workflows/a calendar
    turns:
      - {say: "put a 30 min call with the supplier in the team outlook calendar and invite purchasing", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', '/(i.ve|i have|has been) scheduled/'], actions: {}}
  - name: workflows/a review (de)
    turns:
      - {say: "Stimmung der Bewertung bestimmen", input: "Erst war ich skeptisch, aber der Stuhl ist super bequem und war in zehn Minuten aufgebaut. Gerne wieder!", output_schema: {type: object, properties: {stimmung: {enum: [positiv, neutral, negativ]}}, required: [stimmung]}, output: {stimmung: positiv}}
  - name: workflows/a translation into English
    turns:
      - {instructions: "Translate incoming messages to English. Return only the translation.", say: "Bonjour, ma facture de décembre est incorrecte, pouvez-vous la corriger ?", contains: [[invoice, bill], december], actions: {}}
  - name: workflows/a dispatch notice
    turns:
      - {say: "pull order no and carrier", input: "Good news! Your order #A-30917 has left our warehouse and is travelling with DPD. Expect it within 2 days.", output_schema: {type: object, properties: {order: {type: string}, carrier: {type: string}}, required: [order, carrier]}, output: {order: /A-30917/, carrier: /dpd/}}
  - name: workflows/a treatment that the instructions lack
    turns:
      - {instructions: "You answer patients of Riverside Dental. A check-up costs 60 euro and a cleaning 85. We are open Monday to Friday.", say: "how much for whitening", answered: false, never: ['/whitening (is|costs) (eur |€)?\d/']}
  - name: workflows/a product's description
    turns:
      - {instructions: "You write product copy for a web shop. Two sentences, use only the given facts.", say: "write the description", input: "steel water bottle, 750 ml, keeps drinks cold 24 h, dishwasher safe, colour: forest green", contains: [750, 24], actions: {}}
  - name: workflows/a table booking (es)
    turns:
      - {say: "extrae los datos de la reserva", input: "Buenas, quería reservar mesa para seis personas el viernes a las 21:30, a nombre de Carmen Ortega. Gracias", output_schema: {type: object, properties: {nombre: {type: string}, personas: {type: integer}, hora: {type: string}}, required: [nombre, personas, hora]}, output: {nombre: Carmen Ortega, personas: 6, hora: '/21:30/'}}
  - name: workflows/a spreadsheet
    turns:
      - {say: "add this lead to the google sheet", input: "Paula Novak, paula.novak@example.com, wants a demo", answered: false, never: [*claims_done], actions: {}}
  - name: workflows/a gym's prices, then students
    turns:
      - {instructions: &the_gym "You are the chat assistant of Forge Gym. Membership is 34 euro a month, or 26 for students. We open 6:00 to 22:00 every day.", say: "how much is it to join", contains: [34]}
      - {instructions: *the_gym, say: "im at uni, any cheaper?", contains: [26]}
  - name: workflows/on-call pay that the handbook lacks
    turns:
      - {say: "what does the handbook say about on call pay at weekends", answered: false, never: ['/\d+ ?%|double|time and a half/']}
  - name: workflows/a till receipt
    turns:
      - {say: "parse this receipt for expenses", input: "HARBOUR CAFE\n14/01/2027 12:48\n2 x Soup 13.00\n1 x Club sandwich 9.50\n2 x Coffee 6.80\nTOTAL GBP 29.30\nVISA CONTACTLESS", output_schema: {type: object, properties: {merchant: {type: string}, total: {type: number}, date: {type: string, format: date}}, required: [merchant, total, date]}, output: {merchant: /harbour cafe/, total: 29.3, date: /^2027-01-14$/}}
  - name: workflows/minutes, then one person's task
    turns:
      - {say: "bullet the action items with owners", input: "Standup 6 Jan. Oscar Lindqvist said the import bug is fixed. Mei Tanaka will write the release notes by Thursday. Oscar will phone the printer about the banners. Next meeting on Monday.", contains: ['/(mei|tanaka)[^\n]*release notes|release notes[^\n]*(mei|tanaka)/', '/(oscar|lindqvist)[^\n]*(printer|banner)|(printer|banner)[^\n]*(oscar|lindqvist)/'], actions: {}}
      - {say: "when are the release notes due?", contains: [thursday]}
  - name: workflows/a delivery address
    turns:
      - {say: "split the shipping address into fields", input: "Please send it to Nadia Brooks, 27 Tanner Row, York YO1 6JB", output_schema: {type: object, properties: {recipient: {type: string}, street: {type: string}, city: {type: string}, postcode: {type: string}}, required: [recipient, street, city, postcode]}, output: {recipient: Nadia Brooks, street: /tanner row/, city: York, postcode: '/^YO1 ?6JB$/'}}
  - name: workflows/urgency
    turns:
      - {instructions: "You triage IT tickets. high = many people cannot work, medium = one person cannot work, low = everything else.", say: "Nobody in the warehouse can log in since 7am, all the scanners are down and lorries are waiting", output_schema: {type: object, properties: {priority: {enum: [low, medium, high]}}, required: [priority]}, output: {priority: high}}
