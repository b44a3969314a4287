# Model-written requests, by tool and language, one a line.
query_health:
  en: |
    how did i sleep last night
    steps yesterday
    What was my resting heart rate last month?
    am I losing weight
    have i been walking more lately
    show my hrv trend
    what was my HRV last night
    hrv this week
    my resting pulse?
    my step count?
    what do I weigh now
    avg pulse this week
    how much did I weigh in March
    am i getting enough sleep
    did I hit 10000 steps today
    how active was I last week
    what does my garmin say about my sleep
    chart my wieght for the year
    is my heart rate going up
    which day did I walk the most
  de: |
    wie habe ich letzte nacht geschlafen
    Wie viele Schritte bin ich gestern gegangen?
    mein ruhepuls diesen monat
    hab ich abgenommen
  es: |
    cuántos pasos di ayer
    ¿Cómo dormí anoche?
    mi pulso en reposo esta semana
    he bajado de peso este mes
  fr: |
    combien de pas j'ai fait hier
    Ai-je bien dormi cette semaine ?
    mon rythme cardiaque au repos
    évolution de mon poids
  it: |
    quanti passi ho fatto oggi
    Quanto ho dormito stanotte?
    il mio battito medio questa settimana
    sono dimagrito questo mese
  nl: |
    hoeveel stappen heb ik gisteren gezet
    Hoe heb ik vannacht geslapen?
    mijn rusthartslag deze maand
    ben ik afgevallen
  pt: |
    quantos passos dei ontem
    Quantas horas dormi esta noite?
    minha frequência cardíaca na semana
    eu emagreci esse mês
  ru: |
    сколько шагов я прошёл вчера
    Как я спал этой ночью?
    мой пульс в покое за месяц
    я похудел за неделю
none:
  en: |
    what is a normal resting heart rate
    how many hours should an adult sleep
    steps to install python
    how do I lose weight
    what does hrv mean
    my laptop won't wake from sleep
    how much does an elephant weigh
    tips for falling asleep
    I have a headache
    is walking good exercise
  de: |
    wie viel schlaf braucht ein kind
  es: |
    cuáles son los pasos para hacer paella
  fr: |
    comment perdre du poids
  ru: |
    какой пульс считается нормальным
