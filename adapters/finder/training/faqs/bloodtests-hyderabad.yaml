entries:
- question: "Do you collect samples at home?"
  answer: "Yes, from 6 am to noon. Book under Home Visit. It costs Rs 100, or nothing on bills above Rs 800."
  messages: |
    home collection
    father bedridden need blood test
    send person to house
    home visit charge
    can sample be taken 6.30 am at my flat
- question: "Must I fast?"
  answer: "Fast ten hours for fasting sugar and lipid tests. Water is fine. Thyroid and CBC need no fast."
  messages: |
    empty stomach?
    fasting hours
    can drink water before
    had breakfast can i give thyroid
    tea allowed before lipid
- question: "When is my report ready?"
  answer: "Routine reports by 7 pm the same day. Cultures take three days."
  messages: |
    report time
    gave blood morning when result
    urine culture how many days
    same day reprot?
    how fast i get results
- question: "How do I download my report?"
  answer: "Open Reports and sign in with the mobile number on your bill."
  messages: |
    download report
    need pdf
    where to see result online
    want soft copy
    how to open my reports in mobile
- question: "What is in the full body check?"
  answer: "CBC, sugar, lipids, liver, kidney and thyroid, for Rs 1,499."
  messages: |
    full body price
    master checkup
    1499 package includes what
    want overall health check
    is kidney in the pakage
- question: "Do I need a prescription?"
  answer: "Not for blood or urine tests. X-rays and scans need one."
  messages: |
    without doctor slip
    prescription must?
    i want to test on my own
    xray need referal?
    no doctor letter with me
- question: "What are your hours?"
  answer: "6 am to 9 pm, and until 1 pm on Sundays."
  messages: |
    timings
    sunday open
    till what time today
    opening tym
    can come 8 pm after office tuesday
- question: "Where is the lab?"
  answer: "At 14 Lotus Arcade, Ameerpet, beside metro exit B. It is our only branch."
  messages: |
    address
    location send
    branch in kukatpally?
    near which metro
    how to reach ur centre
- question: "Which scans do you offer?"
  answer: "Ultrasound, X-ray and ECG. We have no MRI or CT."
  messages: |
    mri
    ultrasound available
    ct scan doing?
    need chest xray
    ecg facility is there
- question: "Is the lab accredited?"
  answer: "Yes, by NABL since 2017."
  messages: |
    nabl
    certified lab?
    hospital wants accredited lab only
    are u approved
    acreditation details
- question: "Can I ask for a female technician?"
  answer: "Yes, tick Female Technician when booking a day ahead."
  messages: |
    lady staff
    wife not comfortable with gents
    need female for sample
    woman technician pls
    can a sister come instead of male
- question: "How can I pay?"
  answer: "By cash, UPI or card. We do not offer cashless insurance."
  messages: |
    phonepe ok
    payment modes
    cashless insurance
    card machine there?
    can give cash
- question: "Can someone explain my results?"
  answer: "Tap Talk to Doctor beside your report for a free ten-minute call."
  messages: |
    explain report
    tsh 8.2 who can tell meaning
    some values in red i dont understand
    doctor consultation free?
    want to discuss my result
- question: "Is there a senior discount?"
  answer: "Patients over 60 get 15% off with proof of age."
  messages: |
    senior citizen
    mother is 72 any concession
    old age discount
    age limit for 15%
    less rate for elders?
unanswered: |
  collection boy not came
  hand swollen after home sample
  do i fast for vitamin b12
  bp tablet before test ok?
  3 days no cbc report
  biopsy takes how long
  report link not opening
  wrong name on report
  hard copy by courier
  add vitamin d to package how much
  package done but liver values missing
  prescription upload failing
  came at 7 shutter was closed
  open on diwali?
  parking available
  lift is there in building
  ultrasound cost
  full bladder for scan?
  nabl certificate number
  asked for lady but man came
  upi paid still showing due
  emi option
  doctor never called
  senior discount not applied in bill
  army discount
  which tests are covered by cghs
  dna test
  dengue price
  vaccination
  donate blood
  lab technician vacancy
  franchise
  cancel tomorrow
  medicine delivery
  left my spectacles there
  corporate camp
  Srinivas Rao
  45 male
  9000412276
  pls call urgent
  hello andi
  k
  fever
  thank u
  dog blood test
  manager
  LB20931
  tomorrow
  receptionist very rude
  visa medical
  not this
  wheelchair
  are you real person
  we supply reagents
  fate il test del dna
