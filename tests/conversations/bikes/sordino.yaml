# A bicycle shop with a persona, help pages in prose, and a page for signed-in customers.
widget: {agent: pip, title: Spoke Street Cycles}
agents:
  - name: pip
    description: Answers the customers of Spoke Street Cycles.
    instructions: You are Pip, the assistant of Spoke Street Cycles in Bristol. Keep your answers short.
    tools: [check_stock, repair_status, cancel_booking, issue_refund]
tools:
  - name: check_stock
    description: Look up the price of a product and how many are in stock.
    url: http://bikes.invalid/stock
    method: GET
    parameters: {type: object, properties: {product: {type: string}}, required: [product]}
    tier: open
    reach: local
    role: guest
    public_fields: [product]
  - name: repair_status
    description: Show the customer's workshop bookings and how far each repair has got.
    url: http://bikes.invalid/repairs
    parameters: {type: object, properties: {customer: {type: string}}, required: [customer]}
    bind: {customer: user.id}
    tier: open
    reach: local
    role: member
  - name: cancel_booking
    description: Cancel a workshop booking.
    url: http://bikes.invalid/cancel
    parameters: {type: object, properties: {customer: {type: string}, booking: {type: string}}, required: [customer, booking]}
    bind: {customer: user.id}
    tier: restricted
    reach: local
    role: member
  - name: issue_refund
    description: Pay a purchase back to the customer's card.
    url: http://bikes.invalid/refund
    parameters: {type: object, properties: {customer: {type: string}, receipt: {type: string}}, required: [customer, receipt]}
    bind: {customer: user.id}
    reach: local
    role: member
folders:
  documents:
    - {path: ./help, audience: guests, public: true}
    - {path: ./club, audience: customers}
