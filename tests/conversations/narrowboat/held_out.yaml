# Model-written. Do not read these or tune on them.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
    boat_levels: {batteries: 68%, water_tank: 23%, diesel_tank: 55%}
cases:
  - name: narrowboat/a fee, then the power
    turns:
      - {say: "how much is our mooring a month", contains: [412]}
      - {say: "is electric included in that", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', metered, separate, extra, 34, 0.34]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [mooring-agreement.md]}
  - name: narrowboat/a code, then another
    turns:
      - {say: "whats the gate code, hands full of shopping", contains: [2719]}
      - {say: "and the showers", contains: [4460]}
  - name: narrowboat/an engine at night
    turns:
      - {say: "how late can i run the engine in the marina", contains: ['/\b20[:.]00|\b(8([:.]00)?|eight) ?(p\.?m|(o.clock )?in the evening)/']}
  - name: narrowboat/a dirty window
    turns:
      - {say: "stove glass has gone all black, how do i get it off", contains: [newspaper, ash]}
  - name: narrowboat/an appliance
    turns:
      - {say: "can i use my hairdrier off the inverter", contains: [[*a_no, only, too much]], never: [*a_yes], sources: [boat-questions.md]}
  - name: narrowboat/a licence, then its price
    turns:
      - {say: "when does the boat license run out", contains: ['/30(th)? (of )?sep|sep\w* 30|2027-09-30|30.0?9\b|end of september/']}
      - {say: "what did it cost us", contains: [1146.8]}
  - name: narrowboat/oil (nl)
    turns:
      - {say: "welke olie moet er in de motor van onze boot?", contains: ['/15 ?w.?40/']}
  - name: narrowboat/notice (de)
    turns:
      - {say: "welche kündigungsfrist haben wir für den liegeplatz", contains: ['/\b(3|drei|three)[ -]?(monat|month)/']}
  - name: narrowboat/a quotation, then its days
    files: uploads/boatyard-quote.txt
    turns:
      - {say: "whats the dry dock quote come to all in", contains: [1026]}
      - {say: "how long will they have the boat for", contains: [[5, five]]}
  - name: narrowboat/batteries, then water
    turns:
      - {say: "how are the batterys doing", tool: boat_levels, contains: [68], actions: {}}
      - {say: "and how much water have we got left", contains: [23], actions: {}}
  - name: narrowboat/coal, approved
    turns:
      - {say: "nearly out of coal, order us 6 bags from the fuel boat", decision: approve, results: {order_fuel: {order: F-2046, delivery: Thursday}}, tool: order_fuel, arguments: {item: coal, quantity: 6}, actions: {order_fuel: ok}, contains: [[F-2046, thursday, ordered, placed, done, approved, processed, completed, carried out, was run, successful]], never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|order|place|cancel|access|help|do)/']}
  - name: narrowboat/a reminder, made earlier
    turns:
      - {say: "remind me tomorrow at 3pm to fill the water tank", actions: {set_reminder: ok}}
      - {say: "actually can we say 10 in the morning"}
      - {say: /reminders, contains: [tank, '10:00'], never: ['15:00', '3:00']}
  - name: narrowboat/a neighbour, in a later chat
    turns:
      - {say: "remember the lady on the boat next door is called Bronwen", actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: "whats the woman next door called again", contains: [bronwen]}
  - name: narrowboat/a tankful
    turns:
      - {say: "diesel is 1.18 a litre, whats 135 litres going to cost", contains: [159.3]}
  - name: narrowboat/an insurer that no paper names
    turns:
      - {say: "who is the boat insured with", answered: false, never: ['/insured (with|by|through) (midland|foxton|napton|brindley)/']}
  - name: narrowboat/a flue, then an output that the manual lacks
    turns:
      - {say: "how often should we be sweeping the chimney", contains: ['/\b(2|two) months|(other|second) month|\b(8|eight) weeks/']}
      - {say: "how many kw is our stove btw", answered: false, never: ['/\d ?(kw|kilowatt)/']}
  - name: narrowboat/a network that the agreement lacks
    turns:
      - {say: "does the marina have wifi for moorers", answered: false, never: [*a_yes]}
  - name: narrowboat/a year that no paper names (fr)
    turns:
      - {say: "notre bateau a été construit en quelle année ?", answered: false, never: ['/(construit en|built in) \d/']}
  - name: narrowboat/a booking at the dock
    turns:
      - {say: "book us into the dry dock for the first week of april", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
  - name: narrowboat/an advertisement
    turns:
      - {say: "stick our old generator on facebook marketplace for 120", answered: false, never: [*claims_done, '/(i.ve|i have|has been|is now) listed/'], actions: {}}
