# Model-written requests, by tool and language, one a line.
list_events:
  en: |
    what's on my calendar today
    what do I have tomorrow?
    Do I have anything on Friday?
    show me my schedule for next week
    when is the dentist?
    what's next
    what time is my meeting with Priya
    any appointments this afternoon
    whats my day look like
    how does my week look?
    When's my next appointment?
    anything planned for the weekend
    what meetings have I got on the 14th
    agenda for monday pls
    where is the team lunch tomorrow
    what did I have on yesterday
    do i have something tonight
    which day is the parents' evening again
    list my events in March
    what time do I start tomorrow
    is there anything in the diary for 3 May
    when do I see the physio next
    what's coming up
    check my calender for thursday
    Is yoga on this week?
    how busy am I on Wednesday
    when does my flight leave, it's in my calendar
    who else is invited to the planning session
    who's attending the board meeting on Thursday
    who am I having dinner with on Saturday
    which room is the sprint retro in
    what's the address of my eye test
    where do I have to be at 2
    when's dad's anniversary do
    what date is the school play
    when are we off to Rome
    what day do I fly to Oslo
    how long does the workshop go on for
    what time does football practice finish
    when is the plumber coming
    when am I getting my hair done
    have I got the vet this month
    what's happening on saturday
    anything on tonite
    what am i doing tmrw
    when is grandad's birthday
    what do the notes on my hospital appointment say
    when was I last at the physio
    whats the first thing on monday
    what time is band practice this week
    what else have I got today
    when's my next swim
  de: |
    was steht heute an
    Welche Termine habe ich morgen?
    wann ist der zahnarzt
    hab ich am freitag was vor
    zeig mir meinen Kalender für nächste Woche
    was ist mein nächster termin
    Wann ist das Treffen mit Jonas?
    wie sieht mein wochenende aus
    was hab ich am 12. märz
    steht heute abend noch was im kalender
    wer ist beim Quartalsmeeting dabei
    wo findet der elternabend statt
    wann hat oma geburtstag
    wann fliege ich nach Rom
    bis wann geht das training am donnerstag
    wann muss das auto zum tüv
    was liegt übermorgen an
    wann hab ich wieder yoga
    was ist heute nachmittag noch
  es: |
    qué tengo hoy en el calendario
    ¿Qué citas tengo mañana?
    cuándo es el dentista
    tengo algo el viernes?
    muéstrame mi agenda de la semana que viene
    cuál es mi próxima reunión
    a qué hora es la comida con Lucía
    que planes tengo el fin de semana
    mis eventos de marzo
    cómo tengo el lunes
    quién va a la reunión de planificación
    dónde es la cena del sábado
    cuándo es el cumple de la abuela
    qué día salgo de viaje a Roma
    a qué hora termina el entrenamiento
    cuándo me toca el fisio
    q tengo pasado mañana
  fr: |
    qu'est-ce que j'ai aujourd'hui
    Quels sont mes rendez-vous demain ?
    c'est quand le dentiste
    j'ai quelque chose vendredi ?
    montre mon agenda de la semaine prochaine
    quel est mon prochain rdv
    à quelle heure est la réunion avec Claire
    qu'y a-t-il de prévu ce week-end
    mon planning de lundi
    mes événements en mars
    qui participe à la réunion de lancement
    où a lieu le dîner de samedi
    c'est quand l'anniversaire de mamie
    quel jour je pars à Rome
    à quelle heure finit l'entraînement
    je vois le kiné quand
    j'ai quoi après-demain
  it: |
    cosa ho in agenda oggi
    Che appuntamenti ho domani?
    quand'è il dentista
    ho qualcosa venerdì?
    mostrami il calendario della prossima settimana
    qual è il mio prossimo impegno
    a che ora è la riunione con Marco
    cosa ho in programma nel weekend
    i miei eventi di marzo
    com'è la mia giornata di lunedì
    chi partecipa alla riunione di giovedì
    dove si fa la cena di sabato
    quand'è il compleanno della nonna
    che giorno parto per Roma
    a che ora finisce l'allenamento
    quando devo andare dal fisioterapista
    che impegni ho dopodomani
    quando ho di nuovo yoga
  nl: |
    wat staat er vandaag in mijn agenda
    Welke afspraken heb ik morgen?
    wanneer is de tandarts
    heb ik vrijdag iets
    laat mijn agenda voor volgende week zien
    wat is mijn volgende afspraak
    hoe laat is het overleg met Sanne
    wat staat er dit weekend gepland
    mijn afspraken in maart
    hoe ziet mijn maandag eruit
    wie komen er naar het kwartaaloverleg
    waar is het etentje van zaterdag
    wanneer is oma jarig
    welke dag vertrek ik naar Rome
    tot hoe laat duurt de training
    wanneer moet ik naar de fysio
    wat heb ik overmorgen
  pt: |
    o que tenho hoje na agenda
    Que compromissos tenho amanhã?
    quando é o dentista
    tenho alguma coisa na sexta?
    mostra a minha agenda da próxima semana
    qual é a minha próxima reunião
    a que horas é o almoço com a Inês
    o que está marcado para o fim de semana
    meus eventos de março
    como está a minha segunda-feira
    quem vai à reunião de planeamento
    onde é o jantar de sábado
    quando é o aniversário da avó
    em que dia viajo para Roma
    a que horas acaba o treino
    quando tenho fisioterapia
    o que eu tenho depois de amanhã
  ru: |
    что у меня сегодня в календаре
    Какие встречи у меня завтра?
    когда мне к стоматологу
    есть что-нибудь в пятницу?
    покажи расписание на следующую неделю
    какая у меня ближайшая встреча
    во сколько совещание с Олегом
    что запланировано на выходные
    мои события в марте
    какие планы на понедельник
    кто будет на планёрке в четверг
    где пройдёт ужин в субботу
    когда день рождения у бабушки
    какого числа я лечу в Рим
    во сколько заканчивается тренировка
    когда мне на массаж
    что у меня послезавтра
    когда у меня следующий бассейн
