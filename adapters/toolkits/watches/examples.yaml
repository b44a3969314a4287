# Model-written requests, by tool and language, one a line.
set_watch:
  en: |
    tell me if jellyfin goes down
    let me know when the landlord writes
    check the rack every 15 minutes and tell me only above 35
    tell me if it's going to rain tomorrow
    warn me if the freezer gets warmer than -15
    ping me when nextcloud is back up
    alert me as soon as the disk is more than 90% full
    keep an eye on postgres and tell me if it stops
    watch the grafana container for me
    notify me when an email from the bank arrives
    Let me know if there's frost tonight
    message me when the battery drops below 20
    monitor the cellar humidity, alert above 70
    give me a shout if the garage door is open
    tell me when my order has shipped
    I want to know the moment pihole crashes
    check every hour whether the printer is still online, only tell me if not
    every evening at 8 warn me if it will snow the next day
    can you let me know when Sarah replies to my mail
    set up a watch on the backup status
    tell me when the price falls under 300
    let me know if this page changes
    heads up when the wind gets over 60 please
    only message me if the tank level is under 10
    tell me when a new ticket comes in
    if traefik dies let me know
    warn me if it gets hotter than 30 this weekend
    when I get a mail about the contract, notify me
    look at the greenhouse every 10 minutes and warn me below 5 degrees
    inform me once the washing machine is done
    tell me if it goes down again
    alert me if a new appointment shows up in my calendar
    lmk when plex is down
    let me know when Tom emails
    ping me the minute my accountant gets back to me
    tell me as soon as there's an email from the school
    give me a heads up if Maria sends me anything
    I'm waiting for a mail from the insurance, tell me when it's there
    watch my inbox for a reply from Dr Patel
    alert me when an invoice lands in my inbox
    let me know if it is going to snow in Bergen on Sunday
    tell me if the forecast for Friday changes to rain
    warn me if a storm is coming to Leeds this week
    let me know if it drops below zero in Madrid
    tell me when sonarr is running again
    let me no if homeassistant stops
    shout if gitea crashes or restarts
    keep tabs on vaultwarden
    monitor immich
    tell me once the redis container is up again
    watch the attic temperature, limit 40
  de: |
    sag mir Bescheid, wenn jellyfin ausfällt
    Melde dich, wenn der Vermieter schreibt
    prüf das Rack alle 15 Minuten und sag nur über 35 Bescheid
    sag Bescheid, falls es morgen regnet
    warne mich, wenn die Platte zu mehr als 90 Prozent voll ist
    behalte nextcloud im Auge
    benachrichtige mich, sobald eine Mail von der Bank kommt
    überwache die Kellertemperatur und melde unter 5 Grad
    gib mir Bescheid, wenn postgres wieder läuft
    Warn mich bei Frost
    schreib mir, wenn sich der Status der Bestellung ändert
    schau stündlich nach dem Akku und alarmiere mich unter 20
    sag Bescheid, sobald Frau Weber antwortet
    gib mir bescheid wenn eine mail von Jonas kommt
    meld dich wenn die Versicherung schreibt
    ich warte auf eine Mail vom Amt, sag mir wenn sie da ist
    informier mich, wenn Anna mir zurückschreibt
    sag mir bescheid wenn es am Sonntag in Kassel schneien soll
    warn mich, falls diese Woche ein Gewitter kommt
    pass auf plex auf
    beobachte sonarr und melde Ausfälle
    sag was, wenn gitea nicht mehr läuft
    überwach die Temperatur im Gewächshaus, Grenze 40
  es: |
    avísame si jellyfin se cae
    Avísame cuando escriba el casero
    revisa el rack cada 15 minutos y avísame solo por encima de 35
    avísame si mañana va a llover
    alértame si el disco pasa del 90 por ciento
    vigila nextcloud por mí
    notifícame en cuanto llegue un correo del banco
    monitoriza la humedad del sótano y dime si supera 70
    dime cuando postgres vuelva a funcionar
    Avisa si hay helada esta noche
    escríbeme cuando cambie el estado del pedido
    mira la batería cada hora y avísame si baja de 20
    dime en cuanto Carlos me conteste
    avísame cuando llegue un correo de la gestoría
    hazme saber si Lucía me manda un email
    estoy esperando un correo del seguro, avísame cuando llegue
    avísame si el domingo va a nevar en Burgos
    dime si cambia el pronóstico y anuncian lluvia
    échale un ojo a plex y avisa si falla
    avisame cuando sonarr esté otra vez en marcha
    avísame cada media hora si gitea está caído
    vigila la temperatura del invernadero, límite 40
  fr: |
    préviens-moi si jellyfin tombe
    Dis-moi quand le propriétaire m'écrit
    vérifie la baie toutes les 15 minutes et préviens-moi seulement au-dessus de 35
    préviens-moi s'il va pleuvoir demain
    alerte-moi si le disque dépasse 90 pour cent
    garde un œil sur nextcloud
    avertis-moi dès qu'un mail de la banque arrive
    surveille l'humidité de la cave et signale au-delà de 70
    fais-moi signe quand postgres est de nouveau en ligne
    Préviens-moi en cas de gel
    écris-moi quand le statut de la commande change
    regarde la batterie toutes les heures et alerte-moi sous 20
    préviens-moi dès que Julien me répond
    dis-moi quand je reçois un mail de l'assurance
    signale-moi si Claire m'envoie un message
    fais-moi savoir quand le notaire m'envoie son courriel
    j'attends un mail de la mairie, préviens-moi quand il arrive
    préviens-moi s'il doit neiger dimanche à Grenoble
    dis-moi si la météo annonce un orage cette semaine
    surveille plex
    previens moi quand sonarr remarche
    dis-le-moi si gitea plante
    surveille la température de la serre, limite 40
  it: |
    avvisami se jellyfin va giù
    Dimmi quando mi scrive il padrone di casa
    controlla il rack ogni 15 minuti e avvisami solo sopra i 35
    avvisami se domani piove
    segnalami se il disco supera il 90 per cento
    tieni d'occhio nextcloud
    fammi sapere appena arriva una mail dalla banca
    monitora l'umidità della cantina e avvertimi oltre 70
    avvertimi quando postgres torna attivo
    Avvisami se stanotte gela
    scrivimi quando cambia lo stato dell'ordine
    guarda la batteria ogni ora e avvisami se scende sotto 20
    fammi sapere quando Paolo mi risponde
    avvisami appena mi scrive l'avvocato
    dimmi quando arriva un'email da Chiara
    fammi un fischio se Marco mi manda una mail
    aspetto una mail dall'assicurazione, avvisami quando arriva
    avvisami se domenica nevica a Torino
    fammi sapere se sono previsti temporali questa settimana
    sorveglia plex
    dimmi quando sonarr riparte
    fammi sapere se gitea si blocca
    tieni sotto controllo la temperatura della serra, limite 40
  nl: |
    laat het me weten als jellyfin uitvalt
    Zeg het als de huisbaas mailt
    controleer het rack elk kwartier en meld het alleen boven de 35
    waarschuw me als het morgen gaat regenen
    geef een seintje als de schijf voor meer dan 90 procent vol is
    houd nextcloud in de gaten
    laat weten zodra er een mail van de bank binnenkomt
    bewaak de luchtvochtigheid in de kelder en meld boven 70
    zeg het me wanneer postgres weer draait
    Waarschuw me bij vorst
    stuur een berichtje als de status van de bestelling verandert
    kijk elk uur naar de accu en waarschuw onder de 20
    geef me een seintje wanneer Pieter antwoordt
    laat het weten als Anouk me een mail stuurt
    waarschuw me zodra de gemeente mailt
    seintje graag als er mail van de notaris is
    ik wacht op een mail van de verzekering, zeg het als die er is
    laat me weten als het zondag gaat sneeuwen in Utrecht
    geef een seintje als er onweer wordt voorspeld
    hou plex even in de gaten
    hou sonarr voor me in het oog
    meld het als gitea crasht
    hou de temperatuur van de kas in de gaten, grens 40
  pt: |
    avisa-me se o jellyfin cair
    Me avise quando o senhorio escrever
    verifica o rack a cada 15 minutos e avisa só acima de 35
    me avisa se for chover amanhã
    alerta-me se o disco passar de 90 por cento
    fica de olho no nextcloud
    me notifique assim que chegar um e-mail do banco
    monitoriza a humidade da cave e avisa acima de 70
    diz-me quando o postgres voltar a funcionar
    Avisa se houver geada esta noite
    me manda mensagem quando o estado do pedido mudar
    vê a bateria de hora a hora e avisa se descer de 20
    me avisa quando o João me responder
    diz-me assim que a Rita me mandar um email
    avise quando chegar um e-mail da seguradora
    estou à espera de um email do banco, avisa quando chegar
    me avisa se vai nevar domingo na Guarda
    avisa-me se a previsão der trovoada esta semana
    vigia o plex
    me fala quando o sonarr voltar
    me avisa de meia em meia hora se o gitea parar
    fica de olho na temperatura da estufa, limite 40
  ru: |
    сообщи, если jellyfin упадёт
    Скажи, когда напишет хозяин квартиры
    проверяй стойку каждые 15 минут и сообщай, только если выше 35
    предупреди, если завтра будет дождь
    дай знать, если диск заполнится больше чем на 90 процентов
    следи за nextcloud
    уведоми меня, как только придёт письмо из банка
    отслеживай влажность в подвале и сообщи, если больше 70
    напиши, когда postgres снова заработает
    Предупреди о заморозках
    сообщи мне, когда изменится статус заказа
    смотри на батарею каждый час и предупреди, если ниже 20
    сообщи, когда Иван ответит
    дай знать, как только Марина пришлёт письмо
    напиши мне, если придёт письмо от страховой
    жду письмо из налоговой, скажи, когда придёт
    предупреди, если в воскресенье в Казани обещают снег
    дай знать, если на неделе будет гроза
    присмотри за plex
    скажи, когда sonarr поднимется
    маякни, если gitea отвалится
    следи за температурой в теплице, больше 40 сообщай
