import asyncio
import csv
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.e2e.deployment import API_KEY, N8N_TOKEN, bearer, refund_tool, shown
from tests.fakes.model_server import Reply
from tests.servers import eventually

REFUND = "Refund ana@example.com"


def refunding(body):
    if "tools" in body and body["messages"][-1]["role"] == "user":
        return Reply(calls=[("refund", {"email": "[EMAIL_1]"})])
    return Reply(f"Outcome: {body['messages'][-1]['content']}")


@pytest.fixture
def shop(running):
    running.model.respond = refunding
    return running


def decide(sordino, card, decision="approve", key=API_KEY):
    path = f"/v1/approvals/{card['id']}"
    return sordino.http.post(path, json={"decision": decision}, headers=bearer(key))


def test_after_everything_is_killed_four_racing_approvals_run_it_once(
    sordino, empty_database_url, redis_server, model, service
):
    model.respond = refunding
    sordino.configure(tools=[refund_tool(service)])
    sordino.settings |= {"DATABASE_URL": empty_database_url, "REDIS_URL": redis_server.url}
    processes = sordino.start("gateway", "worker", WORKER_CONCURRENCY=1)
    proposed = sordino.chat(REFUND).json()
    assert (proposed["status"], service.received) == ("awaiting_approval", [])
    assert sordino.say("hello") == "Outcome: hello"

    for process in (*processes, redis_server):
        process.kill()
    redis_server.start()
    sordino.start("gateway", "worker", "worker")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: decide(sordino, proposed["approval"]), range(4)))

    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert [call.json for call in service.received] == [proposed["approval"]["arguments"]]
    assert proposed["approval"]["arguments"] == {"email": "ana@example.com"}
    assert sordino.finished(proposed["run_id"])["response"] == 'Outcome: {"ok":true}'


def test_on_telegram_a_member_asks_an_operator_decides_and_a_bystander_cannot(
    sordino, model, service, telegram
):
    member, bystander, operator = 1, 2, 3
    model.respond = refunding
    sordino.configure(tools=[refund_tool(service)])
    sordino.start("up", TELEGRAM_ALLOWED_USERS="1,2", TELEGRAM_OPERATORS=operator)
    telegram.send(member, REFUND)
    eventually(lambda: len(telegram.sent) == 2)
    cards = {sent.chat_id: sent for sent in telegram.sent}
    assert all("ana@example.com" in cards[chat].text for chat in (member, operator))

    for user in (bystander, member):
        telegram.tap(user, cards[member], "Approve")
    eventually(lambda: len(telegram.answers) == 2)
    assert service.received == []
    for _ in range(2):
        telegram.tap(operator, cards[operator], "Approve")

    eventually(lambda: len(telegram.answers) == 4 and len(telegram.texts(member)) == 2)
    assert 'Outcome: {"ok":true}' in telegram.texts(member)[1]
    assert "already approved" in telegram.answers[3].text
    assert (len(service.received), len(telegram.texts(operator))) == (1, 1)


def test_n8n_cannot_approve_its_own_request_and_gets_the_outcome_by_callback(shop):
    run_id = shop.webhook(REFUND, callback_url=f"{shop.service.url}/resume").json()["run_id"]
    (card,) = eventually(
        lambda: shop.http.get("/v1/approvals", headers=bearer(N8N_TOKEN)).json()["approvals"]
    )

    assert decide(shop, card, key=N8N_TOKEN).status_code == 403
    assert "ana@example.com" in shop.run("approvals").stdout
    assert shop.run("approvals", "approve", card["id"]).returncode == 0

    eventually(lambda: len(shop.service.received) == 2)
    called, callback = shop.service.received
    assert (called.path, callback.json["run_id"], callback.json["status"]) == (
        "/refund",
        run_id,
        "done",
    )
    assert "already approved" in shop.run("approvals", "deny", card["id"]).stderr


