"""The Docker Engine API on a Unix socket of its own, for the real SDK to talk to."""

import hashlib
import json
import re
import shutil
import struct
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingUnixStreamServer
from urllib.parse import parse_qs, urlsplit


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass
class FakeContainer:
    name: str
    image: str = "alpine:3"
    state: str = "running"
    health: str = ""
    exit_code: int = 0
    ports: dict = field(default_factory=dict)
    """A port of the host, to the container's."""
    labels: dict = field(default_factory=dict)
    env: list = field(default_factory=list)
    command: list = field(default_factory=lambda: ["sh"])
    volumes: list = field(default_factory=list)
    network: str = "bridge"
    log: list = field(default_factory=list)
    refusal: str = ""
    """Why it cannot be started."""
    on_start: Callable = lambda container: None
    generation: int = 0

    @property
    def id(self):
        return _digest(f"{self.name}{self.generation}")

    def row(self):
        health = {"": "", "starting": " (health: starting)"}.get(self.health, f" ({self.health})")
        statuses = {
            "running": f"Up 2 hours{health}",
            "exited": f"Exited ({self.exit_code}) 5 minutes ago",
            "restarting": f"Restarting ({self.exit_code}) 3 seconds ago",
        }
        ports = [
            {"IP": address, "PrivatePort": own, "PublicPort": host, "Type": "tcp"}
            for host, own in self.ports.items()
            for address in ("0.0.0.0", "::")
        ]
        return {
            "Id": self.id,
            "Names": [f"/{self.name}"],
            "Image": self.image,
            "ImageID": f"sha256:{_digest(self.image)}",
            "Command": " ".join(self.command),
            "State": self.state,
            "Status": statuses.get(self.state, self.state.title()),
            "Labels": self.labels,
            "Ports": [*ports, {"PrivatePort": 9, "Type": "tcp"}] if self.state == "running" else [],
            "Mounts": [
                {"Type": "volume", "Name": name, "Destination": "/data"} for name in self.volumes
            ],
            "NetworkSettings": {"Networks": {self.network: {"IPAddress": "172.18.0.2"}}},
        }

    def inspected(self):
        return {
            "Id": self.id,
            "Name": f"/{self.name}",
            "Path": self.command[0],
            "Args": self.command[1:],
            "RestartCount": 0,
            "State": {"Status": self.state, "ExitCode": self.exit_code, "Error": ""},
            "Config": {"Env": self.env or None, "Labels": self.labels, "Tty": False},
            "HostConfig": {"RestartPolicy": {"Name": "unless-stopped"}},
            "Mounts": self.row()["Mounts"],
        }


class FakeDocker:
    """Serves while it is entered."""

    def __init__(self):
        self.containers = {}
        self.volumes, self.images = [], []
        """Besides those that containers use."""
        self.requests, self.actions = [], []
        # Not a test's own folder: the path of a socket holds about 100 characters.
        self._folder = tempfile.mkdtemp(prefix="engine-")
        self._server = ThreadingUnixStreamServer(f"{self._folder}/docker.sock", _Handler)
        self._server.daemon_threads, self._server.fake = True, self
        self.url = f"unix://{self._folder}/docker.sock"

    def add(self, name, **about):
        self.containers[name] = FakeContainer(name, **about)
        return self.containers[name]

    def compose(self, folder, service, **about):
        """A container as Compose would have made it."""
        own = {"project": folder.name, "service": service, "project.working_dir": str(folder)}
        labels = {f"com.docker.compose.{key}": value for key, value in own.items()}
        about = {"labels": labels, "network": f"{folder.name}_default"} | about
        return self.add(f"{folder.name}-{service}-1", **about)

    def running(self):
        return {name for name, one in self.containers.items() if one.state == "running"}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        shutil.rmtree(self._folder)

    def answer(self, method, path, query):
        containers = list(self.containers.values())
        match method, path.strip("/").split("/"):
            case "GET", ["version"]:
                return 200, {"Version": "28.0.0", "ApiVersion": "1.48"}
            case "GET", ["containers", "json"]:
                everything = query["all"] == ["1"]
                return 200, [c.row() for c in containers if everything or c.state == "running"]
            case "GET", ["images", "json"]:
                tags = {*self.images, *(c.image for c in containers)}
                rows = ({"Id": f"sha256:{_digest(t)}", "RepoTags": [t]} for t in sorted(tags))
                return 200, [row | {"Size": 80_000_000} for row in rows]
            case "GET", ["volumes"]:
                names = {*self.volumes, *(name for c in containers for name in c.volumes)}
                return 200, {"Volumes": [_volume(name) for name in sorted(names)] or None}
            case "GET", ["networks"]:
                about = {"Driver": "bridge", "IPAM": {"Config": [{"Subnet": "172.18.0.0/16"}]}}
                return 200, [{"Name": name} | about for name in {c.network for c in containers}]
            case _, ["containers", wanted, action]:
                for container in containers:
                    if wanted in (container.id, container.name):
                        return self._act(container, method, action, query)
                return 404, {"message": f"No such container: {wanted}"}
        return 404, {"message": "page not found"}

    def _act(self, container, method, action, query):
        if (method, action) == ("GET", "json"):
            return 200, container.inspected()
        if (method, action) == ("GET", "logs"):
            lines = [f"{line}\n".encode() for line in container.log[-int(query["tail"][0]) :]]
            return 200, b"".join(struct.pack(">BxxxL", 1, len(line)) + line for line in lines)
        if method != "POST" or action not in ("start", "stop", "restart", "unpause"):
            return 404, {"message": "page not found"}
        if action != "stop" and container.refusal:
            return 500, {"message": container.refusal}
        state = "exited" if action == "stop" else "running"
        if action != "restart" and container.state == state:
            return 304, b""
        self.actions.append(f"{action} {container.name}")
        container.state = state
        if action != "stop":
            container.on_start(container)
        return 204, b""


def _volume(name):
    return {
        "Name": name,
        "Driver": "local",
        "Mountpoint": f"/var/lib/docker/volumes/{name}/_data",
        "Options": {"o": "username=backup,password=share-secret"},
    }


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        url = urlsplit(self.path)
        path = re.sub(r"^/v[\d.]+/", "/", url.path)
        self.server.fake.requests.append(f"{self.command} {path}")
        status, answer = self.server.fake.answer(self.command, path, parse_qs(url.query))
        content = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if content:
            self.wfile.write(content)

    do_POST = do_GET