list_watches:
  en: |
    what are you watching for me
    list my watches
    which alerts do I have set up
    show my active monitors
    what are you keeping an eye on
    are you still watching jellyfin
    do I have any watches
    what are you monitoring right now?
    which things will you warn me about
    show me all my watches please
    how many watches are running
    is the rack watch still active
    what did I ask you to keep checking
    my alerts
    what checks are you running in the background for me
    are you still waiting for the landlord's mail for me
  de: |
    was überwachst du für mich
    Zeig meine Überwachungen
    was behältst du gerade im Auge
    welche Warnungen habe ich eingerichtet
    beobachtest du jellyfin noch
    liste meine Wächter auf
  es: |
    qué estás vigilando para mí
    Muestra mis vigilancias
    qué alertas tengo activas
    sigues vigilando jellyfin
    qué estás monitorizando
    lista mis avisos automáticos
  fr: |
    qu'est-ce que tu surveilles pour moi
    Montre mes surveillances
    quelles alertes sont actives
    tu surveilles toujours jellyfin
    sur quoi gardes-tu un œil
    liste mes veilles
  it: |
    cosa stai tenendo d'occhio per me
    Mostra i miei monitoraggi
    quali avvisi ho attivi
    stai ancora controllando jellyfin
    cosa stai monitorando
    elenca i miei controlli automatici
  nl: |
    wat houd je voor me in de gaten
    Toon mijn bewakingen
    welke waarschuwingen heb ik ingesteld
    bewaak je jellyfin nog
    wat monitor je op dit moment
    lijst van mijn meldingen
  pt: |
    o que estás a vigiar para mim
    Mostra as minhas vigilâncias
    que alertas tenho ativos
    você ainda está de olho no jellyfin
    o que você está monitorando
    lista os meus monitoramentos
  ru: |
    за чем ты следишь для меня
    Покажи мои наблюдения
    какие оповещения у меня настроены
    ты ещё следишь за jellyfin
    что ты сейчас отслеживаешь
    список моих отслеживаний
