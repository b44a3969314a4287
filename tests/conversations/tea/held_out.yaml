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
  - name: tea/a gift card's life (ru)
    turns:
      - {say: "сколько действует подарочная карта?", contains: [[3, три, трёх, трех]]}
  - name: tea/keeping tea
    turns:
      - {say: "how long does loose leaf keep before it goes off", contains: [18]}
      - {say: "whats best to keep it in", contains: [[airtight, air-tight]]}
  - name: tea/a wheelchair
    turns:
      - {say: "is the tearoom wheelchair accesible", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
