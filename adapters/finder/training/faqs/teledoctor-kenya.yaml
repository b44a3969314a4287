entries:
- question: "How do I see a doctor?"
  answer: "Tap Consult Now and choose chat or video. The wait is usually under ten minutes."
  messages: |
    need doctor
    i want to consult
    how long is the queue
    can i chat instead of video
    daktari pls
- question: "What does it cost?"
  answer: "KSh 400 for a GP and KSh 1,200 for a specialist."
  messages: |
    charges
    consultation how much
    is it free
    specialist fee
    bei gani to see gp
- question: "When are doctors available?"
  answer: "GPs work day and night. Specialists work weekdays from 9 to 5."
  messages: |
    24 hrs?
    doctor at midnight
    specialist on saturday
    working hours
    gp there on sunday night
- question: "Which specialists do you have?"
  answer: "Gynaecologists, paediatricians, dermatologists and counsellors. We have no others."
  messages: |
    gyna
    skin doctor
    u have dentist?
    child specialist available
    looking for therapist
- question: "Can I get a prescription?"
  answer: "Yes, by SMS after the consultation. We never prescribe controlled drugs."
  messages: |
    prescription
    will doc write medicine
    can u prescribe diazepam
    how do i receive prescripton
    chemist wants doctors note for the drug
- question: "Do you deliver medicine?"
  answer: "Within Nairobi only, in three hours, for KSh 200."
  messages: |
    dawa delivery
    bring drugs to kasarani
    medicine to kisumu?
    delivery fee
    how fast can meds reach
- question: "Do you accept insurance?"
  answer: "AfyaPlus and Tumaini Health only. We do not take SHA."
  messages: |
    sha
    insurance
    i have tumaini cover
    which insurers
    can use my medical card
- question: "How do I pay?"
  answer: "By M-Pesa. A prompt appears on your phone before the consultation."
  messages: |
    mpesa
    how to pay
    pay after seeing doctor?
    payment mode
    lipa how
- question: "Is it confidential?"
  answer: "Only you and your doctor can see your records. We tell no family member or employer."
  messages: |
    private?
    will my parents know
    who sees my file
    i dont want boss to find out
    confidential or not
- question: "Can I get a sick note?"
  answer: "Yes, for up to three days if the doctor agrees."
  messages: |
    sick off
    need letter for work
    sick sheet
    can i get one week off note
    hr wants medical note
- question: "Is follow-up free?"
  answer: "Yes, for seven days with the same doctor. Open the visit and tap Follow Up."
  messages: |
    follow up
    do i pay again
    forgot to ask doctor something yesterday
    review charges
    go back to same doc
- question: "Can I add my family?"
  answer: "Add up to five people under Profile, Dependants."
  messages: |
    add my child
    family account
    consult for my mum using my phone
    how many dependants
    put wife also
- question: "What about emergencies?"
  answer: "We do not treat emergencies. Call 999 or go to the nearest hospital."
  messages: |
    emergency
    he is not breathing well
    serious accident help
    she collapsed
    bleeding heavily now
- question: "How do I share lab results?"
  answer: "Upload a photo or PDF under Records before your consultation."
  messages: |
    upload results
    i have lab report to show doctor
    send xray photo
    attach pdf where
    how will doc see my tests
unanswered: |
  waiting 50 mins no doctor
  video keeps cutting
  i was charged 800 for gp
  monthly plan price
  specialist missed my appointment
  gyna available on madaraka day?
  is the gyna a lady
  dermatologist qualifications
  prescription sms not received
  chemist refused your prescription
  medicine not arrived since morning
  wrong tablets delivered
  afyaplus number rejected
  my cover balance
  mpesa prompt not coming
  paid twice
  how many years do u keep records
  i can see another persons file
  sick note has wrong date
  employer says note is fake
  follow up button missing
  my doctor is not replying
  cant save dependant
  remove ex husband
  upload failed
  file size limit
  how much is a lab test
  amoxil dosage
  yellow fever jab
  am a nurse any vacancy
  physical clinic
  refund
  swahili version
  corporate package
  delete account
  forgot password
  best diet
  vet
  sasa
  0712400563
  Wanjiru
  nipigie
  asante
  27 years
  ok
  are u human
  partnership
  hello good people
  app too heavy
  receipt
  tomorrow maybe
  attachment for students
  no
  who is the ceo
  spectacles
