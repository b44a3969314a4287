"""Sordino as its users run it: processes of the installed command, in a folder of their own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx2
import socketio

from tests.servers import eventually, free_port

# Another installation's command can be put to the same tests.
COMMAND = os.environ.get("SORDINO_TESTS_COMMAND") or str(Path(sys.executable).with_name("sordino"))
API_KEY = "operator-key-of-the-tests"
N8N_TOKEN = "workflow-token-of-the-tests"
WEBHOOK = "/v1/integrations/n8n/webhook"

# What downloads and Windows need. No setting of the developer's own gets through.
_INHERITED = (
    "PATH",
    "HOME",
    "HF_",
    "SSL_",
    "XDG_CACHE",
    "SYSTEMROOT",
    "LOCALAPPDATA",
    "USERPROFILE",
)


def parcel_tool(service, **overrides):
    return {
        "name": "parcel_status",
        "description": "Look up where a customer's parcel is.",
        "url": f"{service.url}/parcel",
        "parameters": {
            "type": "object",
            "properties": {"email": {"type": "string"}},
            "required": ["email"],
        },
        "tier": "open",
        "reach": "local",
        "role": "member",
    } | overrides


def refund_tool(service):
    about = {"description": "Refund a customer.", "keywords": ["refund"]}
    return parcel_tool(
        service, name="refund", url=f"{service.url}/refund", tier="critical", **about
    )


class Process:
    def __init__(self, popen, log):
        self.popen, self._log = popen, log

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_until_ready(self, seconds=240):
        eventually(lambda: "is ready" in self.output or self.popen.poll() is not None, seconds)
        assert self.popen.poll() is None, self.output
        return self

    def stop(self):
        self.popen.terminate()
        return self.popen.wait(30)

    def kill(self):
        self.popen.kill()
        self.popen.wait()


class Deployment:
    def __init__(self, folder, model, launcher=None):
        self._launcher = launcher or [COMMAND]
        self.folder, self.home = folder, folder / "home"
        self.processes = []
        self.settings = {
            "SORDINO_HOME": str(self.home),
            "SORDINO_PORT": str(free_port()),
            "SORDINO_API_KEY": API_KEY,
            "N8N_SERVICE_TOKEN": N8N_TOKEN,
            "LLM_BASE_URL": f"{model.url}/v1",
            "PII_NAMES": "rules",
            "DOCKER_HOST": f"unix://{folder}/no-engine.sock",
        }
        self.url = f"http://127.0.0.1:{self.settings['SORDINO_PORT']}"
        self.http = httpx2.Client(
            base_url=self.url, headers=bearer(API_KEY), timeout=200, trust_env=False
        )

    def configure(self, **sections):
        (self.folder / "sordino.yaml").write_text(json.dumps(sections), encoding="utf-8")

    def _options(self, overrides):
        inherited = {k: v for k, v in os.environ.items() if k.startswith(_INHERITED)}
        settings = {k: str(v) for k, v in (self.settings | overrides).items() if v is not None}
        return {"cwd": self.folder, "env": inherited | settings}

    def spawn(self, command, **overrides):
        log = self.folder / f"{command}-{len(self.processes)}.log"
        with log.open("wb") as output:
            popen = subprocess.Popen(
                [*self._launcher, command], stdout=output, stderr=output, **self._options(overrides)
            )
        self.processes.append(process := Process(popen, log))
        return process

    def start(self, *commands, **overrides):
        started = [self.spawn(command, **overrides) for command in commands]
        return [process.wait_until_ready() for process in started]

    def run(self, *arguments, stdin="", **overrides):
        return subprocess.run(
            [*self._launcher, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=200,
            check=False,
            **self._options(overrides),
        )

    def chat(self, text, **fields):
        return self.http.post("/v1/chat", json={"text": text, **fields})

    def say(self, text, **fields):
        response = self.chat(text, **fields)
        assert response.status_code == 200, response.text
        return response.json()["response"]

    def webhook(self, text, **fields):
        return self.http.post(WEBHOOK, json={"text": text, **fields}, headers=bearer(N8N_TOKEN))

    def stream(self, text, **fields):
        response = self.http.post("/api/v1/agent/query/stream", json={"message": text, **fields})
        return [json.loads(line) for line in response.text.splitlines()]

    def finished(self, run_id):
        def look():
            run = self.http.get(f"/v1/runs/{run_id}").json()
            return run["status"] in ("done", "failed", "cancelled") and run

        return eventually(look)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        for process in self.processes:
            process.kill()
            print(process.output[-3000:])


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Socket:
    """A Socket.IO client that collects what it is sent."""

    def __init__(self):
        self.client = socketio.AsyncClient(reconnection=False)
        self.events, self.responses = [], []
        self.client.on("chat_event", self.events.append)
        self.client.on("chat_response", self.responses.append)

    async def connect(self, url, **auth):
        await self.client.connect(url, auth=auth, transports=["websocket"], wait_timeout=30)
        return self

    async def send(self, text, **fields):
        return await self.client.call("chat_message", {"text": text, **fields})


def shown(frames):
    """The answer as a client that follows the frames would display it."""
    text = ""
    for frame in frames:
        text = "" if frame["type"] == "message_reset" else text + frame.get("delta", "")
    return text
