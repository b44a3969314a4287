entries:
- question: How do I connect to the VPN?
  answer: Install WireGuard and import the profile from the portal.
  messages: |
    vpn setup
    how do i get on the company network from home
    wireguard profile where
- question: How do I add the office printer?
  answer: Choose "Floor 2" under Printers. It needs no driver.
  messages: |
    cant find the printer on my laptop
    how to print here
- question: How do I restart the web server?
  answer: Run systemctl restart nginx on web01.
  messages: |
    bounce nginx
    webserver needs a restart how
- question: Where are the backups kept?
  answer: On the NAS for 30 days, and off-site for a year.
  messages: |
    how long do we keep backups
    backup location
- question: How many days of holiday do I have?
  answer: 28 a year. Five may be carried over.
  messages: |
    annual leave allowance
    can i carry over vacation days
- question: How do I claim expenses?
  answer: Upload the receipt in the finance portal by the 25th.
  messages: |
    i paid for a taxi how do i get reimbursed
    expense deadline
- question: What is the guest wifi password?
  answer: It is on the card at reception and changes weekly.
  messages: |
    wifi for a visitor
    guest network pasword
- question: How do I book a meeting room?
  answer: Invite the room to your calendar event.
  messages: |
    need a room for a meeting at 3
    reserve conference room
- question: What do I do when I am sick?
  answer: Tell your manager before 10. From the third day we need a doctor's note.
  messages: |
    im ill who do i tell
    do i need a sick note
- question: Can I work from abroad?
  answer: Up to 20 days a year within the EU.
  messages: |
    remote work from portugal ok?
    workation rules
unanswered: |
  how do i restart the database
  how do i connect to the projector
  how do i add a shared mailbox
  where are the logs kept
  how many days of parental leave do i have
  how do i book a flight
  what is the admin password
  how do i claim overtime
  what is a vpn anyway
  write an email to my manager that i am sick
  how do i restart my phone
  where are the first aid kits
  what is the capital of australia
  explain how raid 5 works
  when is payday
  can i work part time
  how do i install python
  is the web server up
