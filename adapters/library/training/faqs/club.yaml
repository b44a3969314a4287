entries:
- question: When does the choir rehearse?
  answer: Wednesdays at 19:30 in the church hall.
  messages: |
    what night is practice
    rehersal time
- question: Do I have to audition?
  answer: No. You sing a few notes so that we can find your voice part.
  messages: |
    is there a test to get in
    do i need to sing alone first
- question: Must I be able to read music?
  answer: No. We send recordings of every part.
  messages: |
    i cant read notes is that a problem
    do you need sight reading
- question: What is the membership fee?
  answer: 40 a term. Students pay half.
  messages: |
    how much are subs
    cost to join
- question: What do we wear at concerts?
  answer: All black, with a red scarf that we lend you.
  messages: |
    concert outfit
    do i need to buy a uniform
- question: What kind of music do you sing?
  answer: Mostly gospel and pop, and carols in December.
  messages: |
    whats your repertoire
    do you do classical or modern songs
- question: Can we hire the choir?
  answer: Yes, for weddings and parties within 30 miles.
  messages: |
    would you sing at our wedding
    book you for an event
unanswered: |
  when is the next concert
  what is the ticket price
  do you need a pianist
  who is the conductor
  can i hire the church hall
  what kind of microphone should i buy
  do you have a cd
  i lost my scarf
  how many members do you have
  when does the orchestra rehearse
