# The words that the filter knows, by language and by what they stand for. It is model-written.
# Grammar has to be listed. For kinds and statuses a word or two will do: their other forms are
# found by spelling, and other words for them by the sentence model.
en:
  not: >-
    not, no, non, never, neither, none, nobody, nothing, without, except, excluding, exclude,
    leave out, ignore, ignoring, skip, hide,
    besides, minus, other than, apart from, aside from, isn't, aren't, doesn't, don't, won't,
    hasn't, haven't, wasn't, weren't, can't, didn't
  but: but
  or: or, nor
  and: and, plus, as well as
  at: "on, at"
  to: to, through
  between: between
  above: above, over, higher than, greater than, more than
  below: below, under, lower than, less than
  named: named, called
  pid: pid
  filler: >-
    anything, everything, something, every, belong, bound, containing, currently, display, docker,
    expose, publish, filter, find, get, give, list, look, machine, server, match, please, related,
    resources, right, search, see, show, stuff, things, tcp, udp, want, what's, who's, whose, one,
    ones, version, still, thanks, could, would, tell, need, longer, anymore, status, state
  project: project, repo
  service: service
  container: container
  image: image
  volume: volume
  network: network
  port: port
  process: process, program, procs
  running: running, up, active, started, alive, live, online, runs, run
  stopped: stopped, down, exited, dead, inactive, off, offline
  healthy: healthy
  unhealthy: unhealthy
  restarting: restarting
  paused: paused
  broken: broken, failed, failing, crashed, errors, problems
  listening: listening, listen, open
  conflict: conflict, conflicting, clashing
  missing: missing
  unused: unused, dangling, orphaned
  used: used, use, uses, using
de:
  {not: "nicht, kein, keine, ohne, außer, weder", but: aber, or: oder, and: und, at: auf, to: bis,
   between: zwischen, above: über, below: unter, named: namens, port: port, process: prozess,
   service: dienst, network: netzwerk, running: "läuft, laufen, laufende", stopped: gestoppt,
   used: benutzt, unused: unbenutzt, filler: "zeig, zeige, bitte, gerade, mehr"}
es:
  {not: "no, sin, excepto, salvo, menos, ni", but: pero, or: o, and: y, at: en, to: "a, al, hasta",
   between: entre, above: "encima de, encima del", below: "debajo de, debajo del", named: llamado,
   port: puerto, container: contenedor, network: "red, redes", image: imagen,
   running: "funcionando, ejecución, marcha", stopped: parado, used: "uso, usa, usar", filler: muestra}
fr:
  {not: "pas, non, sans, sauf, ni, plus", but: mais, or: ou, and: et, at: sur, to: à,
   between: entre, above: au-dessus, below: "dessous, au-dessous", named: nommé, port: port,
   container: conteneur, network: "réseau, réseaux", running: "tourne, tournent, exécution, marche",
   stopped: arrêté, used: utilisé, unused: inutilisé, filler: "montre, tous, cours, quels"}
it:
  {not: "non, senza, tranne, eccetto, né", but: ma, or: o, and: e, at: "su, sulla", to: "a, alla",
   between: "tra, fra", above: sopra, below: sotto, named: chiamato, port: "porta, porte",
   network: "rete, reti", image: immagine, running: "esecuzione, gira", stopped: fermo,
   used: "uso, usa, usato", unused: inutilizzato, filler: "mostra, quali"}
nl:
  {not: "niet, geen, zonder, behalve, noch", but: maar, or: of, and: en, at: op, to: tot,
   between: tussen, above: boven, below: onder, named: genaamd, port: "poort, poorten",
   network: netwerk, running: "draait, draaien, draaiende", stopped: gestopt, used: gebruikt,
   unused: ongebruikt, filler: "toon, welke, alle"}
pt:
  {not: "não, sem, exceto, menos, nem", but: mas, or: ou, and: e, at: "na, no", to: "a, até",
   between: entre, above: acima, below: abaixo, named: chamado, port: porta, container: contêiner,
   network: "rede, redes", image: imagem, running: "rodando, execução", stopped: parado,
   used: "uso, usa, usado", filler: "mostra, quais"}
ru:
  {not: "не, нет, без, кроме, ни", but: но, or: или, and: и, at: на, to: "до, по", between: между,
   above: выше, below: ниже, named: именем, port: порт, container: контейнер, process: процесс,
   network: "сеть, сети", image: образ, volume: "том, тома", running: "работает, запущен",
   stopped: остановлен, used: используется, unused: неиспользуемый, filler: "покажи, какие"}
