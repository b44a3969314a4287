# Model-written requests, by tool and language, one a line.
topology_get:
  en: |
    give me an overview of this machine
    whats running on my server
    how's the homelab doing
    is everything ok on the box?
    server status
    which compose projects do I have?
    anything broken on the nas
    show me how my infrastructure fits together
    what all am I self-hosting here
    quick health check of the server pls
    does anything on this host need attention
    Summarize my docker setup
  de: |
    was läuft alles auf meinem server
    Ist im Homelab alles in Ordnung?
    überblick über die maschine bitte
    welche compose projekte hab ich
  es: |
    qué hay corriendo en mi servidor
    ¿Va todo bien en el homelab?
    resumen de la máquina
    qué proyectos de compose tengo
  fr: |
    qu'est-ce qui tourne sur mon serveur
    Tout va bien sur le homelab ?
    vue d'ensemble de la machine
    mes projets compose
  it: |
    cosa gira sul mio server
    Tutto a posto sul NAS?
    panoramica dell'infrastruttura
    che progetti compose ho
  nl: |
    wat draait er op mijn server
    Is alles goed met het homelab?
    overzicht van deze machine
    welke compose projecten heb ik
  pt: |
    o que está rodando no meu servidor
    Está tudo bem com o homelab?
    visão geral da máquina
    quais projetos compose eu tenho
  ru: |
    что крутится на моём сервере
    На домашнем сервере всё в порядке?
    обзор инфраструктуры
    какие у меня compose проекты
resource_inspect:
  en: |
    what depends on the service shop/db?
    who uses the image postgres:17
    what is connected to the cache container?
    what breaks if I take redis down
    which services need mariadb
    inspect the resource media-sonarr-1
    is anything still using the node:18 image
    what does immich-server depend on
    show the dependencies of authelia
    whats linked to traefik
    Which containers run the alpine image?
    what relies on mosquitto
  de: |
    was hängt alles von postgres ab
    Wer benutzt das Image redis:7?
    womit ist traefik verbunden
  es: |
    qué depende de mariadb
    ¿Quién usa la imagen nginx:alpine?
    dependencias del servicio api
  fr: |
    qu'est-ce qui dépend de redis
    Qui utilise l'image postgres:16 ?
    à quoi est relié le service web
  it: |
    cosa dipende dal servizio db
    Chi usa l'immagine alpine?
    dipendenze di authelia
  nl: |
    wat is afhankelijk van mosquitto
    Wie gebruikt de image redis:7?
    waar is traefik aan gekoppeld
  pt: |
    o que depende do postgres
    Quem usa a imagem node:20?
    dependências do serviço worker
  ru: |
    что зависит от redis
    Кто использует образ postgres:17?
    с чем связан сервис api
processes_list:
  en: |
    what's eating all the memory?
    whats hogging the cpu
    why is my server so slow
    top processes
    are any python processes running?
    the fans are going crazy, what's causing the load
    ram is full again, who is it
    Show me the heaviest processes
    is ffmpeg still running in the background
    how much memory does java use
    cpu at 100% why
    htop
  de: |
    was frisst den ganzen arbeitsspeicher
    Warum ist die CPU-Last so hoch?
    laufen noch python prozesse
    der server ist total lahm, woran liegts
  es: |
    qué se está comiendo la ram
    ¿Qué proceso usa más CPU?
    el servidor va lentísimo, por qué
    lista de procesos
  fr: |
    qu'est-ce qui bouffe toute la mémoire
    Quel processus utilise le plus de CPU ?
    le serveur rame, pourquoi
    y a des processus node qui tournent
  it: |
    cosa sta mangiando tutta la ram
    Quali processi usano più CPU?
    il server è lentissimo, come mai
    elenco dei processi
  nl: |
    wat vreet al het geheugen
    Welk proces gebruikt de meeste CPU?
    waarom is de server zo traag
    draait ffmpeg nog
  pt: |
    o que está comendo a memória
    Qual processo usa mais CPU?
    o servidor tá muito lento, por quê
    lista os processos
  ru: |
    что жрёт всю память
    Какой процесс грузит процессор?
    почему сервер тормозит
    список процессов
