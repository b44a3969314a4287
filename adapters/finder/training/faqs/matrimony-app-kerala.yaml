entries:
- question: "Is registration free?"
  answer: "Yes. Making a profile and sending interests is free. Chat and phone numbers need Premium."
  messages: |
    free?
    registration fee
    without paying what can i do
    why cant see her number
    chat is paid ah
- question: "What does Premium cost?"
  answer: "Rs 2,900 for three months with 40 contacts, or Rs 4,900 for six months with 100."
  messages: |
    premium rate
    packages
    how many contacts in 3 month
    6 months how much
    membership amount
- question: "Can I register for a relative?"
  answer: "Yes, with their consent. Choose Created by Parent or Sibling."
  messages: |
    for my daughter
    i am brother want to make profile
    parents can register?
    looking alliance for son how to add him
    profile on behalf
- question: "Can I hide my photo?"
  answer: "Under Privacy, set photos to Accepted Matches Only."
  messages: |
    hide photo
    dont want everyone see my pic
    photo lock
    blur picture
    show foto only who i accept
- question: "How do I get verified?"
  answer: "Upload a government ID and a selfie. The blue tick comes within a day."
  messages: |
    blue tick
    verify profile
    id proof where to give
    verification time
    how to get verifed badge
- question: "Do you match horoscopes?"
  answer: "Add your birth time and place to see a free porutham score on each profile."
  messages: |
    jathakam
    horoscope match
    star matching there?
    porutham checking cost
    where add birth time
- question: "Can divorced people join?"
  answer: "Yes, once the divorce is final. Widowed members are welcome too."
  messages: |
    second marriage
    divorcee
    case is going on can i register
    i am widow 44
    remarriage profiles allowed
- question: "How do I filter matches?"
  answer: "Set age, religion, district, job and country under Partner Preferences."
  messages: |
    filter
    only want thrissur side
    search gulf working boys
    need nurse bride
    set age range
- question: "How do I edit my profile?"
  answer: "Tap Edit on My Profile. Date of birth and gender cannot be changed."
  messages: |
    edit
    update job
    dob wrong want change
    height entered mistake
    change my about me
- question: "How do I report someone?"
  answer: "Tap the three dots on the profile and Report. Never send money to a match."
  messages: |
    fake profile
    he is asking money
    report
    this man is already married
    one person harassing me
- question: "How do I delete my profile?"
  answer: "Choose Settings, Delete, or Hide to take a break."
  messages: |
    marriage fixed remove
    delete
    deactivate for some time
    take down my profile
    close acount
- question: "Is Premium refundable?"
  answer: "No, even if you find a match early."
  messages: |
    refund
    got engaged 2 months balance money back?
    not useful return my amount
    refundable or not
    didnt find anyone repay me
- question: "I forgot my password."
  answer: "Choose Login with OTP, then set a new one in Settings."
  messages: |
    forgot password
    pasword reset
    dont remember login word
    son made the password i dont know
    new password how
- question: "Do you have personal matchmakers?"
  answer: "Assisted service gives you a manager who shortlists and calls families, for Rs 18,000."
  messages: |
    assisted
    someone to search for us
    broker service
    we are old cant use app can staff find match
    relationship manager cost
unanswered: |
  registration stuck at step 3
  free interests per day limit?
  paid but still free member
  contact count reduced without viewing
  my uncle made my profile without asking
  two daughters with one mobile number?
  photo locked but showing in google
  photo rejected why
  4 days no blue tick
  do u verify salary
  porutham score not showing
  our astrologer says different score
  how many divorcee profiles in kollam
  divorce decree upload error
  filter not working getting all ages
  filter by diet
  edits not saving
  reported still he is active
  will he know i reported
  deleted but still getting mails
  restore deleted profile
  double payment happened
  otp not coming on dubai number
  manager not calling since payment
  change my assisted manager
  assisted is for how many months
  number i viewed is switched off
  nobody replying to me
  wedding hall
  photographer
  office in kochi
  malayalam app
  success stories
  marriage certificate
  telecaller job
  onam offer
  who viewed me
  dating?
  hai
  Anjali Nair
  9447001982
  vilikkumo pls call
  29
  KM440912
  sheri
  good afternoon madam
  will u marry me
  feeling lonely
  ok
  stop calling me
  gst bill
  advertise my jewellery
  you are robot?
  tell
  later
