# Model-written requests, by tool and language, one a line.
search_web:
  en: |
    search the web for cheap flights to Rome
    google the opening hours of ikea croydon
    latest news on the rail strike
    look up reviews of the Fairphone online
    who won the match last night
    Can you find out what the euro is worth today?
    whats happening in the world
    serch online for a vegan lasagne recipe
    check the internet for the newest python release
    find me an article about heat pumps
    current bitcoin price
    what does wikipedia say about tardigrades
    any news about the election
  de: |
    such im internet nach wärmepumpen tests
    Was gibt es Neues zum Bahnstreik?
    google mal die öffnungszeiten vom baumarkt
    wer hat gestern das spiel gewonnen
  es: |
    busca en internet vuelos a Lima
    Últimas noticias sobre la huelga
    a cuánto está el dólar hoy
    mira en la web opiniones de este móvil
  fr: |
    cherche sur le web un bon resto à Lille
    Quelles sont les actualités du jour ?
    qui a gagné le match hier
    regarde en ligne le cours de l'or
  it: |
    cerca su internet gli orari del museo
    Ultime notizie sullo sciopero
    chi ha vinto ieri sera
    trova online recensioni della Panda
  nl: |
    zoek op internet naar warmtepompen
    Wat is het laatste nieuws?
    google de openingstijden van de gamma
    wie won gisteren de wedstrijd
  pt: |
    pesquisa na internet passagens para Salvador
    Últimas notícias sobre a greve
    cotação do dólar hoje
    procura online avaliações desse celular
  ru: |
    найди в интернете отзывы о пылесосе
    Какие последние новости?
    загугли курс евро на сегодня
    кто вчера выиграл матч
read_page:
  en: |
    summarise https://example.com/blog/heat-pumps
    what does this page say https://news.example.org/a/123
    open the first result
    tldr www.example.net/post
    Read that article and give me the key points
    https://example.com/recipe how long does it bake?
    whats behind this link
    go to example.org/pricing and tell me the cheapest plan
    have a look at that website for me
    translate the page at https://example.de/info
    fetch the second link
    is there anything about returns on https://shop.example.com/terms
  de: |
    fass https://example.de/artikel zusammen
    Was steht auf dieser Webseite?
    öffne den ersten link
  es: |
    resume https://example.es/noticia
    ¿Qué dice esta página web?
    abre el primer enlace
  fr: |
    résume https://example.fr/article
    Que dit ce site ?
    lis le deuxième lien
  it: |
    riassumi https://example.it/post
    Cosa c'è scritto in questa pagina web?
    apri il primo link
  nl: |
    vat https://example.nl/nieuws samen
    Wat staat er op deze site?
    open de eerste link
  pt: |
    resume https://example.com.br/materia
    O que diz esse site?
    abre o primeiro link
  ru: |
    перескажи https://example.ru/statya
    Что написано на этом сайте?
    открой первую ссылку
none:
  en: |
    is my printer online
    are you online
    can I order online
    is the website down for you too
    how does a search engine work
    who founded google
    what is a url
    my internet is slow
    explain binary search
    I have good news
    how do I build a website
    what's the capital of Australia
    write a news article about a lost dog
    don't search online, just tell me what you think
  de: |
    wer hat das internet erfunden
  es: |
    cómo hago una página web
  fr: |
    j'ai une bonne nouvelle
  ru: |
    что такое браузер
