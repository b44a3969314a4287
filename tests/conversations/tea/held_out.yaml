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
  - name: tea/a link's life
    turns:
      - {say: "got the reset email yesterday and now the link wont work, do they expire", contains: [[60, an hour, one hour, 1 hour]]}
  - name: tea/a spoonful (de)
    turns:
      - {say: "wieviel gramm grüntee nehm ich pro tasse", contains: [[3, drei, three]]}
  - name: tea/a teapot on a hob
    turns:
      - {say: "can the cast iron pot go on an induction hob", answered: false, never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/']}
