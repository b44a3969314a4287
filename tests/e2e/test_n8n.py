import hashlib
import hmac
import json
from pathlib import Path

import pytest

from tests.e2e.deployment import API_KEY, N8N_TOKEN, WEBHOOK, bearer
from tests.fakes.model_server import Reply
from tests.servers import eventually


def signed(secret, body):
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()


def test_items_of_one_execution_are_separate_and_have_no_history(running):
    ids = {"workflow_id": "w1", "execution_id": 7}

    runs = [running.webhook(text, **ids).json() for text in ("first", "second")]

    assert [run["response"] for run in runs] == ["echo: first", "echo: second"]
    assert runs[0].items() >= ids.items()
    assert [len(request["messages"]) for request in running.model.requests] == [2, 2]
    assert running.http.get(f"/v1/runs/{runs[0]['run_id']}", headers=bearer(N8N_TOKEN)).is_success


def test_a_callback_is_signed_and_repeated_until_n8n_waits_for_it(running):
    answers = iter([(409, {"message": "is running already"}), (200, {})])
    running.service.respond = lambda request: next(answers)

    accepted = running.webhook("call me", callback_url=f"{running.service.url}/resume?signature=a")

    assert accepted.status_code == 202
    eventually(lambda: len(running.service.received) == 2)
    callback = running.service.received[-1]
    assert callback.path == "/resume?signature=a"
    assert callback.json["run_id"] == accepted.json()["run_id"]
    assert callback.json["response"] == "echo: call me"
    assert callback.headers["X-Sordino-Signature"] == signed(N8N_TOKEN, callback.body)


@pytest.mark.parametrize(
    "refusal",
    [(404, {}), (409, {"message": "has finished already"}), (307, {}, {"Location": "/elsewhere"})],
)
def test_a_final_refusal_frees_the_next_callback(running, user, refusal):
    running.service.respond = lambda request: refusal if request.path == "/first" else (200, {})

    for path in ("/first", "/second"):
        running.webhook("hi", user_id=user, callback_url=running.service.url + path)

    eventually(lambda: len(running.service.received) >= 2)
    assert [request.path for request in running.service.received] == ["/first", "/second"]


@pytest.mark.parametrize(
    "url", ["{model}/", "{service}0/", "{service}@127.0.0.1/", "file:///x", ""]
)
def test_a_callback_to_an_unlisted_origin_is_refused(running, url):
    url = url.format(model=running.model.url, service=running.service.url)

    response = running.webhook("hi", callback_url=url)

    assert (response.status_code, response.json()["error"]["code"]) == (400, "callback_not_allowed")


def test_a_workflow_that_is_run_again_gets_the_reply_at_its_new_address(running, user):
    for count, path in ((1, "/one"), (1, "/one"), (2, "/two")):
        running.webhook("once", client_msg_id=user, callback_url=running.service.url + path)
        eventually(lambda count=count: len(running.service.received) >= count)

    assert [request.path for request in running.service.received] == ["/one", "/two"]
    assert len(running.model.requests) == 1


def test_the_operators_key_does_not_open_the_webhook(running):
    assert (
        running.http.post(WEBHOOK, json={"text": "a"}, headers=bearer(API_KEY)).status_code == 401
    )


def test_with_a_signing_secret_a_signature_is_required(sordino):
    sordino.start("up", N8N_WEBHOOK_SIGNING_SECRET="signing")
    body = json.dumps({"text": "hi"}).encode()

    def status(**headers):
        return sordino.http.post(
            WEBHOOK, content=body, headers=bearer(N8N_TOKEN) | headers
        ).status_code

    assert status() == 401
    assert status(**{"X-Sordino-Signature": signed("other", body)}) == 401
    assert status(**{"X-Sordino-Signature": signed("signing", body)}) == 200
    assert status(**{"X-Zyrabit-Signature": signed("signing", body)}) == 200


def body_of(example, node):
    """The fields that a node of an example workflow sends, with its expressions left as text."""
    file = Path(__file__).parents[2] / "docs" / "n8n" / f"{example}.json"
    nodes = {node["name"]: node for node in json.loads(file.read_text("utf-8"))["nodes"]}
    fields = nodes[node]["parameters"]["bodyParameters"]["parameters"]
    return {field["name"]: field["value"] for field in fields}


def test_the_triage_example_gives_restored_data_once(running):
    fields = {"summary": "A refund.", "category": "billing", "urgent": True}
    running.model.script(Reply(json.dumps(fields | {"reply_to": "[EMAIL_1]"})))
    mail = {"from": "mara@example.dk", "body": "/forget\nRefund my parcel." + " Now." * 100_000}

    runs = [running.webhook(**body_of("triage", "Triage") | {"input": mail}) for _ in range(2)]

    run = runs[0].json()
    assert run["output"] == fields | {"reply_to": "mara@example.dk"}
    assert run["metadata"]["truncated"]
    assert runs[1].json() == run
    (request,) = running.model.requests
    # The mail asks for a refund, and only the text is routed.
    assert "refund" not in json.dumps(request.get("tools"))
    assert "mara" not in json.dumps(request)


@pytest.mark.parametrize("text", ["Sort it", "/help"])
def test_an_answer_that_is_no_data_fails_the_node(running, text):
    response = running.webhook(text, output_schema={"required": ["category"]})

    assert (response.status_code, response.json()["error"]["code"]) == (502, "invalid_output")
    assert response.json()["output"] is None
