# Model-written requests, by tool and language, one a line.
set_reminder:
  en: |
    the cake is in the oven, ping me in 40 minutes
    I owe Tom an email, so nudge me this afternoon
    my parking runs out at two, buzz me before then
    the washing needs hanging, poke me later
    I have to phone the bank, ping me monday at 10
    need to reply to the landlord, so prod me tomorrow morning
    ping me later
    nudge me about it in a bit
    remind me to call mum at 6
    Can you remind me about the dentist on Friday?
    wake me up at 6:30 tomorrow
    set an alarm for 7
    timer 12 minutes for the pasta
    ping me in half an hour
    dont let me forget the bins tonight
    remnd me tmrw to pay rent
    I need a nudge at 3pm to take my pills
    reminder: water the plants every sunday
    give me a shout before the meeting at ten
    alarm 5am weekdays
    I have to pick up Leo at four, make sure I don't miss it
    snooze 10 min
    Add a reminder for my passport renewal on 3 March
    get me up at quarter to eight
  de: |
    erinner mich morgen um 9 an den Arzttermin
    Weck mich um halb sieben
    stell einen timer auf 10 minuten
    sag mir heute abend bescheid dass ich die wäsche aufhängen muss
    erinnerung freitag müll rausbringen
  es: |
    recuérdame llamar a mamá a las seis
    despiertame mañana a las 7
    pon una alarma en veinte minutos
    Avísame el lunes de pagar el alquiler
  fr: |
    rappelle-moi de sortir les poubelles ce soir
    Réveille-moi à 6h30
    mets un minuteur de 5 min
    fais moi penser à appeler le plombier demain
  it: |
    ricordami di comprare il latte domani
    svegliami alle sette
    Metti un promemoria per la visita di giovedì
    avvisami tra mezz'ora
  nl: |
    herinner me morgen aan de tandarts
    Maak me om 7 uur wakker
    zet een wekker over een kwartier
    help me vrijdag onthouden dat ik oma moet bellen
  pt: |
    me lembra de tomar o remédio às 8
    Acorda-me amanhã às sete
    coloca um alarme pra daqui a 20 minutos
    cria um lembrete para pagar a luz na sexta
  ru: |
    напомни завтра в 9 позвонить врачу
    Разбуди меня в семь
    поставь таймер на 15 минут
    не дай забыть вечером забрать посылку
schedule_request:
  en: |
    every morning at 7 send me the weather
    send me my briefing each weekday at 8
    Check the disk space daily and tell me
    on mondays give me a summary of my steps
    schedule a weekly report of the running containers
    I want the forecast every day at breakfast
    tomorrow at 9 look up the train strike news for me
    run a diagnostic every night
    can you get me the headlines automatically every evening
    in an hour check whether the site is back up
    daily weather update 6:45 pls
    Set up a recurring search for flat listings on Fridays
  de: |
    schick mir jeden morgen um 7 das wetter
    Prüfe täglich den Speicherplatz und sag mir Bescheid
    montags bitte immer eine zusammenfassung meiner schritte
  es: |
    mándame el tiempo todos los días a las 8
    Cada lunes dame un resumen de noticias
    programa un diagnóstico cada noche
  fr: |
    envoie-moi la météo tous les matins
    Chaque vendredi, fais-moi un point sur mes flux
    vérifie le serveur toutes les heures
  it: |
    mandami il meteo ogni mattina alle 7
    Ogni lunedì dammi le notizie
    controlla il disco tutte le sere
  nl: |
    stuur me elke ochtend het weerbericht
    Geef me iedere maandag een overzicht van het nieuws
    controleer dagelijks de server
  pt: |
    me manda a previsão todo dia às 7
    Todas as segundas envia-me as notícias
    verifica o servidor toda noite
  ru: |
    присылай мне погоду каждое утро
    Каждый понедельник давай сводку новостей
    проверяй сервер ежедневно в 22:00
list_reminders:
  en: |
    what reminders have i got
    show my alarms
    Do I have anything set for tomorrow?
    when is my dentist reminder
    did i set a reminder for the bins
    any reminders today
    what time is my alarm
    list scheduled stuff
    which remindrs are still open
    What were you going to remind me of?
    is my wake up call still on
    upcoming reminders
    what have I asked you to send me regularly
  de: |
    welche erinnerungen habe ich
    Auf wann ist mein Wecker gestellt?
    hab ich für morgen eine erinnerung
    zeig alle wecker
  es: |
    qué recordatorios tengo
    ¿A qué hora está mi alarma?
    tengo algún aviso para hoy
    ver mis alarmas
  fr: |
    quels sont mes rappels
    Mon réveil est à quelle heure ?
    j'ai un rappel pour demain?
    affiche mes alarmes
  it: |
    che promemoria ho
    A che ora è la sveglia?
    ho qualche promemoria per oggi
    mostra le sveglie
  nl: |
    welke herinneringen heb ik
    Hoe laat staat mijn wekker?
    staat er nog iets voor morgen ingesteld
    toon mijn alarmen
  pt: |
    quais são os meus lembretes
    Para que horas está o despertador?
    tenho algum lembrete hoje
    mostra meus alarmes
  ru: |
    какие у меня напоминания
    На сколько стоит будильник?
    есть напоминания на завтра
    покажи все будильники
