# Model-written requests, by tool and language, one a line.
search_notes:
  en: |
    Is there anything in my notes on bees?
    search obsidian for sourdough
    What do my notes say about the router setup?
    find the note where i wrote about tax deductions
    any notes tagged travel
    did i ever jot something down about kubernetes
    check my vault for book recommendations
    which of my notes mention Lisbon
    look in my notes for the meeting with the architect
    serch my notes for gift ideas
    I know I wrote down the paint colour somewhere in Obsidian
    notes about marathon training?
  de: |
    Such in meinen Notizen nach dem Rezept für Gulasch
    hab ich mir zum umzug was notiert
    was steht in obsidian über tomaten
    welche notizen haben den tag arbeit
  es: |
    Busca en mis notas lo del viaje a Roma
    tengo algún apunte sobre hipotecas
    qué dicen mis notas de la reunión del lunes
    mira en obsidian si hay algo de python
  fr: |
    Cherche dans mes notes les idées de cadeaux
    est-ce que j'ai noté quelque chose sur le compost
    que disent mes notes sur le projet cuisine
    fouille obsidian pour impôts
  it: |
    Cerca nei miei appunti la ricetta della focaccia
    ho qualche nota sul corso di tedesco
    cosa dicono le mie note sul trasloco
    trova in obsidian le note con tag lavoro
  nl: |
    Zoek in mijn notities naar de vakantieplannen
    heb ik iets opgeschreven over de verbouwing
    wat staat er in obsidian over schaken
    welke notities gaan over belasting
  pt: |
    Procura nas minhas notas a receita de bacalhau
    tenho alguma anotação sobre a reunião
    o que dizem as minhas notas sobre a horta
    pesquisa no obsidian por investimentos
  ru: |
    Найди в моих заметках рецепт борща
    я что-нибудь записывал про ремонт
    что в заметках про поездку в Казань
    поищи в obsidian по тегу работа
read_note:
  en: |
    Open my note about bees
    read my note Garden
    show me the note called Packing list
    What's in my Reading note?
    pull up yesterday's daily note
    read out the shopping note
    give me the whole text of the note Project Alpha
    open note recipes/pancakes
    can i see my Ideas note
    display the obsidian page Home network
    shwo my note on insurance
    Read the meeting note from Monday to me
  de: |
    Öffne meine Notiz Einkaufsliste
    lies mir die notiz garten vor
    zeig die ganze notiz zum urlaub
  es: |
    Abre mi nota Recetas
    léeme la nota de la compra
    muéstrame la nota llamada Ideas
  fr: |
    Ouvre ma note Jardin
    lis-moi la note des courses
    affiche la note intitulée Voyage
  it: |
    Apri la mia nota Spesa
    leggimi la nota sul giardino
    mostra la nota chiamata Idee
  nl: |
    Open mijn notitie Boodschappen
    lees de notitie tuin voor
    laat de notitie Vakantie zien
  pt: |
    Abre a minha nota Compras
    lê a nota da reunião
    mostra a nota chamada Ideias
  ru: |
    Открой мою заметку Покупки
    прочитай заметку про дачу
    покажи заметку Идеи целиком
create_note:
  en: |
    Make a note that the bees swarmed
    Create a note called Gifts: socks for dad
    note down: the boiler was serviced today
    add this to obsidian, idea for a podcast about trains
    save that as a note
    write a new note with my packing list: tent, stove, boots
    jot down in my notes that the meter reads 48210
    put this recipe in my vault
    new note Books to read
    Save a note that the rent is paid
    take a note pls, call with bank went fine
    can you add to my notes that basil hates the cold
  de: |
    Leg eine Notiz an: Zählerstand 5120
    schreib in obsidian dass die tomaten gesät sind
    speicher das als notiz
    notiere bitte Idee für den Vortrag über Bienen
  es: |
    Crea una nota llamada Regalos con bufanda para mamá
    apunta en mis notas que cambié el aceite
    guarda esto en obsidian
    nueva nota: libros pendientes
  fr: |
    Crée une note Courses avec lait et pain
    note dans obsidian que la chaudière est révisée
    enregistre ça comme note
    ajoute à mes notes une idée de roman
  it: |
    Crea una nota con titolo Viaggio
    annota che ho potato le rose
    salva questo in obsidian
    aggiungi ai miei appunti la lettura del contatore 812
  nl: |
    Maak een notitie dat de ketel is nagekeken
    zet dit in obsidian
    nieuwe notitie: cadeau-ideeën
    schrijf in mijn notities dat de band lek was
  pt: |
    Cria uma nota chamada Livros
    anota que troquei o filtro da água
    guarda isto no obsidian
    adiciona às minhas notas a ideia da viagem
  ru: |
    Создай заметку Подарки: шарф для мамы
    запиши в заметки показания счётчика 431
    сохрани это в obsidian
    новая заметка про ремонт кухни
save_conversation_summary:
  en: |
    Save this conversation to Obsidian
    save a summary of our chat
    put what we just discussed in my notes
    Write up this conversation as a note
    archive this chat in my vault
    keep a summary of all this for me in obsidian
    can you note down the main points of our talk
    store our discussion as a note pls
    log this session to my notes
    summarise our conversation and save it
    i want this chat in obsidian
    make minutes of what we talked about and file them
  de: |
    Speichere unser Gespräch in Obsidian
    fass den chat zusammen und leg ihn als notiz ab
    halte fest, was wir besprochen haben
  es: |
    Guarda esta conversación en Obsidian
    haz un resumen del chat y guárdalo como nota
    apunta lo que hemos hablado
  fr: |
    Enregistre cette conversation dans Obsidian
    résume notre échange dans une note
    garde une trace de notre discussion dans mes notes
  it: |
    Salva questa conversazione in Obsidian
    fai un riassunto della chat e salvalo
    metti negli appunti quello che ci siamo detti
  nl: |
    Bewaar dit gesprek in Obsidian
    vat onze chat samen in een notitie
    leg vast wat we besproken hebben
  pt: |
    Guarda esta conversa no Obsidian
    resume o nosso chat numa nota
    regista o que falámos nas minhas notas
  ru: |
    Сохрани этот разговор в Obsidian
    запиши итоги нашей беседы в заметку
    сделай конспект чата и сохрани
none:
  en: |
    what notes are in a C major chord
    How is obsidian formed?
    write a thank you note to my neighbour
    what's the best way to take notes in lectures
    is the 500 euro note still valid
    please note that I am in a hurry
    how high is the pole vault record
    how do i save money on groceries
    That was a nice conversation
    which notes does this perfume have
  de: |
    welche Note ist eine 2,3 in den USA
  es: |
    qué nota necesito para medicina
  it: |
    quante sono le note musicali
