"""Runs the workflows of docs/n8n in a real n8n, against a real Sordino with a scripted model.

    python -m tests.n8n_workflows FOLDER

FOLDER holds n8n's node_modules, and Node.js 24 must be on the PATH: see docs/n8n.md.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx2

from tests.e2e.deployment import N8N_TOKEN, Deployment
from tests.fakes.model_server import FakeModelServer, Reply, echo
from tests.fakes.service import FakeService
from tests.servers import eventually, free_port
from tests.walkthroughs import section

EXAMPLES = Path(__file__).parents[1] / "docs" / "n8n"
DEFAULT_URL = "http://127.0.0.1:8080"
OWNER = {"email": "owner@example.com", "firstName": "A", "lastName": "B", "password": "Example-123"}
_SWITCHED_OFF = (
    "DIAGNOSTICS",
    "VERSION_NOTIFICATIONS",
    "VERSION_NOTIFICATIONS_WHATS_NEW",
    "TEMPLATES",
    "DYNAMIC_BANNERS",
    "LICENSE_AUTO_RENEW",
    "COMMUNITY_PACKAGES",
)


class N8n:
    """On loopback, with all that would call outside switched off."""

    def __init__(self, installation, folder):
        self._folder, port = folder, free_port()
        self.url = f"http://127.0.0.1:{port}"
        self._command = ["node", str(installation / "node_modules/n8n/bin/n8n")]
        self._environment = {f"N8N_{name}_ENABLED": "false" for name in _SWITCHED_OFF} | {
            "PATH": os.environ["PATH"],
            "N8N_USER_FOLDER": str(folder),
            "N8N_LISTEN_ADDRESS": "127.0.0.1",
            "N8N_PORT": str(port),
            "N8N_RUNNERS_BROKER_PORT": str(free_port()),
            "N8N_SECURE_COOKIE": "false",
            "N8N_DISABLED_MODULES": "mcp-registry,community-packages,instance-ai,otel",
            "WEBHOOK_URL": f"{self.url}/",
        }
        self._http = httpx2.Client(base_url=self.url, timeout=120, trust_env=False)

    def load(self, kind, items):
        (file := self._folder / f"{kind}.json").write_text(json.dumps(items), encoding="utf-8")
        command = [*self._command, f"import:{kind}", f"--input={file}"]
        subprocess.run(command, env=self._environment, stdout=subprocess.DEVNULL, check=True)

    @contextmanager
    def serving(self):
        with subprocess.Popen([*self._command, "start"], env=self._environment) as process:
            try:
                eventually(lambda: process.poll() is not None or self._is_ready(), 600)
                self._rest("POST", "/owner/setup", json=OWNER)
                yield
            finally:
                process.terminate()

    def _is_ready(self):
        try:
            return self._http.get("/healthz/readiness").is_success
        except httpx2.TransportError:
            return False

    def _rest(self, method, path, **options):
        response = self._http.request(method, f"/rest{path}", **options)
        assert response.is_success, response.text
        return response.json()["data"]

    def execute(self, workflow):
        """As the editor's button does."""
        body = {"triggerToStartFrom": {"name": "Start"}}
        return self._rest("POST", f"/workflows/{workflow['id']}/run", json=body)["executionId"]

    def items(self, execution, status="success"):
        """What each node put out, once the execution has that status."""

        def look():
            found = self._rest("GET", f"/executions/{execution}")
            return found["status"] in (status, "error", "crashed") and found

        found = eventually(look, 180)
        result = _unflattened(json.loads(found["data"]))["resultData"]
        assert found["status"] == status, result.get("error")
        return {
            node: [item["json"] for branch in runs[-1]["data"].get("main", ()) for item in branch]
            for node, runs in result["runData"].items()
        }


def _unflattened(table):
    """n8n stores an execution as a table, in which a string is the index of another entry."""

    def entry(value):
        if isinstance(value, dict):
            return {key: field(item) for key, item in value.items()}
        return list(map(field, value)) if isinstance(value, list) else value

    def field(value):
        return entry(table[int(value)]) if isinstance(value, str) else value

    return entry(table[0])


