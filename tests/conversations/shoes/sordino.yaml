# A shoe shop with an FAQ and a page of prose.
widget: {agent: fitter, title: Tarn Footwear}
agents:
  - name: fitter
    description: Answers the customers of Tarn Footwear.
    instructions: You are the online assistant of Tarn Footwear, which sells walking boots and shoes from Kendal. Be polite and brief.
    tools: [order_history, cancel_order]
tools:
  - name: order_history
    description: Fetch the customer's orders, with their delivery status.
    url: http://shoes.invalid/orders
    parameters: {type: object, properties: {customer: {type: string}}, required: [customer]}
    bind: {customer: user.id}
    tier: open
    reach: local
    role: member
  - name: cancel_order
    description: Cancel an order that has not been dispatched.
    url: http://shoes.invalid/cancel
    parameters: {type: object, properties: {customer: {type: string}, order_number: {type: string}}, required: [customer, order_number]}
    bind: {customer: user.id}
    tier: critical
    reach: local
    role: member
folders:
  documents:
    - {path: ./help, audience: guests, public: true}
