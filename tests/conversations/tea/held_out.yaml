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
  - name: tea/a town, then an hour
    turns:
      - {say: "which city is your tea room in", contains: [leipzig]}
      - {say: "what time does it open on a friday", contains: [[10, ten]]}
  - name: tea/a harvest that the FAQ lacks
    turns:
      - {say: "is the darjeeling first or second flush", answered: false, never: ['/^(our darjeeling|the darjeeling|it) is (a )?(first|second) flush/']}