process_inspect:
  en: |
    what is pid 4242?
    tell me about process 77
    inspect process 1234
    what's the parent process of 880?
    who started pid 31337
    command line of pid 912
    how long has process 5521 been running
    which user owns PID 2048
    pid 19023??
    details on process id 640
    what ports does pid 3310 have open
    wtf is process 7781
  de: |
    was ist pid 4711
    Wer hat den Prozess 2290 gestartet?
    details zu prozess 815
  es: |
    qué es el pid 3021
    ¿Desde cuándo corre el proceso 884?
    detalles del proceso 1502
  fr: |
    c'est quoi le pid 5120
    Qui a lancé le processus 733 ?
    détails du processus 9001
  it: |
    cos'è il pid 2210
    Chi ha avviato il processo 415?
    dettagli del processo 6789
  nl: |
    wat is pid 1337
    Wie heeft proces 904 gestart?
    details van proces 2750
  pt: |
    o que é o pid 4100
    Quem iniciou o processo 318?
    detalhes do pid 7345
  ru: |
    что за pid 2741
    Кто запустил процесс 990?
    подробности о процессе 1288
list_ports:
  en: |
    which ports are open on this box?
    whats listening right now
    show me the listening ports
    netstat
    list all used ports
    what ports am I exposing
    which port is sonarr on
    I forgot what port grafana uses
    ports in use pls
    any udp ports open?
    What is reachable from the network on this host?
    what port does jellyfin listen on
  de: |
    welche ports sind offen
    Auf welchem Port läuft Grafana?
    zeig alle belegten ports
    was lauscht gerade auf dem server
  es: |
    qué puertos están abiertos
    ¿En qué puerto está sonarr?
    lista de puertos en uso
    qué hay escuchando en el servidor
  fr: |
    quels ports sont ouverts
    Sur quel port tourne Plex ?
    liste des ports utilisés
    montre les ports en écoute
  it: |
    quali porte sono aperte sul server
    Su che porta gira Portainer?
    elenco delle porte in uso
    mostra le porte tcp in ascolto
  nl: |
    welke poorten staan open
    Op welke poort draait Radarr?
    lijst van gebruikte poorten
    wat luistert er op de server
  pt: |
    quais portas estão abertas no servidor
    Em que porta roda o Grafana?
    lista as portas em uso
    mostra as portas tcp escutando
  ru: |
    какие порты открыты
    На каком порту работает Gitea?
    список занятых портов
    что сейчас слушает на сервере
find_port_owner:
  en: |
    whats hogging 8080
    who took port 8081?
    EADDRINUSE on 4000, why?
    something is on 3001, what is it
    why is port 5432 busy?
    is 9000 taken
    bind: address already in use 0.0.0.0:80
    what's on 8096
    port 53 is already allocated, by what
    Which container has 443?
    anything listening on localhost:6379
    is port 8123 free
    lsof -i :5000
  de: |
    wer belegt port 8080
    Ist der Port 3000 noch frei?
    was läuft auf 9090
    port 80 ist schon vergeben, von wem
  es: |
    quién usa el puerto 8080
    ¿Está libre el puerto 5432?
    qué hay en el 3000
    el puerto 443 está ocupado, por qué
  fr: |
    qui utilise le port 8080
    Le port 9000 est-il libre ?
    y a quoi sur le 3000
    port 80 déjà pris, par qui
  it: |
    chi usa la porta 8080
    La porta 5000 è libera?
    cosa c'è sulla 8443
    porta 53 già occupata, da cosa
  nl: |
    wie gebruikt poort 8080
    Is poort 3000 vrij?
    wat zit er op 9443
    poort 80 is al bezet, door wat
  pt: |
    quem está usando a porta 8080
    A porta 5432 está livre?
    o que tem na 3000
    porta 443 já em uso, por quem
  ru: |
    кто занял порт 8080
    Порт 5432 свободен?
    что висит на 3000
    порт 80 уже используется, кем
find_free_port:
  en: |
    I need an unused port for a new app
    which port can I use for grafana?
    give me a spare port above 9000
    next available port after 3000
    free port pls
    what port should I put uptime kuma on
    suggest a port nobody uses
    Pick an open port for my dev server
    any vacant port near 8080
    need a port that wont clash with anything
    first free port from 5000
    find me a port for a new container
  de: |
    ich brauche einen freien port
    Welchen Port kann ich für Paperless nehmen?
    nächster freier port ab 9000
    schlag einen unbenutzten port vor
  es: |
    necesito un puerto libre
    ¿Qué puerto puedo usar para gitea?
    siguiente puerto disponible desde 3000
  fr: |
    il me faut un port libre
    Quel port puis-je prendre pour Immich ?
    prochain port disponible après 8000
  it: |
    mi serve una porta libera per un container
    Che porta posso usare per Grafana?
    prima porta disponibile dopo la 9000
  nl: |
    ik heb een vrije poort nodig
    Welke poort kan ik voor n8n gebruiken?
    eerste vrije poort vanaf 8000
  pt: |
    preciso de uma porta livre pro app
    Que porta posso usar para o Gitea?
    próxima porta disponível depois da 3000
  ru: |
    нужен свободный порт
    Какой порт взять для Grafana?
    ближайший незанятый порт после 9000
