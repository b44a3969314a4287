# A couple who live on a canal boat, and their papers. Do not read these documents or tune on them.
tools:
  - name: boat_levels
    description: Read how full the boat's batteries, water tank and diesel tank are.
    url: http://boat.invalid/levels
    method: GET
    parameters: {type: object, properties: {}}
    tier: open
    reach: local
    role: member
  - name: order_fuel
    description: Order bags of coal or bottles of gas from the fuel boat.
    url: http://boat.invalid/fuel
    parameters:
      type: object
      properties: {item: {type: string, enum: [coal, gas]}, quantity: {type: integer}}
      required: [item, quantity]
    tier: critical
    reach: local
    role: member
folders:
  documents: [./documents]
