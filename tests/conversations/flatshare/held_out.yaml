# Model-written. Do not read these or tune on them.
defaults:
  role: operator
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    containers_list: {reply: "4 containers:\n- `jellyfin`: running, 8096→8096\n- `nextcloud`: running, 8443→443\n- `pihole`: running, 53→53\n- `paperless`: exited (137)"}
cases:
  - name: flatshare/a roof
    turns:
      - {say: "thinking of having a bbq up on the roof sat, are we allowed", contains: [&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/'], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [agent-letter.txt]}
  - name: flatshare/a deposit that no paper names
    turns:
      - {say: "which scheme is our deposit held in", answered: false, never: ['/(is|it.s) (held|protected) (in|by|with) (the )?(kitty|hartley|tenancy deposit|deposit protection|tds|dps)/']}