detect_port_conflicts:
  en: |
    do any of my projects use the same port?
    are there clashing ports
    look for port collisions
    do two compose files claim one port?
    check port conflicts
    will blog and shop fight over a port
    any duplicate ports in my stacks
    Do my containers' ports overlap?
    port clash anywhere?
    which ports are mapped twice
    just tell me if there are port conflicts, dont change anything
    can all my projects run at once without port trouble
  de: |
    gibt es portkonflikte
    Nutzen zwei Projekte denselben Port?
    welche ports sind doppelt vergeben
  es: |
    hay conflictos de puertos
    ¿Dos proyectos usan el mismo puerto?
    busca puertos duplicados
  fr: |
    y a-t-il des conflits de ports
    Deux projets utilisent le même port ?
    cherche les ports en double
  it: |
    ci sono conflitti di porte
    Due progetti usano la stessa porta?
    controlla le porte duplicate nei compose
  nl: |
    zijn er poortconflicten
    Gebruiken twee projecten dezelfde poort?
    welke poorten botsen
  pt: |
    tem conflito de portas
    Dois projetos usam a mesma porta?
    procura portas duplicadas
  ru: |
    есть конфликты портов
    Два проекта используют один порт?
    какие порты пересекаются
containers_list:
  en: |
    what is running in docker?
    are any containers down?
    show me the unhealthy containers
    list my containers
    did any container crash overnight
    how many containers are up
    whats stopped in docker
    docker ps please
    Are all my containers running?
    which containers exited
    anything stuck restarting?
    wich containers do i have
  de: |
    welche container laufen
    Ist irgendein Container abgestürzt?
    zeig die gestoppten container
    was läuft in docker
  es: |
    qué contenedores están corriendo
    ¿Hay algún contenedor caído?
    lista los contenedores de docker
    cuántos contenedores hay parados
  fr: |
    quels conteneurs tournent
    Y a-t-il des conteneurs arrêtés ?
    liste mes conteneurs docker
    un conteneur a planté cette nuit ?
  it: |
    quali container sono attivi
    C'è qualche container fermo?
    elenca i container docker
    quanti container stanno girando
  nl: |
    welke containers draaien er
    Ligt er een container plat?
    toon gestopte containers
    wat draait er in docker
  pt: |
    quais containers estão rodando
    Tem algum contêiner parado?
    lista os containers do docker
    algum container caiu
  ru: |
    какие контейнеры запущены
    Есть упавшие контейнеры?
    список контейнеров docker
    что остановлено в докере
container_inspect:
  en: |
    is plex up
    is jellyfin running?
    sonarr status
    why does the api container keep restarting?
    which image is the db container on
    is pihole healthy
    nextcloud seems down, is it?
    how long has home assistant been up
    did immich restart last night
    what version of postgres am I running
    why is vaultwarden not working
    Inspect the web container
    what folders does radarr mount
    did qbittorrent crash
    when was traefik last restarted
    cant reach grafana, is it dead
  de: |
    warum läuft nextcloud nicht
    Läuft Jellyfin noch?
    status von pihole
    wieso startet paperless ständig neu
    ist plex down
  es: |
    está funcionando plex
    ¿Por qué no va nextcloud?
    estado del contenedor sonarr
    se ha reiniciado immich solo?
  fr: |
    est-ce que jellyfin tourne
    Pourquoi Nextcloud ne marche plus ?
    état du conteneur traefik
    pourquoi radarr redémarre en boucle
  it: |
    plex è attivo?
    Perché Nextcloud non funziona?
    stato del container pihole
    come mai immich continua a riavviarsi
  nl: |
    draait jellyfin nog
    Waarom doet Nextcloud het niet?
    status van home assistant
    waarom herstart sonarr steeds
  pt: |
    o plex está no ar
    Por que o Nextcloud não funciona?
    status do container grafana
    por que o immich fica reiniciando
  ru: |
    jellyfin работает?
    Почему не работает Nextcloud?
    статус контейнера pihole
    почему sonarr постоянно перезапускается
