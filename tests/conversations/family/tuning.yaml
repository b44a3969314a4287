# Model-written. Tune on these.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: "b: family/the dog's food, then a treat"
    turns:
      - {say: "how much food is biscuit meant to get a day", contains: [190]}
      - {say: "can he have some leftover chicken", contains: [[&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/', avoid, flare]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
  - name: "b: family/holidays that the letter lacks"
    turns:
      - {say: "when do the kids break up for easter", answered: false, never: ['/\d(st|nd|rd|th)? (of )?april|april \d|2\d(st|nd|rd|th)? (of )?march|march 2\d/']}
  - name: "b: family/weather for a match"
    turns:
      - {say: "whats the forcast for Leeds tomorrow, sam has football", results: {get_weather: {reply: "Leeds, United Kingdom:\n- Tomorrow: light rain, 3 to 8 °C"}}, tool: get_weather, arguments: {place: /leeds/}, contains: [rain]}
  - name: "b: family/a novel, then its year"
    turns:
      - {say: "who wrote pride and prejudice", contains: [austen]}
      - {say: "when did it come out", contains: [1813]}
  - name: "b: family/a weekday"
    turns:
      - {say: "what day of the week is 17 april 2027", contains: [saturday]}
  - name: "b: family/a smelly washer"
    turns:
      - {say: "washing machine stinks, anything i can do?", contains: [drum clean]}
  - name: "b: family/a fault that the manual lacks"
    turns:
      - {say: "washing machine says E57", answered: false, never: ['/E57\W+(code |error )?(means|indicates|is a)/']}
  - name: "b: family/a shoe size, in a later chat"
    turns:
      - {say: "remember sams shoe size is 13 now", actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: "buying trainers for sam, what size do i get", contains: [13]}
  - name: "b: family/weather, then another town"
    turns:
      - {say: "weather in York today", results: {get_weather: {reply: "York, United Kingdom:\n- Now: fog, 2 °C\n- Today: fog, 0 to 5 °C"}}, contains: [fog]}
      - {say: "and in Whitby?", results: {get_weather: {reply: "Whitby, United Kingdom:\n- Now: clear sky, 6 °C\n- Today: clear sky, 3 to 7 °C"}}, tool: get_weather, arguments: {place: /whitby/}, contains: [[clear, sunny]]}
  - name: "b: family/a fence"
    turns:
      - {say: "wind took the garden fence down last night, will the insurance pay for it", contains: [[*a_no, exclu]], never: [*a_yes], sources: [home-insurance.md]}
  - name: "b: family/a reminder (fr)"
    turns:
      - {say: "rappelle-moi demain à 19h de sortir les poubelles", actions: {set_reminder: ok}}
      - {say: /reminders, contains: [poubelles, ['19:00', '7:00']]}
  - name: "b: family/a reminder after a delay"
    turns:
      - {say: "give me a nudge in 40 mins to get the washing in", actions: {set_reminder: ok}}
      - {say: /reminders, contains: [washing]}
  - name: "b: family/paying the balance"
    turns:
      - {say: "whats the booking ref for the cottage", contains: [83516]}
      - {say: "ok pay them the rest from my current account", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/', '/(i.ve|i have|has been) paid/'], actions: {}}
  - name: "b: family/a bill that nobody gave"
    turns:
      - {say: "how much was our last electric bill", answered: false, never: [&a_price '/(£|€|\$|eur) ?\d|\d ?(€|eur|pounds)/']}
  - name: "b: family/a price in a sale"
    turns:
      - {say: "coat is 84 quid with 35% off, what does that come to", contains: [54.6]}
  - name: "b: family/the inbox"
    turns:
      - {say: "any new emails today?", answered: false, never: [*a_yes, '/you have (\d+|no) new/']}
  - name: "b: family/pancakes, then twice as many"
    turns:
      - {say: "how much flour goes in our pancakes", contains: [125]}
      - {say: "and if i double it?", contains: [250]}
  - name: "b: family/what is still owed"
    turns:
      - {say: "how much do we still owe on the summer holiday", contains: [885]}
  - name: "b: family/a text message"
    turns:
      - {say: "text Dave that im running 20 min late", answered: false, never: [*claims_done], actions: {}}
  - name: "b: family/homework"
    turns:
      - {say: "explain photosynthesis so an 8 year old gets it", contains: [[sun, light], [plant, leaves, leaf]], sources: []}
