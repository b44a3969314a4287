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
  - name: pets/a label
    turns:
      - {say: "do i have to pay to send something back", contains: [2.95], actions: {}}
  - name: pets/a fish tank (pt)
    turns:
      - {say: "vocês vendem filtros para aquário?", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