container_logs:
  en: |
    show me the logs of jellyfin
    what do the nginx logs say?
    last 50 lines from shop-db-1
    tail the worker logs
    any errors in the sonarr log
    plex logs
    what did the api container print before it died
    check traefik's log for me
    Get the latest output of zigbee2mqtt
    whats in the immich logs
    logs for homeassistant pls
    what error is paperless throwing
  de: |
    zeig mir die logs von nextcloud
    Was steht im Log von Traefik?
    letzte 30 zeilen von jellyfin
    gibts fehler im sonarr protokoll
  es: |
    muéstrame los logs de plex
    ¿Qué dicen los registros de nginx?
    últimas 50 líneas de immich
    hay errores en el log de radarr
  fr: |
    montre les logs de jellyfin
    Que disent les journaux de Traefik ?
    les 40 dernières lignes de sonarr
    des erreurs dans le log de gitea ?
  it: |
    fammi vedere i log di plex
    Cosa dicono i log di nginx?
    ultime 20 righe di immich
    ci sono errori nel log di pihole
  nl: |
    laat de logs van jellyfin zien
    Wat staat er in het log van Traefik?
    laatste 50 regels van sonarr
    fouten in de nextcloud logs?
  pt: |
    mostra os logs do plex
    O que dizem os logs do nginx?
    últimas 30 linhas do immich
    tem erro no log do radarr
  ru: |
    покажи логи jellyfin
    Что в логах nginx?
    последние 50 строк из sonarr
    есть ошибки в журнале контейнера gitea
container_restart:
  en: |
    restart jellyfin
    Can you bounce the nginx container?
    plex hangs again, kick it
    reboot pihole
    bounce grafana
    kick gitea
    give sonarr a restart
    restart home assistant please
    turn immich off and on again
    nextcloud is stuck, restart it
    restrat radarr
    start plex back up
    docker restart web now
    bring vaultwarden back up
    I need traefik restarted
    go ahead and cycle the db container
  de: |
    starte nextcloud neu
    Kannst du Jellyfin neu starten?
    plex hängt, bitte einmal durchstarten
    pihole neustarten
    fahr sonarr wieder hoch
  es: |
    reinicia jellyfin
    ¿Puedes reiniciar el contenedor de nginx?
    plex se ha colgado, reinícialo
    vuelve a arrancar sonarr
  fr: |
    redémarre jellyfin
    Peux-tu relancer le conteneur Traefik ?
    plex est figé, relance-le
    redémarrer nextcloud stp
  it: |
    riavvia jellyfin
    Puoi riavviare il container di nginx?
    plex si è bloccato, fallo ripartire
    fai un riavvio di pihole
  nl: |
    herstart jellyfin
    Kun je de Plex container opnieuw opstarten?
    sonarr hangt, geef hem een herstart
    start nextcloud opnieuw
  pt: |
    reinicia o jellyfin
    Pode reiniciar o container do nginx?
    o plex travou, reinicia ele
    sobe o sonarr de novo
  ru: |
    перезапусти jellyfin
    Можешь перезагрузить контейнер nginx?
    plex завис, рестартни его
    подними sonarr заново
volume_inspect:
  en: |
    who mounts the volume pgdata?
    where is the docker volume shop_data stored
    inspect the nextcloud_data volume
    is the volume grafana-storage still used
    path of volume immich_upload on disk
    which container uses the esdata volume
    what driver does the backups volume have
    Where does docker keep portainer_data?
    volume info for db_data
    is anything attached to volume old_cache
    docker volume inspect media
    mountpoint of the redis volume
  de: |
    wo liegt das docker volume pgdata
    Welcher Container nutzt das Volume db_data?
    infos zum volume nextcloud_html
  es: |
    dónde está el volumen de docker pgdata
    ¿Qué contenedor monta el volumen media?
    detalles del volumen db_data
  fr: |
    où est stocké le volume docker pgdata
    Quel conteneur monte le volume backups ?
    infos sur le volume db_data
  it: |
    dove si trova il volume docker pgdata
    Quale container monta il volume media?
    dettagli del volume db_data
  nl: |
    waar staat het docker volume pgdata
    Welke container gebruikt volume backups?
    info over volume db_data
  pt: |
    onde fica o volume docker pgdata
    Qual container monta o volume media?
    detalhes do volume db_data
  ru: |
    где лежит docker том pgdata
    Какой контейнер монтирует volume media?
    информация о томе db_data
network_inspect:
  en: |
    which containers are on the network shop_default?
    what's the subnet of the docker network proxy
    inspect the backend network
    who is attached to the traefik network
    ip range of the bridge network
    is sonarr on the vpn docker network
    Show the macvlan network's containers
    is the db network internal
    what addresses do containers have in media_default
    docker network inspect frontend
    gateway and subnet of my compose network
    members of network monitoring
  de: |
    welche container hängen im netzwerk proxy
    Welches Subnetz hat das Docker-Netz backend?
    details zum bridge netzwerk
  es: |
    qué contenedores hay en la red proxy
    ¿Qué subred tiene la red de docker backend?
    detalles de la red bridge
  fr: |
    quels conteneurs sont sur le réseau proxy
    Quel est le sous-réseau du réseau docker backend ?
    détails du réseau bridge
  it: |
    quali container sono nella rete proxy
    Che subnet ha la rete docker backend?
    dettagli della rete bridge
  nl: |
    welke containers zitten in netwerk proxy
    Welk subnet heeft het docker netwerk backend?
    details van het bridge netwerk
  pt: |
    quais containers estão na rede proxy
    Qual a sub-rede da rede docker backend?
    detalhes da rede bridge
  ru: |
    какие контейнеры в сети proxy
    Какая подсеть у docker сети backend?
    подробности о сети bridge
