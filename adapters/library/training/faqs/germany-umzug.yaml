entries:
- question: "Was kostet ein Umzug?"
  answer: "Zwei Zimmer innerorts ab 690 Euro, vier Zimmer ab 1.400 Euro."
  messages: |
    55 qm innerhalb kassel wieviel
    preis ungefähr
    reichen 800 euro für 2 zimmer
    hallo ich umziehen was muss zahlen
    how much for a small flat
- question: "Wie früh muss ich buchen?"
  answer: "Vier Wochen vorher. Eilumzüge gehen ab drei Tagen Vorlauf."
  messages: |
    muss nächste woche raus
    geht das auch kurzfristig
    wieviel vorlauf
    ziehen im august um wann melden
    morgen möglich??
- question: "Gibt es Kartons?"
  answer: "Wir verleihen sie für 1,50 Euro pro Stück."
  messages: |
    brauche 40 kisten
    habt ihr boxen zum leihen
    kartonmiete
    hab nix wo die bücher reinkönnen
    do you supply boxes
- question: "Packen Sie auch ein?"
  answer: "Ja, für 35 Euro pro Stunde packen wir ein und aus."
  messages: |
    bin 82 und schaffe das geschirr nicht allein
    packservice
    keine zeit alles zu verstauen
    räumt ihr die kisten auch wieder aus
    einpaken kosten
- question: "Bauen Sie Möbel auf?"
  answer: "Ab- und Aufbau ist inklusive. Küchen montieren wir nicht."
  messages: |
    pax muss zerlegt werden
    einbauküche auch?
    hab kein werkzeug fürs bett
    montage extra?
    wer schraubt den schrank zusammen
- question: "Kümmern Sie sich ums Halteverbot?"
  answer: "Ja, Schilder und Genehmigung kosten 120 Euro je Adresse."
  messages: |
    bei uns ist immer alles zugeparkt
    wo soll der lkw stehen
    stellt ihr schilder
    muss ich selbst zum amt wegen parkzone
    parking permit for the van
- question: "Was gilt bei Schäden?"
  answer: "Melden Sie Schäden binnen 14 Tagen mit Foto. Wir haften bis 620 Euro je Kubikmeter."
  messages: |
    tisch hat jetzt ne fette schramme
    seid ihr versichert
    spiegel kaputt nach umzug
    wer zahlt wenn was runterfällt
    haftungsgrenze
- question: "Transportieren Sie Klaviere?"
  answer: "Klaviere für 250 Euro, Flügel nicht."
  messages: |
    piano mitnehmen
    hab einen steinway flügel
    aufpreis klavir
    omas altes pianino soll mit geht das
    transport de piano possible
- question: "Kann ich etwas einlagern?"
  answer: "Ja, für 8 Euro je Kubikmeter und Monat."
  messages: |
    neue wohnung erst in 2 monaten frei wohin mit dem zeug
    lagerraum
    möbel zwischenparken
    gehe ein jahr weg sachen unterstellen
    was kosten 10 kubik lager
- question: "Entsorgen Sie alte Möbel?"
  answer: "Sperrmüll nehmen wir für 45 Euro je Kubikmeter mit."
  messages: |
    altes sofa soll weg
    keller entrümpeln
    fahrt ihr zum wertstoffhof
    sperrmül preis
    den kaputten schrank will ich nicht mehr haben
- question: "Fahren Sie ins Ausland?"
  answer: "Nur nach Österreich und in die Schweiz."
  messages: |
    von kassel nach wien
    wandern nach spanien aus
    zürich machbar?
    internationale umzüge
    moving to london
- question: "Kann ich stornieren?"
  answer: "Bis sieben Tage vorher kostenlos, danach für 30 Prozent."
  messages: |
    mietvertrag geplatzt brauche euch nicht mehr
    stornogebür
    auftrag absagen
    ziehen doch nicht um
    komm ich 3 tage vorher noch raus
- question: "Was ist ohne Aufzug?"
  answer: "Ab dem dritten Stock berechnen wir 40 Euro je Etage."
  messages: |
    5. og altbau
    kein fahrstuhl kostet mehr?
    treppenzuschlag
    wohne unterm dach nur stufen
    erster stock aufpreis?
- question: "Zahlt das Jobcenter?"
  answer: "Mit schriftlicher Zusage rechnen wir direkt mit dem Amt ab."
  messages: |
    bekomme bürgergeld geht das
    rechnung ans amt
    ich habe papier von jobcenter sie nehmen?
    kostenübernahme akzeptiert
    muss ich vorstrecken wenn die arge zahlt
unanswered: |
  der lkw ist immer noch nicht da
  wann holt ihr die kartons wieder ab
  welche maße haben die kisten
  jemand parkt in meinem halteverbot
  klavier stimmen danach?
  tresor 300 kg
  aquarium mit fischen
  ist das lager beheizt
  komme ich sonntags an mein eingelagertes
  farbreste und altöl entsorgen
  wer macht die zollpapiere
  wie viele männer kommen
  kann ich im lkw mitfahren
  trinkgeld üblich?
  rechnung höher als angebot
  mit karte zahlen
  ratenzahlung
  studentenrabatt
  telefonnummer büro
  wann habt ihr geöffnet
  streicht ihr die alte wohnung
  endreinigung
  nur transporter mieten
  waschmaschine anschließen
  lampen anbringen
  jobcenter hat abgelehnt wie widerspruch
  kann ich das von der steuer absetzen
  nachsendeauftrag post
  sucht ihr fahrer
  seit wann gibts die firma
  arbeitet ihr mit subunternehmern
  euer mitarbeiter hat seine jacke vergessen
  wie lange dauert das beladen
  uhrzeit auf 10 ändern
  kauft ihr antike möbel an
  wie besprochen
  und dann
  hallo??
  das andere
  wetter samstag
  suche wohnung in köln
  do your men speak english
  necesito la factura
  kontaktformular geht nicht
  katze mit transportieren
