entries:
  - question: "Mietvertrag: Ruhezeiten"
    answer: "Von 22 bis 7 Uhr sowie sonntags ist Lärm zu unterlassen. Musizieren höchstens zwei Stunden täglich."
    messages: |
      darf ich sonntag bohren
      wie lang kann ich klavier üben
      wir feiern samstag, ab wann muss es leise sein
      when do i have to keep the noise down
  - question: "Mietvertrag: Kleinreparaturen"
    answer: "Instandsetzungen bis 100 € im Einzelfall trägt der Mieter, höchstens 300 € jährlich."
    messages: |
      hahn tropft wer zahlt
      muss ich den rolladengurt selber blechen
      wieviel max im jahr für kaputten kleinkram
      quién paga los arreglos pequeños
  - question: "Mietvertrag: Untervermietung"
    answer: "Gebrauchsüberlassung an Dritte bedarf der Zustimmung. Touristische Vermietung ist untersagt."
    messages: |
      darf ich airbnb machen
      bin ein semester weg, kann ein kumpel rein
      zimmer weitervermieten ok?
      je peux sous-louer
  - question: "Mietvertrag: Nebenräume"
    answer: "Mitvermietet sind Kellerabteil 7 und Stellplatz 12."
    messages: |
      wo darf ich parken
      welcher keller is meiner
      hab ich was zum abstellen dabei
      qual è il mio posto auto
  - question: "Hausordnung: Balkon"
    answer: "Holzkohlegrills sind unzulässig, Elektrogeräte gestattet. Blumenkästen sind innen anzubringen."
    messages: |
      darf ich draußen würstchen braten
      geranien außen ans geländer?
      welchen grill kann ich kaufen
      можно ли жарить шашлык на балконе
  - question: "Hausordnung: Treppenhaus"
    answer: "Fluchtwege sind freizuhalten; Kinderwagen ausgenommen. Reinigung durch das 2. OG in geraden Wochen."
    messages: |
      kann der buggy im flur stehen
      wann bin ich mit putzen dran
      schuhregal vor der tür erlaubt
      can i leave my bike in the hallway
  - question: "Nebenkostenabrechnung: Ergebnis"
    answer: "Nachforderung 184,20 €, fällig am 30. Juni. Neue Vorauszahlung 210 €."
    messages: |
      krieg ich was zurück vom vermieter
      bis wann muss ich nachzahlen
      wie hoch ist der abschlag jetzt
      hoeveel moet ik bijbetalen
  - question: "Nebenkostenabrechnung: Verbrauch"
    answer: "Heizung 6.400 kWh (Vorjahr 5.900). Kaltwasser 58 m³."
    messages: |
      haben wir mehr geheizt als davor
      wieviel wasser ging durch
      unser wärmeverbauch
      quanta água gastámos
  - question: "Haftpflicht: Schlüssel"
    answer: "Der Verlust fremder, auch beruflicher Schlüssel ist bis 30.000 € versichert."
    messages: |
      büroschlüssel weg was nun
      zahlt wer die neue schließanlage
      chip von der arbeit verloren versichert?
      perdí las llaves del trabajo
  - question: "Haftpflicht: Ausschlüsse"
    answer: "Nicht gedeckt sind Schäden durch Hunde, Kraftfahrzeuge und Drohnen."
    messages: |
      mein dackel hat wen gebissen zahlt die
      kopter ins nachbarfenster geflogen
      greift die privathaftpflicht beim parkrempler
      mon drone est assuré ?
  - question: "Spülmaschine: Anzeigen"
    answer: "Leuchtet das S-Symbol, Regeneriersalz nachfüllen. Sternsymbol: Klarspüler fehlt."
    messages: |
      was will das sternchen am spüler
      rotes s leuchtet
      lämpchen am geschirspüler an was fehlt
      cosa significa la stella sulla lavastoviglie
  - question: "Spülmaschine: Beladung"
    answer: "Holz, Gusseisen und Zinn sind ungeeignet. Kunststoff nur im Oberkorb."
    messages: |
      darf das schneidebrett rein
      wohin mit der tupperdose
      schwere eisenpfanne mitwaschen?
      can wooden spoons go in my dishwasher
  - question: "Notizen"
    answer: "Hausmeister Herr Pohl, Di und Do 8–12, Büro im Hof."
    messages: |
      wann ist der hauswart da
      wie heißt der mann der hier alles repariert
      wo find ich pohl
      когда бывает завхоз
  - question: "Notizen"
    answer: "Wohnzimmerfenster 142 x 130. Küchennische 58 breit."
    messages: |
      passt ein 60er kühlschrank in die lücke
      wie breit muss das rollo sein
      steh im möbelhaus, maße vom fenster?
      medidas de la ventana del salón
unanswered: |
  wie hoch ist die kaltmiete
  darf ich eine katze halten
  kündigungsfrist wohnung
  muss ich beim auszug streichen
  wann kommt die müllabfuhr
  was kostet die haftpflicht
  spüler zeigt E24
  wie lange läuft eco
  handynummer vom hausmeister
  wie groß ist das schlafzimmer
  wer räumt schnee
  mein stromzählerstand
  how much was my deposit
  puedo poner una antena
  ai-je une assurance habitation
  darf ich eine wallbox anbringen
  wann kommt der schornsteinfeger
  iban vom vermieter
  wie lüftet man richtig
  was ist eine kwh
  gas oder kohle was schmeckt besser
  wie brennt man gusseisen ein
  welche blumen mögen schatten
  wer erfand die spülmaschine
  how do drones fly
  wie alt werden dackel
  klavier lernen als erwachsener
  qué es el agua dura
  erinner mich ans putzen
  210 mal 12
  schreib eine einladung zur party
  moin
  erzähl nen witz
  thanks a lot
  wecker auf sieben