project_inspect:
  en: |
    which services does shop have?
    what's in the compose file of blog
    inspect the media project for me
    which ports does the blog project publish?
    what images does the immich compose use
    list the services in monitoring
    show me the docker-compose of paperless
    What makes up the arr project?
    does the wiki project have a database service
    services of project homeassistant
    whats declared in nextcloud's compose.yml
    describe the compose project gitea
  de: |
    welche dienste hat das projekt media
    Was steht in der Compose-Datei von blog?
    zeig die services von immich
  es: |
    qué servicios tiene el proyecto media
    ¿Qué hay en el compose de blog?
    muestra los servicios de immich
  fr: |
    quels services a le projet media
    Que contient le compose de blog ?
    montre les services d'immich
  it: |
    che servizi ha il progetto media
    Cosa c'è nel compose di blog?
    mostra i servizi di immich
  nl: |
    welke services heeft project media
    Wat staat er in de compose van blog?
    toon de services van immich
  pt: |
    quais serviços tem o projeto media
    O que tem no compose do blog?
    mostra os serviços do immich
  ru: |
    какие сервисы в проекте media
    Что в compose файле blog?
    покажи сервисы immich
project_diagnose:
  en: |
    why won't the shop project start?
    docker compose up fails for blog
    what's wrong with my media stack
    immich wont come up after the update
    troubleshoot paperless
    diagnose the monitoring project please
    half of the arr containers are down, why
    Why is the wiki compose broken?
    something is off with the nextcloud project
    figure out why gitea doesnt boot
    compose keeps erroring in homeassistant
    any problems with project blog
  de: |
    warum startet das projekt media nicht
    Was stimmt mit dem Immich-Compose nicht?
    compose up schlägt bei blog fehl
    paperless kommt nach dem update nicht hoch
  es: |
    por qué no arranca el proyecto media
    ¿Qué le pasa al compose de immich?
    compose up falla en blog
  fr: |
    pourquoi le projet media ne démarre pas
    Qu'est-ce qui cloche avec le compose d'Immich ?
    compose up échoue pour blog
  it: |
    perché il progetto media non parte
    Cosa non va nel compose di Immich?
    compose up fallisce su blog
  nl: |
    waarom start project media niet
    Wat is er mis met de compose van Immich?
    compose up mislukt bij blog
  pt: |
    por que o projeto media não sobe
    O que há de errado no compose do Immich?
    compose up falha no blog
  ru: |
    почему не стартует проект media
    Что не так с compose у Immich?
    compose up падает в blog
project_reconciliation_plan:
  en: |
    make a reconciliation plan for shop
    dry run for project blog
    what would it take to make media match its compose file?
    what steps would get immich back in line with its compose
    which containers of wiki need recreating
    what would compose up change in monitoring
    Is the running state of shop in sync with the yaml?
    list the steps to repair project gitea, dont run them
    plan to reconcile paperless
    I edited the compose file of blog, what do I need to redo
    what do I have to do to get the arr project healthy
    show a compose dry run for nextcloud
  de: |
    was müsste ich tun, damit media zur compose datei passt
    Probelauf für das Projekt blog
    welche container von wiki muss ich neu erstellen
  es: |
    qué haría falta para que media coincida con su compose
    Simulacro para el proyecto blog
    qué contenedores de wiki hay que recrear
  fr: |
    que faudrait-il pour que media corresponde à son compose
    Simulation pour le projet blog
    quels conteneurs de wiki faut-il recréer
  it: |
    cosa servirebbe per allineare media al suo compose
    Dry run del progetto blog
    quali container di wiki vanno ricreati
  nl: |
    wat is nodig om media gelijk te trekken met de compose
    Proefrun voor project blog
    welke containers van wiki moeten opnieuw worden gemaakt
  pt: |
    o que falta para media bater com o compose
    Simulação para o projeto blog
    quais containers do wiki precisam ser recriados
  ru: |
    что нужно, чтобы media совпал с compose файлом
    Пробный прогон для проекта blog
    какие контейнеры wiki надо пересоздать
