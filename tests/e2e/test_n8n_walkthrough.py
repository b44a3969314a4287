"""docs/n8n.md as its reader follows it. A small interpreter of the nodes stands in for n8n."""

import json
import re
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import uuid4

import pytest

from tests.e2e.deployment import N8N_TOKEN, Deployment, bearer
from tests.fakes.model_server import FakeModelServer, Reply
from tests.fakes.service import FakeService
from tests.n8n_workflows import DEFAULT_URL, EXAMPLES, documented_tools
from tests.servers import eventually, require
from tests.walkthroughs import section

REFUND = section("n8n.md", "A refund with an approval")
TRIAGE = section("n8n.md", "From start to end: triage e-mails")

# n8n's expressions are JavaScript: a value that begins with = has them in double braces.
_FILL_IN = r"""
const [parameters, $json, outputs, $itemIndex, $execution, $workflow] = JSON.parse(process.argv[1]);
const $ = (node) => ({ first: () => ({ json: outputs[node][0] }) });
console.log(JSON.stringify(parameters, (_, value) => {
  if (typeof value !== "string" || !value.startsWith("=")) return value;
  const whole = value.match(/^={{((?:(?!}}).)*)}}$/s);
  return whole ? eval(whole[1]) : value.slice(1).replace(/{{(.*?)}}/gs, (_, code) => eval(code));
}));
"""


class Execution:
    def __init__(self, sordino, guide):
        (file,) = set(re.findall(r"\(n8n/(\w+\.json)\)", guide.text))
        text = (EXAMPLES / file).read_text("utf-8").replace(DEFAULT_URL, sordino.url)
        self._sordino, self._workflow, self._id = sordino, json.loads(text), uuid4().hex
        self._nodes = {node["name"]: node for node in self._workflow["nodes"]}
        self._outputs, self.ends = {}, {}

    def run(self, name="Start", item=None, index=0):
        """Gives the items that reached each last node."""
        kind, item = self._nodes[name]["type"].rpartition(".")[2], item or {}
        branch, items = self._step(kind, self._filled(name, item, index), item)
        self._outputs.setdefault(name, []).extend(items)
        if name not in self._workflow["connections"]:
            self.ends.setdefault(name, []).extend(items)
            return self.ends
        (onward,) = self._workflow["connections"][name]["main"][branch]
        for number, each in enumerate(items, index):
            self.run(onward["node"], each, number)
        return self.ends

    def _filled(self, name, item, index):
        parameters = self._nodes[name]["parameters"]
        if "{{" not in json.dumps(parameters):
            return parameters
        execution = {"id": self._id, "resumeUrl": f"{self._sordino.n8n.url}/{self._id}"}
        known = [parameters, item, self._outputs, index, execution, {"id": self._workflow["id"]}]
        command = [require("node"), "-e", _FILL_IN, json.dumps(known)]
        return json.loads(subprocess.check_output(command))

    def _step(self, kind, given, item):
        match kind:
            case "set":
                fields = given["assignments"]["assignments"]
                read = {"array": json.loads, "string": str}
                return 0, [{field["name"]: read[field["type"]](field["value"]) for field in fields}]
            case "splitOut":
                return 0, item[given["fieldToSplitOut"]]
            case "httpRequest":
                body = {f["name"]: f["value"] for f in given["bodyParameters"]["parameters"]}
                response = self._sordino.http.post(
                    given["url"], json=body, headers=bearer(N8N_TOKEN)
                )
                return 0, [response.raise_for_status().json()]
            case "wait":
                calls = self._sordino.n8n.received
                call, *_ = eventually(lambda: [c for c in calls if c.path == f"/{self._id}"])
                return 0, [{"body": call.json}]
            case "if":
                return (0 if all(map(_holds, given["conditions"]["conditions"])) else 1), [item]
        assert kind in ("manualTrigger", "noOp", "stopAndError")
        return 0, [item]


def _holds(condition):
    expected = {"equals": condition["rightValue"], "true": True}
    return condition["leftValue"] == expected[condition["operator"]["operation"]]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    require("node")
    with (
        FakeModelServer() as model,
        FakeService() as service,
        FakeService() as n8n,
        Deployment(tmp_path_factory.mktemp("n8n"), model) as sordino,
    ):
        sordino.model, sordino.service, sordino.n8n = model, service, n8n
        (settings,) = REFUND.blocks("sh")
        (token,) = re.findall(r"in `\.env` as `(\w+)`", TRIAGE.text)
        settings = settings.replace("http://localhost:5678", n8n.url) + f"{token}={N8N_TOKEN}\n"
        (sordino.folder / ".env").write_text(settings)
        (sordino.folder / "sordino.yaml").write_text(documented_tools(service))
        sordino.start("up", N8N_SERVICE_TOKEN=None)
        yield sordino


def test_the_sample_mails_are_sorted_and_their_senders_masked(shop):
    def sorting(body):
        fields = {"summary": "A wish.", "category": "other", "reply_to": "[EMAIL_1]"}
        return Reply(json.dumps(fields | {"urgent": "urgent" in body["messages"][-1]["content"]}))

    shop.model.respond = sorting

    ends = Execution(shop, TRIAGE).run()

    senders = {node: [run["output"]["reply_to"] for run in runs] for node, runs in ends.items()}
    assert senders == {"Today": ["mara@example.dk"], "Later": ["tom@example.de"]}
    trace = shop.http.get(f"/v1/runs/{ends['Today'][0]['run_id']}/trace", headers=bearer(N8N_TOKEN))
    assert "[EMAIL_1]" in trace.text and "mara@" not in trace.text


@pytest.mark.parametrize(
    ("node", "decision", "outcome"), [[cell.strip("`") for cell in row] for row in REFUND.rows()]
)
def test_each_fate_of_a_refund_has_its_own_node(shop, node, decision, outcome):
    def refunding(body):
        offered = "refund" in [tool["function"]["name"] for tool in body.get("tools", ())]
        if offered and body["messages"][-1]["role"] == "user":
            return Reply(calls=[("refund", {"email": "[EMAIL_1]"})])
        return Reply("That is settled.")

    shop.model.respond = refunding
    shop.service.received.clear()
    shop.service.respond = lambda _: (200, {"ok": True}) if outcome == "ok" else (400, {})

    with ThreadPoolExecutor() as n8n:
        execution = n8n.submit(Execution(shop, REFUND).run)
        (card,) = eventually(lambda: shop.http.get("/v1/approvals").json()["approvals"])
        if choice := {"approved": "approve", "denied": "deny"}.get(decision):
            shop.http.post(f"/v1/approvals/{card['id']}", json={"decision": choice})
        else:
            with closing(sqlite3.connect(shop.home / "sordino.db", timeout=30)) as store, store:
                store.execute("UPDATE approvals SET expires_at = created_at")

    assert list(execution.result()) == [node]
    metadata = shop.n8n.received[-1].json["metadata"]
    assert metadata["decision"] == decision
    assert metadata["actions"] == [{"name": "refund", "outcome": outcome}]
    refunded = [{"email": "mara@example.dk"}] if decision == "approved" else []
    assert [call.json for call in shop.service.received] == refunded


def test_a_model_that_only_claims_a_refund_fails_the_workflow(shop):
    shop.model.respond = lambda _: Reply("I have refunded the customer.")

    assert list(Execution(shop, REFUND).run()) == ["Fail"]
