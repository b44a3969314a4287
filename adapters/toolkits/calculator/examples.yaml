# Model-written requests, by tool and language, one a line.
calculate:
  en: |
    whats 17.5% of 2340
    348 times 27
    split 186.40 between 4 people
    What is the square root of 7569?
    how much is 89.99 with 20% off
    add 19 percent vat to 1250
    2 to the power of 16
    1500 divided by 12
    calc 45*3+18
    15% tip on a 64 dollar bill
    sum of 12.50, 8.99 and 23
    37 is what percent of 250
    if rent is 950 a month how much is that a year
    average of 71, 84 and 90
    three hundred minus forty two
    how many seconds are 3.5 hours
  de: |
    was sind 19 prozent von 840
    Rechne 12,5 mal 8
    wurzel aus 144
    230 euro geteilt durch 5 personen
  es: |
    cuánto es el 21% de 350
    Calcula 48 por 17
    raiz cuadrada de 625
    divide 94 euros entre 3
  fr: |
    combien font 15 % de 240
    Calcule 37 fois 12
    racine carrée de 81
    120 euros moins 30 pour cent
  it: |
    quanto fa 23 per 14
    Calcola il 22% di 900
    radice quadrata di 196
    dividi 75 euro in 4
  nl: |
    hoeveel is 21 procent van 480
    Bereken 56 keer 9
    wortel van 225
    140 gedeeld door 6
  pt: |
    quanto é 12% de 1500
    Calcula 64 vezes 13
    raiz quadrada de 400
    divide 210 reais por 7
  ru: |
    сколько будет 13% от 85000
    Посчитай 46 умножить на 18
    корень из 169
    раздели 3400 на 6
calculate_date:
  en: |
    how many days until christmas
    days between 3 March and 18 June
    What date is 90 days from today?
    what day of the week was 14 july 1989
    how long till 1 august
    6 weeks after 12 may is when
    what was the date 45 days ago
    how many days since jan 1st
    which weekday is the 24th of december
    hw many weeks until 30 september
    invoice dated 5 april, due in 30 days, when is that
    whats the date next friday
    how old is someone born on 2 feb 1988
    countdown to new year
  de: |
    wie viele tage noch bis weihnachten
    Welcher Wochentag war der 9. November 1989?
    welches datum ist in 6 wochen
    tage zwischen 1. mai und 15. august
  es: |
    cuántos días faltan para el 15 de agosto
    ¿En qué día de la semana cae el 6 de enero?
    qué fecha será dentro de 45 días
    días entre el 2 de marzo y el 9 de abril
  fr: |
    combien de jours avant Noël
    Quel jour tombe le 14 juillet ?
    quelle date dans 3 semaines
    nombre de jours depuis le 1er janvier
  it: |
    quanti giorni mancano a Natale
    Che giorno della settimana era il 2 giugno 1946?
    che data sarà tra 60 giorni
    giorni tra il 5 maggio e il 20 luglio
  nl: |
    hoeveel dagen nog tot kerst
    Op welke dag valt 27 april?
    welke datum is het over 8 weken
    dagen tussen 1 maart en 10 juni
  pt: |
    quantos dias faltam para o natal
    Em que dia da semana cai 7 de setembro?
    que data será daqui a 90 dias
    dias entre 10 de maio e 3 de julho
  ru: |
    сколько дней до нового года
    Какой день недели был 12 апреля 1961?
    какое число будет через 40 дней
    сколько дней между 1 марта и 9 мая