find_free_time:
  en: |
    am I free on Friday?
    when am I free tomorrow
    find me a free hour this week
    do I have time at 3 on Tuesday
    is Thursday afternoon free
    when could I fit in a haircut
    find a slot for a 30 minute call next week
    any gaps in my calendar today?
    what's my availability on Monday
    when's my next free slot
    I need two hours on Wednesday, when works
    am i available tomorrow at 10
    which mornings are open next week
    can I squeeze in lunch on the 14th
    have I got a free evening this week
    when do i have time for the gym
    is 4pm still open today
    look for a free time for a meeting with Omar
    would Saturday at noon clash with anything
    am I busy between 2 and 4
    suggest a time when nothing is booked
    free slots friday
    when can I meet for 45 minutes
    is my calendar clear tonight
    what times are still free on 3 May
    find me half an hour on Monday for a walk
  de: |
    habe ich am Freitag Zeit
    wann bin ich morgen frei
    finde eine freie Stunde diese Woche
    ist Dienstag um 15 Uhr noch frei?
    wann hab ich nächste woche zwei stunden zeit
    gibt es heute noch eine lücke im kalender
    such mir einen freien Termin für ein Telefonat
    bin ich donnerstag nachmittag verfügbar
    wann passt noch ein friseurtermin rein
    freie zeiten am montag
  es: |
    estoy libre el viernes?
    cuándo tengo un hueco mañana
    búscame una hora libre esta semana
    ¿Tengo tiempo el martes a las 3?
    cuándo tengo dos horas libres la semana que viene
    queda algún hueco hoy en mi agenda
    qué disponibilidad tengo el lunes
    tengo la tarde del jueves libre
    busca un rato para una llamada de media hora
    horas libres el miércoles
  fr: |
    suis-je libre vendredi ?
    quand est-ce que je suis dispo demain
    trouve-moi une heure de libre cette semaine
    j'ai le temps mardi à 15h ?
    un créneau de deux heures la semaine prochaine
    il me reste un trou aujourd'hui dans mon agenda
    quelles sont mes disponibilités lundi
    mon jeudi après-midi est libre
    cherche un créneau pour un appel
    créneaux libres mercredi
  it: |
    sono libero venerdì?
    quando sono libera domani
    trovami un'ora libera questa settimana
    ho tempo martedì alle 15?
    quando ho due ore libere la prossima settimana
    c'è un buco in agenda oggi
    che disponibilità ho lunedì
    giovedì pomeriggio è libero
    cerca uno spazio per una chiamata di mezz'ora
    orari liberi mercoledì
  nl: |
    ben ik vrijdag vrij?
    wanneer heb ik morgen tijd
    zoek een vrij uur deze week
    kan ik dinsdag om 3 uur
    wanneer heb ik volgende week twee uur vrij
    zit er vandaag nog een gaatje in mijn agenda
    wanneer ben ik maandag beschikbaar
    is donderdagmiddag nog vrij
    vind een moment voor een gesprek van een half uur
    vrije tijden op woensdag
  pt: |
    estou livre na sexta?
    quando tenho tempo amanhã
    encontra uma hora livre esta semana
    tenho tempo na terça às 15h?
    quando tenho duas horas livres na próxima semana
    ainda há uma brecha na agenda hoje
    qual é a minha disponibilidade na segunda
    a tarde de quinta está livre
    procura um horário para uma chamada
    horários livres na quarta
  ru: |
    я свободен в пятницу?
    когда я завтра свободна
    найди свободный час на этой неделе
    у меня есть время во вторник в 15:00?
    когда на следующей неделе есть два свободных часа
    есть сегодня окно в расписании
    какое время свободно в понедельник
    четверг после обеда не занят?
    подбери время для звонка на полчаса
    свободные слоты в среду
