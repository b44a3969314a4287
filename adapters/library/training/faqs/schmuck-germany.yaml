entries:
- question: "Wie finde ich meine Ringgröße?"
  answer: "Wir schicken Ihnen kostenlos ein Ringmaß per Post."
  messages: |
    weiß nicht welche größe ich hab
    finger messen wie
    52 oder 54 keine ahnung
    gibts so ne schablone
    how do i find my ring size
- question: "Kann ein Ring geändert werden?"
  answer: "Die erste Weitenänderung ist gratis, bis zu zwei Größen."
  messages: |
    ring rutscht vom finger
    zu eng geht nicht übern knöchel
    was kostet weiter machen
    hab abgenommen und jetzt schlackert er
    von 56 auf 54 möglich?
- question: "Gravieren Sie?"
  answer: "Ja, bis 20 Zeichen für 15 Euro."
  messages: |
    hochzeitsdatum innen rein
    gravur preis
    wieviel buchstaben gehn
    ich möchte name von tochter schreiben auf anhänger
    can you engrave initials
- question: "Ist der Schmuck nickelfrei?"
  answer: "Ja, alle Stücke sind nickelfrei."
  messages: |
    hab allergie
    krieg von modeschmuck immer ausschlag
    nikel drin?
    für empfindliche ohren ok
    sans nickel?
- question: "Was unterscheidet Luna und Sol?"
  answer: "Luna ist vergoldetes Silber, Sol massives 585er Gold."
  messages: |
    warum ist sol so viel teurer
    ist luna echtgold
    wieviel karat
    will nix beschichtetes
    massiv oder nur überzogen
- question: "Wie reinige ich Silber?"
  answer: "Mit lauwarmem Seifenwasser und einem Poliertuch."
  messages: |
    kette ist schwarz geworden
    angelaufen was tun
    glänzt nicht mehr
    womit putzen
    armband ganz dunkel nach dem winter, krieg ich das weg
- question: "Kann ich etwas zurückgeben?"
  answer: "Innerhalb von 30 Tagen, außer gravierte Stücke."
  messages: |
    gefällt ihr nicht
    sie hat nein gesagt, ring zurück?
    retoure mit gravur
    wiederruf frist
    ohrringe stehen mir nicht will geld wieder
- question: "Woher kommen die Diamanten?"
  answer: "Alle sind im Labor gezüchtet. Minendiamanten führen wir nicht."
  messages: |
    blutdiamanten?
    sind steine natürlich
    lab grown
    will einen aus der mine
    herkunft brillis
- question: "Verpacken Sie als Geschenk?"
  answer: "Alles kommt in einer Schatulle, ohne Preis im Paket."
  messages: |
    sieht sie was es gekostet hat
    box dabei?
    soll direkt an mama zum geburtstag, hübsch verpackt?
    etui extra kaufen nötig
    gift box included?
- question: "Wie lange dauert der Versand?"
  answer: "Lagerware zwei Werktage, Trauringe vier Wochen."
  messages: |
    bis samstag da?
    heiraten im juni wann bestellen
    lieferzeit
    heute bestellen wann kommen bitte
    brauch die kette übermorgen
- question: "Kaufen Sie Altgold an?"
  answer: "Nein, wir kaufen nichts an und verrechnen auch nichts."
  messages: |
    omas ringe verkaufen
    zahngold ankauf
    alte kette in zahlung geben
    was zahlt ihr pro gramm
    nehmt ihr bruchgold
- question: "Welche Zahlarten gibt es?"
  answer: "Rechnung, PayPal und Kreditkarte. Ratenzahlung gibt es nicht."
  messages: |
    erst ware dann zahlen?
    geht visa
    monatlich abstottern
    paypl
    puedo pagar con tarjeta
- question: "Darf ich damit duschen?"
  answer: "Massives Gold ja. Vergoldetes bitte vor Wasser und Sport ablegen."
  messages: |
    wasserfest?
    mit luna ins meer
    will die kette nie ausziehen auch im schwimmbad
    schadet schweiß
    beim baden anlassen
- question: "Ist das Paket versichert?"
  answer: "Ja, zum vollen Wert. Zustellung nur gegen Unterschrift."
  messages: |
    was wenn die post es verliert
    muss ich unterschreiben
    2000 euro per paket ist mir mulmig
    legt der bote das einfach vor die tür
    wer haftet beim transport
unanswered: |
  gravur ist falsch geschrieben
  welche schriftarten gibts
  ringmaß nie angekommen
  stein rausgefallen
  verschluss kaputt
  wie lang ist die luna kette
  perlen reinigen wie
  zertifikat zum diamant dabei?
  woher kommt euer gold
  versandkosten
  liefert ihr in die schweiz
  wo bleibt mein paket
  mahnung obwohl bezahlt
  paypal bricht ab
  rabattcode
  habt ihr einen laden
  telefonnummer bitte
  öffnungszeiten
  gutschein kaufen
  einzelnen ohrring nachkaufen
  stecht ihr ohrlöcher
  herrenuhren?
  eigenes design anfertigen
  ring gegen diebstahl versichern
  schatulle war zerdrückt
  wann kommt meine erstattung
  adresse ändern
  gibts sol in rosé
  wie dick ist die vergoldung
  platin?
  was kosten trauringe
  konto löschen
  wie lange garantie
  wer steckt hinter der marke
  der linke
  ja genau
  hab ich doch geschrieben
  moin
  wetter morgen
  ausbildungsplatz frei?
  do you ship to ireland
  my chain snapped
  avez-vous des broches
  an welcher hand trägt man verlobungsring
  zweite weitenänderung wie teuer
