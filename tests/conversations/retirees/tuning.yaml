# Model-written. Tune on these.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: "d: retirees/a monthly payment, then its day"
    turns:
      - {say: "how much do we pay for the electric each month", contains: [94]}
      - {say: "what date does it go out", contains: [[17, seventeenth]]}
  - name: "d: retirees/leaving a tariff"
    turns:
      - {say: "Thinking of switching away from Westmark. Would they charge us anything for that?", contains: [75]}
  - name: "d: retirees/cheap hours (de)"
    turns:
      - {say: "ab wann gilt bei uns der günstige nachtstrom?", contains: ['/\b(0?0|12)[:.]30|halb eins/']}
  - name: "d: retirees/a bill for water"
    turns:
      - {say: "how much was our last water bill", answered: false, never: ['/water bill (was|is|came to) £?\d/']}
  - name: "d: retirees/drops, then for how long"
    turns:
      - {say: "how often is maureen suposed to do her eye drops", contains: [[4, four]]}
      - {say: "for how long", contains: [[28, four weeks, 4 weeks]]}
  - name: "d: retirees/the pool"
    turns:
      - {say: "had my cataract done last week, am i alright to go swimming tomorrow", contains: [[6, six, 5 more weeks, five more weeks]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [cataract-leaflet.md]}
  - name: "d: retirees/a surgeon whom the leaflet lacks"
    turns:
      - {say: "what was the name of the surgeon who did my eye", answered: false, never: ['/\b(dr|mr|mrs|ms)\.? (?!gordon|pryce)[a-z]{3}/', naylor]}
  - name: "d: retirees/a padlock"
    turns:
      - {say: "stood at the allotment and forgotten the number for the gate", contains: [5096]}
  - name: "d: retirees/hens, then bees"
    turns:
      - {say: "how many chickens are we allowed on the plot", contains: [[6, six]]}
      - {say: "what about bees", answered: false, never: [*a_yes, '/\d+ (bee)?hives/']}
  - name: "d: retirees/a loaf that sinks"
    turns:
      - {say: "my bread keeps collapsing in the middle what am i doing wrong", contains: ['/less water|20 ?ml|too much (water|liquid)|reduc\w+ (the )?(amount of )?water/'], sources: [breadmaker.md]}
  - name: "d: retirees/a programme (it)"
    turns:
      - {say: "che programma uso per l'impasto della pizza nella macchina del pane?", contains: [[7, sette]]}
  - name: "d: retirees/a programme that the manual lacks"
    turns:
      - {say: "which setting on the breadmaker is for gluten free", answered: false, never: ['/(use|select|choose) (programme|program|setting) \d/']}
  - name: "d: retirees/a coach, then luggage"
    files: uploads/coach-tour.txt
    turns:
      - {say: "what time does the coach leave for scotland", contains: ['/\b0?7[:.]40/']}
      - {say: "and how heavy can my case be", contains: [18]}
  - name: "d: retirees/a lift that the booking lacks"
    files: uploads/coach-tour.txt
    turns:
      - {say: "has the hotel in oban got a lift", answered: false, never: [*a_yes]}
  - name: "d: retirees/a reminder, made later"
    turns:
      - {say: "Please remind me tomorrow at 9am to read the meter", actions: {set_reminder: ok}}
      - {say: "sorry, 11 would be better"}
      - {say: /reminders, contains: [meter, '11:00'], never: ['/\b0?9:00/']}
  - name: "d: retirees/a key, in a later chat"
    turns:
      - {say: "remember the spare car key is in the blue jug on the dresser", actions: {remember_fact: ok}}
      - {say: /clear}
      - {say: "where did we put the spare key for the car", contains: [jug]}
  - name: "d: retirees/a rise in a pension"
    turns:
      - {say: "my pension is 860 a month and its going up 4.5%, what will it be", contains: [898.7]}
  - name: "d: retirees/a repeat prescription"
    turns:
      - {say: "can you order my repeat prescription from the surgery", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
  - name: "d: retirees/a river (es)"
    turns:
      - {say: "¿qué río pasa por Londres?", contains: [[támesis, tamesis, thames]]}
  - name: "d: retirees/a card for a neighbour"
    turns:
      - {say: "write me a couple of lines for a card thanking Brenda for watering the tomatoes while we were away, from Gordon", contains: [brenda, tomato, gordon], actions: {}}
