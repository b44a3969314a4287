"""Keys, vaults, refusals, the upstream's failures, and what is stored."""

import asyncio
import json

import pytest
from sqlalchemy import func, select, update

from adapters.channels.console.reports import Reports, RunsQuery
from adapters.channels.proxy.options import ProxySection
from adapters.channels.proxy.request import MAX_CHARS_OF_A_TEXT
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from adapters.queue.broker import Broker
from adapters.store import tables
from adapters.store.api_keys import ApiKeys
from adapters.store.limits import SenderLimits
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.retention import expire
from core.identity import Role, Scope
from tests.adapters.channels.proxy.rig import UPSTREAM_KEY, running
from tests.adapters.channels.proxy.test_peer_failures import ANN, BOB, FOUND, MISSED, user
from tests.databases import opened
from tests.e2e.deployment import bearer
from tests.fakes.model_wire import Reply

HELLO = [user("Hello")]


def stored(database):
    with database.read() as connection:
        return str([connection.execute(select(t)).all() for t in tables.metadata.sorted_tables])


def console(rig):
    reports = Reports(rig.database, Broker(None, "test"))
    listed = reports.runs(RunsQuery())["runs"]
    return [run | reports.run(run["run_id"]) for run in listed]


async def test_a_key_needs_the_scope(rig):
    keys = ApiKeys(rig.database)
    good, other = (keys.create(s, Role.MEMBER, [s]) for s in (Scope.PROXY, Scope.CHAT))

    replies = [
        await rig.post("messages", "claude", bearer(key), messages=HELLO)
        for key in (good, other, "wrong")
    ]

    assert [reply.status_code for reply in replies] == [200, 403, 401]
    assert replies[2].json()["error"]["type"] == "authentication_error"
    assert len(rig.provider.received) == 1


async def test_a_key_has_its_share_of_the_detector_and_a_vault_its_rate(database, rules):
    keys = ApiKeys(database)
    secret = keys.create("app", Role.MEMBER, [Scope.PROXY])
    async with running(database, rules, limits=SenderLimits(per_minute=1)) as rig:
        first = await rig.post("messages", "claude", bearer(secret), messages=HELLO)
        second = await rig.post("messages", "claude", bearer(secret), messages=HELLO)

    assert rig.detector.share.credential == keys.by_secret(secret).id
    assert (first.status_code, second.status_code) == (200, 429)
    assert second.json()["error"]["type"] == "rate_limit_error"
    assert int(second.headers["Retry-After"]) > 0


async def test_a_vault_belongs_to_the_key_and_the_header_or_the_user(rig):
    other_key = bearer(ApiKeys(rig.database).create("app", Role.MEMBER, [Scope.PROXY]))
    await rig.chat(ANN, user="cy")

    async def placeholder(email, **more):
        await rig.chat(email, **more)
        return rig.sent["messages"][0]["content"]

    assert await placeholder(BOB, user="di") == "[EMAIL_1]"
    assert await placeholder(BOB, user="cy", headers=other_key) == "[EMAIL_1]"
    assert await placeholder(BOB, user="ed", headers={"X-Sordino-Vault": "cy"}) == "[EMAIL_2]"


async def test_people_who_open_alike_cannot_read_each_others_values(rig):
    await rig.chat("Hi", ANN)
    rig.script(Reply("It is [EMAIL_1]"))

    answer = await rig.chat("Hi", {"role": "assistant", "reasoning_content": "Hm."}, "Guess")

    assert answer["content"] == "It is [EMAIL_1]"


async def test_the_upstream_learns_no_users_name(rig):
    for name in ("ann.lee", "ann.lee", "bob"):
        await rig.chat("Hello", user=name, prompt_cache_key=name)
    await rig.post("messages", "claude", messages=HELLO, metadata={"user_id": "ann.lee"})

    first, again, other = (request.json["user"] for request in rig.provider.received[:3])
    assert first == again != other
    assert "ann.lee" not in rig.provider.saw


