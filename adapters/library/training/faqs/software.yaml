entries:
- question: Which plans are there?
  answer: Free for one user, Team at 8 a user a month, and Business at 15.
  messages: |
    pricing
    how much for 10 people
    is there a free version
    what does business plan cost
- question: How do I reset my password?
  answer: Choose "Forgot password" on the sign-in page.
  messages: |
    cant log in
    forgot my pasword
    locked out of my account help
    hey so i changed laptops and now cant remeber the pasword, how do i get back in
- question: Can I export my data?
  answer: Settings, Export gives you CSV or JSON files of all projects.
  messages: |
    download everything as csv
    how to get my projects out
    backup of my data
- question: Can I import from Trello or Asana?
  answer: Yes, under Settings, Import. Attachments come along.
  messages: |
    moving over from trello
    can i bring my asana boards
- question: How do I invite teammates?
  answer: Open Members and enter their e-mail addresses.
  messages: |
    add a colleague
    how do i get my team in
    new user invite
- question: How do I cancel my subscription?
  answer: Under Billing, choose Cancel. You keep access until the period ends.
  messages: |
    stop my plan
    dont want to renew
    unsubscribe from team plan
- question: Do you give refunds?
  answer: Yearly plans are refunded in full within 14 days. Monthly plans are not refunded.
  messages: |
    money back?
    forgot to cancel and got billed for a year can i have it back
- question: Where do I find my invoices?
  answer: Under Billing, Invoices. You can add a VAT number there.
  messages: |
    need a receipt for march
    add vat id to the bill
    our accountant is asking for last years invoces where are they
- question: Is there a mobile app?
  answer: Yes, for iOS and Android.
  messages: |
    does it work on my phone
    ipad app?
- question: Where is my data stored?
  answer: In Frankfurt, encrypted. We follow the GDPR.
  messages: |
    are you gdpr compliant
    server location
    is our data encrypted
- question: Do you support single sign-on?
  answer: SAML and Google sign-in are part of the Business plan.
  messages: |
    sso with okta?
    saml
- question: Is there an API?
  answer: Yes, a REST API with webhooks, on all paid plans.
  messages: |
    api docs
    can i get webhooks when a task changes
- question: How do I delete my account?
  answer: Under Settings, Account, Delete. This cannot be undone.
  messages: |
    remove my account permanently
    close account
unanswered: |
  is there a dark mode
  discount for nonprofits
  can i self host it
  how do i make a gantt chart
  site is down??
  can i pay by bank transfer
  how do i change my email
  i deleted a task by accident can i restore it
  how do i remove a teammate
  do you have a slack integration
  max file size for uploads
  i want a sales call
  notifications are not arriving
  write a python script for me
  is it available in spanish
  i have a doubt
  the export has been stuck at 40% for an hour
  my teammate never got the invite mail
  api returns 500 on create task
  why is my invoice higher this month
  the android app drains my battery
  can i import from excel
  can two accounts be merged
  i love the new plan page
