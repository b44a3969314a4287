"""A household's papers, and questions as people type them. All of it is model-written."""

LEASE = """# Residential tenancy agreement

## Parties
This agreement is made between Gerald Whitcombe (the Landlord) and the Tenant, for the flat at 14
Orchard Row. The Landlord can be reached by telephone on 07700 900412 on weekdays. Letters are to be
sent to the managing agent.

## Term
The tenancy begins on 1 March 2025 and runs for twelve months. It then continues from month to
month. Either party may end it by giving two months' notice in writing.

## Payments
The rent is 1,150 pounds per calendar month, due on the first day of each month by standing order.
Interest of three percent is charged on rent that is more than 14 days late. The Tenant has paid a
security deposit of 1,325 pounds, which is held in a protection scheme. It is returned within ten
days of the end of the tenancy, less the cost of any damage.

## Bills
The Tenant pays for gas, electricity, broadband and council tax. Water is included in the rent.

## Use of the property
No animals may be kept without the Landlord's written consent. Smoking is not permitted indoors.
The Tenant shall not paint walls or drill holes. Guests may stay for up to three weeks. Music must
not be audible outside the flat between 11 pm and 7 am. One space in the rear car park, number 6,
belongs to the flat.

## Repairs
The Landlord maintains the roof, the boiler and the plumbing. Faults are to be reported within 48
hours. The Landlord may enter for inspections after giving 24 hours' warning. A lost key is replaced
for a fee of 35 pounds.
"""
SHOP = """## Can I send something back?
Unused items can be returned within 30 days, and we repay the full price. Live plants are excluded.

## How much is postage?
Postage within Germany is 4.90 euros. To Austria and Switzerland it is 9.90 euros.

## Which ways to pay do you accept?
Credit card, PayPal and bank transfer. We do not offer Klarna.

## When are you open?
Tuesday to Saturday, from 10 to 18.

## What if my plant arrives damaged?
Send us a photo within two days and we replace it.
"""
INSURANCE = """# Reiseversicherung

Der Jahresbeitrag beträgt 84 Euro und wird im Januar abgebucht. Die Selbstbeteiligung liegt bei 150
Euro je Schadensfall.

Verlorenes oder gestohlenes Gepäck wird bis 2.000 Euro ersetzt. Ein Diebstahl ist innerhalb eines
Tages der Polizei zu melden. Fahrräder und Bargeld sind nicht versichert. Arztkosten im Ausland
werden in voller Höhe übernommen, Zahnbehandlungen nur bei Schmerzen.

Die Notrufzentrale ist rund um die Uhr unter 089 555 0142 erreichbar. Der Versicherungsschutz gilt
weltweit für Reisen bis zu 56 Tagen. Skifahren ist eingeschlossen, Tauchen und Klettern nicht.
"""
FLAT = """# Mietvertrag Garage

Die Mietkaution beläuft sich auf 270 Euro. Das Lagern von Benzin und Reifen ist untersagt.
"""
PAPERS = {"tenancy.md": LEASE, "shop.md": SHOP, "Reiseversicherung.md": INSURANCE}

_ASKED = """
900412: whats my landlords number|how do i reach the owner of my flat|Telefonnummer vom Vermieter?|teléfono de mi casero|как позвонить хозяину квартиры
1,325: wie hoch ist meine kaution?|how much deposit did i pay|when do i get my deposit back|cuánto pagué de fianza|quel est le montant de ma caution|hoeveel borg heb ik betaald|какой у меня залог за квартиру
1,150: whats my rent|when is rent due|wieviel miete zahle ich|quanto pago di affitto|qual é o valor da minha renda|сколько я плачу за аренду
three percent: what happens if i pay the rent late
two months: how do i move out|whats my notice period|wie lange ist meine kündigungsfrist|comment résilier mon bail
1 March: when did my lease start|cuándo empezó mi contrato de alquiler
animals: can i get a dog|darf ich eine katze halten|posso tenere un cane in casa|am i allowed pets
Smoking: can i smoke in my flat|mag ik binnen roken
drill: am i allowed to hang shelves on the wall|puedo pintar las paredes
three weeks: how long can my mum stay over
number 6: which parking spot is mine|wo darf ich parken
boiler: the heating is broken who has to fix it|qui répare la chaudière
35 pounds: i lost my key what does that cost|я потерял ключ от квартиры
Water: do i have to pay for water|wer zahlt den strom
30 days: Can I get a refund?|I want my money back|i dont like the fern i got, can i send it back|kann ich das zurückschicken|puedo devolver un artículo|можно вернуть товар
4.90: shipping cost?|do you deliver to austria|was kostet der versand|quanto costa la spedizione
Klarna: can i pay with klarna|do u take visa|je peux payer par virement
Saturday: are you open on monday|opening hours|a que horas abrem
photo: my monstera came with broken leaves|de plant is kapot aangekomen
84: what do i pay for my travel insurance|was kostet meine reiseversicherung
150: whats the excess on my insurance|wie hoch ist mein selbstbehalt
2.000: my suitcase got lost, am i covered|me robaron el equipaje
Zahn: does my policy pay for a dentist abroad
0142: insurance emergency hotline
Skifahren: am i insured for skiing|покрывает ли страховка дайвинг
"""  # noqa: E501
ASKED = {
    question: answer
    for answer, _, questions in (line.partition(": ") for line in _ASKED.strip().split("\n"))
    for question in questions.split("|")
}
"""Each with words of the passage that answers it."""
