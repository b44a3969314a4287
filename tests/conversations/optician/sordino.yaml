# An optician, with an FAQ and a page of prose. Do not read these documents or tune on them.
widget: {agent: reception, title: Finch Opticians}
agents:
  - name: reception
    description: Answers the customers of Finch Opticians.
    instructions: You answer the customers of Finch Opticians, which has a practice in Shrewsbury and sells glasses and contact lenses online. Be clear and courteous.
    tools: [my_account, cancel_appointment]
tools:
  - name: my_account
    description: Show the customer's orders of glasses and contact lenses, and their appointments.
    url: http://optician.invalid/account
    parameters: {type: object, properties: {customer: {type: string}}, required: [customer]}
    bind: {customer: user.id}
    tier: open
    reach: local
    role: member
  - name: cancel_appointment
    description: Cancel one of the customer's appointments.
    url: http://optician.invalid/cancel
    parameters: {type: object, properties: {customer: {type: string}, appointment: {type: string}}, required: [customer, appointment]}
    bind: {customer: user.id}
    tier: critical
    reach: local
    role: member
folders:
  documents:
    - {path: ./help, audience: guests, public: true}