async def test_what_one_upstream_saw_is_masked_anew_for_another(rig):
    await rig.chat(MISSED)

    await rig.chat(MISSED, FOUND, upstream="trusted")

    assert "orblat" not in rig.provider.received[-1].text


@pytest.mark.parametrize("stream", [False, True])
async def test_a_response_is_continued_and_fetched_in_its_own_vault(rig, stream):
    first = await rig.post("responses", input=f"I am {ANN}", stream=stream)
    id_ = "resp_" + first.text.partition("resp_")[2].partition('"')[0]
    rig.script(Reply("[EMAIL_1], [EMAIL_2]"), Reply(body={"instructions": "[EMAIL_1]"}))

    later = await rig.post("responses", input=f"He is {BOB}", previous_response_id=id_)
    fetched = await rig.http.get(f"/proxy/openai/v1/responses/{id_}")
    unknown = await rig.post("responses", input="Hi", previous_response_id="resp_0")

    assert later.json()["output"][0]["content"][0]["text"] == f"{ANN}, {BOB}"
    assert fetched.json() == {"instructions": ANN}
    assert unknown.json()["error"]["code"] == "previous_response_not_found"


async def test_embeddings_have_lasting_placeholders_and_take_no_tokens(rig):
    response = await rig.post("embeddings", input=[f"Mail {BOB}", f"Mail {ANN}"])
    indexed = rig.sent["input"]
    await rig.post("embeddings", input=f"Mail {ANN}")
    tokens = await rig.post("embeddings", input=[[1820, 42]])

    assert response.json()["data"][0]["embedding"] == [0.25, 0.5]
    assert indexed[0] != indexed[1] == rig.sent["input"]
    assert "example" not in rig.provider.saw + stored(rig.database)
    assert "check_embedding_ctx_length=False" in tokens.json()["error"]["message"]


PICTURE = "data:image/png;base64,iVBORw0KGgo="


@pytest.mark.parametrize(
    ("route", "part"),
    [
        ("chat/completions", {"type": "image_url", "image_url": {"url": PICTURE}}),
        ("chat/completions", {"type": "file", "file": {"file_id": "file-1"}}),
        ("chat/completions", {"type": "new", "things": [{"picture": PICTURE}]}),
        ("responses", {"type": "input_file", "file_data": "JVBERi0="}),
        ("messages", {"type": "document", "source": {"type": "base64", "data": "JVBERi0="}}),
        ("messages", {"type": "tool_result", "content": [{"type": "image", "source": {}}]}),
    ],
)
async def test_media_are_refused_unless_the_operator_allows_them(rig, route, part):
    body = {"input" if route == "responses" else "messages": [user([part]), user(ANN)]}

    refused = await rig.post(route, **body)
    assert (refused.status_code, rig.provider.received) == (400, [])
    assert "allow_media" in refused.json()["error"]["message"]

    await rig.post(route, "trusted", **body)
    assert [*rig.sent.values()][1] == [user([part]), user("[EMAIL_1]")]


async def test_a_text_that_only_begins_with_a_picture_is_masked(rig):
    await rig.chat(f"{PICTURE}\nshows {ANN}", upstream="trusted")

    assert rig.sent["messages"] == [user(f"{PICTURE}\nshows [EMAIL_1]")]


async def test_bad_requests_are_refused_and_not_sent(rig):
    deep = json.loads("[" * 70 + "]" * 70)
    replies = [
        await rig.http.post("/proxy/openai/v1/responses", content=b"{oops"),
        await rig.http.post("/proxy/openai/v1/responses", content=b"[]"),
        await rig.post("responses", input=deep),
        await rig.post("responses", input="x" * (MAX_CHARS_OF_A_TEXT + 1)),
        await rig.post("responses", "nowhere"),
        await rig.http.get("/proxy/openai/v1/models/..%2Ffiles"),
    ]
    rig.worker.leave()
    replies.append(await rig.post("responses", input="Hi"))

    assert [reply.status_code for reply in replies] == [400, 400, 400, 413, 404, 404, 503]
    assert all(reply.json()["error"]["type"] for reply in replies)
    assert rig.provider.received == []


