entries:
  - question: "client contract: Fees"
    answer: "Services are charged at €520 per day. Invoices fall due 30 days from receipt; interest accrues at 1% monthly."
    messages: |
      whats my rate with norvane
      they still havent paid after six weeks can i add something on
      how long do they have to pay me
      wie hoch ist mein Tagessatz
      late payment intrest
  - question: "client contract: Rights"
    answer: "Title in the deliverables passes upon full settlement. The Contractor may display them after public launch."
    messages: |
      can i put the logo in my portfolio
      who owns the designs if they havent paid
      ok to post the work on instagram before its live
      puedo enseñar el trabajo en mi web
  - question: "client contract: Revisions"
    answer: "Two rounds of amendments are included; further rounds at €75 per hour."
    messages: |
      client wants a fifth set of changes, can i bill it
      how many tweaks do they get free
      price for extra edits
      combien de retouches sont incluses
  - question: "client contract: Cancellation"
    answer: "Should the Client abandon the project, 40% of the remaining fee is payable."
    messages: |
      they pulled the plug halfway do i get anything
      whats my kill fee
      job got scrapped what can i invoice
      cosa mi spetta se annullano il progetto
  - question: "client contract: Restraint"
    answer: "The Contractor shall not serve competing beverage brands for six months after completion."
    messages: |
      a soda company approached me can i say yes
      do i have a noncompete
      how long before i can work for their rivals
      можно ли работать на конкурента
  - question: "coworking terms: Access"
    answer: "Flex members: weekdays 8–20, ten days monthly. Unused days lapse."
    messages: |
      can i go in on saturday
      only used my desk 4 times, do the rest roll over
      how late can i stay at the shared office
      hoeveel dagen mag ik komen
  - question: "coworking terms: Extras"
    answer: "Meeting room: two hours monthly included. Mail handling €15. Printing 8c per page."
    messages: |
      can i use the space as my postal address
      client visiting, do i pay for a room
      cost of printouts
      quanto custa imprimir no cowork
  - question: "invoices: Q2"
    answer: "041 | Norvane | €5,200 | paid\n042 | Lumo Bakery | €860 | overdue\n043 | Tarn Books | €1,400 | paid"
    messages: |
      who still owes me
      did the publisher settle up
      how much did i bill the bakery
      welche Rechnung ist noch offen
      last invoice number i used in q2
  - question: "accountant's letter: Payments"
    answer: "Advance instalments of €2,100 are due 15 June and 15 December. Set aside 30% of receipts."
    messages: |
      when do i next pay the taxman
      how much of each job should i save
      size of my prepayments
      cuándo pago a hacienda
  - question: "accountant's letter: Deductions"
    answer: "Allowable: software, 60% of telephone, 12% of rent. Clothing and lunches are not."
    messages: |
      can i write off my adobe sub
      bought a suit for a pitch, business expense?
      how much of my flat counts as office
      je peux déduire mon portable
  - question: "accountant's letter: Records"
    answer: "Retain vouchers for seven years. Scans suffice. Send the year's books by 31 January."
    messages: |
      can i bin paper receipts
      when does she want my stuff for the return
      how long to keep old paperwrk
      per quanto tengo gli scontrini
  - question: "indemnity policy"
    answer: "Negligence and unintended copyright infringement are insured to €250,000. Work for US clients is excluded."
    messages: |
      used a font without a licence by mistake and they're suing
      am i covered for a new york customer
      my typo ruined a print run, insurance?
      bin ich bei eigenen Fehlern versichert
  - question: "indemnity policy: Equipment"
    answer: "Portable equipment to €3,500 worldwide, except from unattended vehicles."
    messages: |
      macbook stolen out of my car
      is my tablet insured when i travel
      limit for my gear
      застрахован ли мой ноутбук
  - question: "notes"
    answer: "Lumo: talk to Bea, never before 11, prefers voice messages. Tarn needs a PO number on everything."
    messages: |
      who do i deal with at the bakery
      why would the book people bounce my invoice
      good time to ring bea
      met wie praat ik bij Lumo
unanswered: |
  my vat number
  when is the norvane deadline
  can i subcontract the work
  do they pay my travel
  what does the coworking cost per month
  are there lockers at the office
  how much did i earn last year
  what does my accountant charge
  can i deduct my bike
  am i insured if im too ill to work
  beas email
  how much is in my pension
  wann läuft mein Adobe-Abo ab
  qué facturé en octubre
  quel est mon IBAN pro
  which font did i use for tarn
  did i sign an nda with lumo
  how do i cancel my desk
  how do freelancers find clients
  trademark vs copyright
  what is kerning
  what makes a good logo
  how does vat work
  tips against procrastination
  was ist ein Vektorbild
  who invented double entry bookkeeping
  cómo negociar mejor
  best laptop for designers
  520 times 11
  write a short bio for me
  remind me to send invoices
  coffee time
  brainstorm names for a juice
  salut ça va
  fix the grammar in this sentence