change_reminder:
  en: |
    move my dentist reminder to 5pm
    change reminder 2 to tomorrow
    push the alarm back half an hour
    Can you make the bins reminder an hour earlier?
    reschedule the call reminder for friday
    postpone my reminder
    the pill reminder should be at 8 not 9
    rename reminder 3 to buy oat milk
    chnage my alarm to 6:15
    edit the reminder so it says call Sam instead
    shift tomorrows wake up to seven
    the meeting moved to 3, update the reminder
    make the gym reminder weekly
    wrong time on that reminder, it should be half past four
  de: |
    verschieb die zahnarzt erinnerung auf 17 uhr
    Stell den Wecker eine Stunde später
    ändere erinnerung 2 auf morgen
    die erinnerung soll lieber Brot kaufen heißen
  es: |
    cambia el recordatorio del dentista a las cinco
    Atrasa la alarma media hora
    pasa el aviso al viernes
    modifica el texto del recordatorio 2
  fr: |
    décale mon rappel du dentiste à 17h
    Avance le réveil d'un quart d'heure
    reporte le rappel à demain
    modifie le rappel 3
  it: |
    sposta il promemoria del dentista alle 17
    Posticipa la sveglia di un'ora
    cambia il promemoria 2 a domani
    anticipa l'avviso di dieci minuti
  nl: |
    verzet mijn tandarts herinnering naar 5 uur
    Zet de wekker een half uur later
    wijzig herinnering 2 naar morgen
    verplaats die herinnering naar vrijdag
  pt: |
    muda o lembrete do dentista para as 17h
    Adia o alarme meia hora
    passa o lembrete 2 pra amanhã
    altera o texto do lembrete
  ru: |
    перенеси напоминание про врача на 17:00
    Переставь будильник на час позже
    измени напоминание 2 на завтра
    сдвинь напоминание на полчаса раньше
cancel_reminder:
  en: |
    cancel my dentist reminder
    delete reminder 2
    turn off the 7am alarm
    stop reminding me about the gym
    I already paid the rent, you can drop that reminder
    clear all my reminders
    no need to wake me tomorrow
    remove the alarm
    cancle the timer
    Stop sending me the weather every morning
    get rid of the bins reminder
    i dont want the daily briefing anymore
    scrap the reminder for friday
  de: |
    lösch die erinnerung an den zahnarzt
    Wecker für morgen ausschalten
    erinnere mich nicht mehr an den sport
    alle erinnerungen weg
  es: |
    borra el recordatorio del dentista
    Quita la alarma de las siete
    ya no me avises de lo del gimnasio
    cancelar todos los recordatorios
  fr: |
    supprime le rappel du dentiste
    Annule mon réveil de demain
    arrête de me rappeler le sport
    efface tous mes rappels
  it: |
    cancella il promemoria del dentista
    Togli la sveglia delle sette
    non ricordarmi più la palestra
    elimina tutti i promemoria
  nl: |
    verwijder de herinnering voor de tandarts
    Zet de wekker van morgen uit
    je hoeft me niet meer aan de sportschool te herinneren
    wis alle herinneringen
  pt: |
    apaga o lembrete do dentista
    Desliga o alarme das sete
    não precisa mais me lembrar da academia
    cancelar todos os lembretes
  ru: |
    удали напоминание про врача
    Отключи будильник на завтра
    больше не напоминай про спортзал
    отмени все напоминания
none:
  en: |
    I swim every Tuesday at 6
    my bus leaves each day at 7:40
    we have dinner at eight every evening
    I usually get up at 6
    she walks the dog daily at noon
    I work weekdays from 9 to 5
    remind me what a prime number is
    that reminds me of my holiday in Spain
    remind me again how photosynthesis works
    write a polite payment reminder to a client
    why do I always wake up at 3am
    my smoke alarm keeps beeping
    how can I stop procrastinating
    make me a study schedule for exams
    what's a good morning routine
    this song reminds me of her
    who sang wake me up
    I go running every morning
  de: |
    das erinnert mich an meine kindheit
    schreib eine zahlungserinnerung
  es: |
    eso me recuerda a mi abuela
    por qué me despierto cansado
  fr: |
    rappelle-moi ce qu'est un adverbe
  it: |
    mi ricorda un film che ho visto
  nl: |
    dat doet me denken aan vroeger
  pt: |
    isso me lembra a minha infância
  ru: |
    напомни, что такое интеграл
