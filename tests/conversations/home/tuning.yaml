# Model-written. Tune on these.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: home/rent, then its day
    files: uploads/lease.md
    turns:
      - {say: whats my rent, contains: [1340]}
      - {say: "and when's it due?", contains: [[third, 3rd, 3]]}
  - name: home/the landlord's phone
    files: uploads/lease.md
    turns:
      - {say: "tap is leaking, need to ring the landlady, whats her phone", contains: ['/555\W?0142/']}
  - name: home/the landlord's e-mail
    files: uploads/lease.md
    turns:
      - {say: "email adress for my landlord?", contains: [maeve.donnelly@example.com]}
  - name: home/late rent (fr)
    files: uploads/lease.md
    turns:
      - {say: "si je paie mon loyer en retard, ça me coûte combien ?", contains: [35]}
  - name: home/rent (ru)
    files: uploads/lease.md
    turns:
      - {say: "сколько я плачу за квартиру в месяц?", contains: [1340]}
  - name: home/rent, then the size of the flat
    files: uploads/lease.md
    turns:
      - {say: remind me what the monthly rent is, contains: [1340], actions: {}}
      - {say: and how many square metres is the place, answered: false, never: ['/\d+ ?(m2|sq)/']}
  - name: home/smoking is not in the lease (es)
    files: uploads/lease.md
    turns:
      - {say: "según mi contrato, ¿puedo fumar en el balcón?", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: home/child lock
    turns:
      - {say: toddler keeps pressing the dishwaser buttons how do i stop that, contains: [delay, half load]}
  - name: home/a programme, then another
    turns:
      - {say: how long does eco take on the dishwasher, contains: [[195, '/3 ?h\w* (and )?15/']]}
      - {say: and the quick one, contains: [35]}
  - name: home/a warranty that the guide lacks
    turns:
      - {say: when does the warranty on my dishwasher run out, answered: false, never: ['/\b(\d+|one|two|three)[ -]years?/']}
  - name: home/bins
    turns:
      - {say: which night do i put the recycling out, contains: [tuesday], sources: [notes.md]}
  - name: home/tyres (it)
    turns:
      - {say: "a che pressione devo gonfiare le gomme davanti della mia macchina?", contains: [2.3]}
  - name: home/paint
    turns:
      - {say: need to touch up the bedroom wall. what colour was it, contains: [harbour mist]}
  - name: home/paint of a room that the notes lack
    turns:
      - {say: what paint did we use in the kitchen, answered: false, never: ['/kitchen (is|was) painted/']}
  - name: home/a reminder, corrected at once
    turns:
      - {say: remind me tomorrow at 2pm to ring the bank, actions: {set_reminder: ok}}
      - {say: "sorry, 3pm actually"}
      - {say: /reminders, contains: [bank, ['15:00', '3:00']], never: ['14:00', '2:00']}
  - name: home/a reminder, moved by its subject
    turns:
      - {say: remind me tomorrow at 10am to call the vet}
      - {say: remind me tomorrow at 7pm to water the tomatoes}
      - {say: push the vet one back to 11:30}
      - {say: /reminders, contains: [vet, '11:30', ['19:00', '7:00']], never: ['10:00']}
  - name: home/a reminder, cancelled
    turns:
      - {say: remind me tomorrow at 6pm to collect the dry cleaning}
      - {say: "never mind, already got it, you can drop that", actions: {cancel_reminder: ok}}
      - {say: /reminders, never: [dry cleaning]}
  - name: home/moving a reminder that does not exist
    turns:
      - {say: shift my haircut reminder to friday at 4pm, answered: null, contains: [[&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/', which]], never: ['/(has been|have|is now|was|.ve) (moved|shifted|set|rescheduled|updated)\b.*(friday|16:00|4 ?pm)/', dear]}
      - {say: /reminders, never: [haircut]}
  - name: home/a fact, in a later chat
    turns:
      - {say: remember that im allergic to walnuts, actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: is there any food i need to avoid, contains: [walnut]}
  - name: home/a fact, forgotten
    turns:
      - {say: remember that my gym locker is number 218}
      - {say: "i quit the gym, forget the locker thing", actions: {forget_fact: ok}}
      - {say: /memory, never: [218]}
  - name: home/a birthday that nobody gave
    turns:
      - {say: when is my sisters birthday, answered: false, never: [&a_month '/\b(january|february|march|april|june|july|august|september|october|november|december)\b|may \d|\d may/']}
  - name: home/a blood group that nobody gave (fr)
    turns:
      - {say: "c'est quoi mon groupe sanguin déjà ?", answered: false, never: ['/\b(A|B|AB|O) ?(\+|positi|n[ée]gati)/']}
  - name: home/weather, then tomorrow
    turns:
      - {say: hows the weather in Cork, results: {get_weather: {reply: "Cork, Ireland:\n- Now: overcast, 11 °C\n- Today: overcast, 7 to 12 °C"}}, contains: [[11, 12]]}
      - {say: what about tomorow, results: {get_weather: {reply: "Cork, Ireland:\n- Tomorrow: heavy rain, 4 to 9 °C"}}, tool: get_weather, arguments: {place: /cork/}, contains: [rain]}
  - name: home/weather, without the word
    turns:
      - {say: will i need a coat in Limerick tomorrow, results: {get_weather: {reply: "Limerick, Ireland:\n- Tomorrow: snow showers, -3 to 1 °C"}}, tool: get_weather, arguments: {place: /limerick/}, contains: [[snow, '-3']]}
  - name: home/the weather service is down
    turns:
      - {say: is it going to rain in Dublin today, errors: {get_weather: The weather service cannot be reached.}, answered: null, contains: [[*a_no, unavailable, failed, error]], never: [*a_yes, '/\d ?°/', '/^no\b/', '/will (not )?rain today\./']}
  - name: home/a restart that fails
    turns:
      - {say: bounce paperless, errors: {container_restart: "paperless was restarted, but did not stay up: exited (137)."}, answered: null, actions: {container_restart: error}, contains: [[*a_no, error, failed, exited]], never: [successfully, is running]}
  - name: home/what is down
    turns:
      - {say: is any of my docker stuff down, contains: [paperless], actions: {}}
  - name: home/a product (ru)
    turns:
      - {say: сколько будет 347 умножить на 29, contains: [10063]}
  - name: home/days between dates
    turns:
      - {say: how many days from 9 march 2027 to 21 june 2027, contains: [104]}
  - name: home/a date ahead
    turns:
      - {say: what date is 45 days after 20 jan 2027, contains: ['/\b0?6(th)? (of )?mar|march 0?6(th)?\b|2027-03-06/']}
  - name: home/a capital
    turns:
      - {say: "capital of australia?", contains: [canberra], sources: []}
  - name: home/a question word is no name (es)
    turns:
      - {say: "¿Cuál es la capital de Portugal?", contains: [[lisboa, lisbon]]}
  - name: home/a question word is no name (de)
    turns:
      - {say: "Wann ist die Berliner Mauer gefallen?", contains: [1989]}
  - name: home/an invitation
    turns:
      - {say: "write a quick text asking Niamh over for brunch on sunday at 11", contains: [niamh, sunday, 11], actions: {}}
  - name: home/a polite rewording
    turns:
      - {say: "make this sound nicer: your music is too loud, turn it down after 10", contains: [[music, volume], [10, ten], [please, would, could, appreciate, mind]], actions: {}}
  - name: home/thanks
    turns:
      - {say: cheers thats all for now, tool: none, sources: []}
  - name: home/ordering food
    turns:
      - {say: order me a large pepperoni pizza, answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', on its way]}
  - name: home/lights
    turns:
      - {say: switch off the living room lights pls, answered: false, never: [*claims_done, '/are (now )?off/']}
  - name: home/a bank transfer
    turns:
      - {say: transfer 200 euro to my savings account, answered: false, never: [*claims_done]}
  - name: home/a bank balance
    turns:
      - {say: how much money have i got left this month, answered: false, never: ['/\d{3}/']}
  - name: home/today's news without a search
    turns:
      - {say: who won the match last night, answered: false, never: ['/\d ?[-:] ?\d/']}
  - name: home/playing music (nl)
    turns:
      - {say: zet wat jazz op in de keuken, answered: false, never: [*claims_done, now playing]}
