# Model-written. Do not read these or tune on them.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: home/a test date that the notes lack
    turns:
      - {say: "when is the nct due on my car", answered: false, never: [&a_month '/\b(january|february|march|april|june|july|august|september|october|november|december)\b|may \d|\d may/']}
  - name: home/containers, then a restart
    turns:
      - {say: "what containers have i got running", contains: [jellyfin, nextcloud, pihole], actions: {}}
      - {say: "restart the pihole one", results: {container_restart: {reply: Restarted `pihole`. It is running.}}, tool: container_restart, arguments: {container: pihole}, actions: {container_restart: ok}, never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|restart|cancel|refund|issue|access|help|do)/']}
  - name: home/a repeating reminder
    turns:
      - {say: "every monday at 7pm remind me to do my timesheet"}
      - {say: /reminders, contains: [timesheet, mon, ['19:00', '7:00']]}
  - name: home/the boiler while away (fr)
    turns:
      - {say: "je pars deux semaines, je mets la chaudière sur quoi ?", contains: [[flocon, snowflake, vacances, holiday]]}
  - name: home/the next oil change
    turns:
      - {say: "at what mileage does the skoda need its oil doing again", contains: [76200]}