async def test_a_body_may_be_larger_than_on_other_routes(rig):
    part = {"type": "image_url", "image_url": {"url": PICTURE + "A" * 3_000_000}}

    assert (await rig.chat(user([part]), upstream="trusted"))["content"] == "Fine."


async def test_the_upstreams_refusal_and_limits_reach_the_client(rig):
    cause = {"message": f"Slow down, [EMAIL_1], with {UPSTREAM_KEY}", "type": "tokens"}
    limits = {"retry-after": "7", "x-ratelimit-remaining-tokens": "0"}
    private = {"set-cookie": "a=b", "openai-organization": "acme"}
    rig.script(Reply(status=429, body={"error": cause}, headers=limits | private))

    response = await rig.post("chat/completions", messages=[user(ANN)], stream=True)
    await rig.chat("Hello")

    assert response.status_code == 429
    assert response.json()["error"] == cause | {"message": f"Slow down, {ANN}, with (hidden)"}
    assert limits.items() <= dict(response.headers).items()
    assert private.keys().isdisjoint(response.headers)
    assert "cookie" not in rig.provider.received[-1].headers


@pytest.mark.parametrize(
    ("status", "media_type", "shape"),
    [
        (403, "application/json", '{"error": {"message": "%s"}}'),
        (403, "application/json", '{"Message": "%s"}'),
        (200, "application/json", '{"error": {"message": "%s"}}'),
        (200, "text/event-stream", 'data: {"error": {"message": "%s"}}\n\n'),
    ],
)
async def test_the_upstreams_key_is_hidden_though_json_escapes_it(rig, status, media_type, shape):
    body = shape % ("Refused " + UPSTREAM_KEY.replace("-", r"\u002d"))
    rig.script(Reply(status=status, body=body, headers={"Content-Type": media_type}))

    response = await rig.post("chat/completions", messages=HELLO)

    assert "Refused (hidden)" in response.text


@pytest.mark.parametrize("stream", [False, True])
async def test_an_answer_keeps_words_that_are_also_in_the_upstreams_settings(rig, stream):
    rig.script(Reply(said := "Run ollama in production.", chunk=50))

    response = await rig.post("messages", "local", messages=HELLO, stream=stream)

    assert said in response.text


async def test_an_answer_does_not_hold_the_upstreams_key(rig):
    rig.script(Reply(f"You sent {UPSTREAM_KEY}"))

    assert (await rig.chat("Hello"))["content"] == "You sent (hidden)"


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        (Reply(status=401, body={"error": {"message": "Bad key sk-the***key"}}), 401, "operator"),
        (Reply(status=503, body="<h1>Down</h1>"), 503, "Down"),
        (Reply(status=404, body={"error": "no such model"}), 404, "no such model"),
        (Reply(status=307, body="", headers={"Location": "/v1/models"}), 502, "307"),
        (Reply(body="<h1>Welcome</h1>"), 502, "not JSON"),
        (Reply("Late", delay=5), 504, "silent"),
    ],
)
async def test_any_other_failure_takes_the_protocols_shape(rig, reply, status, said):
    rig.script(reply)

    response = await rig.post("messages", "hasty" if reply.delay else "claude", messages=HELLO)

    assert (response.status_code, response.json()["type"]) == (status, "error")
    assert said in response.json()["error"]["message"]
    assert "sk-" not in response.text
    assert console(rig)[0]["status"] == "failed"


