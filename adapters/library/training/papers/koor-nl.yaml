entries:
  - question: "reglement: Contributie"
    answer: "€ 22 per maand, via incasso. Juli en augustus zijn vrij. Met stadspas de helft."
    messages: |
      wat kost het koor
      betaal ik in de zomer door
      ik zit krap bij kas, is er korting
      how much are the dues
  - question: "reglement: Aanwezigheid"
    answer: "Wie meer dan drie repetities per project mist, zingt het concert niet mee. Afmelden bij de stemgroepleider."
    messages: |
      ik ben al vier keer niet geweest mag ik nog optreden
      ben verkouden wie moet ik appen
      hoevaak mag je overslaan
      wie oft darf ich fehlen
  - question: "reglement: Toelating"
    answer: "Na drie proefavonden volgt een stemtest. Noten lezen is niet vereist."
    messages: |
      mijn buurvrouw wil eens komen kijken kan dat
      moet je auditie doen
      ik kan geen bladmuziek lezen is dat erg
      hay que hacer una prueba de voz
  - question: "reglement: Opzegging"
    answer: "Schriftelijk bij de secretaris, met een termijn van één kalendermaand."
    messages: |
      ik wil stoppen hoe doe ik dat
      bij wie meld ik me voorgoed af
      hoe lang zit ik er nog aan vast
      comment quitter la chorale
  - question: "repetities: Locatie"
    answer: "Dinsdag 19.45–22.00 in De Linde, zij-ingang. Fietsen achter het hek."
    messages: |
      hoe laat beginnen we
      voordeur zit dicht hoe kom ik binnen
      waar zet ik mn fiets
      где проходят репетиции
  - question: "repetities: Corvee"
    answer: "Sopranen zetten stoelen in januari, alten in februari, mannen in maart. Koffie € 1."
    messages: |
      ik ben tenor wanneer moet ik sjouwen
      wie zet de zaal klaar in feb
      wat kost een bakkie
      chi sistema le sedie a gennaio
  - question: "bladmuziek: Bruikleen"
    answer: "Partituren blijven eigendom van het koor. Alleen potlood. Bij verlies € 15."
    messages: |
      mag ik met markeerstift mijn partij kleuren
      map in de trein laten liggen wat kost dat
      mag ik het boek houden
      can i write in my score
  - question: "bladmuziek: Oefenen"
    answer: "Midi-bestanden per stem staan op de ledenpagina. Tablets zijn toegestaan, behalve bij uitvoeringen."
    messages: |
      waar kan ik mijn partij thuis beluisteren
      mag ik van de ipad zingen
      zijn er oefentrakcs
      wo finde ich Übedateien
  - question: "concertbrief: Kleding"
    answer: "Geheel zwart, lange mouwen, rode sjaal of das. Geen parfum."
    messages: |
      wat trek ik aan zaterdag
      mag een hemdje zonder mouw
      luchtje op doen ok?
      o que visto no concerto
  - question: "concertbrief: Tijden"
    answer: "Inzingen 17.30, aanvang 20.15, einde circa 22.00. Zelf brood meenemen."
    messages: |
      hoe laat moet ik in de kerk zijn
      wordt er voor eten gezorgd
      mijn man haalt me op na het optreden, hoe laat
      what time does the concert start
  - question: "concertbrief: Kaarten"
    answer: "Voorverkoop € 17,50, aan de deur € 20. Tot 12 jaar gratis. Eén vrijkaart per lid."
    messages: |
      mag mijn moeder voor niks komen
      moet mijn kleinzoon van 8 betalen
      prijs van een ticket
      combien coûte l'entrée
  - question: "notulen: Koorweekend"
    answer: "11–13 oktober in Ommen, € 135. Toeslag eenpersoonskamer € 30."
    messages: |
      wanneer gaan we met zn allen weg
      ik snurk en wil alleen slapen kan dat
      wat kost het uitje
      cuánto cuesta el fin de semana del coro
  - question: "notulen: Lief en leed"
    answer: "Marga verzorgt kaart en bloemen bij ziekte of geboorte. Op uitvaarten van leden wordt op verzoek gezongen."
    messages: |
      henk ligt in het ziekenhuis aan wie geef ik dat door
      zingen we op begrafenissen
      wie regelt een boeketje
      wer kümmert sich um Genesungskarten
  - question: "notities"
    answer: "Fauré maat 42: niet ademen. Ik sta tweede rij, naast Els."
    messages: |
      waar is mijn plek op het podium
      waar moest ik doorzingen zonder lucht te happen
      naast wie sta ik
      where do i stand on stage
unanswered: |
  rekeningnummer van het koor
  hoe heet de dirigent
  wat zingen we met kerst
  is er repetitie in de herfstvakantie
  kan ik van alt naar sopraan
  wie zingt de solo
  wachtwoord van de ledenpagina
  waar koop ik die rode sjaal
  kun je parkeren bij de kerk
  wordt het concert opgenomen
  rijdt er een bus naar ommen
  hoeveel leden hebben we
  is there a youth choir
  wann ist die Mitgliederversammlung
  qui est le trésorier
  mag mijn hond mee op weekend
  wat verdient de pianist
  is de zaal rolstoeltoegankelijk
  wie was fauré
  hoe zing je hoger
  wat helpt tegen heesheid
  verschil tussen bariton en bas
  wat is een requiem
  tips tegen plankenkoorts
  what is midi
  hoe blijven bloemen langer mooi
  waarom snurken mensen
  qué es el falsete
  22 keer 10
  herinner me aan de boodschappen
  schrijf een sinterklaasgedicht
  hoi hoi
  ik heb zin in het weekend
  tell me a fun fact
  wekker om half acht
