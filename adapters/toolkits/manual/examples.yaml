# Model-written requests, by tool and language, one a line.
search_manual:
  en: |
    How do I connect Sordino to Telegram?
    What does LLM_TOOL_MODE do?
    what is sordino
    can sordino use ollama
    where does Sordino store my data
    how do i add a tool in sordino.yaml
    Check your manual for backups
    what does your documentation say about approvals
    How do I make you use another language model?
    sordino doctor shows a warning, what does it mean
    how to upgrade sordino
    which setting changes the port you listen on
    What is WIDGET_ORIGINS for?
    how do i put your chat widget on my website
    how does your masking of personal data work
  de: |
    Wie richte ich Sordino mit n8n ein?
    was steht in deinem handbuch zu schlüsseln
    wofür ist die einstellung HISTORY_TURNS
    läuft sordino auch in docker
  es: |
    ¿Cómo instalo Sordino en un servidor?
    mira en tu manual cómo se hace una copia de seguridad
    para qué sirve PII_STYLE
    sordino funciona con postgres?
  fr: |
    Comment configurer Sordino avec OpenAI ?
    que dit ta documentation sur les rôles
    à quoi sert LLM_BASE_URL
    où sordino garde-t-il ses clés
  it: |
    Come si aggiorna Sordino?
    cerca nel tuo manuale come aggiungere un agente
    cosa fa WORKER_CONCURRENCY
    sordino supporta i server mcp?
  nl: |
    Hoe start ik Sordino op een andere poort?
    wat zegt je handleiding over telegram
    waar dient LLM_API_KEY voor
    kan sordino zonder internet werken
  pt: |
    Como ligo o Sordino ao Telegram?
    vê no teu manual como criar uma chave de api
    o que faz TELEGRAM_OPERATORS
    o sordino precisa de redis?
  ru: |
    Как подключить Sordino к Ollama?
    что в твоей документации про резервные копии
    зачем нужен параметр LLM_MODEL
    где sordino хранит данные
none:
  en: |
    Sordino, tell me a joke
    hey sordino whats the capital of peru
    thanks Sordino
    how do I drive a manual car
    How do I install Python on Windows?
    what does con sordino mean in sheet music
    how do i set up a telegram account
    what does JAVA_HOME do
    how to configure nginx as a reverse proxy
    Sordino, write a poem about rain
    Sordino, who founded Docker?
    Sordino, how many people use WhatsApp?
    sordino, which company is behind ollama
    Sordino, when did OpenAI start?
    Sordino, is Signal more popular than Telegram?
    ok Sordino, where is Slack based?
  de: |
    Sordino, wie hoch ist die Zugspitze?
  fr: |
    comment installer une imprimante
    Sordino, qui a inventé Linux ?
  es: |
    Sordino, ¿de quién es Instagram?