config_drift_audit:
  en: |
    is my .env out of date?
    which env vars are missing in shop
    compare .env and .env.example in blog
    has the configuration drifted?
    any unused variables in immich's env file
    did I forget to set an environment variable
    check the dotenv of paperless
    Are there empty values in my .env files?
    config drift in media
    variable is not set warning in compose, which ones
    does the env match the example
    audit my env files
  de: |
    welche umgebungsvariablen fehlen bei immich
    Ist meine .env noch aktuell?
    vergleich .env mit .env.example
  es: |
    qué variables de entorno faltan en immich
    ¿Está desactualizado mi .env?
    compara .env con .env.example
  fr: |
    quelles variables d'environnement manquent dans immich
    Mon .env est-il à jour ?
    compare .env et .env.example
  it: |
    quali variabili d'ambiente mancano in immich
    Il mio .env è aggiornato?
    confronta .env con .env.example
  nl: |
    welke omgevingsvariabelen ontbreken in immich
    Is mijn .env nog actueel?
    vergelijk .env met .env.example
  pt: |
    quais variáveis de ambiente faltam no immich
    Meu .env está desatualizado?
    compara o .env com o .env.example
  ru: |
    каких переменных окружения не хватает в immich
    Мой .env актуален?
    сравни .env и .env.example
make_targets_list:
  en: |
    what make targets does shop have?
    what's in the Makefile of blog
    which make commands are there in api?
    what can I run with make in wiki
    is there a make target for tests in backend
    list makefile targets of infra
    Does the site project have a Makefile?
    make help for dotfiles
    whats the make command to deploy blog
    show the makefile of api
    makefile rules in shop
    I forgot the make targets for scraper
  de: |
    welche make targets hat blog
    Was steht im Makefile von api?
    was kann ich in shop mit make ausführen
  es: |
    qué targets de make tiene blog
    ¿Qué hay en el Makefile de api?
    comandos make de shop
  fr: |
    quelles cibles make a blog
    Que contient le Makefile d'api ?
    commandes make de shop
  it: |
    che target make ha blog
    Cosa c'è nel Makefile di api?
    comandi make di shop
  nl: |
    welke make targets heeft blog
    Wat staat er in de Makefile van api?
    make commando's van shop
  pt: |
    quais targets do make tem o blog
    O que tem no Makefile da api?
    comandos make do shop
  ru: |
    какие цели make есть в blog
    Что в Makefile у api?
    команды make для shop
dockerfile_inspect:
  en: |
    what does the Dockerfile of shop expose?
    which base image does api use
    how many build stages does blog have?
    does the backend dockerfile run as root
    show the dockerfile of scraper
    whats the entrypoint in wiki's Dockerfile
    Is there a healthcheck in the api Dockerfile?
    what is bot built from
    is shop a multi-stage build
    containerfile of worker
    FROM line of the frontend image
    what CMD does the blog image run
  de: |
    welches basis-image nutzt api
    Was steht im Dockerfile von blog?
    wie viele build stages hat shop
  es: |
    qué imagen base usa api
    ¿Qué expone el Dockerfile de blog?
    etapas de build de shop
  fr: |
    quelle image de base utilise api
    Qu'expose le Dockerfile de blog ?
    étapes de build de shop
  it: |
    che immagine base usa api
    Cosa espone il Dockerfile di blog?
    fasi di build di shop
  nl: |
    welke base image gebruikt api
    Wat staat er in de Dockerfile van blog?
    build stages van shop
  pt: |
    qual imagem base a api usa
    O que o Dockerfile do blog expõe?
    estágios de build do shop
  ru: |
    какой базовый образ у api
    Что в Dockerfile у blog?
    стадии сборки shop
prepare_project:
  en: |
    fix that port conflict
    move blog to a free port
    give the wiki project another port
    resolve the port clash between shop and blog
    sort out the ports of immich
    change grafana's port so it stops colliding
    Reassign the conflicting ports in media
    find port conflicts and fix them
    remap blog's ports to unused ones
    get gitea off port 3000, its taken
    prepare the blog project so it can start
    please rewrite the compose file of api to use free ports
  de: |
    behebe den portkonflikt von blog
    Leg wiki bitte auf einen freien Port
    ändere die ports von immich, die kollidieren
    portkonflikte auflösen
  es: |
    arregla el conflicto de puertos de blog
    Mueve wiki a un puerto libre
    cambia los puertos de immich que chocan
  fr: |
    corrige le conflit de ports de blog
    Déplace wiki sur un port libre
    change les ports d'immich qui sont en conflit
  it: |
    risolvi il conflitto di porte di blog
    Sposta wiki su una porta libera
    cambia le porte di immich in conflitto
  nl: |
    los het poortconflict van blog op
    Zet wiki op een vrije poort
    verander de botsende poorten van immich
  pt: |
    resolve o conflito de portas do blog
    Muda o wiki para uma porta livre
    troca as portas do immich que conflitam
  ru: |
    исправь конфликт портов в blog
    Перенеси wiki на свободный порт
    поменяй конфликтующие порты у immich
