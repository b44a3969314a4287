# A shop for photo prints, with an FAQ and a page of prose.
widget: {agent: desk, title: Silver Birch Prints}
agents:
  - name: desk
    description: Answers the customers of Silver Birch Prints.
    instructions: You help the customers of Silver Birch Prints, a photo lab in Sheffield that sells prints, canvases and photo books online. Keep it friendly and short.
    tools: [find_orders, reprint_order]
tools:
  - name: find_orders
    description: Get the customer's orders, and how far each has got in printing and shipping.
    url: http://prints.invalid/orders
    parameters: {type: object, properties: {customer: {type: string}}, required: [customer]}
    bind: {customer: user.id}
    tier: open
    reach: local
    role: member
  - name: reprint_order
    description: Have a damaged or faulty order printed and sent again.
    url: http://prints.invalid/reprint
    parameters: {type: object, properties: {customer: {type: string}, reference: {type: string}}, required: [customer, reference]}
    bind: {customer: user.id}
    tier: critical
    reach: local
    role: member
folders:
  documents:
    - {path: ./help, audience: guests, public: true}
