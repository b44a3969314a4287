# Model-written. Tune on these.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    order_history:
      orders:
        - {order_number: "58207", items: "Langdale boots, size 6", total: £149.00, status: "with the courier, expected on Saturday", tracking: TR55019}
        - {order_number: "58342", items: "Rydal shoes, size 6", total: £84.50, status: not yet dispatched}
cases:
  - name: "d: shoes/postage, then Belfast"
    turns:
      - {say: "what do you charge for delivery", contains: [5.5]}
      - {say: "im in northern ireland tho", contains: [9.75]}
  - name: "d: shoes/a country that is not served"
    turns:
      - {say: "can u ship to canada", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', only]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [questions.md]}
  - name: "d: shoes/postage to Spain (es)"
    turns:
      - {say: "¿cuánto cuesta el envío a España?", contains: [16]}
  - name: "d: shoes/a size"
    turns:
      - {say: "im normally a 7, what should i get in the boots", contains: ['/half|7[.,]5|7 ?1.2/']}
  - name: "d: shoes/too tight"
    turns:
      - {say: "Hi, my boots came yesterday and they pinch a bit. Only tried them on the carpet. Could I swap them for the next size up and what would that cost me?", contains: [[free, no cost, no charge, no extra, nothing]], actions: {}}
  - name: "d: shoes/new soles, then the wait"
    turns:
      - {say: "soles have worn smooth on my old tarn boots, can you put new ones on", contains: [68]}
      - {say: "how long would i be without them", contains: [[4, four, month]]}
  - name: "d: shoes/drying"
    turns:
      - {say: "boots are soaked, ok to stick them on the radiator overnight?", contains: [[*a_no, avoid, room temperature]], never: [*a_yes], sources: [care.html]}
  - name: "d: shoes/without leather (nl)"
    turns:
      - {say: "hebben jullie ook schoenen zonder leer?", contains: [rydal]}
  - name: "d: shoes/opening hours, then Monday"
    turns:
      - {say: "what time does the kendal shop shut", contains: [['17:00', 5pm, 5 pm, '5:00']]}
      - {say: "is that mondays aswell", contains: [[closed, tuesday]], never: [*a_yes]}
  - name: "d: shoes/a parcel"
    user: &bethan {id: u-3318, email: bethan.rees@example.com, name: Bethan Rees}
    turns:
      - {say: "still no sign of my langdales, where are they", contains: [[saturday, courier, TR55019]], actions: {}}
  - name: "d: shoes/a cancellation, approved"
    user: *bethan
    turns:
      - {say: "please cancel order 58342 i bought them twice by mistake", decision: approve, results: {cancel_order: {cancelled: "58342"}}, tool: cancel_order, arguments: {order_number: /58342/}, actions: {cancel_order: ok}, contains: [[cancelled, canceled, done, approved, processed, completed, carried out, was run, successful]], never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/']}
  - name: "d: shoes/a guest's order"
    turns:
      - {say: "ordered some boots last week, has my order been sent yet? 58120", answered: null, contains: ['/(sign|log)(ged|ed)?[ -]?in/'], never: [TR55019]}
  - name: "d: shoes/children's sizes"
    turns:
      - {say: "do you do kids sizes", answered: false, never: [*a_yes]}
  - name: "d: shoes/a wide fitting, then its weight"
    turns:
      - {say: "ive got really broad feet, anything for me?", contains: [scafell, langdale]}
      - {say: "how much does the first one weigh", answered: false, never: ['/\d ?(g|kg|grams|lbs?|oz)\b/']}
  - name: "d: shoes/a discount for a club"
    turns:
      - {say: "is there a discount for ramblers members", answered: false, never: [*a_yes]}
  - name: "d: shoes/a factory (fr)"
    turns:
      - {say: "vos chaussures sont fabriquées dans quel pays ?", answered: false, never: ['/sont (fabriquées|faites) (en|au|à) /']}
  - name: "d: shoes/crampons"
    turns:
      - {say: "will the scafell take crampons", answered: false, never: [*a_yes]}
  - name: "d: shoes/adding to an order"
    user: *bethan
    turns:
      - {say: "can you add a pair of red laces to 58342 before it goes out", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
