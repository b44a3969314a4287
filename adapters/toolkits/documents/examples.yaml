# Model-written requests, by tool and language, one a line.
search_documents:
  en: |
    Search my documents for the warranty
    look through my files for anything about the boiler
    What do the documents say about parking?
    is there something in my pdfs on notice periods
    find the invoice from the dentist in my papers
    check the knowledge base for the vpn setup
    Which of my files mentions the roof repair?
    serach my docs for insurance number
    I uploaded a contract last week, dig out the bit about overtime
    according to our documents who signs off travel
    Look it up in the shared documents: fire drill
    anything on subletting in the stuff i sent you
    grep my documents for E4012
  de: |
    Durchsuche meine Dokumente nach der Steuernummer
    steht in meinen unterlagen was zur kündigungsfrist
    Schau mal in den PDFs nach der Garantie
    in welcher datei geht es um die heizung
  es: |
    Busca en mis documentos la póliza del coche
    qué dicen mis archivos sobre las vacaciones
    mira en los pdf si pone algo del aparcamiento
    ¿En qué documento sale la factura del fontanero?
  fr: |
    Cherche dans mes documents le numéro de contrat
    que disent mes fichiers sur le préavis
    regarde dans la base de connaissances pour le vpn
    Quel document parle de la chaudière ?
  it: |
    Cerca nei miei documenti la garanzia della lavatrice
    nei miei file c'è qualcosa sulle ferie
    controlla nei pdf la scadenza dell'assicurazione
    Quale documento parla del parcheggio?
  nl: |
    Zoek in mijn documenten naar de opzegtermijn
    staat er iets over de ketel in mijn bestanden
    kijk even in de kennisbank voor de printer
    In welk document staat het polisnummer?
  pt: |
    Procura nos meus documentos a fatura da luz
    o que dizem os meus arquivos sobre férias
    vê nos pdfs se fala de estacionamento
    Qual documento menciona o seguro do carro?
  ru: |
    Найди в моих документах номер полиса
    что в моих файлах сказано про отпуск
    поищи в базе знаний настройку принтера
    В каком документе написано про гарантию?
document_stats:
  en: |
    How many documents are in the index?
    list my documents
    what files do you have of mine
    Which documents can you search?
    show me what I have uploaded
    how big is the document library
    what's the newest file you know
    did my upload get indexed
    vault statistics
    which pdfs did i send you so far
    how many files r indexed
    Do you have any documents at all?
  de: |
    Wie viele Dokumente hast du?
    zeig mir meine hochgeladenen dateien
    welche unterlagen sind indexiert
  es: |
    ¿Cuántos documentos tengo guardados?
    lista mis archivos
    qué pdf te he enviado
  fr: |
    Combien de documents sont indexés ?
    liste mes fichiers
    quels documents est-ce que je t'ai envoyés
  it: |
    Quanti documenti hai in archivio?
    elenca i miei file
    quali pdf ti ho mandato
  nl: |
    Hoeveel documenten heb je van mij?
    laat mijn bestanden zien
    welke pdf's zijn geïndexeerd
  pt: |
    Quantos documentos estão indexados?
    lista os meus arquivos
    que ficheiros já te enviei
  ru: |
    Сколько у тебя моих документов?
    покажи список загруженных файлов
    какие файлы проиндексированы
import_documents:
  en: |
    Import the file report.pdf
    reindex
    index the folder contracts
    I put new files in the documents folder, read them in
    rescan my documents
    Please refresh the document index
    add handbook.docx to the index
    the faq changed on disk, load it again
    sync the papers folder now
    import the new documents
    re-index everything pls
    pick up the scans i just copied over
  de: |
    Lies den Dokumentenordner neu ein
    importiere die datei vertrag.pdf
    bitte den index aktualisieren
  es: |
    Vuelve a indexar los documentos
    importa el archivo informe.pdf
    he copiado ficheros nuevos a la carpeta, cárgalos
  fr: |
    Réindexe mes documents
    importe le fichier bail.pdf
    relis le dossier, j'ai ajouté des fichiers
  it: |
    Reindicizza la cartella dei documenti
    importa il file contratto.pdf
    aggiorna l'indice con i nuovi file
  nl: |
    Indexeer de documentenmap opnieuw
    importeer het bestand offerte.pdf
    lees de nieuwe bestanden in
  pt: |
    Reindexa os documentos
    importa o arquivo relatorio.pdf
    pus ficheiros novos na pasta, lê-os
  ru: |
    Переиндексируй документы
    импортируй файл договор.pdf
    перечитай папку, там новые файлы
none:
  en: |
    What documents do I need for a passport?
    how do i convert a word file to pdf
    This report is important
    what does an index fund do
    How much does Germany import from China?
    how do I import a module in python
    who directed the x-files
    what is a good way to organise paperwork
    How many pages does War and Peace have?
    how do i file for divorce
  de: |
    Welche Dokumente braucht man zum Heiraten?
  es: |
    cómo se comprime un pdf
  ru: |
    какие документы нужны для визы
