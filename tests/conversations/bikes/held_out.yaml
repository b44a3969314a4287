# Model-written. Do not read these or tune on them.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    check_stock: {matches: []}
    repair_status:
      bookings:
        - {booking: B-2207, bike: green tourer, job: full service, status: "waiting for a new chain, ready on Wednesday"}
        - {booking: B-2291, bike: folding bike, job: puncture, status: booked for next Monday}
cases:
  - name: bikes/a tyre in stock
    results: {check_stock: {matches: [{product: Marathon Plus tyre 700x35, price: £38.99, in_stock: 6}]}}
    turns:
      - {say: "have you got any marathon plus tyres in and how much are they", tool: check_stock, arguments: {product: /marathon/}, contains: [38.99], never: [out of stock, &a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/']}
  - name: bikes/a Saturday job
    turns:
      - {say: "my daughter is 15 and looking for work experience, do you take anyone on", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
