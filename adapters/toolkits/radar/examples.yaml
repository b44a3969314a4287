# Model-written requests, by tool and language, one a line.
get_radar:
  en: |
    whats new in my feeds
    my morning briefing please
    anything on the radar?
    catch me up on my rss
    Any new papers on arxiv for me?
    unread feed items
    brief me
    what have the blogs I follow posted
    give me my news digest
    show new entries from my subscriptions
    daily breifing
    did my feeds turn up anything interesting
  de: |
    was gibt es neues in meinen feeds
    Mein Morgenbriefing bitte
    ungelesene rss artikel
  es: |
    qué hay de nuevo en mis feeds
    Dame mi resumen diario
    entradas rss sin leer
  fr: |
    quoi de neuf dans mes flux
    Mon briefing du matin
    articles rss non lus
  it: |
    novità nei miei feed
    Dammi la mia rassegna di oggi
    articoli rss non letti
  nl: |
    wat is er nieuw in mijn feeds
    Mijn ochtendbriefing graag
    ongelezen rss berichten
  pt: |
    o que há de novo nos meus feeds
    Manda o meu resumo do dia
    itens rss não lidos
  ru: |
    что нового в моих лентах
    Мою утреннюю сводку, пожалуйста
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
