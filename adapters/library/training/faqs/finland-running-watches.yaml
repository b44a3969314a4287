entries:
- question: "Kettu or Ilves?"
  answer: "Kettu is a light road watch at 229 euros. Ilves adds maps, a barometer and sapphire glass for 449."
  messages: |
    difference between them
    first 10k which watch
    how much is ilves
    is the dear one worth it for trails
    welche uhr für anfänger
- question: "How long does the battery last?"
  answer: "With GPS, Kettu runs 20 hours and Ilves 70. Both last two weeks as a watch."
  messages: |
    enough for a 100 miler
    battery gps on
    how often charge in daily use
    im slow, will kettu survive a 6h marathon
    autonomía
- question: "Can I leave my phone at home?"
  answer: "Yes, GPS is built in and runs sync afterwards."
  messages: |
    works without mobile?
    own gps?
    hate carrying my iphone on runs
    standalone tracking
    sans téléphone
- question: "Does it sync with Strava?"
  answer: "Yes, and with TrainingPeaks and Apple Health. Link them under Connections."
  messages: |
    auto upload strava
    my coach uses trainingpeaks
    third party apps export
    how do i get runs into apple health
    синхронизация со стравой
- question: "Can I swim with it?"
  answer: "Both are waterproof to 100 metres and count pool lengths. Do not wear them in a sauna."
  messages: |
    shower ok
    lap counting
    sauna?
    water rating
    posso nuotare
- question: "My heart rate looks wrong."
  answer: "Wear it snugly above the wrist bone. Cold and tattoos disturb it, so pair a chest strap if needed."
  messages: |
    says 190 on easy jog
    pulse jumps around
    inked wrist no reading
    hr way off in winter
    puls stimmt nicht
- question: "GPS is slow to start."
  answer: "Sync with the app to refresh satellite data, then stand still outdoors."
  messages: |
    takes 5 min to find signal
    searching satellites forever
    no gps lock
    my club is gone before the watch is ready
    gps não pega
- question: "Can I follow a route?"
  answer: "Import a GPX file in the app. Ilves shows it on a map and Kettu as a line."
  messages: |
    load race course
    navigation?
    i get lost in forests
    gpx upload how
    suivre un parcours
- question: "Does it play music or make payments?"
  answer: "Neither. It can only control music on your phone."
  messages: |
    spotify offline
    tap to pay
    store mp3
    skip songs from wrist
    nfc
- question: "Is there a subscription?"
  answer: "No, the app and training plans are free."
  messages: |
    monthly fee?
    is anything paywalled
    do marathon plans cost extra
    pay once and thats it?
    abo nötig
- question: "Which phones work?"
  answer: "iOS 16 and Android 11 or newer. Huawei phones without Google services do not."
  messages: |
    samsung s21 ok
    iphone compatible
    huawei p60
    old android 9
    compatible con xiaomi android 13
- question: "Will it fit my wrist?"
  answer: "The strap fits 125 to 210 mm, and any 22 mm quick-release band works."
  messages: |
    tiny wrists
    band width
    can i use other brand straps
    my wrist is 20cm
    bandje maat
- question: "The watch is frozen."
  answer: "Hold the top button for 20 seconds. Your runs are kept."
  messages: |
    stuck on logo
    buttons do nothing
    force restart
    screen hung mid run will reboot wipe it
    bloccato
- question: "Does it track sleep?"
  answer: "Yes, sleep stages and overnight HRV. It has no ECG."
  messages: |
    hrv?
    shows deep and rem?
    can it do ekg
    want to know how i rest at night
    schlaftracking
- question: "Can I create intervals?"
  answer: "Build workouts in the app and send them to the watch."
  messages: |
    set up 6x800
    structured sessions
    run walk timer
    want it to guide my reps and rests
    fractionné
unanswered: |
  strava is duplicating every run
  import my garmin history
  distance is short on treadmill
  altitude is 200m off
  battery died in 3 days since update
  lost charging cable
  condensation under the glass
  cracked screen repair cost
  strap gives me a rash
  do you sell a chest strap
  switch km to miles
  whatsapp notifications
  custom watch faces
  set an alarm
  period tracking
  fall detection
  live location for my wife
  golf mode
  what is vo2max
  blood pressure?
  touchscreen?
  amoled or not
  korean menu language
  delete a run
  edit wrong sleep time
  where is my data stored
  forgot app password
  warranty how long
  can i return it
  ship to brazil
  order still processing
  klarna
  club discount
  trade in
  try it in a shop
  pink colour
  next model release
  where are they assembled
  sponsor our race
  call me
  moi
  still same
  that screen
  ok will try
  my shin hurts
  wo ist meine rechnung
  le bracelet a cassé
