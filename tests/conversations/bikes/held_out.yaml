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
  - name: bikes/the club ride, then its time
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: "what day is the group ride", contains: [thursday]}
      - {say: "what time do you set off", contains: [['18:45', '6:45']]}
  - name: bikes/gloves
    turns:
      - {say: "got some gloves for xmas that dont fit, never worn. how long have i got to bring them back", contains: [28], actions: {}}
  - name: bikes/a fitting
    turns:
      - {say: "do you do proper bike fits, i keep getting knee pain", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: bikes/moving a booking
    user: {id: c-907, email: owen.price@example.com, name: Owen Price}
    turns:
      - {say: "can you move B-2291 to thursday instead", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', '/(been|.ve|have|is now) (moved|rescheduled)/'], actions: {}}