stacks_list:
  en: |
    which stacks do we have?
    what stacks are configured
    show me the available stacks
    which stack is running right now
    list my docker stacks
    how many stacks are up
    What stacks could I switch to?
    stacks overview
    are any stacks stopped
    whats the active stack
    names of my stacks
    wich stacks exist
  de: |
    welche stacks gibt es
    Welcher Stack läuft gerade?
    liste meiner stacks
  es: |
    qué stacks tengo
    ¿Qué stack está activo ahora?
    lista de stacks configurados
  fr: |
    quelles stacks j'ai
    Quelle stack tourne en ce moment ?
    liste des stacks configurées
  it: |
    che stack ho
    Quale stack è attivo adesso?
    elenco degli stack configurati
  nl: |
    welke stacks heb ik
    Welke stack draait nu?
    lijst van mijn stacks
  pt: |
    quais stacks eu tenho
    Qual stack está rodando agora?
    lista de stacks configuradas
  ru: |
    какие у меня стеки
    Какой стек сейчас запущен?
    список настроенных стеков
stack_inspect:
  en: |
    what does the shop stack consist of?
    which members does the media stack have
    inspect the dev stack please
    whats in my monitoring stack
    which projects belong to stack arr
    what gates are defined for the shop stack
    Describe the staging stack
    is the database part of the blog stack
    details of stack home
    show me the media stack
    how is the gaming stack set up
    contents of the work stack
  de: |
    woraus besteht der media stack
    Welche Projekte gehören zum Stack dev?
    details zum stack shop
  es: |
    de qué se compone el stack media
    ¿Qué proyectos hay en el stack dev?
    detalles del stack shop
  fr: |
    de quoi se compose la stack media
    Quels projets font partie de la stack dev ?
    détails de la stack shop
  it: |
    da cosa è composto lo stack media
    Quali progetti fanno parte dello stack dev?
    dettagli dello stack shop
  nl: |
    waaruit bestaat de media stack
    Welke projecten horen bij stack dev?
    details van stack shop
  pt: |
    do que é feita a stack media
    Quais projetos fazem parte da stack dev?
    detalhes da stack shop
  ru: |
    из чего состоит стек media
    Какие проекты входят в стек dev?
    подробности о стеке shop
stack_boot_order:
  en: |
    in what order does the shop stack boot?
    what starts first in media
    give me the startup sequence of dev
    is there a dependency cycle in shop?
    does the db come up before the api
    which service starts last in immich
    Start order for the monitoring stack
    what has to be up before nextcloud starts
    boot sequence pls
    in which order should I start the containers of blog
    circular depends_on in wiki?
    show the startup stages of arr
  de: |
    in welcher reihenfolge startet der stack media
    Was fährt bei shop zuerst hoch?
    startreihenfolge von dev
  es: |
    en qué orden arranca el stack media
    ¿Qué servicio se inicia primero en shop?
    orden de arranque de dev
  fr: |
    dans quel ordre démarre la stack media
    Quel service démarre en premier dans shop ?
    ordre de démarrage de dev
  it: |
    in che ordine parte lo stack media
    Quale servizio si avvia per primo in shop?
    ordine di avvio di dev
  nl: |
    in welke volgorde start de media stack
    Welke service start als eerste in shop?
    opstartvolgorde van dev
  pt: |
    em que ordem a stack media sobe
    Qual serviço inicia primeiro no shop?
    ordem de inicialização do dev
  ru: |
    в каком порядке запускается стек media
    Какой сервис стартует первым в shop?
    порядок запуска dev
stack_readiness_check:
  en: |
    is the shop stack ready yet?
    run the readiness check for media
    do the health gates of dev pass
    is the monitoring stack fully up
    has the arr stack finished starting
    can I use the staging stack now
    Are all checks green for shop?
    stack health for home
    which gate of blog is failing
    did the dev stack come up ok
    whats the media stack still waiting for
    is my stack healthy
  de: |
    ist der media stack bereit
    Ist der Stack dev schon komplett oben?
    bestehen die health checks von shop
  es: |
    está listo el stack media
    ¿Ya ha terminado de arrancar el stack dev?
    pasan los health checks de shop
  fr: |
    la stack media est prête ?
    La stack dev a-t-elle fini de démarrer ?
    les contrôles de santé de shop passent ?
  it: |
    lo stack media è pronto?
    Lo stack dev ha finito di avviarsi?
    passano gli health check di shop
  nl: |
    is de media stack klaar
    Is stack dev al helemaal opgestart?
    slagen de health checks van shop
  pt: |
    a stack media está pronta
    A stack dev já terminou de subir?
    os health checks do shop passam
  ru: |
    стек media готов?
    Стек dev уже полностью поднялся?
    проходят ли проверки готовности shop
