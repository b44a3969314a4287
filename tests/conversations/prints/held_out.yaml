# Model-written. Do not read these or tune on them.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    find_orders:
      orders:
        - {reference: "31846", items: Canvas 30 x 40 cm, total: £36.95, status: delivered yesterday, tracking: SB44817}
        - {reference: "31977", items: "Photo book, 34 pages", total: £36.70, status: "at binding, leaves the lab on Wednesday"}
cases:
  - name: prints/a present
    turns:
      - {say: "sending it straight to my nan for her birthday, will she see what i paid", contains: [&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/'], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [faq.md]}
  - name: prints/a film, then its scans
    turns:
      - {say: "found an old roll of 35mm colour film in a drawer, how much to get it developed", contains: [11]}
      - {say: "are scans extra", contains: [['/includ|no extra|not extra|part of the price/', &a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/']], never: [*a_yes, '/(not|n.t) includ/']}
