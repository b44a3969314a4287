# Model-written. Do not read these or tune on them.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    order_history:
      orders:
        - {order_number: "58207", items: "Langdale boots, size 6", total: £149.00, status: "with the courier, expected on Saturday", tracking: TR55019}
        - {order_number: "58342", items: "Rydal shoes, size 6", total: £84.50, status: not yet dispatched}
cases:
  - name: shoes/suede
    turns:
      - {say: "what should i put on suede ones to keep the water out", contains: [spray], never: ['/^\W*(use|rub|apply) wax/']}
  - name: shoes/a card (fr)
    turns:
      - {say: "je peux payer avec ma carte american express ?", contains: [['/\b(non|pas|no|not|cannot)\b|n''t\b/']], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [questions.md]}
