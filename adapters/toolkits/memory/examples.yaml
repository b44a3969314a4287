# Model-written requests, by tool and language, one a line.
remember_fact:
  en: |
    my work email is jo@example.org, please keep that
    my phone number is 555 0134, hold on to it
    I'm left-handed, keep that in your memory
    add to your memory that I have two kids
    my new address is 4 Mill Lane, save it
    remember that I'm allergic to peanuts
    keep in mind my wife is called Priya
    note that my car is a red Volvo
    Please don't forget I'm vegetarian
    save this: locker code is 4412
    for future reference i take my coffee black
    my time zone is Europe/Berlin
    I've moved to Leeds, update that
    remeber my sons birthday is 4 may
    make a note that the spare key is with the neighbour
    from now on call me Jo
    store my shoe size, 43
    just so you know for next time, I work nights
  de: |
    merk dir dass ich keine nüsse vertrage
    Bitte speichern: mein Kennzeichen ist B-XY 123
    vergiss nicht, meine tochter heißt Mia
    ich wohne jetzt in Köln, merk dir das
  es: |
    recuerda que soy vegetariano
    Apunta que mi coche es un Seat azul
    ten en cuenta para el futuro que vivo en Sevilla
    guarda que mi talla es la 40
  fr: |
    retiens que je suis allergique au gluten
    Souviens-toi que mon fils s'appelle Hugo
    note que j'habite à Lyon
    n'oublie pas que je ne bois pas d'alcool
  it: |
    ricordati che sono celiaco
    Memorizza che mia moglie si chiama Sara
    tieni a mente che abito a Torino
    segnati che la mia taglia è 42
  nl: |
    onthoud dat ik geen vlees eet
    Sla op dat mijn fiets blauw is
    vergeet niet dat mijn zoon Daan heet
    noteer dat ik in Utrecht woon
  pt: |
    lembra que sou alérgico a camarão
    Guarda que a minha filha se chama Inês
    anota aí que eu moro em Recife
    memoriza que não tomo café
  ru: |
    запомни что у меня аллергия на орехи
    Запиши: мою жену зовут Оля
    имей в виду на будущее, я живу в Казани
    сохрани мой размер обуви 42
forget_fact:
  en: |
    forget that I'm vegetarian
    delete what you know about my car
    remove my address from your memory
    Please erase the fact about my ex
    forget fact 3
    i dont live in Leeds any more, forget that
    wipe everything you remember about me
    stop remembering my locker code
    forgt what i told you about my job
    drop the note about the spare key
    you can unlearn my shoe size
    that thing about my allergy is wrong, take it out of your memory
  de: |
    vergiss dass ich vegetarier bin
    Lösch, was du über mein Auto weißt
    streich meine adresse aus deinem gedächtnis
    vergiss alles über mich
  es: |
    olvida que vivo en Sevilla
    Borra lo que sabes de mi coche
    elimina ese dato de tu memoria
    olvídate de todo lo que te conté
  fr: |
    oublie que j'habite à Lyon
    Efface ce que tu sais sur ma voiture
    retire mon adresse de ta mémoire
    oublie tout sur moi
  it: |
    dimentica che abito a Torino
    Cancella quello che sai della mia auto
    togli il mio indirizzo dalla memoria
  nl: |
    vergeet dat ik in Utrecht woon
    Wis wat je over mijn auto weet
    haal mijn adres uit je geheugen
  pt: |
    esquece que eu moro em Recife
    Apaga o que sabes sobre o meu carro
    tira meu endereço da sua memória
  ru: |
    забудь что я живу в Казани
    Удали всё, что знаешь о моей машине
    сотри мой адрес из памяти
list_facts:
  en: |
    what do you know about me
    What have I told you so far?
    show everything you remember
    list the things you saved about me
    whats in ur memory
    which facts do you have on me
    do you remember anything about me?
    what personal info have you kept
    tell me what I asked you to remember
    my saved facts
    read me my stored details
    what did you memorise
  de: |
    was weißt du über mich
    Was hast du dir alles gemerkt?
    zeig meine gespeicherten fakten
  es: |
    qué sabes de mí
    ¿Qué datos míos tienes guardados?
    dime todo lo que recuerdas
  fr: |
    qu'est-ce que tu sais sur moi
    Qu'as-tu retenu ?
    montre ce que tu as en mémoire
  it: |
    cosa sai di me
    Che cosa hai memorizzato?
    elenca quello che ricordi su di me
  nl: |
    wat weet je over mij
    Wat heb je allemaal onthouden?
    laat mijn opgeslagen feiten zien
  pt: |
    o que você sabe sobre mim
    O que guardaste a meu respeito?
    mostra tudo que você lembra
  ru: |
    что ты обо мне знаешь
    Что ты запомнил?
    покажи сохранённые факты
none:
  en: |
    I always forget my keys
    forget it, never mind
    do you remember the nineties?
    how can I improve my memory
    i cant remember the name of that film
    remember when phones had buttons
    tips to memorise vocabulary
    do you remember my wife's name?
    what car do I drive
    what am I allergic to
    I'm a bit tired today
    I like pizza
    tell me a fun fact
    I will never forget that trip
  de: |
    ach vergiss es
    weißt du noch wie meine tochter heißt
  es: |
    siempre olvido las llaves
    ¿te acuerdas de cómo se llama mi perro?
  fr: |
    laisse tomber
    tu te souviens de ma pointure ?
  it: |
    non ricordo il titolo del libro
  nl: |
    ik vergeet altijd namen
  pt: |
    deixa pra lá
  ru: |
    я вечно всё забываю
    помнишь, как зовут мою жену?
