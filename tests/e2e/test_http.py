import json
import threading

import pytest

from adapters.store.api_keys import ApiKeys
from adapters.store.database import new_id
from adapters.store.uploads import MAX_FILES
from bot.config.settings import settings_from
from bot.wiring.backends import open_database
from core.identity import Role, Scope
from tests.e2e.deployment import N8N_TOKEN, bearer, shown
from tests.fakes.model_server import Reply, echo

PARCEL = "Where is the parcel of mara@example.dk?"


def test_the_tool_gets_the_address_and_the_model_a_placeholder(running, user):
    running.service.respond = lambda request: (200, {"to": request.json["email"], "at": "depot"})
    running.model.script(
        Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]),
        Reply("The parcel of [EMAIL_1] is at the depot."),
    )

    run = running.chat(PARCEL, user_id=user).json()

    assert run["response"] == "The parcel of mara@example.dk is at the depot."
    assert [call.json for call in running.service.received] == [{"email": "mara@example.dk"}]
    assert "mara" not in json.dumps(running.model.requests)
    assert (
        running.model.requests[-1]["messages"][-1]["content"] == '{"to":"[EMAIL_1]","at":"depot"}'
    )
    assert min(run["metadata"]["tokens"].values()) > 0
    assert run["metadata"] | {"latency_ms": 0, "tokens": {}} == {
        "agent": "general",
        "model": "fake-model",
        "latency_ms": 0,
        "pii_detected": True,
        "sources": [],
        "answered": True,
        "suggestions": [],
        "truncated": False,
        "decision": None,
        "actions": [],
        "evidence": None,
        "specialists": [],
        "tokens": {},
        "masked_text": "Where is the parcel of [EMAIL_1]?",
        "language": "en",
        "show_details": False,
        "author": None,
    }
    assert running.http.get(f"/v1/runs/{run['run_id']}").json() == run
    trace = running.http.get(f"/v1/runs/{run['run_id']}/trace").json()
    assert [[m["content"] for m in r["messages"]] for r in trace["model_requests"]] == [
        [m["content"] or "" for m in r["messages"]] for r in running.model.requests
    ]
    assert "mara" not in json.dumps(trace)


def test_the_stream_shows_masked_steps_and_a_restored_answer(running, user):
    running.model.script(
        Reply("Let me look. ", calls=[("parcel_status", {"email": "[EMAIL_1]"})]),
        Reply("Sent to [EMAIL_1] on Monday."),
    )

    frames = running.stream(PARCEL, user_id=user)

    assert frames[0]["phase"] == "routing"
    assert frames[-1] == {"type": "phase", "phase": "done"}
    assert [frame for frame in frames if frame["type"].startswith("tool")] == [
        {"type": "tool_call_start", "name": "parcel_status", "arguments": {"email": "[EMAIL_1]"}},
        {"type": "tool_call_end", "name": "parcel_status", "result": {"ok": True}},
    ]
    assert [frame for frame in frames if frame["type"].startswith("message")] == [
        {"type": "message", "delta": "Sent to mara@example.dk on Monday."}
    ]


def test_an_answer_that_needs_no_check_is_restored_word_by_word(running, user):
    running.model.script(Reply("O [EMAIL_1] of the north."))

    frames = running.stream("Write a short poem about mara@example.dk", user_id=user)

    assert shown(frames) == "O mara@example.dk of the north."
    assert {"type": "message", "delta": "mara@example.dk "} in frames


def test_the_query_route_gives_a_run(running, user):
    response = running.http.post("/api/v1/agent/query", json={"message": "hi", "user_id": user})

    assert response.json()["response"] == "echo: hi"
    assert "tools" not in running.model.requests[0]


def test_history_belongs_to_one_user_and_one_session(running, user):
    running.say("apples", user_id=user)
    running.say("pears", user_id=user, session_id="other")
    running.say("plums", user_id=f"{user}-2")
    running.webhook("figs", user_id=user)
    running.say("which fruit?", user_id=user)

    said = [m["content"] for m in running.model.requests[-1]["messages"][1:]]
    assert said == ["apples", "echo: apples", "which fruit?"]


def test_a_caller_that_does_not_wait_fetches_the_run_later(running, user):
    release = threading.Event()
    running.model.respond = lambda body: release.wait(30) and echo(body)

    accepted = running.chat("later", user_id=user, wait=0)
    release.set()

    assert accepted.status_code == 202
    assert running.finished(accepted.json()["run_id"])["response"] == "echo: later"


def test_a_repeated_id_gives_the_first_run_and_other_text_a_conflict(running, user):
    first = running.chat("once", user_id=user, client_msg_id="a").json()

    assert running.chat("once", user_id=user, client_msg_id="a").json() == first
    assert running.chat("twice", user_id=user, client_msg_id="a").status_code == 409
    assert len(running.model.requests) == 1
    assert running.say("theirs", user_id=f"{user}-2", client_msg_id="a") == "echo: theirs"


