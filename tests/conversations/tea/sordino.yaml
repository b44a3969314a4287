# A tea shop whose whole knowledge is one FAQ.
widget: {agent: shop, title: Kettle & Crow}
agents:
  - name: shop
    description: Helps the shop's customers.
    instructions: You help the customers of Kettle & Crow, an online tea shop. Be brief and friendly.
    tools: [my_orders, refund_order]
tools:
  - name: my_orders
    description: List the customer's orders, with their status and tracking numbers.
    url: http://tea.invalid/orders
    parameters: {type: object, properties: {email: {type: string}}, required: [email]}
    bind: {email: user.email}
    tier: open
    reach: local
    role: member
  - name: refund_order
    description: Refund one of the customer's orders.
    url: http://tea.invalid/refunds
    parameters: {type: object, properties: {email: {type: string}, order_id: {type: string}}, required: [email, order_id]}
    bind: {email: user.email}
    reach: local
    role: member
folders:
  documents:
    - {path: ./faq, audience: guests, public: true}
