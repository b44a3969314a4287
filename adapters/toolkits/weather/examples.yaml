# Model-written requests, by tool and language, one a line.
get_weather:
  en: |
    weather in Lisbon
    do i need an umbrella today
    Will it be warm enough for the beach on Saturday?
    how cold is it outside
    wether tomorow
    is it gonna snow this week
    forecast for the weekend in Denver
    whats the forecast
    what's the forecast for Sunday
    give me the forecast for Cork
    hows the forecast looking for the morning
    we're off to Brighton on Friday, what is the forecast
    check tonights forecast
    should I take a jacket tonight
    hows it looking out there, rain?
    temperature in Oslo right now
    any frost coming
    good day to hang the washing out?
    how windy will it get on friday
    is there a storm on the way
  de: |
    wie wird das wetter morgen
    Brauche ich heute einen Schirm?
    wieviel grad hat es in München
    schneit es am wochenende
  es: |
    qué tiempo hace en Madrid
    ¿Va a llover mañana?
    hace frio afuera
    pronóstico para el finde
  fr: |
    météo demain à Nantes
    Il va pleuvoir ce soir ?
    il fait combien dehors
    faut il prendre un manteau
  it: |
    che tempo fa a Roma
    Domani piove?
    quanti gradi ci sono fuori
    previsioni per il weekend
  nl: |
    wat voor weer wordt het morgen
    Gaat het vandaag regenen?
    hoe koud is het in Groningen
    moet ik een jas aan
  pt: |
    como está o tempo no Porto
    Vai chover amanhã?
    quantos graus tá fazendo
    previsão pro fim de semana
  ru: |
    какая погода в Москве
    Завтра будет дождь?
    сколько градусов на улице
    нужен ли сегодня зонт
none:
  en: |
    why is the sky blue
    how do hurricanes form
    I'm feeling under the weather
    what temperature do I bake salmon at
    write a poem about rain
    sales forecast template
    what's the difference between weather and climate
    I have a cold
    how hot is the sun
    I love snow
  de: |
    wie entsteht ein gewitter
  es: |
    a qué temperatura hierve el agua
  fr: |
    écris un poème sur la neige
  ru: |
    почему идёт снег
