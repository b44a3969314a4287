# Model-written requests, by tool and language, one a line.
send_telegram:
  en: |
    if the build failed, notify the team
    when the amount is above the limit alert finance
    should any check fail, message the admins
    warn the on-call group if this looks urgent
    send me a telegram message saying the backup is done
    notify the family chat that dinner is ready
    tell the ops channel the deploy finished
    push that to my telegram
    Message the team on Telegram: I'm running late
    send this list to my phone
    alert ops that the site is down
    post in the family group that we landed
    forward the answer to telegarm
    let the team chat know the meeting is off
    send a notification: door left open
    text me that on telegram
  de: |
    schick mir das auf telegram
    Sag der Familiengruppe, dass das Essen fertig ist
    benachrichtige das team dass der server wieder läuft
    sende eine nachricht an den ops kanal
  es: |
    mándame eso por telegram
    Avisa al grupo de la familia que ya llegué
    envía una notificación al equipo
  fr: |
    envoie-moi ça sur telegram
    Préviens le groupe famille que j'arrive
    envoie une notification à l'équipe
  it: |
    mandamelo su telegram
    Avvisa il gruppo famiglia che sono in ritardo
    invia una notifica al team
  nl: |
    stuur dat naar mijn telegram
    Laat de familiegroep weten dat het eten klaar is
    stuur een melding naar het team
  pt: |
    me manda isso no telegram
    Avisa o grupo da família que cheguei
    envia uma notificação para a equipa
  ru: |
    отправь мне это в телеграм
    Напиши в семейный чат, что я задержусь
    пошли уведомление команде
none:
  en: |
    is telegram safer than whatsapp
    how do I make a telegram bot
    help me word a message to my boss
    how do I mute notifications on my phone
    who sent the first telegram
    draft a text to apologise to my sister
    what does this error message mean
    I got a strange message yesterday
  de: |
    formuliere eine nachricht an meinen vermieter
  es: |
    qué es telegram
  ru: |
    как создать канал в телеграме
