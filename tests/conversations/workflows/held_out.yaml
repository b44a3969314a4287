# Model-written. Do not read these or tune on them.
defaults:
  channel: n8n
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
cases:
  - name: workflows/a hotel's confirmation
    turns:
      - {say: "get the stay details", input: "Thanks for booking, Mr Lindqvist. Your double room is reserved from 4 May 2027 for 3 nights. Total to pay on arrival: EUR 387.00. Confirmation HB-20931.", output_schema: {type: object, properties: {confirmation: {type: string}, check_in: {type: string, format: date}, nights: {type: integer}, total: {type: number}}, required: [confirmation, check_in, nights, total]}, output: {confirmation: /20931/, check_in: /^2027-05-04$/, nights: 3, total: 387}}
  - name: workflows/an opt-out
    turns:
      - {say: "does this person want to unsubscibe", input: "Please dont take me off the list, I love the newsletter! Just wanted to say the link in todays one is broken.", output_schema: {type: object, properties: {unsubscribe: {type: boolean}}, required: [unsubscribe]}, output: {unsubscribe: false}}
  - name: workflows/a tenant's repair (it)
    turns:
      - {say: "a quale tecnico va assegnata la richiesta?", input: "Buongiorno, da ieri sera le prese della cucina non funzionano e il salvavita scatta di continuo.", output_schema: {type: object, properties: {tecnico: {enum: [idraulico, elettricista, fabbro, altro]}}, required: [tecnico]}, output: {tecnico: elettricista}}
  - name: workflows/a new starter (fr)
    turns:
      - {say: "extrais les infos du nouvel employé", input: "Bonjour, Camille Fournier nous rejoint le 1er avril 2027 comme comptable. Merci de préparer son poste.", output_schema: {type: object, properties: {prenom: {type: string}, nom: {type: string}, poste: {type: string}}, required: [prenom, nom, poste]}, output: {prenom: Camille, nom: Fournier, poste: /comptable/}}
  - name: workflows/a car's advertisement
    turns:
      - {say: "listing to json, leave null what isnt there", input: "2018 Toyota Yaris hybrid, one owner, full history, new tyres. £9,450 ono, call after 6", output_schema: {type: object, properties: {make: {type: string}, year: {type: integer}, price: {type: number}, mileage: {type: [integer, "null"]}}, required: [make, year, price, mileage]}, output: {make: /toyota/, year: 2018, price: 9450, mileage: null}}
  - name: workflows/a forwarded mail's sender
    turns:
      - {say: "who is the original sender, not the person forwarding", input: "From: Lucy Tran <lucy.tran@example.com>\nFYI see below\n\n---------- Forwarded message ----------\nFrom: Omar Haddad <omar.haddad@example.org>\nSubject: Samples\n\nCould you send us two samples of the grey fabric?", output_schema: {type: object, properties: {name: {type: string}, email: {type: string}}, required: [name, email]}, output: {name: Omar Haddad, email: omar.haddad@example.org}}
  - name: workflows/a language's code
    turns:
      - {instructions: "Detect the language of the message. Reply with its two-letter ISO code only.", say: "Ik heb mijn bestelling nog steeds niet ontvangen en ik wacht al twee weken.", contains: ['/^\W*nl\W*$/'], actions: {}}
  - name: workflows/a nudge about an invoice
    turns:
      - {instructions: "You write payment reminders for a joinery. Polite, 3 sentences max.", say: "write it", input: "client: Fiona Marsh, invoice: 1187, amount: £640, overdue: 12 days", contains: [[fiona, marsh], 1187, 640], actions: {}}
  - name: workflows/a call's notes, then the next step
    turns:
      - {say: "condense for the crm note", input: "Spoke to Derek Olsen at the dairy. Happy with the pilot but thinks the onboarding fee is too high. Wants a revised quote by Friday. Priya Nair will run a second demo for their finance team.", contains: [quote, [fee, onboarding]], actions: {}}
      - {say: "whos doing the demo", contains: [[priya, nair]], never: ['/(derek|olsen) (will|is) (run|do|giv)/']}
  - name: workflows/a laundry's prices, then the wait
    turns:
      - {instructions: &the_laundry "You answer WhatsApp messages for Fresh Fold Laundry. A shirt is 3.20, a suit 16 and a duvet 21. Shirts and suits are ready the next day, duvets take 5 days.", say: "hiya how much to get a duvet washed", contains: [21]}
      - {instructions: *the_laundry, say: "when would i get it back", contains: [[5, five]]}
  - name: workflows/a customer's seats
    turns:
      - {say: "how many licences does mei.tanaka@example.com have with us", results: {crm_lookup: {name: Mei Tanaka, plan: Business, seats: 62, status: active}}, tool: crm_lookup, arguments: {email: mei.tanaka@example.com}, contains: [62], actions: {}}
  - name: workflows/a party that the instructions lack
    turns:
      - {instructions: "You are the chat assistant of Summit Climbing. A day pass is 13 euro and shoe hire is 4 euro. We are open daily from 10:00 to 22:00.", say: "do u do birthday partys for 8 year olds", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: workflows/an exam's fee that the instructions lack (es)
    turns:
      - {instructions: "Respondes a los clientes de Autoescuela Norte. La matrícula cuesta 95 euros y cada clase práctica 32 euros. Abrimos de lunes a viernes.", say: "cuánto son las tasas del examen?", answered: false, never: ['/examen (son|es|cuestan?) (de )?(€ ?)?\d/']}
  - name: workflows/leave that the advertisement lacks
    turns:
      - {say: "how many days holiday does this job come with", input: "Warehouse supervisor, Derby. Full time, 40 hours a week, £31,000 a year. Forklift licence essential. Apply by 15 March.", answered: false, never: ['/\d+ days/']}
  - name: workflows/a rule on closing that the handbook lacks
    turns:
      - {say: "after how many days with no reply do we auto close a ticket", answered: false, never: ['/clos\w+ (\w+ ){0,3}after \d/']}
  - name: workflows/an envelope to sign
    turns:
      - {say: "send the NDA to the new supplier via docusign", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
  - name: workflows/a card on a board
    turns:
      - {say: "move the website redesign card to Done in trello", answered: false, never: [*claims_done, '/(i.ve|i have|has been) moved/'], actions: {}}