async def test_a_socket_keeps_its_card_over_a_reconnect_and_gets_the_outcome(
    shop, user, connect, until
):
    operator = await connect(shop.url, token=API_KEY)
    heard = []
    operator.client.on("approval_request", heard.append)
    first = await connect(shop.url, token=API_KEY, user_id=user)
    await first.send(REFUND)
    await first.send("meanwhile")
    await until(lambda: len(first.responses) == 2)
    await first.client.disconnect()

    second = await connect(shop.url, token=API_KEY, user_id=user)
    await until(lambda: second.responses)
    card = second.responses[0]["approval"]
    await second.client.call("approval_decision", {"id": card["id"], "decision": "deny"})
    await until(lambda: "denied" in second.responses[-1]["response"])

    assert card in heard
    outcome = second.responses[-1]
    assert (
        shown(e for e in second.events if e["run_id"] == outcome["run_id"]) == outcome["response"]
    )
    assert shop.service.received == []


def test_clear_cancels_and_the_stream_shows_the_card(shop, user):
    frames = shop.stream(REFUND, user_id=user)
    (card,) = (frame for frame in frames if frame["type"] == "approval")
    (run_id,) = (
        a["run_id"]
        for a in shop.http.get("/v1/approvals").json()["approvals"]
        if a["id"] == card["id"]
    )

    shop.say("/clear", user_id=user)

    assert decide(shop, card).status_code == 409
    assert shop.finished(run_id)["status"] == "cancelled"


def test_an_unanswered_request_expires_and_a_flood_is_refused(sordino, model, service):
    model.respond = refunding
    sordino.configure(tools=[refund_tool(service)])
    sordino.start("up", APPROVAL_TIMEOUT_MINUTES=0.02, RATE_LIMIT_PER_MINUTE=1)
    proposed = sordino.chat(REFUND).json()
    refused = sordino.chat("again")

    assert (refused.status_code, int(refused.headers["Retry-After"]) > 0) == (429, True)
    assert "nobody approved it in time" in sordino.finished(proposed["run_id"])["notices"][0]
    assert decide(sordino, proposed["approval"]).status_code == 409
    assert service.received == []


def test_a_named_key_has_its_own_users_its_scopes_and_an_end(shop, user):
    key = shop.run("keys", "create", "till", "--role", "member").stdout.strip()
    shop.say("the operator's secret", user_id=user)

    def post(path, **body):
        return shop.http.post(path, json=body, headers=bearer(key))

    proposed = post("/v1/chat", text=REFUND, user_id=user).json()

    assert "secret" not in json.dumps(shop.model.requests[-1])
    assert decide(shop, proposed["approval"], key=key).status_code == 403
    assert post("/v1/unmask", text="a", vault_id="b").status_code == 403
    assert post("/mcp/rpc").status_code == 403
    assert post("/v1/chat", text="a", user_id="b", user={"email": "c@d.e"}).status_code == 403
    assert "till  member  chat" in shop.run("keys", "list").stdout

    shop.run("keys", "revoke", "till")
    assert post("/v1/chat", text="hi").status_code == 401
    assert decide(shop, proposed["approval"]).json()["error"]["code"] == "access_revoked"
    assert shop.service.received == []


def test_the_audit_says_who_did_what_without_the_values(shop):
    who = "=cmd"
    decide(shop, shop.chat(REFUND, user_id=who).json()["approval"])
    shop.model.script(Reply(calls=[("-1", {})]))
    shop.say("parcel", user_id=who)

    rows = [
        json.loads(line)
        for line in shop.run("audit", "--last", "4", "--format", "json").stdout.splitlines()
    ]
    sheet = shop.run(
        "audit", "--who", f"api:{who}", "--outcome", "refused", "--since", "1h", "--format", "csv"
    )

    assert [(row["who"], row["channel"], row["outcome"]) for row in rows] == [
        ("api:=cmd", "http", "proposed"),
        ("api:operator", "http", "approved"),
        ("api:=cmd", "http", "ok"),
        ("api:=cmd", "http", "refused"),
    ]
    assert rows[2]["arguments"] == {"email": "[EMAIL_1]"}
    assert [row["tool"] for row in csv.DictReader(sheet.stdout.splitlines())] == ["'-1"]


async def test_a_verified_identity_fills_a_bound_argument(shop, user, connect, until):
    shop.model.script(Reply(calls=[("my_points", {"email": "[EMAIL_1]"})]))
    visitor = await connect(shop.url, token=API_KEY, user_id=user, user={"email": "me@example.com"})

    await visitor.send("points of stranger@example.com")
    await until(lambda: visitor.responses)

    assert [call.json for call in shop.service.received] == [{"email": "me@example.com"}]
    assert "my_points" not in await asyncio.to_thread(shop.say, "/tools", user_id=user)
