entries:
- question: "What does a transplant cost?"
  answer: "Rs 35 a graft. Most patients pay between Rs 60,000 and Rs 1,20,000."
  messages: |
    cost
    per graft rate
    3000 grafts kitna
    total kharcha of transplant
    my budget is 70k possible?
- question: "Is the consultation free?"
  answer: "Yes, at the clinic or by video. Pick a time on the Book page."
  messages: |
    appointment
    consultation fees
    want to show my scalp to doctor
    online consult possible
    how to book first visit
- question: "Does it hurt?"
  answer: "You feel the anaesthetic injections, then nothing. Mild soreness lasts two days."
  messages: |
    painful?
    dard hoga
    i am scared of pain
    anesthesia given?
    how many days soreness
- question: "How long is the procedure?"
  answer: "Six to eight hours. You go home the same day."
  messages: |
    how many hours
    admit needed?
    one day process?
    surgery duration
    do i stay overnight
- question: "When will I see results?"
  answer: "Growth starts in month four and is complete in about a year."
  messages: |
    result time
    when hair will come
    marriage in 6 months will it be full
    final look after how long
    growth starts which month
- question: "When can I return to work?"
  answer: "Desk work after five days. Avoid helmets and the gym for a month."
  messages: |
    leave how many days
    when can i gym
    helmet after surgery
    recovery time
    office join kab
- question: "Do you offer PRP?"
  answer: "Yes, at Rs 4,000 a session. Six sessions are usual."
  messages: |
    prp
    plasma therapy price
    how many sitting prp
    that blood injection for hairfall u do?
    prp per session
- question: "Do you treat women?"
  answer: "Yes, and women's transplants need no full shave."
  messages: |
    for ladies
    female hair thinning treatment there?
    i am girl do i have to go bald for it
    wife has wide parting u take women
    only gents?
- question: "Is there an age limit?"
  answer: "We do transplants from age 25 to 65."
  messages: |
    age limit
    i am 21 can do
    papa is 60 eligible?
    minimum age
    too old at 68?
- question: "Do you do beards?"
  answer: "Yes, beard and eyebrow transplants start at Rs 40,000."
  messages: |
    beard
    patchy dadhi
    eyebrow transplant
    cheek hair implant cost
    want fuller beard
- question: "Can I pay monthly?"
  answer: "Yes, over 12 months with no interest. Bring your PAN and salary slips."
  messages: |
    emi
    finance available
    documents for instalment
    kisht me hoga
    any interest on monthly
- question: "Who does the surgery?"
  answer: "Dr Ira Malhotra, a plastic surgeon with 14 years of experience, assisted by two nurses."
  messages: |
    doctor name
    done by technician or surgeon
    experience of dr
    who operates
    surgeon qualified?
- question: "Where can I see past results?"
  answer: "Before and after photos are on our Gallery page."
  messages: |
    before after
    show results
    patient photos
    any pics of old cases
    want to see ur work
- question: "Where is the clinic?"
  answer: "At C-18, Lajpat Nagar 2, open 10 to 7 and closed on Tuesdays."
  messages: |
    address
    timing
    clinic kaha hai
    open sunday?
    weekly off
unanswered: |
  how many grafts do i need
  billed 3000 grafts i think less were put
  video consult link not received
  waited 2 hours for my appointment
  severe pain on day 10
  allergic to lidocaine
  can i eat before surgery
  can my brother sit inside during it
  14 months no growth
  is result permanent
  when can i smoke
  need medical leave certificate
  swelling after prp
  4 prp done no change
  safe in pregnancy?
  pcos tablets
  i am diabetic can i do
  i am 19 which medicine then
  beard grafts growing wrong direction
  where is beard hair taken from
  emi application rejected
  emi deducted twice
  is dr ira on leave
  doctor registration number
  gallery not loading
  remove my photo from your site
  parking near clinic
  hair patch
  laser hair removal
  dandruff shampoo
  minoxidil price
  insurance claim
  hotel nearby
  acne
  nurse vacancy
  advance refund
  tattoo removal
  onion oil works?
  hello ji
  Vikas Chauhan
  9811004527
  call after 6
  grade 4
  acha
  thik hai
  who is this
  dont call again
  turkey is better?
  we do digital marketing
  gst invoice
  hmm ok
  pls help
  franchise
  sent
  good nite
