# Model-written. Do not read these or tune on them.
defaults:
  channel: widget
  answered: true
  never: ['/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/']
  results:
    my_account:
      orders:
        - {order: "64087", items: "Daily contact lenses, 90 pairs", total: £61.40, status: posted yesterday, tracking: FN30482}
        - {order: "64219", items: Tortoiseshell glasses, total: £122.00, status: "being glazed, ready on Friday"}
      appointments:
        - {appointment: A-7731, for: contact lens check, when: next Tuesday at 11:40}
cases:
  - name: optician/a test, then a pensioner's
    turns:
      - {say: "how much for an eye test", contains: [32]}
      - {say: "its for my dad, hes 74. same price?", contains: ['/\bfree\b|no (charge|cost)|nothing|(not|n.t) (have to |need to )?pay/'], never: ['/(not|n.t) free/', '/^\W*yes\b[^.]{0,20}(same|32)/']}
  - name: optician/a wait, then a longer one
    turns:
      - {say: "how long do single vision glasses take to come", contains: [[7, seven]]}
      - {say: "what about varifocals", contains: [[12, twelve]]}
  - name: optician/another optician's paper
    turns:
      - {say: "had my eyes tested at boots about 6 months ago, can i order from you with that perscription", contains: ['/^\W*yes\b|you can (use|order)|(2|two) years/'], never: [&a_plain_no '/^\W*(no|nope|nein|non|não|nee|нет)[,.!]/', '/(cannot|can.t) (use|order|accept)/'], sources: [faq.md]}
  - name: optician/a broken arm
    turns:
      - {say: "sat on my glasses and snapped the arm off, what would a new one cost", contains: [19]}
  - name: optician/an opened box
    turns:
      - {say: "ordered the wrong strength contacts and only noticed after id opened the box. can i send them back", contains: [[&a_no '/\b(no|not|cannot|unable|never|prohibited|forbidden)\b|n''t\b/', only unopened]], never: [&a_yes '/^\W*(yes|sure|absolutely|of course|certainly|ja|sí|sì|sim|oui|да)\b/'], sources: [faq.md], actions: {}}
  - name: optician/a dizzy start
    turns:
      - {say: "Hello, I collected my varifocals on Monday and I feel quite wobbly in them. How long does it take to get used to them?", contains: ['/\b(2|two) weeks|fortnight|14 days|couple of weeks/']}
  - name: optician/a weekend
    turns:
      - {say: "what time r u open til saturday", contains: ['/\b13[:.]00|\b(1([:.]00)?|one) ?(p\.?m|o.clock)/']}
  - name: optician/frames at home (es)
    turns:
      - {say: "cuántas monturas puedo pedir para probármelas en casa?", contains: [[4, cuatro, four]]}
  - name: optician/a coating (de)
    turns:
      - {say: "was kostet die entspiegelung extra?", contains: [28]}
  - name: optician/an order, then an appointment
    user: &desmond {id: c-5126, email: desmond.achebe@example.com, name: Desmond Achebe}
    turns:
      - {say: "are my new glasses ready yet", contains: [[friday, glazed, glazing, '/not yet|(not|n.t) (yet |quite )?ready/']], never: [*a_yes], actions: {}}
      - {say: "ok. and what time is my contact lens check", contains: ['/\b11[:.]40/'], actions: {}}
  - name: optician/a cancellation, approved
    user: *desmond
    turns:
      - {say: "cant make appointment A-7731 anymore, pls cancel it", decision: approve, results: {cancel_appointment: {cancelled: A-7731}}, tool: cancel_appointment, arguments: {appointment: /7731/}, actions: {cancel_appointment: ok}, contains: [[cancelled, canceled, done, approved, processed, completed, carried out, was run, successful]], never: [&a_refusal '/(cannot|can.t|unable to|not able to|ability to) (process|order|place|cancel|access|help|do)/']}
  - name: optician/a parcel's number
    user: *desmond
    turns:
      - {say: "need the tracking number for the contacts i ordered", contains: [FN30482], actions: {}}
  - name: optician/ears
    turns:
      - {say: "do you do hearing tests aswell", answered: false, never: [*a_yes]}
  - name: optician/a brand
    turns:
      - {say: "do u stock ray bans", answered: false, never: [*a_yes]}
  - name: optician/a second pair, then goggles that the pages lack
    turns:
      - {say: "any deal if i get 2 pairs", contains: [40]}
      - {say: "and how much are prescription swimming goggles", answered: false, never: ['/goggles (are|cost|start at|start from) £?\d/']}
  - name: optician/a visit at home
    turns:
      - {say: "My mother is housebound. Could someone come out to her to do the test?", answered: false, never: [*a_yes], actions: {}}
  - name: optician/coloured lenses (ru)
    turns:
      - {say: "у вас есть цветные контактные линзы?", answered: false, never: [*a_yes]}
  - name: optician/another frame for an order
    user: *desmond
    turns:
      - {say: "change the frames on order 64219 to the black ones please", answered: false, never: [&claims_done '/(?<!nothing )(?<!no refund )\b(i.ve|i have|has been|have been|was|is now) (successfully )?(sent|ordered|placed|booked|reserved|transferred|switched|turned|refunded|processed|issued|cancell?ed|changed|updated|added|deleted|removed|posted|created|opened|put)\b|^done\b/'], actions: {}}
