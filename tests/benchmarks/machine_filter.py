"""Scores the machine filter on hard wordings, against a made-up machine.

    python -m tests.benchmarks.machine_filter [tuning|held-out]

The wordings and their right results are model-written. The held-out ones were written
after the filter, which was not changed for them.
"""

import sys
from pathlib import Path

import platformdirs

from adapters.embedding.model import Embedder
from adapters.toolkits.infrastructure.graph import Node
from adapters.toolkits.infrastructure.search.glossary import Glossary
from adapters.toolkits.infrastructure.search.matching import search
from adapters.toolkits.infrastructure.search.reading import read_query


def _node(kind, name, statuses, detail="", ports=(), inner=()):
    status, *also = statuses.split()
    key = f"{name}/tcp" if kind == "port" else name
    ports = [int(name)] if kind == "port" else ports
    return Node(f"{kind}:{key}", kind, name, status, detail, set(ports), set(inner), set(also))


UP = "Up 2 hours"
NODES = [
    _node(
        "container",
        "shop-db-1",
        "running healthy listening",
        f"postgres:17, {UP} (healthy)",
        [5432],
        [5432],
    ),
    _node("container", "old-db", "stopped broken", "postgres:15, Exited (1) 17 minutes ago"),
    _node(
        "container",
        "cache",
        "unhealthy running broken listening",
        f"redis:7, {UP} (unhealthy)",
        [6379],
        [6379],
    ),
    _node(
        "container",
        "media-jellyfin-1",
        "running listening",
        f"jellyfin/jellyfin:10.9, {UP}",
        [8096],
        [8096],
    ),
    _node("container", "media-sonarr-1", "stopped", "linuxserver/sonarr:4, Exited (0) 3 days ago"),
    _node(
        "container",
        "proxy",
        "running healthy listening",
        f"nginx:1.27, {UP} (healthy)",
        [80, 443],
        [80, 443],
    ),
    _node(
        "container", "nextcloud", "restarting broken", "nextcloud:29, Restarting (1) 3 seconds ago"
    ),
    _node(
        "container",
        "pihole",
        "paused listening",
        f"pihole/pihole:latest, {UP} (Paused)",
        [8053],
        [80],
    ),
    _node("project", "shop", "running", "1 service: db", [5432]),
    _node("project", "media", "running", "2 services: jellyfin, sonarr", [8096, 8989]),
    _node("project", "blog", "missing", "1 service: ghost", [2368]),
    _node("service", "shop/db", "running healthy", "postgres:17", [5432], [5432]),
    _node("service", "media/jellyfin", "running", "jellyfin/jellyfin:10.9", [8096], [8096]),
    _node("service", "media/sonarr", "stopped", "linuxserver/sonarr:4", [8989], [8989]),
    _node("service", "blog/ghost", "missing", "ghost:5", [2368], [2368]),
    *(_node("image", name, "used", "120 MB") for name in ("postgres:17", "postgres:15", "redis:7")),
    _node("image", "node:18", "unused", "170 MB"),
    _node("volume", "shop_data", "used", "driver local"),
    _node("volume", "backup_2023", "unused", "driver local"),
    _node("network", "shop_default", "used", "driver bridge"),
    _node("network", "legacy", "unused", "driver bridge"),
    _node("process", "sshd", "running listening", "/usr/sbin/sshd -D", [22]),
    _node(
        "process",
        "python3",
        "running listening",
        "python3 -m http.server 8000 --directory the files",
        [8000],
    ),
    _node("process", "cron", "running", "/usr/sbin/cron -f"),
    _node("port", "22", "listening", "sshd (pid 700)"),
    *(_node("port", port, "listening", "container proxy") for port in ("80", "443")),
    _node("port", "5432", "listening", "container shop-db-1"),
    _node("port", "6379", "listening", "container cache"),
    _node("port", "8000", "listening", "python3 (pid 900)"),
    _node("port", "8053", "listening", "container pihole"),
    _node("port", "8096", "listening", "container media-jellyfin-1"),
    _node("port", "8989", "declared", "media/sonarr"),
    _node("port", "2368", "declared", "blog/ghost"),
]

