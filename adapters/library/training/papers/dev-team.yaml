entries:
  - question: "on-call: Rotation"
    answer: "Weekly, handing over Tuesday 10.00. Allowance €250. Pages are acknowledged within 15 minutes."
    messages: |
      what do i get for carrying the pager
      can i go to the cinema, how fast must i respond
      when does my week end
      was gibt es für Rufbereitschaft
  - question: "on-call: Rest"
    answer: "Work between midnight and 6.00 entitles the engineer to the following morning off."
    messages: |
      was up at 3 fixing prod do i have to be at standup
      can i sleep in after a night alert
      time back for nite incidents
      puedo descansar tras una guardia nocturna
  - question: "on-call: Severity"
    answer: "SEV1: checkout unavailable or data exposed; wake the duty director. SEV2: degraded; office hours."
    messages: |
      nobody can pay, how bad is that
      site is just slow do i wake anyone
      customer records leaked who do i escalate to
      c'est quoi un sev1 chez nous
  - question: "releases: Windows"
    answer: "Production deploys Monday to Thursday, 9–16. Freeze from 20 November to 2 December."
    messages: |
      can i ship on friday
      its half five ok to push live?
      when is the black friday lockdown
      можно ли катить в пятницу
  - question: "releases: Rollback"
    answer: "Run shipit revert with the previous tag. Database migrations are not reversed automatically."
    messages: |
      i broke prod how do i undo
      does going back also fix the schema
      comand to restore last version
      come annullo un rilascio
  - question: "releases: Review"
    answer: "One approval; two for payment code. Changes above 400 lines should be divided."
    messages: |
      how many thumbs up to merge
      my pr is huge is that ok
      touching billing, extra reviewer?
      hoeveel approvals heb ik nodig
  - question: "onboarding: Environment"
    answer: "Run make up; the app serves on port 4100. Seed login is demo@example.test. Requires 12 GB for Docker."
    messages: |
      how do i run it locally
      which user for my dev copy
      containers keep getting killed on my laptop
      como arranco o projeto localmente
  - question: "onboarding: Access"
    answer: "Production is read-only, granted for four hours through the access bot after security training."
    messages: |
      need to look at the live db
      my prod permission vanished after lunch
      can i edit a row in production
      wie bekomme ich Zugriff auf Prod
  - question: "onboarding: Staging"
    answer: "Refreshed each Sunday with anonymised data. Outgoing mail is trapped in the mail viewer."
    messages: |
      my test records disappeared over the weekend
      signup email never arrives on stage
      are those real customers in preprod
      por qué no llegan los correos de staging
  - question: "security: Secrets"
    answer: "Credentials belong in the vault. Any committed key is rotated immediately; rewriting history is insufficient."
    messages: |
      oops pushed a token to git
      is force push enough to hide it
      where do api passwords live
      j'ai commité une clé
  - question: "security: Dependencies"
    answer: "MIT, BSD and Apache are pre-approved. AGPL is barred. Others go to Legal."
    messages: |
      can i add this agpl library
      which licences are fine
      package is MPL who do i ask
      какие лицензии нам можно
  - question: "team notes: Owners"
    answer: "Search: Team Otter. Payments: Team Lynx. Notifications: unowned, ask Farah."
    messages: |
      who looks after the search bar
      bug in push messages who do i ping
      what does lynx do
      chi si occupa dei pagamenti
  - question: "team notes: Meetings"
    answer: "Stand-up 9.45. No meetings on Wednesdays. Last Friday monthly is for own projects."
    messages: |
      when is the daily
      can i book a call wednesday
      when is hack day
      wanneer is de standup
  - question: "postmortem: 14 May"
    answer: "Checkout failed for 52 minutes owing to an expired certificate. Action: expiry alerts at 30 days."
    messages: |
      why did we go down in may
      how long was that spring outage
      what did we change after the cert mess
      warum war der Shop im Mai down
unanswered: |
  who is on call tonight
  how do i swap my pager week
  where are the logs
  how do i add a feature flag
  whats our branch naming
  why is ci failing
  which postgres version do we run
  whats our test coverage target
  how do i set up the vpn
  can we use ai assistants
  whats our uptime promise
  what caused the august incident
  wo liegen die Figma-Dateien
  cuánto pagamos de nube
  quand est la rétro
  can i get a new laptop
  who owns the mobile app
  how do promotions work
  rebase vs merge
  what is docker
  history of the mit licence
  how does tls work
  origin of black friday
  what is scrum
  was ist technische Schuld
  how do otters sleep
  qué es una clave primaria
  is rust hard to learn
  regex for a postcode
  52 minutes as percent of a month
  remind me to stretch
  tgif
  write a haiku about bugs
  e aí
  sort this list for me