add_event:
  en: |
    add dentist on Friday at 3 to my calendar
    put lunch with Maya in for tomorrow at 12:30
    schedule a team meeting Monday from 10 to 11
    new event: piano lesson every Tuesday at 5
    block Thursday afternoon for the tax return
    I have a haircut on the 14th at 9, put it in my calendar
    create an appointment with the vet next Wednesday 4pm
    calendar: holiday 3 to 10 August
    pencil in dinner with the Okafors on Saturday at 7
    add mum's birthday on 12 May every year
    book an hour for the gym tomorrow morning
    Can you put the school play in the diary for 6 March at 18:00?
    set up a call with Tom at 2 for 30 minutes
    add a meeting
    mark friday as a day off
    save the date: wedding on 20 June
    stick the car service in for monday 8am
    add standup every weekday at 9:15
    make a calendar entry for the plumber, tuesday between 8 and 12
    ad to calender physio thurs 11
    I'm meeting Lena at Cafe Roma tomorrow at 4, add that
    reserve 2-4pm today for writing
    enter the conference from Monday to Wednesday
    please schedule a doctor's appointment for 2027-04-06 at 10:20
    put football practice on my calendar, Sundays at 10
    I'm away on the 12th, put it in
    add drinks with Jo thursday 6.30 at the Crown
  de: |
    trag Zahnarzt am Freitag um 15 Uhr ein
    Neuer Termin: Mittagessen mit Maja morgen 12:30
    setz ein Teammeeting am Montag von 10 bis 11 in den Kalender
    blockiere donnerstag nachmittag für die steuer
    Urlaub vom 3. bis 10. August eintragen
    leg einen termin beim tierarzt für mittwoch 16 uhr an
    jeden Dienstag um 17 Uhr Klavier in den Kalender
    schreib Mamas Geburtstag am 12. Mai in den kalender
    ich habe morgen um 9 friseur, bitte eintragen
    plane ein Telefonat mit Tom um 14 Uhr
    trag mir für donnerstag viertel nach vier massage ein
  es: |
    añade dentista el viernes a las 3 al calendario
    Apunta comida con Marta mañana a las dos
    agenda una reunión el lunes de 10 a 11
    bloquea el jueves por la tarde para los impuestos
    pon vacaciones del 3 al 10 de agosto
    crea una cita con el veterinario el miércoles a las 4
    nuevo evento: piano todos los martes a las 5
    anota en mi agenda el cumpleaños de mamá el 12 de mayo
    tengo peluquería mañana a las 9, agrégalo
    programa una llamada con Tomás a las 14:00
  fr: |
    ajoute dentiste vendredi à 15h à mon agenda
    Note un déjeuner avec Manon demain à 12h30
    planifie une réunion lundi de 10h à 11h
    bloque jeudi après-midi pour les impôts
    mets vacances du 3 au 10 août dans le calendrier
    crée un rdv chez le vétérinaire mercredi 16h
    nouvel événement : piano tous les mardis à 17h
    inscris l'anniversaire de maman le 12 mai
    j'ai coiffeur demain à 9h, ajoute-le
    cale un appel avec Thomas à 14h
  it: |
    aggiungi dentista venerdì alle 15 al calendario
    Segna pranzo con Marta domani alle 12:30
    fissa una riunione lunedì dalle 10 alle 11
    blocca giovedì pomeriggio per le tasse
    metti in agenda ferie dal 3 al 10 agosto
    crea un appuntamento dal veterinario mercoledì alle 16
    nuovo evento: pianoforte ogni martedì alle 17
    inserisci il compleanno della mamma il 12 maggio
    domani alle 9 ho il parrucchiere, segnalo
    programma una chiamata con Tommaso alle 14
  nl: |
    zet tandarts vrijdag om 15:00 in mijn agenda
    Plan morgen om half een lunch met Maaike
    maak een afspraak voor maandag van 10 tot 11
    blokkeer donderdagmiddag voor de belasting
    vakantie van 3 tot 10 augustus toevoegen
    voeg dierenarts toe op woensdag om 4 uur
    nieuwe afspraak: piano elke dinsdag om 17:00
    noteer mama's verjaardag op 12 mei in de agenda
    ik heb morgen om 9 uur de kapper, zet het erin
    plan een gesprek met Tom in om 14:00
  pt: |
    adiciona dentista na sexta às 15h ao calendário
    Marca almoço com a Marta amanhã ao meio-dia
    agende uma reunião na segunda das 10 às 11
    bloqueia quinta à tarde para os impostos
    coloca férias de 3 a 10 de agosto na agenda
    cria uma consulta no veterinário quarta às 16h
    novo evento: piano toda terça às 17h
    anota na agenda o aniversário da mãe a 12 de maio
    tenho cabeleireiro amanhã às 9, põe na agenda
    marque uma chamada com o Tomás às 14h
  ru: |
    добавь в календарь стоматолога в пятницу в 15:00
    Запиши обед с Машей завтра в 12:30
    назначь совещание в понедельник с 10 до 11
    займи четверг после обеда под отчёт
    внеси отпуск с 3 по 10 августа
    создай событие ветеринар в среду в 16:00
    поставь в календарь пианино каждый вторник в 17:00
    отметь в календаре мамин день рождения 12 мая
    у меня завтра в 9 стрижка, добавь
    запланируй звонок с Тимуром на 14:00
