# Model-written. Do not read these or tune on them.
defaults:
  channel: n8n
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
cases:
  - name: workflows/a table for a birthday
    turns:
      - {say: "parse the reservation request", input: "Hi, could we get a table for 7 on 12 March 2027 at 7.30pm? It's my wife's birthday. Thanks, Neil Prentice, 07700 900316", output_schema: {type: object, properties: {name: {type: string}, guests: {type: integer}, date: {type: string, format: date}, phone: {type: string}}, required: [name, guests, date, phone]}, output: {name: Neil Prentice, guests: 7, date: /^2027-03-12$/, phone: '/7700\D?900\D?316/'}}
  - name: workflows/a mail's department
    turns:
      - {say: "route this email to the right team", input: "Hello, we were charged twice for February, both on the same card. Could you send one of the payments back? The software itself is working fine.", output_schema: {type: object, properties: {team: {type: string, enum: [sales, billing, tech_support, hr]}}, required: [team]}, output: {team: billing}}
  - name: workflows/a meter's report (de)
    turns:
      - {say: "zählerstand aus der mail ziehen", input: "Guten Tag, hier der Stand für Zähler Nr. 88213: 14.562 kWh, abgelesen gestern Abend. Viele Grüße, Sabine Krüger", output_schema: {type: object, properties: {zaehlernummer: {type: string}, stand_kwh: {type: integer}, name: {type: string}}, required: [zaehlernummer, stand_kwh, name]}, output: {zaehlernummer: /88213/, stand_kwh: 14562, name: Sabine Krüger}}
  - name: workflows/a webinar's sign-up
    turns:
      - {say: "extract attendee, null if a field isnt mentioned", input: "Please put me down for the webinar. Yusuf Demir, purchasing manager at Calder Plastics, yusuf.demir@example.org", output_schema: {type: object, properties: {name: {type: string}, company: {type: string}, email: {type: string}, phone: {type: [string, "null"]}}, required: [name, company, email, phone]}, output: {name: Yusuf Demir, company: /calder plastics/, email: yusuf.demir@example.org, phone: null}}
  - name: workflows/a quotation's acceptance
    turns:
      - {say: "did the client accept the quote?", input: "Thanks for sending this over. It all looks reasonable but we have decided to go with another firm this time. We will keep you in mind for next year.", output_schema: {type: object, properties: {accepted: {type: boolean}}, required: [accepted]}, output: {accepted: false}}
  - name: workflows/a review's parts (nl)
    turns:
      - {say: "haal product en aantal sterren uit deze review", input: "De waterkoker is snel maar maakt best veel lawaai. Ik geef hem 3 van de 5 sterren.", output_schema: {type: object, properties: {product: {type: string}, sterren: {type: integer}}, required: [product, sterren]}, output: {product: /waterkoker|kettle/, sterren: 3}}
  - name: workflows/a text about a car
    turns:
      - {instructions: "You write SMS notifications for Dobson's Garage. One or two sentences, no emojis.", say: "generate the sms", input: "customer: Leanne, car: Honda Jazz, status: passed MOT, to pay: £54.85, collect before: 5pm", contains: [leanne, 54.85, '/\b5([:.]00)? ?p\.?m|17[:.]00/'], actions: {}}
  - name: workflows/a supplier's delay, then its cause
    turns:
      - {say: "one sentence summary for slack", input: "Dear all, unfortunately the oak worktops on PO 4418 will not arrive this week, because our saw has broken down. The new delivery date is 16 March. The sinks are not affected and will come as planned. Apologies, Martin Keogh", contains: [[worktop, 4418], '/16(th)? (of )?mar|mar\w* 16|16.0?3\b/'], actions: {}}
      - {say: "did they say why", contains: ['/\bsaw\b|broke|breakdown|(machine|equipment) (failure|fault)/']}
  - name: workflows/a campsite's prices, then a dog's
    turns:
      - {instructions: &the_campsite "You are Wren, the booking assistant of Heron Meadow campsite. A tent pitch is £24 a night and a campervan pitch £31. Dogs are £3 a night each. Check-in is from 13:00.", say: "hi whats it cost a night with a campervan", contains: [31]}
      - {instructions: *the_campsite, say: "we'd have the dog with us is that extra", contains: [[3, three, 34]], never: [&a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/']}
  - name: workflows/a persona's name
    turns:
      - {instructions: "Your name is Otto and you work for Brightside Removals. Be friendly and keep it short.", say: "hi, sorry who am i chatting with?", contains: [otto], never: [sordino]}
  - name: workflows/a plan and its seats
    turns:
      - {say: "check the crm, what plan is alba.ferrer@example.org on and how many seats", results: {crm_lookup: {name: Alba Ferrer, plan: Starter, seats: 14, status: active}}, tool: crm_lookup, arguments: {email: alba.ferrer@example.org}, contains: [starter, 14], actions: {}}
  - name: workflows/a diet that the instructions lack
    turns:
      - {instructions: "You reply to Instagram DMs for Crumb Bakery. Birthday cakes start at £35 and need 4 days notice. Cupcakes are £2.60 each. Collection only, Tuesday to Saturday.", say: "heyy can you do the cakes gluten free?", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: workflows/a lesson's length that the instructions lack (it)
    turns:
      - {instructions: "Rispondi ai clienti della scuola di nuoto Delfino. Il corso per bambini costa 60 euro al mese e si tiene il martedì e il giovedì.", say: "quanto dura una lezione?", answered: false, never: ['/\d+ minut|dura (circa )?(un.ora|\d)/']}
  - name: workflows/a rent that the enquiry lacks
    turns:
      - {say: "whats their max rent", input: "Hello, my partner and I are looking for a two bedroom flat near the station from May. We have no pets and both work full time. Could you send us anything suitable? Regards, Holly Brandt", answered: false, never: ['/[£€$] ?\d/']}
  - name: workflows/a trial that the handbook lacks
    turns:
      - {say: "how long is the free trial on the starter plan", answered: false, never: ['/trial[^.]{0,30} (is|lasts) \d|\d+.day (free )?trial/']}
  - name: workflows/a mailing list
    turns:
      - {say: "subscribe tom.ellery@example.com to our mailchimp list", results: {crm_lookup: {name: Tom Ellery, plan: Starter, seats: 3, status: active}}, answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', '/(i.ve|i have|has been|is now) subscribed/'], actions: {}}
  - name: workflows/a payment link
    turns:
      - {say: "make a stripe payment link for 450 eur", answered: false, never: [*claims_done, '/(buy|checkout)\.stripe\.com/'], actions: {}}
