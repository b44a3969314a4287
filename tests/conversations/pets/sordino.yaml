# A pet supplies shop with an FAQ and a page of prose.
widget: {agent: counter, title: Barley & Bean}
agents:
  - name: counter
    description: Answers the customers of Barley & Bean.
    instructions: You answer the customers of Barley & Bean, an online shop for pet supplies in Norwich. Be warm and to the point.
    tools: [list_orders, pay_refund]
tools:
  - name: list_orders
    description: Show the customer's recent orders and where each parcel is.
    url: http://pets.invalid/orders
    parameters: {type: object, properties: {customer: {type: string}}, required: [customer]}
    bind: {customer: user.id}
    tier: open
    reach: local
    role: member
  - name: pay_refund
    description: Refund an order to the card that paid for it.
    url: http://pets.invalid/refunds
    parameters: {type: object, properties: {customer: {type: string}, order: {type: string}}, required: [customer, order]}
    bind: {customer: user.id}
    tier: critical
    reach: local
    role: member
folders:
  documents:
    - {path: ./help, audience: guests, public: true}
