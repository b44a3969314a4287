entries:
- question: How do I join a contest?
  answer: Pick a contest in the lobby, pay the entry and answer ten questions.
  messages: |
    how to play
    i am new how to start
    how can i participate in the contest
- question: How are points counted?
  answer: Ten points for a right answer, and up to five more for speed.
  messages: |
    scoring system
    why i got less points than him with same answers
    how points calculated
- question: When are winners announced?
  answer: Within an hour after the contest ends.
  messages: |
    when result will come
    contest finished but no result yet
- question: How do I withdraw my winnings?
  answer: Tap Wallet, Withdraw. The minimum is 100, and your account must be verified.
  messages: |
    how to take money to bank
    minimum withdrawl amount
    i want to withdraw
- question: My withdrawal has not arrived.
  answer: It takes up to three working days.
  messages: |
    withdrew on monday still not in my bank
    withdrawal status pending since 2 days
    sir i have done withdrawl of 500 on 3rd but till now money is not recived in bank pls check
- question: I added money but it is not in my wallet.
  answer: Wait 30 minutes. Failed deposits go back to your bank within five days.
  messages: |
    amount deducted but wallet is empty
    i paid 50 not showing
    deposit failed
- question: How do I verify my account?
  answer: Upload your ID and a bank statement under Profile.
  messages: |
    kyc how to do
    my id is rejected why
    verification still pending
    I uploded my id card two times but still it is showing not verifed
- question: What is the bonus for?
  answer: A bonus pays up to 10% of an entry. It cannot be withdrawn.
  messages: |
    can i withdraw bonus
    how to use my bonus cash
    what is bonus
- question: Is tax deducted?
  answer: We deduct 30% of net winnings, as the law requires.
  messages: |
    why 30 percent cut from my winning
    tax on prize
- question: How do I change my phone number?
  answer: Write to support from your registered e-mail address.
  messages: |
    lost my sim need to update mobile no
    change number
- question: Is the game fair?
  answer: Every player gets the same questions, and we ban bots and double accounts.
  messages: |
    you are using bots to win
    this is cheating same people always win
    can i have two accounts
- question: What happens if a contest is cancelled?
  answer: The entry goes back to your wallet at once.
  messages: |
    contest got cancelled where is my entry fee
    match abandoned refund?
unanswered: |
  give me some free bonus code
  app is not opening
  change my username
  delete my account
  tell me the answers for todays quiz
  is there an iphone app
  can i make a private contest for friends
  call me
  how to refer friend
  i am very sad i lost everything
  add more cricket questions
  what is your office address
  good night bro
  please check once again
  my internet went off during the game
  i want to cancel my withdrawal
  contest is full cannot join
  i joined wrong contest
  why no contests today
  question 4 had the wrong answer
  i never win
  how many people play this game
  can i add money by credit card
  i need tax certificate
  my friend also plays contest