cancel_watch:
  en: |
    stop watching jellyfin
    cancel the rack watch
    you don't need to tell me about the landlord's mails any more
    stop monitoring the disk
    delete watch 2
    turn off the rain alert
    no need to keep an eye on postgres anymore
    remove all my watches
    stop checking the freezer
    end the battery alert
    cancel that watch
    I don't want warnings about the humidity any longer
    drop the watch on nextcloud
    stop alerting me about the temperature
    quit watching it
    disable the frost warning please
    forget about monitoring the printer
    no more alerts about plex
    stop telling me when Tom emails
    enough with the sonarr notifications
    never mind the snow warning
    stop these alerts
    I got the mail, you can stop looking out for it
  de: |
    hör auf, jellyfin zu überwachen
    Beende die Überwachung vom Rack
    lösch Überwachung 2
    du musst nextcloud nicht mehr im Auge behalten
    schalte die Regenwarnung ab
    sag mir nicht mehr Bescheid, wenn der Vermieter schreibt
    beobachte das nicht mehr
    keine Meldungen mehr zu plex
    alle Überwachungen beenden
    du brauchst nicht mehr auf die Mail zu achten
  es: |
    deja de vigilar jellyfin
    Cancela la vigilancia del rack
    borra la vigilancia 2
    ya no hace falta que monitorices nextcloud
    quita la alerta de lluvia
    no me avises más cuando escriba el casero
    deja de revisar eso
    no quiero más avisos de plex
    quita todas las alertas
    deja de avisarme de la temperatura
  fr: |
    arrête de surveiller jellyfin
    Annule la surveillance de la baie
    supprime la surveillance 2
    plus besoin de garder un œil sur nextcloud
    désactive l'alerte pluie
    ne me préviens plus quand le propriétaire écrit
    arrête de vérifier ça
    plus d'alertes pour plex
    supprime toutes les surveillances
    arrête de me prévenir pour la température
  it: |
    smetti di monitorare jellyfin
    Annulla il monitoraggio del rack
    elimina il monitoraggio 2
    non serve più tenere d'occhio nextcloud
    disattiva l'avviso per la pioggia
    non avvisarmi più quando scrive il padrone di casa
    smetti di controllarlo
    basta avvisi su plex
    togli tutti i monitoraggi
    smetti di avvisarmi della temperatura
  nl: |
    stop met het bewaken van jellyfin
    Annuleer de bewaking van het rack
    verwijder bewaking 2
    je hoeft nextcloud niet meer in de gaten te houden
    zet de regenwaarschuwing uit
    meld het niet meer als de huisbaas mailt
    stop met dat te controleren
    geen meldingen meer over plex
    stop alle bewakingen
    hou op met waarschuwen over de temperatuur
  pt: |
    para de vigiar o jellyfin
    Cancela a vigilância do rack
    apaga o monitoramento 2
    não precisa mais ficar de olho no nextcloud
    desliga o alerta de chuva
    não me avises mais quando o senhorio escrever
    pare de monitorar isso
    chega de avisos sobre o plex
    remove todos os alertas
    para de me avisar da temperatura
  ru: |
    перестань следить за jellyfin
    Отмени наблюдение за стойкой
    удали наблюдение 2
    больше не нужно отслеживать nextcloud
    отключи оповещение о дожде
    больше не сообщай, когда пишет хозяин квартиры
    хватит это проверять
    не надо больше уведомлений про plex
    отмени все наблюдения
    хватит сообщать о температуре
