import json

from tests.e2e.deployment import parcel_tool
from tests.fakes.model_server import FakeModelServer, Reply


def test_agents_pins_and_rules_come_from_yaml(sordino, model, service):
    service.respond = lambda request: (200, {"status": "sent"})
    with FakeModelServer() as claude:
        claude.models = ["own-model"]
        clerk = {"name": "clerk", "description": "Parcels.", "tools": ["parcel_status"]}
        poet = {"name": "poet", "description": "Verse.", "instructions": "Rhyme."}
        poet |= {"provider": "anthropic", "base_url": claude.url, "api_key": "${POET_KEY}"}
        sordino.configure(
            tools=[parcel_tool(service)],
            agents=[clerk, poet],
            pins=[{"channel": "n8n", "agent": "clerk"}],
            rules=[{"match": "track {email}", "tool": "parcel_status", "reply": "It is {status}."}],
        )
        model.script(Reply("Which address is yours?"))
        sordino.start("up", POET_KEY="poet-key", LLM_API_KEY="main-key")

        ruled = sordino.chat("Track ana@example.com").json()
        named = sordino.chat("a verse", agent="poet").json()
        pinned = sordino.webhook("Where is my parcel?", agent="poet").json()

    assert (ruled["response"], ruled["metadata"]["model"]) == ("It is sent.", None)
    assert (named["metadata"]["agent"], named["metadata"]["model"]) == ("poet", "own-model")
    assert claude.violations == []
    assert "main-key" not in str(claude.request_headers)
    assert pinned["metadata"]["agent"] == "clerk"
    assert [len(request["tools"]) for request in model.requests] == [1]
    assert sordino.chat("hi", agent="nobody").status_code == 422


def test_eval_scores_the_operators_cases_and_runs_no_tool(sordino, model, service):
    sordino.configure(tools=[parcel_tool(service, tier="critical")])
    parcel = {"tool": "parcel_status", "arguments": {"email": "ana@example.com"}}
    cases = [
        {"request": "Where is the parcel of ana@example.com?", **parcel},
        {"request": "hello", "tool": "none"},
        {"request": "Hvor er min pakke?", **parcel},
    ]
    (sordino.folder / "cases.yaml").write_text(json.dumps({"cases": cases}))
    model.script(Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]))

    report = sordino.run("eval", "cases.yaml")

    lines = report.stdout.splitlines()
    assert [line.split()[:1] for line in lines].count(["ok"]) == 2
    assert "Expected a call of parcel_status; it called nothing." in report.stdout
    assert (report.returncode, lines[-1][:12], service.received) == (1, "2 of 3 right", [])
