# Model-written requests, by tool and language, one a line.
get_radar:
  en: |
    whats new in my feeds
    my radar please
    anything on the radar?
    catch me up on my rss
    Any new papers on arxiv for me?
    unread feed items
    what's on my radar today
    what have the blogs I follow posted
    give me my news digest
    show new entries from my subscriptions
    new feed entires
    did my feeds turn up anything interesting
  de: |
    was gibt es neues in meinen feeds
    Mein Radar bitte
    ungelesene rss artikel
  es: |
    qué hay de nuevo en mis feeds
    Dame mi radar
    entradas rss sin leer
  fr: |
    quoi de neuf dans mes flux
    Mon radar, s'il te plaît
    articles rss non lus
  it: |
    novità nei miei feed
    Dammi il mio radar
    articoli rss non letti
  nl: |
    wat is er nieuw in mijn feeds
    Mijn radar graag
    ongelezen rss berichten
  pt: |
    o que há de novo nos meus feeds
    Manda o meu radar
    itens rss não lidos
  ru: |
    что нового в моих лентах
    Покажи мой радар, пожалуйста
    непрочитанное в rss
none:
  en: |
    how does radar work
    what is rss
    how often should I feed my cat
    write a briefing for the new team
    keep it brief
    that flew under the radar
    what's new with you
    how do I publish a paper
  de: |
    wie funktioniert ein radar
  es: |
    qué es un feed