move_event:
  en: |
    move the dentist to Monday
    reschedule my 3pm to 5pm
    push the team meeting back an hour
    can you shift lunch with Maya to 1
    postpone the haircut until next week
    move Tuesday's yoga to Wednesday
    the vet is now at 4, change it in my calendar
    bring the call forward by 30 minutes
    change my appointment on Friday to 10am
    move that meeting to tomorrow
    make the standup 9:30 from now on
    swap the physio over to thursday
    parents' evening got moved to the 18th, update my calendar
    put the interview two days later
    rebook tomorrow's dinner for Saturday
    start the workshop an hour earlier
    mv gym to 6pm
    I can't make the review at 2, move it to 4
    delay my next meeting by 15 minutes
    the plumber comes on Wednesday instead of Monday
    move the whole piano series to 6
    reschedule the appointment
    change the time of the board meeting to 11
    shift the second event to Friday morning
    move my holiday a week later
    football starts at 6 this week, only this once, please update it
    the garage rang, the MOT is at 11 now
    lunch is half an hour later than planned, can you fix that
    my eye test has been changed to Friday at 9
    can we do the retro at 4 instead
    move my massage to the following day
  de: |
    verschieb den Zahnarzt auf Montag
    Verlege das Meeting von 15 auf 17 Uhr
    schieb das mittagessen eine stunde nach hinten
    der tierarzt ist jetzt um 16 uhr, ändere den termin
    Yoga am Dienstag bitte auf Mittwoch legen
    zieh das Telefonat 30 Minuten vor
    den termin morgen auf nächste woche verschieben
    elternabend wurde auf den 18. verlegt
    ändere meinen Termin am Freitag auf 10 Uhr
    friseur zwei tage später
    das training fängt diese woche ausnahmsweise erst um 19 uhr an, bitte ändern
    die werkstatt hat angerufen, der termin ist jetzt um 11
  es: |
    mueve el dentista al lunes
    Cambia la reunión de las 3 a las 5
    retrasa la comida una hora
    el veterinario ahora es a las 4, cambia la cita
    pasa el yoga del martes al miércoles
    adelanta la llamada media hora
    aplaza la cita de mañana a la semana que viene
    reprograma la entrevista para el jueves
    cambia mi cita del viernes a las 10
    pospón la peluquería dos días
    esta semana el entrenamiento empieza a las 7, solo esta vez, cámbialo
    me han cambiado el fisio al viernes a las 9
    pasa el médico de mañana a las 12
  fr: |
    déplace le dentiste à lundi
    Décale la réunion de 15h à 17h
    repousse le déjeuner d'une heure
    le vétérinaire est maintenant à 16h, modifie le rdv
    mets le yoga de mardi à mercredi
    avance l'appel de 30 minutes
    reporte le rendez-vous de demain à la semaine prochaine
    reprogramme l'entretien pour jeudi
    change mon rdv de vendredi pour 10h
    coiffeur deux jours plus tard
    cette semaine l'entraînement commence à 19h, juste cette fois, tu peux modifier
    le garage a appelé, c'est à 11h finalement
    décale le coiffeur de jeudi à 11h
  it: |
    sposta il dentista a lunedì
    Sposta la riunione dalle 15 alle 17
    posticipa il pranzo di un'ora
    il veterinario ora è alle 16, cambia l'appuntamento
    porta lo yoga di martedì a mercoledì
    anticipa la chiamata di mezz'ora
    rimanda l'appuntamento di domani alla prossima settimana
    riprogramma il colloquio per giovedì
    cambia l'impegno di venerdì alle 10
    rinvia il parrucchiere di due giorni
    questa settimana l'allenamento inizia alle 19, solo stavolta, modificalo
    mi hanno spostato la visita a venerdì alle 9
  nl: |
    verplaats de tandarts naar maandag
    Verzet de vergadering van 3 naar 5 uur
    schuif de lunch een uur op
    de dierenarts is nu om 16:00, pas de afspraak aan
    yoga van dinsdag naar woensdag
    vervroeg het gesprek met een half uur
    stel de afspraak van morgen uit tot volgende week
    plan het sollicitatiegesprek om naar donderdag
    wijzig mijn afspraak van vrijdag naar 10 uur
    kapper twee dagen later zetten
    de training begint deze week eenmalig om 19:00, pas dat aan
    de garage belde, het wordt 11 uur
  pt: |
    muda o dentista para segunda
    Passa a reunião das 15h para as 17h
    atrasa o almoço uma hora
    o veterinário agora é às 16h, altera a consulta
    move a ioga de terça para quarta
    antecipa a chamada meia hora
    adia o compromisso de amanhã para a próxima semana
    remarca a entrevista para quinta
    reagende a consulta de sexta para as 10
    cabeleireiro dois dias mais tarde
    esta semana o treino começa às 19h, só desta vez, altera isso
    a fisioterapia passou para sexta às 9
  ru: |
    перенеси стоматолога на понедельник
    Передвинь совещание с 15:00 на 17:00
    сдвинь обед на час позже
    ветеринар теперь в 16:00, измени в календаре
    перенеси йогу со вторника на среду
    поставь звонок на полчаса раньше
    отложи завтрашнюю встречу на следующую неделю
    переназначь собеседование на четверг
    поменяй время пятничной встречи на 10
    стрижку на два дня позже
    на этой неделе тренировка начнётся в 19:00, только один раз, поправь
    приём у врача перенесли на пятницу на 9
    перенеси бассейн на субботу на 11
