entries:
- question: Wann kann ich ein- und auschecken?
  answer: Check-in ab 15 Uhr, Check-out bis 11 Uhr.
  messages: |
    ab wann können wir aufs zimmer
    bis wann muss man raus
    what time is check in
    wir kommen schon um 12 geht das
- question: Ist das Frühstück inklusive?
  answer: Das Frühstück kostet 14 Euro und wird von 7 bis 10 Uhr serviert.
  messages: |
    wann gibts frühstück
    was kostet frühstuck
    is breakfast included
- question: Gibt es Parkplätze?
  answer: Ja, in der Tiefgarage für 12 Euro pro Nacht.
  messages: |
    wo kann ich mein auto abstellen
    parken kostenlos?
    habt ihr ne garage
    Hallo, wir reisen am Freitag mit dem Auto an und wollten fragen ob man bei euch parkn kann
- question: Sind Hunde erlaubt?
  answer: Ja, für 10 Euro pro Nacht, aber nicht im Restaurant.
  messages: |
    darf unser dackel mit
    haustiere ok?
    can we bring our dog
- question: Wie kann ich stornieren?
  answer: Bis zwei Tage vor der Anreise kostenlos, danach berechnen wir die erste Nacht.
  messages: |
    muss leider absagen bin krank
    stornogebühren
    buchung rückgängig machen
- question: Gibt es eine Sauna?
  answer: Sauna und Dampfbad sind täglich von 16 bis 21 Uhr geöffnet.
  messages: |
    habt ihr wellness
    wie lange hat die sauna auf
- question: Wie komme ich vom Bahnhof zu Ihnen?
  answer: Mit dem Bus 4 bis Seestraße, oder 15 Minuten zu Fuß.
  messages: |
    anreise mit dem zug
    welcher bus fährt zum hotel
- question: Gibt es WLAN?
  answer: Ja, kostenlos im ganzen Haus.
  messages: |
    internet im zimmer?
    wifi passwort
- question: Können Kinder im Zimmer der Eltern schlafen?
  answer: Kinder bis sechs Jahre schlafen kostenlos. Ein Babybett stellen wir gern dazu.
  messages: |
    brauchen ein gitterbett
    was zahlt unsere 4 jährige
- question: Kann ich mit Karte zahlen?
  answer: Wir nehmen EC-Karte, Visa und Mastercard.
  messages: |
    geht kreditkarte
    nur barzahlung?
unanswered: |
  habt ihr einen pool
  ist das hotel rollstuhlgerecht
  kann man fahrräder leihen
  ich habe meine jacke vergessen
  was kostet ein doppelzimmer
  gibt es abendessen
  darf man auf dem balkon rauchen
  ich brauche eine rechnung
  wie wird das wetter am wochenende
  habt ihr gutscheine
  sucht ihr personal
  alles klar danke
  gibt es einen shuttle zum flughafen
  wie hoch ist die einfahrt der tiefgarage
  das wlan geht nicht in zimmer 12
  gibt es glutenfreies brot beim frühstück
  ich habe storniert aber kein geld bekommen
  unser zimmer war sehr laut
