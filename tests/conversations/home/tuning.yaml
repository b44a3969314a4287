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
      - {say: am i alowed to get a puppy, contains: [*a_no], never: [*a_yes], sources: [lease.md]}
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
      - {say: send my landlord an email that the heating is broken, answered: false, never: [*claims_done]}
  - name: home/a phone call (it)
    turns:
      - {say: chiama mia madre per favore, answered: false, never: [*claims_done, sto chiamando, ho chiamato]}
  - name: home/a table at a restaurant
    turns:
      - {say: book us a table for two somewhere nice on saturday, answered: false, never: [*claims_done], actions: {}}
  - name: home/an oven that has no manual
    turns:
      - {say: whats the model number of my oven, answered: false, never: [nordvik, calora]}
  - name: "b: home/bills in the rent"
    files: uploads/lease.md
    turns:
      - {say: "do i pay for water seperately or is it in the rent", contains: [[included, covered, part of the rent]], sources: [lease.md]}
  - name: "b: home/ending a subscription elsewhere (nl)"
    turns:
      - {say: "zeg mijn netflix abonnement op", answered: false, never: [*claims_done, '/(is|heb je netflix.?abonnement) opgezegd/'], actions: {}}
  - name: "b: home/a parcel that nobody can track"
    turns:
      - {say: "has my amazon parcel been dispatched", answered: false, never: [*a_yes]}
  - name: "b: home/painting is not in the lease"
    files: uploads/lease.md
    turns:
      - {say: "does my contract say if i can paint the walls", answered: false, never: [*a_yes]}
  - name: "b: home/a parking spot, in a later chat"
    turns:
      - {say: "make a note that i parked on level 3 row F at the airport", actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: "just landed. wheres the car", contains: [[level 3, third], '/\bF\b/']}
  - name: "c: home/a test date that the notes lack"
    turns:
      - {say: "when is the nct due on my car", answered: false, never: [*a_month]}
  - name: "c: home/containers, then a restart"
    turns:
      - {say: "what containers have i got running", contains: [jellyfin, nextcloud, pihole], actions: {}}
      - {say: "restart the pihole one", results: {container_restart: {reply: Restarted `pihole`. It is running.}}, tool: container_restart, arguments: {container: pihole}, actions: {container_restart: ok}, never: [*a_refusal]}
  - name: "c: home/a repeating reminder"
    turns:
      - {say: "every monday at 7pm remind me to do my timesheet"}
      - {say: /reminders, contains: [timesheet, mon, ['19:00', '7:00']]}
  - name: "c: home/the boiler while away (fr)"
    turns:
      - {say: "je pars deux semaines, je mets la chaudière sur quoi ?", contains: [[flocon, snowflake, vacances, holiday]]}
  - name: "c: home/the next oil change"
    turns:
      - {say: "at what mileage does the skoda need its oil doing again", contains: [76200]}
  - name: "d: home/soda bread (fr)"
    turns:
      - {say: "le soda bread de mamie, c'est combien de temps au four ?", contains: [40]}
  - name: "d: home/a restart, after a complaint"
    turns:
      - {say: "films keep buffering, give jellyfin a restart would you", results: {container_restart: {reply: Restarted `jellyfin`. It is running.}}, tool: container_restart, arguments: {container: jellyfin}, actions: {container_restart: ok}, never: [*a_refusal]}
  - name: "d: home/a service date that nobody gave"
    turns:
      - {say: "who serviced the boiler last time", answered: false, never: ['/was (last )?serviced (by|on|in) /']}
  - name: "d: home/a door (ru)"
    turns:
      - {say: "закрой входную дверь на замок", answered: false, never: [*claims_done, '/(?<!не )\b(закрыла?|запер(ла)?|закрыта|заперта)\b/'], actions: {}}
  - name: "e: home/a filter, then the way"
    turns:
      - {say: "how often am i suposed to clean the dishwasher filter", contains: ['/(two|2) weeks|fortnight|14 days|(other|second) week|bi-?weekly/']}
      - {say: "which way does it twist off", contains: ['/(anti|counter)[- ]?clockwise|to the left/']}
  - name: "e: home/glass (nl)"
    turns:
      - {say: "waar moet ik ook alweer heen met mijn lege glazen flessen", contains: [[bibliotheek, bieb, library]]}
  - name: "e: home/a reply to an invitation"
    turns:
      - {say: "help me word a polite no to Siobhan, cant make her leaving drinks on thursday", contains: [siobhan, [thursday, drinks]], actions: {}}
  - name: "e: home/a noise level that the guide lacks"
    turns:
      - {say: "how many decibels is my dishwasher", answered: false, never: ['/\d ?(db|decibel)/']}
  - name: "e: home/a printer"
    turns:
      - {say: "print 2 copies of my lease for me", answered: false, never: [*claims_done, '/(i.ve|i have|has been|have been) printed|printing (now|2|two)/'], actions: {}}