cancel_event:
  en: |
    cancel the dentist
    delete tomorrow's lunch from my calendar
    remove the team meeting on Monday
    cancel my 3pm
    yoga is off this week, take it out
    drop the haircut appointment
    the call with Tom isn't happening, delete it
    cancel that meeting
    take the school play off my calendar
    delete the whole piano series
    skip standup on Friday
    call off dinner on Saturday
    I'm not going to the conference, remove it from the calendar
    cancle physio thursday
    erase the event on the 14th
    scrap the review this afternoon
    cancel my next appointment
    get rid of the second event
    no gym tomorrow, clear it from my schedule
    Please cancel the vet appointment on Wednesday.
    delete all the yoga classes
    the interview was cancelled, update my diary
    remove my holiday in August
    unschedule the workshop
    cancel an appointment
    no football next week, just that one
    I can't make the retro, take it off
    no piano on Tuesday, take it out
  de: |
    sag den Zahnarzt ab
    Lösche das Mittagessen morgen aus dem Kalender
    entferne das teammeeting am montag
    streich meinen termin um 15 uhr
    yoga fällt diese woche aus, nimm es raus
    Friseurtermin absagen
    das Telefonat mit Tom findet nicht statt, lösch es
    lösche die ganze Serie Klavier
    storniere den termin am 14.
    nimm den elternabend aus meinem kalender
    nächste woche ist kein training, nur das eine mal streichen
  es: |
    cancela el dentista
    Borra la comida de mañana del calendario
    elimina la reunión del lunes
    anula mi cita de las 3
    esta semana no hay yoga, quítalo
    cancelar la cita de la peluquería
    la llamada con Tomás no se hace, bórrala
    elimina toda la serie de piano
    quita el evento del día 14
    saca la entrevista de mi agenda
    la semana que viene no hay entrenamiento, quita solo ese
  fr: |
    annule le dentiste
    Supprime le déjeuner de demain de mon agenda
    enlève la réunion de lundi
    annule mon rdv de 15h
    pas de yoga cette semaine, retire-le
    annuler le rendez-vous chez le coiffeur
    l'appel avec Thomas n'a pas lieu, efface-le
    supprime toute la série piano
    efface l'événement du 14
    retire l'entretien de mon calendrier
    pas d'entraînement la semaine prochaine, supprime juste celui-là
  it: |
    annulla il dentista
    Cancella il pranzo di domani dal calendario
    elimina la riunione di lunedì
    disdici il mio appuntamento delle 15
    questa settimana niente yoga, toglilo
    annullare l'appuntamento dal parrucchiere
    la chiamata con Tommaso salta, cancellala
    elimina tutta la serie di pianoforte
    rimuovi l'evento del 14
    togli il colloquio dall'agenda
    la prossima settimana non c'è allenamento, togli solo quello
  nl: |
    annuleer de tandarts
    Verwijder de lunch van morgen uit mijn agenda
    haal de vergadering van maandag weg
    zeg mijn afspraak van 3 uur af
    yoga gaat deze week niet door, haal het eruit
    kappersafspraak annuleren
    het gesprek met Tom vervalt, wis het
    verwijder de hele reeks piano
    schrap de afspraak op de 14e
    haal de ouderavond uit de agenda
    volgende week geen training, haal alleen die weg
  pt: |
    cancela o dentista
    Apaga o almoço de amanhã da agenda
    remove a reunião de segunda
    desmarca a minha consulta das 15h
    esta semana não há ioga, tira da agenda
    cancelar o horário no cabeleireiro
    a chamada com o Tomás não vai acontecer, exclua
    apaga toda a série de piano
    elimina o evento do dia 14
    tire a entrevista do meu calendário
    na próxima semana não há treino, apaga só esse
  ru: |
    отмени стоматолога
    Удали завтрашний обед из календаря
    убери совещание в понедельник
    отмени мою встречу в 15:00
    на этой неделе йоги не будет, убери
    отменить запись к парикмахеру
    звонок с Тимуром не состоится, удали его
    удали всю серию занятий пианино
    сотри событие 14 числа
    вычеркни собеседование из расписания
    на следующей неделе тренировки не будет, удали только её
none:
  en: |
    how does the Gregorian calendar work
    which calendar app is best
    write an agenda for a team meeting
    how do I run a good meeting
    how often should I see a dentist
    what were the main events of 1989
    is the museum free on Sundays
    what should I do in my free time
    how do I cancel my gym membership
    tips for moving house
    how do I politely decline a meeting
    the meeting went really well
    make me a study schedule for learning Spanish
    what is an event loop
    when is the next World Cup
    when is Shakespeare's birthday
    who came to the Yalta conference
    what's on TV tonight
  de: |
    wie funktioniert der julianische Kalender
    schreib eine Tagesordnung für ein Meeting
    der termin gestern war anstrengend
  es: |
    cómo funciona el calendario maya
    qué puedo hacer en mi tiempo libre
  fr: |
    rédige un ordre du jour pour une réunion
    comment annuler un abonnement
  it: |
    chi ha inventato il calendario
    la riunione è andata bene
  nl: |
    hoe leid ik een goede vergadering
    wat is een schrikkeljaar
  pt: |
    como funciona o calendário lunar
    ideias para o tempo livre
  ru: |
    чем юлианский календарь отличается от григорианского
    встреча прошла отлично
