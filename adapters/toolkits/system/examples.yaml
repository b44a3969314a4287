# Model-written requests, by tool and language, one a line.
get_current_datetime:
  en: |
    what time is it in Tokyo
    whats todays date
    time?
    Which day of the week is it?
    got the time
    current time in new york pls
    is it friday yet
    what month are we in
    wat day is it
    how late is it over in Sydney
    what year is it
    is it already morning in California
  de: |
    wie spät ist es
    Welches Datum haben wir heute?
    uhrzeit in new york
    was ist heute für ein tag
  es: |
    qué hora es
    ¿A qué día estamos?
    hora en Buenos Aires
    fecha de hoy
  fr: |
    quelle heure est-il
    On est quel jour ?
    l'heure à Montréal
    date d'aujourd'hui
  it: |
    che ore sono
    Che giorno è oggi?
    ora attuale a Tokyo
    quanti ne abbiamo oggi
  nl: |
    hoe laat is het
    Welke dag is het vandaag?
    tijd in Sydney
    de hoeveelste is het
  pt: |
    que horas são
    Que dia é hoje?
    horário em Lisboa agora
    data de hoje
  ru: |
    который час
    Какое сегодня число?
    время в Новосибирске
    какой сегодня день недели
run_self_diagnostic:
  en: |
    run a health check on yourself
    how much disk space is left
    is the server low on ram
    cpu load?
    Are you working properly?
    you seem slow, is something wrong with the system
    system status
    is your database ok
    check memory usage
    diagnostcs
    is the queue backed up
    is the disk nearly full
  de: |
    wie viel speicherplatz ist noch frei
    Mach einen Selbsttest
    wie hoch ist die cpu auslastung
  es: |
    cuánto espacio queda en el disco
    Haz un diagnóstico del sistema
    uso de memoria del servidor
  fr: |
    combien d'espace disque reste-t-il
    Lance un diagnostic
    état du système
  it: |
    quanto spazio libero c'è sul disco
    Fai un'autodiagnosi
    carico della cpu
  nl: |
    hoeveel schijfruimte is er nog
    Doe een zelftest
    geheugengebruik van de server
  pt: |
    quanto espaço sobra no disco
    Faz um diagnóstico do sistema
    uso de cpu agora
  ru: |
    сколько места на диске
    Проведи самодиагностику
    загрузка процессора и памяти
none:
  en: |
    explain the pythagorean theorem
    I'm bad at maths
    what is a percentage
    when did the second world war end
    ideas for a first date
    how do time zones work
    I had a great time
    how much ram do I need for gaming
    what is a cpu
    how are you
    give me 5 names for a cat
    how long do I boil an egg
    why are there leap years
  de: |
    was ist eine primzahl
    wann fiel die mauer
  es: |
    no tengo tiempo para nada
  fr: |
    explique-moi les fractions
  it: |
    come stai oggi
  ru: |
    что такое логарифм
