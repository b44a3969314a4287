entries:
- question: "Which plan do I need?"
  answer: "Shapla hosts one site with 5 GB for Tk 1,500 a year. Padma hosts ten with 50 GB for Tk 4,500."
  messages: |
    small blog which package
    i have 4 websites
    hosting price bhai
    shapla vs padma
    need 20gb space
    cuánto cuesta al año
- question: "Is a domain included?"
  answer: "A .com is free for the first year on Padma. We do not sell .bd domains."
  messages: |
    free domain have?
    i want com.bd
    do i get web address with package
    dot com with shapla free or not
    domain inklusive
- question: "Do I get SSL?"
  answer: "Yes, free on every site, and it renews itself."
  messages: |
    https included?
    must i buy certificate
    want the padlock on my shop
    ssl yearly charge
    certificat ssl gratuit
- question: "Can you move my site?"
  answer: "We migrate cPanel sites free within 24 hours."
  messages: |
    my present host is very bad want to shift
    migration cost
    can ur team copy everything from old server
    transfer website to you
    i no technical, you bring my site?
- question: "Where are the servers?"
  answer: "In Dhaka, connected to BDIX, and in Singapore."
  messages: |
    bdix have?
    usa location available
    datacenter where
    client needs data to stay inside bangladesh
    где сервера
- question: "Are there backups?"
  answer: "Nightly, kept 14 days. Restore them under cPanel, Backups."
  messages: |
    deleted my database by mistake
    roll back to yesterday
    how often u take copy
    i broke everything with an update and want it like last week
    ripristinare il backup
- question: "Can I have business email?"
  answer: "Shapla has five mailboxes, Padma unlimited."
  messages: |
    info@ my company possible
    how many mail id
    need 20 staff emails
    webmail included
    adresses mail pro
- question: "Can I install WordPress?"
  answer: "Yes, in one click from the app installer in cPanel."
  messages: |
    wp supported
    how to setup wordpres
    want to start a wp blog but no coding knowledge
    one click installer?
    wordpress installieren
- question: "Can I run Node or Python?"
  answer: "Only on Padma. No plan has root access."
  messages: |
    django will run?
    express app hosting
    need sudo
    nodejs on shapla
    deploy flask project possible
- question: "How can I pay?"
  answer: "With bKash, Nagad or a card. We bill yearly only."
  messages: |
    bkash ok
    monthly payment system have?
    can i take for 3 month only
    mastercard accept
    posso pagar com cartão
- question: "What happens when my plan expires?"
  answer: "The site is suspended after three days and deleted after thirty."
  messages: |
    forgot to renew are my files gone
    grace period
    can i pay one week late
    expired last week and now suspended page showing
    how long u keep data if unpaid
- question: "Is there a refund?"
  answer: "Hosting is refundable for 15 days. Domains are not."
  messages: |
    not satisfied give money back
    bought wrong spelling domain refund
    moneyback guarantee
    client cancelled the project 5 days after i bought
    quiero un reembolso
- question: "How do I point my domain here?"
  answer: "Set the two nameservers from your welcome email at your registrar. It takes up to 24 hours."
  messages: |
    what ns to put
    domain is in namecheap how to connect
    dns propagation time
    changed nameserver 1 hr ago still old site
    link my existing domain
- question: "What content is banned?"
  answer: "Gambling, adult material, pirated files and bulk mail."
  messages: |
    betting site allowed?
    movie download site ok
    can i send 50000 marketing mails
    acceptable use
    18+ content
- question: "Can I upgrade later?"
  answer: "Any time from the client area, paying only the difference, without downtime."
  messages: |
    outgrew shapla
    move to bigger package
    will site go off when i change plan
    start small and increase after?
    upgrade charge
unanswered: |
  my site is down
  500 internal error
  ssl showing expired warning
  emails going to spam
  outlook smtp port
  wordpress admin password lost
  site hacked redirecting to other page
  backup restore failed halfway
  migration done but images missing
  paid by bkash invoice still unpaid
  domain renewal price
  give me epp code
  whois privacy
  which php versions
  increase upload limit
  how to set cron job
  bandwidth limit?
  uptime guarantee
  ddos protection
  litespeed or apache
  why so slow at night
  cpanel login link
  my ip got blocked
  do you sell vps
  reseller package
  windows hosting
  will you design my website
  seo service
  add payment gateway to my shop
  student discount
  black friday coupon
  affiliate commission
  vat challan needed
  support phone number
  office in chattogram?
  are you open friday
  since when in business
  change account owner
  enable 2fa
  internship
  vai urgent
  check now
  not working
  ticket 8841
  how to earn from youtube
  mon ftp refuse la connexion
  wie lege ich eine subdomain an