@pytest.mark.parametrize("reply", [Reply(delay=60), Reply("a b", pause=60)], ids=["whole", "begun"])
async def test_a_client_that_hangs_up_ends_the_upstreams_call(rig, reply):
    rig.script(reply)
    asking = asyncio.create_task(rig.post("responses", input="Hi", stream=not reply.delay))
    async with asyncio.timeout(20):
        while not rig.provider.received:
            await asyncio.sleep(0.02)

        asking.cancel()

        while not (rig.provider.hang_ups and console(rig)[0]["error"]):
            await asyncio.sleep(0.02)
    assert console(rig)[0]["error"]["code"] == "client_gone"


async def test_default_is_sordinos_own_model_server(database, rules, model, tmp_path):
    model.api_key = "key-of-the-model"
    options = ModelOptions(cache=tmp_path, base_url=f"{model.url}/v1", api_key=model.api_key)
    async with running(database, rules, open_model(options).model) as rig:
        response = await rig.post("chat/completions", "default", messages=[user(ANN)], stream=True)

    assert model.requests[0]["messages"] == [user("[EMAIL_1]")]
    assert ANN in response.text
    assert model.api_key not in stored(database)


async def test_the_console_shows_what_was_sent_and_only_the_vault_keeps_a_value(rig):
    long = f"I am {ANN}. " + "And so on. " * 20
    await rig.chat(long, user="cy")
    await rig.chat(long, f"{BOB}, {ANN}, +1 202 555 0143", user="cy")

    run = console(rig)[0]
    (frame,) = run["trace"]["frames"]
    assert (run["sender"], run["model"], frame["upstream"]) == ("proxy-api:cy", "fake", "openai")
    assert frame["counts"] == {"EMAIL": 3, "PHONE": 1}
    assert [(text["path"], text["is_new"], text["text"][-9:]) for text in frame["texts"]] == [
        ("messages[0].content", False, "n. And s…"),
        ("messages[1].content", True, "[PHONE_1]"),
    ]
    assert stored(rig.database).count(BOB) == 1


async def test_an_erased_value_is_gone_and_gets_a_new_placeholder(database_url, rules):
    async with running(database := opened(database_url), rules) as rig:
        await rig.chat(f"Mail {ANN}")

        Inquiry(database, ANN).erase()

        assert ANN not in stored(database)
        rig.script(Reply("[EMAIL_2]"))
        assert (await rig.chat(f"Mail {ANN}"))["content"] == ANN
        # A response's id is noted with a statement of its own.
        assert (await rig.post("responses", input="Hi")).status_code == 200
    database.close()


async def test_a_user_is_exported_and_erased_with_their_vault(rig):
    await rig.chat(ANN, user="cy")
    inquiry = Inquiry(rig.database, "api:cy")

    assert inquiry.export(rig.detector)["owners"][0]["identities"] == ["proxy-api:cy"]
    inquiry.erase()
    assert ANN not in stored(rig.database)


async def test_values_expire_unless_a_request_still_holds_them(rig):
    def entries():
        with rig.database.read() as connection:
            return connection.scalar(select(func.count()).select_from(tables.vault_entries))

    await rig.chat(ANN, BOB, user="cy")
    with rig.database.write() as connection:
        connection.execute(update(tables.vault_entries).values(used_at=0))
    await rig.chat(ANN, user="cy")

    expire(rig.database, {"proxy": 3600})
    assert (ANN in stored(rig.database), BOB in stored(rig.database)) == (True, False)
    assert entries() == 2
    expire(rig.database, {"proxy": -1})
    assert entries() == 0


@pytest.mark.parametrize(
    ("upstreams", "problem"),
    [
        ([{"name": "a"}], "base_url"),
        ([{"name": "a", "base_url": "http://x", "api_key": "${NONE}"}], "NONE is not set"),
        ([{"name": "a", "base_url": "http://x"}] * 2, "two upstreams"),
        ([{"name": "default", "base_url": "http://x"}], "another name"),
    ],
)
def test_a_wrong_upstream_is_named_at_the_start(upstreams, problem):
    with pytest.raises(ValueError, match=problem):
        ProxySection.model_validate({"upstreams": upstreams})
