entries:
- question: "Wat kost knippen?"
  answer: "Dames 46 euro, heren 31 euro, inclusief wassen en drogen."
  messages: |
    prijs heren
    alleen puntjes eraf hoeveel is dat
    zit wassen erbij
    wat ben ik kwijt voor een bob
    how much for a haircut
- question: "Kan ik zonder afspraak komen?"
  answer: "Alleen op woensdag. Voor andere dagen boek je online."
  messages: |
    kan ik zo binnenlopen
    inloop?
    hoe maak ik afspraak
    sta voor de deur, moet ik reserveren
    walk ins?
- question: "Hoe zeg ik af?"
  answer: "Via de link in je bevestiging. Binnen 24 uur rekenen we de helft."
  messages: |
    ben ziek kan morgen niet
    afspraak verzetten
    kost annuleren geld
    oppas heeft afgebeld dus ik red het vanmiddag niet
    termin absagen
- question: "Doen jullie balayage?"
  answer: "Ja, vanaf 135 euro. Reken op drie uur."
  messages: |
    wil zo'n zonnige overloop in mn haar
    balyage prijs
    hoe lang zit ik voor balayage
    handgeschilderde highlights doen jullie dat
    vous faites le balayage
- question: "Is een allergietest nodig?"
  answer: "Ja, gratis, 48 uur voor je eerste kleuring."
  messages: |
    ooit uitslag gehad van verf
    patch test
    eerste keer kleuren moet ik eerder langskomen
    kan ik die test overslaan
    gevoelig voor haarverf kunnen jullie dat checken
- question: "Knippen jullie krullen?"
  answer: "Onze krullenspecialist knipt droog, op dinsdag en vrijdag."
  messages: |
    ik heb 3c haar
    curly girl kapper
    iedereen verknipt mijn krullen
    ervaring met kroeshaar?
    curly cut which days
- question: "Knippen jullie kinderen?"
  answer: "Tot twaalf jaar voor 19 euro."
  messages: |
    zoontje van 4
    kindertarief
    peuter eerste knipbeurt kan dat
    wat betaal ik voor mn dochter van 10
    kids ook?
- question: "Is er een aparte ruimte?"
  answer: "Ja, een afgeschermde kamer met een kapster. Vermeld het bij het boeken."
  messages: |
    ik draag een hoofddoek
    wil niet dat mannen mijn haar zien
    privé knippen mogelijk
    schaam me voor mijn kale plekken, kan het uit het zicht
    hijab friendly?
- question: "Ik ben niet tevreden."
  answer: "Kom binnen tien dagen terug, dan passen we het gratis aan. Geld terug geven we niet."
  messages: |
    pony is scheef
    kleur is oranje geworden!!
    wil mijn geld terug
    gister geweest en links is langer dan rechts
    not happy with my cut
- question: "Doen jullie bruidskapsels?"
  answer: "Ja, 180 euro met proefsessie, ook aan huis."
  messages: |
    ik trouw in juni
    opsteken voor mijn bruiloft
    zit proefkapsel erbij
    komen jullie op de trouwdag naar mij
    peinado de novia
- question: "Zetten jullie extensions?"
  answer: "Nee, we doen geen extensions, vlechten of pruiken."
  messages: |
    tape ins?
    box braids
    wil langer haar laten inzetten
    verkopen jullie haarwerken
    weave zetten
- question: "Kan ik contant betalen?"
  answer: "Nee, alleen met pin of creditcard."
  messages: |
    heb alleen briefgeld
    pinnen kan?
    cash ok
    nemen jullie visa
    kann ich bar zahlen
- question: "Wanneer zijn jullie open?"
  answer: "Dinsdag tot zaterdag van 9 tot 18 uur, donderdag tot 21 uur."
  messages: |
    maandag open?
    kan pas na werk
    koopavond
    tot hoelaat zaterdag
    open sunday
- question: "Kan ik haar doneren?"
  answer: "Vanaf 30 cm. Wij sturen de vlecht op en je knipbeurt is half geld."
  messages: |
    staart afstaan voor goed doel
    hoe lang moet het zijn voor donatie
    wil mijn haar geven aan zieke kinderen
    is 25 cm genoeg om te schenken
    hair donation
- question: "Waar kan ik parkeren?"
  answer: "In de garage om de hoek, voor 3 euro per uur."
  messages: |
    kom met de auto
    gratis parkeren?
    waar laat ik mn wagen
    parkeergarage dichtbij
    parking nearby
unanswered: |
  wat kost uitgroei bijwerken
  keratinebehandeling
  permanent zetten
  baard trimmen
  wenkbrauwen epileren
  doen jullie ook make up
  mag ik verven als ik zwanger ben
  welk merk verf gebruiken jullie
  kan blond over henna
  eigen verf meenemen
  welke shampoo voor krullen
  fles conditioner terugbrengen
  mijn kind heeft luizen
  is er zaterdag om 11 nog plek
  ben 10 min te laat
  geen bevestiging gekregen
  boekingssite loopt vast
  hoe laat was mijn afspraak ook alweer
  werkt die blonde kapster er nog
  studentenkorting
  cadeaubon kopen
  spaarkaart
  twee keer afgeschreven
  bonnetje mailen
  welke tram stopt bij jullie
  rolstoel toegankelijk
  mag de hond mee
  is er wifi
  oorbel laten liggen
  verf op mijn blouse gekomen
  stageplek
  zoeken jullie modellen
  stoel huren als zzp
  kinderfeestje
  tweede vestiging in leiden?
  telefoonnummer
  wat helpt tegen haaruitval
  welk kapsel past bij rond gezicht
  hoi
  zelfde als vorige keer
  laat maar
  en die andere dan
  gaat het regenen
  goede lunchtent in de buurt
  do you do nails
  vendez-vous des lisseurs