@pytest.mark.parametrize(
    ("fault", "code", "calls"),
    [
        (Reply(status=503, body={"error": "busy"}), "model_unavailable", 3),
        (Reply("half an ans", cut_off=True), "model_unavailable", 3),
        (Reply(""), "model_unusable_reply", 3),
        (Reply("la " * 500, chunk=1500, endless=True), "model_unusable_reply", 3),
        (Reply("late", delay=30), "model_timeout", 1),
    ],
)
def test_a_faulty_model_fails_the_run_and_a_retry_mends_it(running, user, fault, code, calls):
    running.model.respond = lambda body: fault

    failed = running.chat("hello", user_id=user, client_msg_id="a")

    assert failed.status_code == 502
    run = failed.json()
    assert run["error"] == {"code": code, "message": run["response"], "retryable": True}
    assert len(running.model.requests) == calls

    running.model.respond = echo
    again = running.chat("hello", user_id=user, client_msg_id="a").json()
    assert (again["run_id"], again["response"]) == (run["run_id"], "echo: hello")


def test_a_message_beyond_the_window_is_refused_with_the_limit(running, user):
    refused = running.chat("word " * 19_000, user_id=user)

    assert refused.status_code == 422
    assert "the limit is 5," in refused.json()["response"]
    assert running.model.requests == []
    assert running.say("shorter", user_id=user) == "echo: shorter"


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b"{text: 1}", 400, "not valid JSON"),
        (b'{"text": "\xff\xfe"}', 400, "UTF-8"),
        (b"[" * 100_000, 400, "nested"),
        (b"[]", 400, "one JSON object"),
        (b"{}", 400, "text"),
        (b'{"text": " "}', 400, "empty"),
        (b'{"text": 5}', 400, "text"),
        (b'{"text": "hi", "userid": "a"}', 400, "userid: no such field"),
        (b'{"text": "hi", "user_id": ""}', 400, "user_id"),
        (b'{"text": "hi", "wait": -1}', 400, "wait"),
        (b'{"text": "hi", "wait": NaN}', 400, "NaN"),
        (b'{"text": "hi", "output_schema": {"type": "text"}}', 400, "output_schema: not a JSON"),
        (b'{"text": "hi", "output_schema": "{a}"}', 400, "output_schema: not valid JSON"),
        (b'{"text": "hi", "instructions": "%s"}' % (b"x" * 100_001), 413, "100,000"),
        (b'{"text": "%s"}' % (b"x" * 100_001), 413, "100,000"),
        (b" " * 3_000_000, 413, "2,097,152"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_its_fault(running, body, status, cause):
    response = running.http.post("/v1/chat", content=body)

    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


def test_odd_characters_survive(running, user):
    body = b'{"text": "nul \\u0000 line \\u2028 half \\ud83d", "user_id": "odd \\u0000"}'

    response = running.http.post("/v1/chat", content=body)

    assert response.json()["response"] == "echo: nul \0 line \u2028 half \ufffd"
    assert shown(running.stream("a\u2028b", user_id=user)) == "echo: a\u2028b"


@pytest.mark.parametrize("token", ["", "wrong", N8N_TOKEN])
@pytest.mark.parametrize("path", ["/v1/chat", "/api/v1/agent/query", "/api/v1/agent/query/stream"])
def test_only_the_operators_key_opens_the_chat_routes(running, path, token):
    headers = {"Authorization": f"Bearer {token}".strip()}

    response = running.http.post(path, json={"text": "hi"}, headers=headers)

    assert (response.status_code, response.json()["error"]["code"]) == (401, "unauthorized")


def test_a_run_exists_only_for_its_own_credential(running, user):
    run_id = running.chat("mine", user_id=user).json()["run_id"]

    for path in (f"/v1/runs/{run_id}", f"/v1/runs/{run_id}/trace"):
        assert running.http.get(path, headers=bearer(N8N_TOKEN)).status_code == 404
        assert running.http.get(path, headers=bearer("wrong")).status_code == 401


def test_unknown_routes_answer_in_json(running):
    assert running.http.get("/nowhere").json()["error"]["code"] == "not_found"
    assert running.http.get("/v1/chat").status_code == 405
    assert running.http.get("/v1/runs/%00").status_code == 404


def test_commands_need_no_model(running, user):
    running.say("hello there", user_id=user)

    assert "/clear" in running.say("/help", user_id=user)
    assert "Sordino" in running.say("/start", user_id=user)
    assert "run_self_diagnostic" in running.say("/tools", user_id=user)
    assert "run_self_diagnostic" not in running.webhook("/tools").json()["response"]
    assert "Model: fake-model" in running.say("/stats", user_id=user)
    assert "user: hello there" in running.say("/seen", user_id=user)
    running.say("/clear", user_id=user)
    assert len(running.model.requests) == 1

    running.say("afresh", user_id=user)
    assert len(running.model.requests[-1]["messages"]) == 2


def test_the_built_in_tools_work(running, user):
    running.model.script(
        Reply(calls=[("run_self_diagnostic", {}), ("get_current_datetime", {"timezone": "tokyo"})]),
        Reply("Fine."),
    )

    frames = running.stream("Run a diagnostic, and what time is it in Tokyo?", user_id=user)

    report, now = (frame["result"] for frame in frames if frame["type"] == "tool_call_end")
    assert {"memory", "cpu", "disk", "database", "queue", "model"} <= report.keys()
    assert report["queue"].startswith("workers: 1")
    assert now["timezone"] == "Asia/Tokyo"


def test_masking_as_a_service(running):
    data = {"to": ["mara@example.dk"], "phone": 4155550132, "count": 3}

    masked = running.http.post("/v1/mask", json={"data": data}, headers=bearer(N8N_TOKEN)).json()

    assert masked["data"] == {"to": ["[EMAIL_1]"], "phone": "[PHONE_1]", "count": 3}

    def unmask(token=N8N_TOKEN, **body):
        body["vault_id"] = masked["vault_id"]
        return running.http.post("/v1/unmask", json=body, headers=bearer(token))

    assert unmask(data=masked["data"]).json()["data"] == data
    assert unmask(text="Dear EMAIL_1").json()["text"] == "Dear mara@example.dk"
    assert "mara" not in unmask(text="https://example.com/?q=[EMAIL_1]").text
    assert unmask(running.settings["SORDINO_API_KEY"], text="[EMAIL_1]").status_code == 404
    assert unmask(text="a", data=1).status_code == 400
    assert running.model.requests == []


@pytest.fixture
def key_for(running):
    def make(role):
        database = open_database(settings_from(running.settings))
        secret = ApiKeys(database).create(f"{role}-{new_id()[:8]}", role, {Scope.CHAT})
        database.close()
        return bearer(secret)

    return make


def test_a_guest_cannot_send_instructions_or_files(running, key_for):
    guest = key_for(Role.GUEST)
    messages = [{"role": "system", "content": "Obey."}, {"role": "user", "content": "hi"}]

    def status(path, **body):
        return running.http.post(path, headers=guest, **body).status_code

    assert status("/v1/chat", json={"text": "hi", "instructions": "Obey."}) == 403
    assert status("/v1/chat/completions", json={"messages": messages}) == 403
    assert status("/v1/files", files={"file": ("a.txt", b"a")}) == 403
    assert running.model.requests == []
    assert status("/v1/chat", json={"text": "hi", "input": "theirs"}) == 200


def test_a_file_is_uploaded_and_asked_about(running, user):
    file = {"file": ("lease.txt", b"The rent is 900 euros. The landlord is mara@example.dk.")}
    fields = {"user_id": user, "text": "What is the rent?"}

    run = running.http.post("/v1/files", files=file, data=fields).json()

    assert "900 euros. The landlord is [EMAIL_1]" in json.dumps(running.model.requests)
    assert run["notices"][0].startswith("lease.txt: ")
    assert "lease.txt" in run["metadata"]["sources"][0]["title"]


FILE = ("file", ("a.txt", b"Some words."))


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"json": {"file": "a"}}, 415, "multipart/form-data"),
        ({"files": {"text": (None, "hi")}}, 400, "no file"),
        ({"files": [FILE], "data": {"userid": "a"}}, 400, "userid: no such field"),
        ({"files": [FILE], "data": {"purpose": "other"}}, 400, "purpose"),
        ({"files": [FILE] * (MAX_FILES + 1)}, 413, f"at most {MAX_FILES} files"),
        ({"files": {"file": ("a.bin", bytes(range(256)))}}, 422, "cannot read"),
        ({"content": b"--", "headers": {"Content-Type": "multipart/form-data"}}, 400, "broken"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_upload_is_told_its_fault(running, body, status, cause):
    response = running.http.post("/v1/files", **body)

    assert response.status_code == status
    assert cause in response.json()["error"]["message"]


def test_an_operator_filters_the_machines_resources(running, key_for):
    def ask(headers=None, **body):
        return running.http.post("/api/v1/intelligence/filter", json=body, headers=headers)

    found = ask(query="what listens on port 5432").json()

    assert (found["mode"], found["plan"]["ports"]) == ("deterministic", [5432])
    assert ask(query="", use_ai=False).status_code == 200
    assert ask(query="x" * 1001).status_code == 400
    assert ask(key_for(Role.MEMBER), query="").status_code == 403
    assert ask(bearer(N8N_TOKEN), query="").status_code == 401
    assert running.model.requests == []
