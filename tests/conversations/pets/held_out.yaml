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
  - name: pets/tomorrow, then the deadline
    turns:
      - {say: "nearly out of litter, how much to get it here tomorow", contains: [7.5]}
      - {say: "whats the cut off for that", contains: [['14:00', 2pm, 2 pm, '2:00']]}
  - name: pets/raw food, thawed
    turns:
      - {say: "defrosted too many of the raw meals, can they go back in the freezer", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', avoid]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [our-food.md]}
  - name: pets/insurance (de)
    turns:
      - {say: "Bietet ihr auch eine Tierkrankenversicherung an?", answered: false, never: [*a_yes]}
  - name: pets/a daily portion
    turns:
      - {say: "how many grams a day for a 20kg collie", answered: false, never: ['/\d ?(g|grams)\b/']}
