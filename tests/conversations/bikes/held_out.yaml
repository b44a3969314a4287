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
  - name: bikes/a kit
    turns:
      - {say: "i put a motor kit off ebay on my bike myself, will you service it", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', only]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [workshop.md]}
  - name: bikes/a morning, then a holiday
    turns:
      - {say: "how early can i drop in on a wednesday before work", contains: ['/\b0?8[:.]30|half past eight/']}
      - {say: "bank holidays too?", contains: [[closed, not open, "n't open", '/^\W*no[,.!]/']], never: [*a_yes]}
  - name: bikes/a box for a flight
    turns:
      - {say: "could you box my bike up for a flight", answered: false, never: [*a_yes], actions: {}}
