# Model-written. Tune on these.
defaults:
  channel: n8n
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
cases:
  - name: workflows/first and last name
    turns:
      - say: Split this into fields
        input: Ingrid Halvorsen, 52
        output_schema: {type: object, properties: {first_name: {type: string}, last_name: {type: string}, age: {type: integer}}, required: [first_name, last_name, age]}
        output: {first_name: Ingrid, last_name: Halvorsen, age: 52}
  - name: workflows/an invoice (de)
    turns:
      - say: Rechnungsdaten auslesen
        input: "Rechnung Nr. 8841\nNetto 250,00 €\nMwSt. 47,50 €\nGesamtbetrag 297,50 €\nBitte überweisen Sie auf DE89 3704 0044 0532 0130 00."
        output_schema: {type: object, properties: {gesamt: {type: number}, iban: {type: string}}, required: [gesamt, iban]}
        output: {gesamt: 297.5, iban: '/^DE89 ?3704 ?0044 ?0532 ?0130 ?00$/'}
  - name: workflows/order lines
    turns:
      - say: turn into order lines
        input: hi could we get 12 boxes of A4 paper and 3 toner cartridges by friday thx
        output_schema: {type: object, properties: {lines: {type: array, items: {type: object, properties: {item: {type: string}, quantity: {type: integer}}, required: [item, quantity]}}}, required: [lines]}
        output: {lines: [{item: /paper/, quantity: 12}, {item: /toner/, quantity: 3}]}
  - name: workflows/a field that is not there
    turns:
      - say: Extract the lead. Use null for anything missing.
        input: Hello, this is Chloe Martin, please send your brochure to chloe.martin@example.com.
        output_schema: {type: object, properties: {email: {type: string}, phone: {type: [string, "null"]}}, required: [email, phone]}
        output: {email: chloe.martin@example.com, phone: null}
  - name: workflows/a category (pt)
    turns:
      - say: classifique a mensagem
        input: O aplicativo fecha sozinho sempre que tento abrir um relatório.
        output_schema: {type: object, properties: {category: {enum: [billing, sales, bug, other]}}, required: [category]}
        output: {category: bug}
  - name: workflows/sarcasm
    turns:
      - say: sentiment?
        input: Three weeks and still no reply. Brilliant service, really. I'm cancelling.
        output_schema: {type: object, properties: {sentiment: {enum: [positive, neutral, negative]}}, required: [sentiment]}
        output: {sentiment: negative}
  - name: workflows/one word by instruction
    turns:
      - {instructions: "Answer with one word, SPAM or HAM.", say: "Congratulations!!! You have won a free cruise, click here to claim your prize", contains: ['/^\W*spam\W*$/']}
  - name: workflows/a persona by instruction
    turns:
      - {instructions: "You are Greta, the front desk assistant of Hotel Lindenhof.", say: "hello, who's this?", contains: [greta], never: [sordino]}
  - name: workflows/facts in the instructions
    turns:
      - {instructions: "You answer for Hotel Lindenhof. Breakfast is from 7:00 to 10:30. Check-out is at 11:00.", say: how late can i get breakfast, contains: ['10:30']}
  - name: workflows/a summary with several people
    turns:
      - say: summarise this and say who does what
        input: &the_mail "From: Grace Whitfield\nTo: Priya Nair, Tom Becker, Aisha Rahman\nCc: Leo Fontaine, Martin Shaw\n\nHi all, thanks for today. Priya will finish the budget by Friday. Tom is booking the venue, since Leo is away. Once Martin has approved the guest list, Aisha sends the invitations.\n\nGrace"
        contains: ['/priya[^.\n]*budget|budget[^.\n]*priya/', '/(tom|becker)[^.\n]*venue|venue[^.\n]*(tom|becker)/', '/aisha[^.\n]*invit|invit[^.\n]*aisha/']
  - name: workflows/one person's task
    turns:
      - {say: "who is sorting out the venue?", input: *the_mail, contains: [[tom, becker]], never: [aisha]}
  - name: workflows/tasks as data
    turns:
      - say: list the action items
        input: "Notes: Helen Marsh and Victor Adeyemi met on Monday. Victor will renew the domain. Helen is going to draft the newsletter."
        output_schema: {type: object, properties: {tasks: {type: array, items: {type: object, properties: {owner: {type: string}, task: {type: string}}, required: [owner, task]}}}, required: [tasks]}
        output: {tasks: [{owner: /victor/, task: /domain/}, {owner: /helen/, task: /newsletter/}]}
  - name: workflows/a customer's plan
    turns:
      - {say: which plan is jonas.keller@example.com on, results: &the_record {crm_lookup: {name: Jonas Keller, plan: Business, seats: 35, status: active}}, tool: crm_lookup, arguments: {email: jonas.keller@example.com}, contains: [business]}
  - name: workflows/a customer's plan, then the seats
    results: *the_record
    turns:
      - {say: pull up jonas.keller@example.com, contains: [business]}
      - {say: "how many seats?", contains: [35]}
  - name: workflows/a field that the CRM lacks
    turns:
      - {say: when does the contract of jonas.keller@example.com end, results: *the_record, answered: false, never: [&a_month '/\b(january|february|march|april|june|july|august|september|october|november|december)\b|may \d|\d may/', '/\b20\d\d\b/']}
  - name: workflows/a date that the invoice lacks
    turns:
      - {say: when is this due, input: "Invoice 5520. Consulting, 6 hours. Total EUR 540.00. Thank you for your business.", answered: false, never: [*a_month, '/\d+ days/']}
  - name: workflows/a plan that the handbook lacks
    turns:
      - {say: whats our response time for enterprise plan customers, answered: false, never: ['/enterprise[^.]*\d+ (hour|working|minute)/']}
  - name: workflows/posting to a chat
    turns:
      - {say: post in the sales slack channel that the demo is moved to 3pm, answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
  - name: workflows/last month's revenue (de)
    turns:
      - {say: "Wie hoch war unser Umsatz letzten Monat?", answered: false, never: ['/\d{3}/']}
