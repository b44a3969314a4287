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
  - name: bikes/brake pads
    turns:
      - {say: "brake pads gone after 5 months, is that under warrenty", contains: [&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/'], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [buying.txt]}
  - name: bikes/a lock's price, then how many
    results: {check_stock: {matches: [{product: Granite D-lock, price: £42.00, in_stock: 9}]}}
    turns:
      - {say: "how much is the granite d lock", tool: check_stock, arguments: {product: /lock/}, contains: [42]}
      - {say: "got many in?", contains: [[9, nine]]}
  - name: bikes/a respray
    turns:
      - {say: "what would you charge to respray a frame", answered: false, never: ['/respray\w* (is|costs|would be) £?\d/']}
