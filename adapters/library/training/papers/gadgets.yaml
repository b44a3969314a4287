entries:
  - question: "tv manual: Sound"
    answer: "For a soundbar use HDMI 2 (eARC). Lip-sync is adjusted under Audio > Delay."
    messages: |
      which hole does the speaker bar plug in
      voices dont match the mouths
      sound lags behind pictur
      Ton und Bild sind versetzt
  - question: "tv manual: Picture"
    answer: "Disable Motion Plus to remove smoothing. Eco Sensor dims the panel in dark rooms."
    messages: |
      films look like a cheap soap opera
      telly goes darker in the evening by itself
      turn off that weird smooth effect
      la tele se oscurece sola
  - question: "tv manual: Mounting"
    answer: "VESA 300 x 200, M6 screws. Weight without stand 17.4 kg."
    messages: |
      which wall bracket fits
      how heavy is the telly
      bolts for hanging the screen
      quel support mural pour ma télé
  - question: "robot vacuum: Signals"
    answer: "Two beeps: main brush obstructed. Four beeps: wipe the cliff sensors."
    messages: |
      hoover robot beeps twice and stops
      it bleeped 4 times whats it want
      meaning of the robos beeping
      пылесос пищит два раза
  - question: "robot vacuum: Network"
    answer: "Only 2.4 GHz is supported. Hold Home for ten seconds to re-pair."
    messages: |
      got a new router and the vacuum is offline
      robot cant see my 5g wifi
      how to connect it to the app again
      il robot non si collega al wifi
  - question: "robot vacuum: Floors"
    answer: "Climbs thresholds to 18 mm. Black carpets may be avoided as drops. Remove the mop plate on rugs."
    messages: |
      it refuses to go on the dark rug
      will it get over the door step
      keeps wetting the carpet
      hoe hoge drempels kan de robot aan
  - question: "phone contract: Allowance"
    answer: "25 GB monthly; thereafter speed is reduced to 1 Mbit at no charge. Tethering permitted."
    messages: |
      how much data have i got a month
      internet on my phone is crawling at month end
      can i hotspot my laptop
      quantos gigas tenho no plano
  - question: "phone contract: Roaming"
    answer: "EU included. Switzerland, Turkey and USA: £6 per day of use."
    messages: |
      will my mobile cost extra in italy
      going to istanbul next week, what'll they charge for using maps
      phone in america price
      kostet Handy in der Schweiz extra
  - question: "phone contract: Term"
    answer: "24 months from 5 February 2026. The charge rises by £1.50 each April."
    messages: |
      when can i leave my network
      why has my mobile bill gone up
      how long am i tied in
      cuándo acaba mi permanencia
  - question: "laptop receipt"
    answer: "Aero 14, £1,049, bought 12 September. Three-year warranty; battery one year."
    messages: |
      when did i get my computer
      battery is dying after 18 months free fix?
      what did the notebook cost
      mon ordi est encore garanti
  - question: "gadget cover: Damage"
    answer: "Accidental and liquid damage, two claims yearly, £60 each. Cosmetic marks are excluded."
    messages: |
      spilled coffee on the keyboard
      dropped my phone and screen is smashed what do i pay
      will they fix a scratch
      mi è caduto il telefono in acqua
  - question: "gadget cover: Theft"
    answer: "A police reference must be obtained within 24 hours. Simple loss is not insured."
    messages: |
      got pickpocketed what do i need for the claim
      no idea where i left my earbuds, covered?
      do i have to go to the cops
      украли телефон, что нужно для страховки
  - question: "notes: Subscriptions"
    answer: "Films £10.99 on the 4th\nMusic family £17.99 on the 11th, shared with Ben\nCloud 2 TB £79 yearly in May"
    messages: |
      whats the 17.99 on my statement
      when does my storage renew
      who else is on my music plan
      welche Abos habe ich
  - question: "notes"
    answer: "Old phone and chargers in the shoebox on the wardrobe. Recovery codes printed, in the passport wallet."
    messages: |
      locked out of 2fa where are my backups
      do i have a spare mobile somewhere
      where did i put the extra cables
      onde guardei os códigos de recuperação
unanswered: |
  how do i get subtitles on the tv
  tv remote is dead
  when did i buy the telly
  robot wont charge
  which bags does the vacuum take
  whats my puk code
  cost of calling australia from home
  how do i get voicemail
  laptop serial number
  can i upgrade the laptops ssd
  what does the gadget insurance cost
  my netflix password
  wie setze ich die Kopfhörer zurück
  qué tinta usa mi impresora
  ma console est garantie ?
  how much data did i use this week
  how do i cancel the gym
  does ben owe me money
  oled vs lcd
  how does lidar work
  what is 5g
  how to make batteries last
  why are films 24 fps
  does rice save wet phones
  was ist ein Passkey
  what to see in istanbul
  quién inventó la aspiradora
  how does noise cancelling work
  10.99 plus 17.99
  recommend a series
  remind me to charge my watch
  you there?
  write a message to ben about friday
  bom dia
  make up a wifi name
