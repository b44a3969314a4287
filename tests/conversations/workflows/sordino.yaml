# A small firm whose n8n workflows call Sordino.
tools:
  - name: crm_lookup
    description: Look up a customer's record in the CRM by e-mail address.
    url: http://crm.invalid/lookup
    parameters: {type: object, properties: {email: {type: string}}, required: [email]}
    tier: open
    reach: local
    role: member
  - name: create_ticket
    description: Open a support ticket.
    url: http://crm.invalid/tickets
    parameters:
      type: object
      properties: {subject: {type: string}, priority: {type: string, enum: [low, normal, high]}}
      required: [subject]
    tier: restricted
    reach: local
    role: member
folders:
  documents:
    - {path: ./handbook, audience: members}