get_briefing:
  en: |
    brief me
    my morning briefing please
    daily breifing
    what's my day like
    give me the rundown for today
    good morning, catch me up on everything
    what do I need to know this morning
    morning summary
    give me an overview of my day: calendar, mail and weather
    start my day
    can I have today's briefing
    sum up my day ahead
    my daily overview
    get me up to speed for the day
    morning report please
    how does my day look overall
  de: |
    Mein Morgenbriefing bitte
    gib mir den Tagesüberblick
    wie sieht mein Tag aus
    was muss ich heute früh wissen
    schick mir ein Briefing
    Tageszusammenfassung bitte
    bring mich für heute auf den Stand
    Briefing senden
    schick die Tagesübersicht
  es: |
    Dame mi resumen diario
    mi resumen de la mañana
    cómo se presenta mi día
    qué tengo que saber esta mañana
    envíame un briefing
    ponme al día para hoy
    resumen del día por favor
    enviar el resumen matutino
    mándame el resumen
  fr: |
    Mon briefing du matin
    fais-moi le point du jour
    comment se présente ma journée
    que dois-je savoir ce matin
    envoie-moi un briefing
    résumé de ma journée s'il te plaît
    briefe-moi
    envoyer le briefing
    envoie-moi le récap du jour
  it: |
    Dammi la mia rassegna di oggi
    il mio briefing del mattino
    com'è la mia giornata
    cosa devo sapere stamattina
    mandami un briefing
    riepilogo della giornata per favore
    fammi il punto di oggi
    inviare il riepilogo del giorno
  nl: |
    Mijn ochtendbriefing graag
    geef me het dagoverzicht
    hoe ziet mijn dag eruit
    wat moet ik vanochtend weten
    stuur me een briefing
    praat me bij voor vandaag
    samenvatting van mijn dag
    dagoverzicht sturen
  pt: |
    Manda o meu resumo do dia
    o meu briefing da manhã
    como vai ser o meu dia
    o que preciso saber esta manhã
    envia-me um briefing
    me dá um panorama de hoje
    resumo matinal por favor
    enviar o resumo diário
    me manda o resumo
  ru: |
    Мою утреннюю сводку, пожалуйста
    дай обзор на сегодня
    как выглядит мой день
    что мне нужно знать этим утром
    пришли мне брифинг
    введи меня в курс дел на сегодня
    сводка на день
    отправляй мне утреннюю сводку
    присылать сводку за день
    пришли сводку
    ежедневная сводка