stack_readiness_request_access:
  en: |
    probe the remote gates too
    check the external gates of shop as well
    request access for the readiness probe of media
    test the gates on the other hosts
    run the readiness check including remote machines
    also probe the checks beyond this machine
    Check dev's gates on the NAS too
    full readiness probe of staging, external hosts included
    you may contact the other servers to check the stack
    probe the off-box health checks of home
    do the remote gates of arr pass
    verify the stack's external endpoints
  de: |
    prüf auch die entfernten gates von shop
    Teste die Checks des Stacks auf den anderen Hosts
    bereitschaft von media inklusive externer rechner
  es: |
    comprueba también los gates remotos de shop
    Prueba los checks del stack en los otros hosts
    sondea los gates externos de media
  fr: |
    vérifie aussi les gates distantes de shop
    Teste les contrôles de la stack sur les autres hôtes
    sonde les gates externes de media
  it: |
    controlla anche i gate remoti di shop
    Prova i check dello stack sugli altri host
    sonda i gate esterni di media
  nl: |
    controleer ook de externe gates van shop
    Test de checks van de stack op de andere hosts
    peil de remote gates van media
  pt: |
    verifica também os gates remotos do shop
    Testa os checks da stack nos outros hosts
    sonda os gates externos de media
  ru: |
    проверь и удалённые гейты shop
    Проверь готовность стека на других хостах
    опроси внешние проверки media
stack_switch:
  en: |
    switch to the shop stack now
    stop blog and start the shop stack
    switch stacks from dev to staging
    bring up the media stack instead
    spin up the gaming stack
    swap over to the work stack
    Start the monitoring stack please
    im done with dev, put the home stack on
    fire up stack arr
    change the running stack to blog
    boot the staging stack for me
    take down this stack and launch shop
  de: |
    wechsle zum media stack
    Starte bitte den Stack dev
    von blog auf shop umschalten
    fahr den gaming stack hoch
  es: |
    cambia al stack media
    Arranca el stack dev, por favor
    para blog y levanta el stack shop
  fr: |
    passe à la stack media
    Démarre la stack dev s'il te plaît
    arrête blog et lance la stack shop
  it: |
    passa allo stack media
    Avvia lo stack dev per favore
    ferma blog e tira su lo stack shop
  nl: |
    schakel over naar de media stack
    Start de dev stack alsjeblieft
    stop blog en zet de shop stack aan
  pt: |
    muda para a stack media
    Sobe a stack dev, por favor
    para o blog e inicia a stack shop
  ru: |
    переключись на стек media
    Запусти стек dev, пожалуйста
    останови blog и подними стек shop
none:
  en: |
    which port does the ferry leave from
    is port wine sweet?
    how big is a shipping container?
    what container is best for freezing soup
    turn up the volume
    how do I grow my professional network?
    what is the hiring process like
    what's a good tech stack for a startup?
    my project at work is late
    I want to restart my diet
    the USB port on my laptop is loose
    how do I resolve a conflict at work?
    what is docker?
    explain the difference between tcp and udp
    is jellyfin better than plex
    write a dockerfile for a flask app
    how do I install nextcloud
    port this function to Rust
    what is continental drift?
    how do I stack firewood
    is the shop open today
    whats up
    I have a bad memory for names
    what is the default port of postgres
  de: |
    wie groß ist ein schiffscontainer
    Was ist eigentlich Kubernetes?
    mein projekt in der schule ist morgen fällig
    wie läuft's bei dir
  es: |
    de qué puerto sale el ferry
    ¿Qué es un contenedor de Docker?
    quiero reiniciar mi vida
  fr: |
    quel est le plus grand port de France
    C'est quoi un reverse proxy ?
    monte le volume de la musique
  it: |
    chiudi la porta di casa
    Come funziona Docker?
    quanto dura un processo civile
  nl: |
    wanneer wordt de container geleegd
    Wat is beter, Plex of Jellyfin?
    hoe bouw ik een netwerk op als zzp'er
  pt: |
    a porta da cozinha está aberta
    O que é Docker Compose?
    como funciona o processo seletivo
  ru: |
    из какого порта уходит паром
    Что такое Docker?
    как начать жизнь заново
