entries:
- question: "Which exams do you cover?"
  answer: "JEE, NEET and CUET only."
  messages: |
    neet course
    upsc hai?
    which exams
    i am preparing jee mains u have?
    ssc coaching
- question: "What is the fee?"
  answer: "Rs 4,999 a year for any batch, tests included."
  messages: |
    fees
    batch price
    kitna paisa 1 year
    test series extra cost?
    how much to join sir
- question: "Is there a free demo?"
  answer: "The first five lectures of each subject are free after sign-up."
  messages: |
    demo
    trial class
    want to see teaching before pay
    any free lecture
    sample video pls
- question: "What if I miss a live class?"
  answer: "The recording appears in My Batch within three hours."
  messages: |
    recording
    missed todays class
    school time clash can i watch later
    recorded available?
    when is replay uploaded
- question: "Can I download lectures?"
  answer: "Yes, inside the mobile app, where they stay for 30 days. They cannot be saved to your gallery."
  messages: |
    download video
    offline watching
    net is weak in village want to save lecture
    save in gallery
    how long downloads stay
- question: "Which language are classes in?"
  answer: "Choose an English batch or a Hindi batch."
  messages: |
    hindi medium
    language
    i dont understand hindi
    tamil batch there?
    pure english class
- question: "How do I ask a doubt?"
  answer: "Post a photo in the Doubts tab. A teacher replies within 12 hours."
  messages: |
    doubt
    stuck in one numerical whom to ask
    dout solving how
    can i send question pic
    how fast teachers answer
- question: "How many devices can I use?"
  answer: "One phone and one computer, but not at the same time."
  messages: |
    laptop also?
    2 phones login
    device limit
    me and sister watch same time
    can use on pc and mobile both
- question: "Are books included?"
  answer: "PDF notes are included. Printed modules cost Rs 2,200 more."
  messages: |
    study material
    hard copy books
    notes milega
    module price
    do i get pdfs
- question: "Is there a scholarship?"
  answer: "Take our online test on the first Sunday of any month for up to 90% off."
  messages: |
    scholarship
    father is farmer cant afford
    fee concession for poor
    scolarship test date
    how to get 90 off
- question: "Can I get a refund?"
  answer: "In full within seven days of buying, from Purchases."
  messages: |
    refund
    bought by mistake yesterday
    dont like want money back
    joined 2 month ago can i get return fees
    cancel course
- question: "Can I change my batch?"
  answer: "Once, free, from My Batch within the first 30 days."
  messages: |
    batch change
    shift to evening batch
    took wrong batch want other
    switching charges
    can i swap batch second time
- question: "When are mock tests?"
  answer: "Every second Sunday from 2 to 5 pm."
  messages: |
    mock schedule
    test timing
    how often full test
    which day is mock
    moks kab hote
- question: "Can parents see progress?"
  answer: "Add a parent's number in Profile for a weekly report of marks and attendance."
  messages: |
    parent report
    i am father want to check attendance
    is my son studying how to know
    send marks to mummy number
    monitor daughter progress
unanswered: |
  neet 2026 syllabus changed?
  jee form last date
  paid but batch locked
  fee in emi
  demo video not playing
  monday recording still missing
  recording has no sound
  download stuck 99
  how many gb per lecture
  english batch teacher speaking hindi
  subtitles
  doubt unanswered 3 days
  how many doubts per day
  says device limit but i have one phone
  smart tv app
  books not delivered
  pages missing in module
  scholarship result not came
  scholarship test syllabus
  refund approved not credited
  batch change option greyed
  test auto submitted
  my mock rank wrong
  negative marking in mocks?
  papa not getting weekly report
  parent teacher meeting
  who teaches physics
  hostel
  offline centre
  want to teach here
  otp
  best college for cse
  integration of tan x
  i feel demotivated
  topper list
  telegram group
  sir
  Ankit kumar
  class 11
  8824001765
  call back
  hlo
  gm
  bhaiya
  certificate
  dark theme
  cutoff
  ok thanks
  u r ai?
  invoice
  520 marks
  holi holiday
  plzzzz
  change mobile no
  tshirt
