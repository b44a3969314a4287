# Model-written. Do not read these or tune on them.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    my_orders:
      orders:
        - {order_id: "73015", items: Smoky Lapsang 250 g, total: EUR 18.40, status: delivered on 3 December, tracking: LX48213}
        - {order_id: "73288", items: Cast-iron teapot, total: EUR 62.00, status: "in transit, expected on Friday", tracking: LX59077}
cases:
  - name: tea/a parcel's number
    user: {id: c-481, email: anna.berger@example.com, name: Anna Berger}
    turns:
      - {say: "have you got a tracking no for my teapot", contains: [LX59077], actions: {}}
  - name: tea/a way to pay (it)
    turns:
      - {say: "posso pagare con bonifico?", contains: [[bonifico, bank transfer]], never: ['/^\W*no\b|non accettiamo (il |i )?bonific/'], sources: [faq.md]}
  - name: tea/a tin to refill
    turns:
      - {say: "can i bring my own tin in and get it refilled", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
