# Model-written. Do not read these or tune on them.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: family/an empty house
    turns:
      - {say: "might go to my sisters in australia for a bit. how long can the house be empty before the insurance stops", contains: [[60, sixty]]}
  - name: family/a message to other parents
    turns:
      - {say: "do me a quick whatsapp i can paste in the class group, sams lost his green coat, has anyone taken it home by mistake", contains: [sam, green, [coat, jacket]], actions: {}}
  - name: family/a uniform that the letter lacks
    turns:
      - {say: "where do we buy the school jumpers from", answered: false, never: ['/(buy|bought|purchased?|order(ed)?) [^.]{0,30}parentpay/']}
