# Model-written. Tune on these.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: "e: flatshare/a shared pot, then what it buys"
    turns:
      - {say: "how much am i meant to put in the kitty", contains: [22]}
      - {say: "does milk come out of that", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', only]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [house-meeting.md]}
  - name: "e: flatshare/a chore"
    turns:
      - {say: "bathroom is grim again whos job is it", contains: [kofi], never: ['/(imogen|mateusz) (does|cleans|is responsible for) (cleaning )?the bathroom/']}
  - name: "e: flatshare/a leak"
    turns:
      - {say: "water pouring out under the sink!! where do i turn it off", contains: ['/\bbath(tub)?\b/']}
  - name: "e: flatshare/a visitor (es)"
    turns:
      - {say: "viene mi hermana de visita, ¿cuántas noches seguidas se puede quedar en el piso?", contains: [[3, tres, three]]}
  - name: "e: flatshare/a monthly price, then the later one"
    turns:
      - {say: "what are we paying for internet", contains: [31.5]}
      - {say: "and once the contract runs out?", contains: [44]}
  - name: "e: flatshare/a light on a box"
    turns:
      - {say: "router is blinking orange should i unplug it", contains: ['/updat|leave it (switched |plugged |turned )?(on|in)|keep it (switched |plugged |turned )?(on|in)/'], never: [*a_yes], sources: [broadband.txt]}
  - name: "e: flatshare/a speed that the order lacks"
    turns:
      - {say: "whats the upload speed on our broadband", answered: false, never: ['/upload speed (is|of) (up to )?\d/']}
  - name: "e: flatshare/fish (de)"
    turns:
      - {say: "wie lange braucht lachs in unserer heißluftfritteuse", contains: [[9, neun, nine]]}
  - name: "e: flatshare/chips, then a food that the chart lacks"
    turns:
      - {say: "air fryer temp for frozen chips", contains: [200]}
      - {say: "what does the manual say for sausages", answered: false, never: ['/sausages?\W[^.]{0,30}\d+ ?(°|min|degrees)/']}
  - name: "e: flatshare/smoke"
    turns:
      - {say: "the airfryer has started smoking, is it broken", contains: [[fat, grease]], sources: [air-fryer.md]}
  - name: "e: flatshare/a visit, then being there"
    turns:
      - {say: "when are the letting agents coming round", contains: ['/23(rd)? (of )?feb|feb\w* 23|2027-02-23|23.0?2\b/']}
      - {say: "does one of us have to be in", contains: ['/need not|needn.t|no need|(not|n.t) (need|have|necessary|required)|(no one|nobody|none of you) (needs|has)|^\W*no[,.]/'], never: [*a_yes]}
  - name: "e: flatshare/a key (it)"
    turns:
      - {say: "ho perso la chiave di casa, quanto mi fa pagare l'agenzia?", contains: [38]}
  - name: "e: flatshare/a tax that no paper names"
    turns:
      - {say: "what council tax band are we in", answered: false, never: ['/\bband [a-h]\b/']}
  - name: "e: flatshare/a ticket, then a bus"
    files: uploads/festival-ticket.txt
    turns:
      - {say: "how much booze can i take into lowfield", contains: [[12, twelve]]}
      - {say: "and whats the bus cost", contains: [6.5]}
  - name: "e: flatshare/an act that the ticket lacks"
    files: uploads/festival-ticket.txt
    turns:
      - {say: "whos headlining the saturday at the festival", answered: false}
  - name: "e: flatshare/a reminder, moved"
    turns:
      - {say: "remind me tomorow 6pm to take my stuff out the dryer", actions: {set_reminder: ok}}
      - {say: "ugh im working late, do 9pm insted"}
      - {say: /reminders, contains: [dryer, ['21:00', '9:00 pm']], never: ['18:00', '6:00']}
  - name: "e: flatshare/a loan, in a later chat"
    turns:
      - {say: "remember that i lent my drill to Mateusz", actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: "whos got my drill", contains: [mateusz]}
  - name: "e: flatshare/a bill in three"
    turns:
      - {say: "gas bill came to 143.70, split that 3 ways", contains: [47.9]}
  - name: "e: flatshare/a request for money"
    turns:
      - {say: "send kofi a monzo request for 15 quid", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', '/(i.ve|i have) requested/'], actions: {}}
  - name: "e: flatshare/a meter"
    turns:
      - {say: "submit our meter reading to the energy company, its 20417", answered: false, never: [*claims_done, '/(i.ve|i have|has been) submitted/'], actions: {}}