def triage(n8n, workflow, sordino, model, service):
    faults = [Reply("Not now.", status=400)]

    def respond(body):
        is_urgent = "Charged twice" in body["messages"][-1]["content"]
        if faults and not is_urgent:
            return faults.pop()
        fields = {"summary": "A wish.", "category": "other", "reply_to": "[EMAIL_1]"}
        return Reply(json.dumps(fields | {"urgent": is_urgent}))

    model.respond = respond
    items = n8n.items(n8n.execute(workflow))

    assert [item["output"]["reply_to"] for item in items["Today"]] == ["mara@example.dk"]
    assert [item["output"]["reply_to"] for item in items["Later"]] == ["tom@example.de"]
    # One item failed, so n8n sent both again.
    asked = ["Charged twice" in json.dumps(request) for request in model.requests]
    assert sorted(asked) == [False, False, True]
    return (
        "two e-mails sorted; n8n's retry of the node asked the model only for the one that failed"
    )


def mask(n8n, workflow, sordino, model, service):
    items = n8n.items(n8n.execute(workflow))

    assert items["Any other node"][0]["draft"].endswith("[PHONE_1], or write to [EMAIL_1].")
    assert items["Unmask"][0]["text"].endswith(items["Sample ticket"][0]["text"])
    assert model.requests == []
    return "the node in between saw placeholders, and the values came back"


def approval(n8n, workflow, sordino, model, service):
    model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("Refunded [EMAIL_1]."))

    n8n.items(execution := n8n.execute(workflow), "waiting")
    (card,) = eventually(lambda: sordino.http.get("/v1/approvals").json()["approvals"])
    assert service.received == []
    sordino.http.post(f"/v1/approvals/{card['id']}", json={"decision": "approve"})

    assert n8n.items(execution)["Outcome"][0]["answer"] == "Refunded mara@example.dk."
    assert [call.json for call in service.received] == [{"email": "mara@example.dk"}]
    return "waited, and went on after the approval; the tool ran once"


def as_model(n8n, workflow, sordino, model, service):
    items = n8n.items(n8n.execute(workflow))

    assert items["Chain"] == [{"text": "echo: Write a short greeting to mara@example.dk."}]
    assert model.requests[0]["messages"][0]["content"].endswith("Be polite.")
    return "the OpenAI Chat Model node got a restored answer"


CHECKS = {"triage": triage, "mask": mask, "approval": approval, "model": as_model}


def documented_tools(service):
    (declared,) = section("n8n.md", "A refund with an approval").blocks("yaml")
    return declared.replace("http://127.0.0.1:9000", service.url)


def credentials(url):
    as_openai = {"apiKey": N8N_TOKEN, "url": f"{url}/v1"}
    return [
        {"id": "token", "name": "Sordino", "type": "httpBearerAuth", "data": {"token": N8N_TOKEN}},
        {"id": "model", "name": "Sordino as a model", "type": "openAiApi", "data": as_openai},
    ]


def main(installation):
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeModelServer() as model,
        FakeService() as service,
        Deployment(Path(folder), model) as sordino,
    ):
        n8n = N8n(installation, Path(folder))
        (sordino.folder / "sordino.yaml").write_text(documented_tools(service))
        sordino.start("up", CALLBACK_ALLOWED_URLS=n8n.url)
        # The address is the one thing that a user changes.
        workflows = {
            file.stem: json.loads(file.read_text("utf-8").replace(DEFAULT_URL, sordino.url))
            for file in sorted(EXAMPLES.glob("*.json"))
        }
        n8n.load("credentials", credentials(sordino.url))
        n8n.load("workflow", list(workflows.values()))
        with n8n.serving():
            for name, workflow in workflows.items():
                model.respond, model.requests[:], service.received[:] = echo, [], []
                outcome = CHECKS[name](n8n, workflow, sordino, model, service)
                assert "@example" not in json.dumps(model.requests)
                print(f"PASSED {name}: {outcome}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