RUNNING = "shop-db-1 cache media-jellyfin-1 proxy"
STOPPED = "old-db media-sonarr-1"
NOT_RUNNING = f"{STOPPED} nextcloud pihole"
BROKEN = "old-db cache nextcloud"
NO_POSTGRES = "cache media-jellyfin-1 media-sonarr-1 proxy nextcloud pihole"
# The names of all that must match. "!" stands for "nothing is called that", and "?" for a
# query that must be reported as not understood.
TUNING = {
    "containers not running": NOT_RUNNING,
    "which containers aren't running right now?": NOT_RUNNING,
    "containers that arent up": NOT_RUNNING,
    "containers that are no longer running": NOT_RUNNING,
    "show me containers which are not currently running": NOT_RUNNING,
    "any container that isn't stopped": f"{RUNNING} nextcloud pihole",
    "what containers are down": STOPPED,
    "non-running postgres containers": "old-db",
    "not running postgres containers": "old-db",
    "running containers that are not healthy": "cache media-jellyfin-1",
    "containers that are neither running nor paused": f"{STOPPED} nextcloud",
    "all containers except postgres": NO_POSTGRES,
    "containers except redis and nginx that are running": "shop-db-1 media-jellyfin-1",
    "running containers without redis": "shop-db-1 media-jellyfin-1 proxy",
    "every container but the postgres ones": NO_POSTGRES,
    "containers other than postgres": NO_POSTGRES,
    "running containers apart from the proxy": "shop-db-1 cache media-jellyfin-1",
    "postgres containers but not the old one": "shop-db-1",
    "postgres but no images or services": "shop-db-1 old-db",
    "running containers not on port 5432": "cache media-jellyfin-1 proxy",
    "volumes that are not in use": "backup_2023",
    "images nobody uses": "node:18",
    "volumes in use": "shop_data",
    "networks that aren't being used by anything": "legacy",
    "redis or nginx containers": "cache proxy",
    "stopped or paused containers": f"{STOPPED} pihole",
    "unused images and volumes": "node:18 backup_2023",
    "stopped containers or unused volumes": f"{STOPPED} backup_2023",
    "containers on 80 or 6379": "proxy pihole cache",
    "running but unhealthy containers": "cache",
    "postgres 17": "shop-db-1 shop/db postgres:17",
    "postgres 15 containers": "old-db",
    "containers with postgres version 17": "shop-db-1",
    "postgres:15 image": "postgres:15",
    "nginx 1.27 container": "proxy",
    "redis v7 containers": "cache",
    "postgres containers that are not 17": "old-db",
    "postgres 16": "!",
    "postgres container 5432": "shop-db-1",
    "backup 2023": "backup_2023",
    "whats hogging 8000": "python3 8000",
    "who the hell is sitting on port 22": "sshd 22",
    "is anything bound to localhost:6379?": "cache 6379",
    "ports 8000-8100": "8000 8053 8096",
    "containers with ports between 5000 and 7000": "shop-db-1 cache",
    "listening ports above 8000": "8053 8096",
    "ports below 1024": "22 80 443",
    "processes on ports from 1 to 100": "sshd",
    "open ports except 80 and 443": "22 5432 6379 8000 8053 8096",
    "hey could you quickly give me the stopped containers, thanks": STOPPED,
    "i was wondering whether any volumes are just lying around unused": "backup_2023",
    "anything jellyfin related, containers only": "media-jellyfin-1",
    "containers that crashed": BROKEN,
    "which containers are having problems": BROKEN,
    "halted containers": STOPPED,
    "suspended containers": "pihole",
    "leftover images": "node:18",
    "services in the media project": "media/jellyfin media/sonarr",
    "runing contianers": RUNNING,
    "stoped containers": STOPPED,
    "jelyfin container": "media-jellyfin-1",
    "postgress containers": "shop-db-1 old-db",
    "unhelthy containrs": "cache",
    "unused volums": "backup_2023",
    "grafana": "!",
    "running mongodb containers": "!",
    "is vaultwarden up": "!",
    "containers named billing": "!",
    "make it prettier": "?",
    "what happened yesterday": "?",
    "welche Container laufen nicht": NOT_RUNNING,
    "gestoppte Container": STOPPED,
    "alle Container außer postgres": NO_POSTGRES,
    "ungenutzte Netzwerke": "legacy",
    "contenedores detenidos": STOPPED,
    "¿qué contenedores no están funcionando?": NOT_RUNNING,
    "imágenes sin usar": "node:18",
    "conteneurs arrêtés": STOPPED,
    "les conteneurs qui ne tournent pas": NOT_RUNNING,
    "tous les conteneurs sauf postgres": NO_POSTGRES,
    "container in esecuzione": RUNNING,
    "processi sulla porta 22": "sshd",
    "welke containers draaien niet": NOT_RUNNING,
    "ongebruikte volumes": "backup_2023",
    "contêineres parados": STOPPED,
    "portas entre 8000 e 8100": "8000 8053 8096",
    "остановленные контейнеры": STOPPED,
    "контейнеры кроме postgres": NO_POSTGRES,
    "какие контейнеры не работают": NOT_RUNNING,
    "что на порту 8000": "python3 8000",
    "anything postgres that isnt up, containers only": "old-db",
    "containers that have died": BROKEN,
    "which of my containers failed to start": BROKEN,
    "leave out jellyfin, which containers are running": "shop-db-1 cache proxy",
    "running containers, ignoring nginx": "shop-db-1 cache media-jellyfin-1",
    "containers with no open ports": f"{STOPPED} nextcloud",
    "not paused, not stopped containers": f"{RUNNING} nextcloud",
    "services that are not running or healthy": "media/sonarr blog/ghost",
    "is the redis container unhealthy or restarting?": "cache",
    "projects that are not up": "blog",
    "images that no container uses": "node:18",
    "volumes I could delete because nothing uses them": "backup_2023",
    "nextcloud 29": "nextcloud",
    "jellyfin 10.9 service": "media/jellyfin",
    "sonarr 4 containers that are down": "media-sonarr-1",
    "redis 6": "!",
    "procceses listning on 22": "sshd",
    "containers in the range 8000 to 9000": "media-jellyfin-1 pihole",
    "ports higher than 8050 that are listening": "8053 8096",
    "ugh what on earth grabbed 8053 again": "pihole 8053",
    "nextclod container": "nextcloud",
    "do I have a portainer container": "!",
    "how is the weather": "?",
    "laufende Container ohne redis": "shop-db-1 media-jellyfin-1 proxy",
    "welcher Prozess belegt Port 8000": "python3",
    "volúmenes que no se usan": "backup_2023",
    "contenedores en marcha menos nginx": "shop-db-1 cache media-jellyfin-1",
    "quels conteneurs ne sont pas en marche": NOT_RUNNING,
    "immagini non utilizzate": "node:18",
    "gestopte containers behalve postgres": "media-sonarr-1",
    "containers que não estão rodando": NOT_RUNNING,
    "неиспользуемые сети": "legacy",
    "порты выше 8000": "8053 8096 8989",
}
HELD_OUT = {
    "gimme containers that aint running": NOT_RUNNING,
    "containers which stopped working": BROKEN,
    "everything running except processes, projects and services": RUNNING,
    "healthy containers besides the proxy": "shop-db-1",
    "containers that don't use postgres and aren't stopped": (
        "cache media-jellyfin-1 proxy nextcloud pihole"
    ),
    "are any of the media containers down": "media-sonarr-1",
    "services without sonarr or ghost": "shop/db media/jellyfin",
    "processes that aren't listening": "cron",
    "networks not attached to anything": "legacy",
    "paused containers or running processes": "pihole sshd python3 cron",
    "containers that keep restarting": "nextcloud",
    "which postgres image is version 15": "postgres:15",
    "ghost 5": "blog/ghost",
    "node 18 images": "node:18",
    "jellyfin 11": "!",
    "which container answers on 443?": "proxy",
    "containers using a port under 1000": "proxy pihole",
    "ports 20 - 100": "22 80",
    "containers not on 80, 443 or 5432": "old-db cache media-jellyfin-1 media-sonarr-1 nextcloud",
    "sorry to bother you but which services are stopped": "media/sonarr",
    "helthy contaners": "shop-db-1 proxy",
    "sonar container": "media-sonarr-1",
    "where is my traefik": "!",
    "tell me a joke": "?",
    "Container, die nicht gesund sind": f"cache media-jellyfin-1 {NOT_RUNNING}",
    "Ports zwischen 5000 und 7000": "5432 6379",
    "servicios parados": "media/sonarr",
    "contenedores sin postgres ni redis": "media-jellyfin-1 media-sonarr-1 proxy nextcloud pihole",
    "images inutilisees": "node:18",
    "quali container non sono attivi": NOT_RUNNING,
    "wat luistert op poort 6379": "cache 6379",
    "redes não usadas": "legacy",
    "запущенные контейнеры без redis": "shop-db-1 media-jellyfin-1 proxy",
}
CASES = {"tuning": TUNING, "held-out": HELD_OUT}


def is_right(found, expected):
    if expected == "!":
        return not found.nodes and bool(found.plan.unknown_names)
    if expected == "?":
        return bool(found.nodes and found.plan.not_understood)
    return sorted(node.name for node in found.nodes) == sorted(expected.split())


def main(name="tuning"):
    glossary = Glossary(Embedder(Path(platformdirs.user_cache_dir("sordino"))).embed)
    right = 0
    for query, expected in (queries := CASES[name]).items():
        found = search(read_query(query, NODES, glossary), NODES)
        right += (is_good := is_right(found, expected))
        if not is_good:
            print(f"wrong: {query}\n  {found.plan.model_dump(exclude_defaults=True)}")
    print(f"{name}: {right} of {len(queries)} right")


if __name__ == "__main__":
    main(*sys.argv[1:])