schedule_request:
  en: |
    every morning at 7 send me a briefing
    brief me on weekdays at 6:30
    I'd like my daily briefing at 8 each day
  de: |
    schick mir jeden Morgen um 7 ein Briefing
  es: |
    envíame el resumen del día cada mañana a las 7
  fr: |
    envoie-moi un briefing tous les matins à 7 h
  it: |
    mandami il briefing ogni mattina alle 7
  nl: |
    stuur me elke ochtend om 7 uur een briefing
  pt: |
    manda-me o resumo do dia todas as manhãs às 7
  ru: |
    присылай мне сводку каждое утро в 7
set_reminder:
  en: |
    remind me every evening at 9 to check if the door is locked
    remind me tomorrow to see whether plex is still down
  de: |
    erinnere mich jeden Abend daran zu prüfen, ob das Fenster zu ist
  es: |
    recuérdame cada lunes mirar si hay correo del banco
  pt: |
    me lembra todo dia às 8 de ver se o portão está fechado
none:
  en: |
    what should I watch tonight
    tell me if this sentence is correct
    tell me when the Roman empire fell
    let me know what you think of my idea
    my watch has stopped
    which smartwatch is best for running
    how do I set up monitoring with prometheus
    I stopped watching that series
    tell me if I'm wrong, but isn't a tomato a fruit
    thanks, I'll let you know if it happens again
    how was your day
    what is a good monitor for photo editing
  de: |
    was soll ich heute Abend schauen
    sag mir, ob dieser Satz richtig ist
    ich sag Bescheid, wenn ich fertig bin
  es: |
    dime si esta frase es correcta
    te aviso si pasa otra vez
  fr: |
    dis-moi si cette phrase est correcte
    je te préviens si ça recommence
  it: |
    dimmi se questa frase è corretta
    ti faccio sapere se succede ancora
  nl: |
    zeg me of deze zin klopt
    ik laat het weten als het weer gebeurt
  pt: |
    diz-me se esta frase está certa
    eu aviso se acontecer de novo
  ru: |
    скажи, правильно ли это предложение
    я сообщу, если это повторится
