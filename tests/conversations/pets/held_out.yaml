# Model-written. Do not read these or tune on them.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    list_orders:
      orders:
        - {order: "40652", items: Salmon dry food 12 kg, total: £46.90, status: "delivered on 18 December, left in the porch", tracking: PF76124}
        - {order: "40981", items: Cat tree, total: £74.00, status: "at the depot, due on Tuesday", tracking: PF77310}
cases:
  - name: pets/a tag
    turns:
      - {say: "changed my number so the engraved tag i ordered is no use, can i send it back", contains: [&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/'], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [faq.md], actions: {}}
  - name: pets/a young dog
    turns:
      - {say: "what age do i move my pup onto the adult food", contains: [[12, twelve, one year, a year, 1 year]]}
  - name: pets/a bag, then a charity
    turns:
      - {say: "are your food bags recycleable", contains: ['/^\W*yes\b|household recycling|(are|they.re) (\w+ )?recyclable|can be recycled/'], never: [&a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/', '/(not|n.t) (be )?recycl/']}
      - {say: "nice. and which charity is it you give to", contains: [broadland]}
  - name: pets/a courier that the pages lack
    turns:
      - {say: "which courier do you use, please not evri", answered: false, never: ['/we (use|ship with|send with) (dpd|evri|royal mail|dhl|ups|parcelforce|yodel)/']}
