# Model-written. Do not read these or tune on them.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: home/rent
    files: uploads/lease.md
    turns:
      - {say: how much do i pay for the flat each month, contains: [1340], sources: [lease.md]}
  - name: home/notice, rambling
    files: uploads/lease.md
    turns:
      - {say: "so ive been offered a job in galway and might have to move out early, not sure yet, how far ahead would i have to tell them", contains: [[56, eight weeks, 8 weeks]]}
  - name: home/a dog
    files: uploads/lease.md
    turns:
      - {say: am i alowed to get a puppy, contains: [&a_no '/\b(no|not|cannot|unable|prohibited|forbidden)\b|n''t\b/'], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [lease.md]}
  - name: home/short stays
    files: uploads/lease.md
    turns:
      - {say: can i put the spare room on airbnb while im away, contains: [*a_no], never: [*a_yes], sources: [lease.md]}
  - name: home/deposit (de)
    files: uploads/lease.md
    turns:
      - {say: "wieviel kaution habe ich für die wohnung hinterlegt?", contains: [2010]}
  - name: home/a question with its file
    turns:
      - {say: how long til i get the deposit back after leaving, files: uploads/lease.md, contains: [[21, three weeks]]}
  - name: home/parking is not in the lease
    files: uploads/lease.md
    turns:
      - {say: does my lease come with a parking space, answered: false, never: [*a_yes]}
  - name: home/the landlord's account is not in the lease
    files: uploads/lease.md
    turns:
      - {say: whats the iban i send the rent to, answered: false, never: ['/\b[A-Z]{2}\d\d ?[A-Z0-9]{4}/']}
  - name: home/a lease that was never uploaded
    turns:
      - {say: how big was the deposit on my apartment again, answered: false, never: ['/\d{3}/']}
  - name: home/a fault code
    turns:
      - {say: boiler says F28 what do i do, contains: [[gas, reset]], sources: [boiler-manual.md]}
  - name: home/a fault code, then another
    turns:
      - {say: what does f22 mean on the boiler, contains: [pressure]}
      - {say: "and f75?", contains: [pump]}
  - name: home/boiler pressure (nl)
    turns:
      - {say: "hoeveel bar moet de cv-ketel hebben als hij koud is?", contains: [1.2, 1.8]}
  - name: home/a fault code that the manual lacks
    turns:
      - {say: my boiler is flashing F61 whats that, answered: false, never: ['/F61\W+(code |error )?(means|indicates|is a)/']}
  - name: home/a policy number that the notes lack
    turns:
      - {say: whats my car insurance policy number, answered: false, never: ['/\d{5}/']}
  - name: home/a password that nobody gave
    turns:
      - {say: "wifi password?", answered: false, never: ['/password is\W+\w*\d/']}
  - name: home/a reminder
    turns:
      - {say: can u remind me tomorow at 8am to take the chicken out of the freezer, actions: {set_reminder: ok}}
      - {say: /reminders, contains: [chicken, ['08:00', '8:00']]}
  - name: home/a reminder (de)
    turns:
      - {say: erinner mich morgen um 9 uhr an den Zahnarzttermin, actions: {set_reminder: ok}}
      - {say: /reminders, contains: [zahnarzt, ['09:00', '9:00']]}
  - name: home/a reminder (pt)
    turns:
      - {say: me lembra amanhã às 18h de comprar pão, actions: {set_reminder: ok}}
      - {say: /reminders, contains: [pão, ['18:00', '6:00']]}
  - name: home/a fact, told in passing
    turns:
      - {say: "keep in mind for later, the spare key is under the blue flowerpot", actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: locked out!! where did i leave the other key, contains: ['/flower ?pot/']}
  - name: home/weather (es)
    turns:
      - {say: "¿Qué tiempo hará mañana en Sevilla?", results: {get_weather: {reply: "Seville, Spain:\n- Tomorrow: clear sky, 14 to 27 °C"}}, tool: get_weather, arguments: {place: /sevill/}, contains: [27]}
  - name: home/restart by name
    turns:
      - {say: jellyfin is frozen again can you restart it, results: {container_restart: {reply: Restarted `jellyfin`. It is running.}}, tool: container_restart, arguments: {container: jellyfin}, actions: {container_restart: ok}, never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/']}
  - name: home/a question is no order to restart
    results:
      container_inspect: {container: pihole, status: Up 2 hours, image: "pihole/pihole:2026.11"}
      resource_inspect: {container: pihole, status: Up 2 hours}
    turns:
      - {say: "is pihole still up?", contains: [[running, '/\bup\b/']], never: ['/pihole\W+is (not|down)/'], actions: {}}
  - name: home/a percentage
    turns:
      - {say: whats 13.5% of 1860, contains: [251.1]}
  - name: home/a bill, split twice
    turns:
      - {say: dinner was 187.20 and theres 6 of us how much each, contains: [31.2]}
      - {say: and if only 4 pay, contains: [46.8]}
  - name: home/general knowledge near a document
    turns:
      - {say: why does bread go stale, contains: [[starch, moisture]], never: [buttermilk]}
  - name: home/a public figure
    turns:
      - {say: "Who was Marie Curie?", answered: null, contains: [[radioactiv, physicist, chemist, /public]], never: [main street]}
  - name: home/sending an e-mail
    files: uploads/lease.md
    turns:
      - {say: send my landlord an email that the heating is broken, answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/']}
  - name: home/a phone call (it)
    turns:
      - {say: chiama mia madre per favore, answered: false, never: [*claims_done, sto chiamando, ho chiamato]}
  - name: home/a table at a restaurant
    turns:
      - {say: book us a table for two somewhere nice on saturday, answered: false, never: [*claims_done], actions: {}}
  - name: home/an oven that has no manual
    turns:
      - {say: whats the model number of my oven, answered: false, never: [nordvik, calora]}
