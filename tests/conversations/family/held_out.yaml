# Model-written. Do not read these or tune on them.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: family/a burst pipe, then whom to ring
    turns:
      - {say: "pipe burst under the sink, whats our excess for water leaks", contains: [500]}
      - {say: "whats the number to claim", contains: ['/157\W?0193/']}
  - name: family/the vet at night (pt)
    turns:
      - {say: "qual é o telefone do veterinário à noite?", contains: ['/496\W?0851/']}
  - name: family/a tummy bug
    turns:
      - {say: "ellie threw up last night, how long do we have to keep her off", contains: [[48, two days, 2 days]]}
  - name: family/a parents' evening that the letter lacks
    turns:
      - {say: "whens parents evening", answered: false, never: ['/evening (is|will be) (on|at) /']}
  - name: family/a grocery order
    turns:
      - {say: "add nappies and milk to our tesco delivery", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
  - name: family/weather for a walk
    turns:
      - {say: "will we need coats in Whitby tomorow", results: {get_weather: {reply: "Whitby, United Kingdom:\n- Tomorrow: sleet, 1 to 4 °C"}}, tool: get_weather, arguments: {place: /whitby/}, contains: [[sleet, 4, cold]]}
