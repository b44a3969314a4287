"""A gateway, workers and a real Redis, as separate processes."""

import asyncio
import random
import signal
import threading

import pytest

from tests.e2e.deployment import API_KEY, parcel_tool, shown
from tests.fakes.model_server import Reply, echo
from tests.servers import eventually, free_port

FRUITS = ("apples", "pears", "plums", "figs", "dates")


@pytest.fixture(autouse=True)
def _with_redis(sordino, redis_server):
    sordino.settings["REDIS_URL"] = redis_server.url


def recite(body):
    """All that this user has said, as far as the model was told."""
    said = [message["content"] for message in body["messages"] if message["role"] == "user"]
    return Reply(" | ".join(said), delay=random.Random(said[-1]).uniform(0, 0.1), chunk=20)


def messages_of(user):
    return [f"{fruit} for u{user}@example.com" for fruit in FRUITS]


def replies_to(user):
    said = messages_of(user)
    return [" | ".join(said[max(turn - 3, 0) : turn + 1]) for turn in range(len(said))]


async def test_twenty_users_get_a_hundred_right_replies_in_order(
    sordino, empty_database_url, model, service, telegram, connect, until
):
    on_telegram, on_sockets, on_n8n = range(1, 9), range(9, 15), range(15, 21)
    model.respond = recite
    sordino.settings |= {
        "DATABASE_URL": empty_database_url,
        "CALLBACK_ALLOWED_URLS": service.url,
        "TELEGRAM_ALLOWED_USERS": ",".join(map(str, on_telegram)),
        "WORKER_CONCURRENCY": 4,
    }
    _, *workers = sordino.start("gateway", "worker", "worker")
    sockets = {u: await connect(sordino.url, token=API_KEY, user_id=u) for u in on_sockets}

    def call_webhook(user):
        for text in messages_of(user):
            sordino.webhook(text, user_id=user, callback_url=f"{service.url}/{user}")

    for turn in range(len(FRUITS)):
        for user in on_telegram:
            telegram.send(user, messages_of(user)[turn])
        for user, socket in sockets.items():
            await socket.client.emit("chat_message", {"text": messages_of(user)[turn]})
    await asyncio.gather(*(asyncio.to_thread(call_webhook, user) for user in on_n8n))

    def received():
        callbacks = service.received
        return (
            {u: telegram.texts(u) for u in on_telegram}
            | {u: [run["response"] for run in socket.responses] for u, socket in sockets.items()}
            | {u: [c.json["response"] for c in callbacks if c.path == f"/{u}"] for u in on_n8n}
        )

    await until(lambda: sum(map(len, received().values())) >= 100)
    assert received() == {user: replies_to(user) for user in range(1, 21)}
    assert len(model.requests) == 100
    assert "example.com" not in str(model.requests)
    assert all("turn_finished" in worker.output for worker in workers)


def test_a_killed_worker_does_not_run_its_tool_again(sordino, model, service):
    in_tool = threading.Event()
    service.respond = lambda request: in_tool.set() or threading.Event().wait(20) or (200, {})
    model.script(Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]))
    sordino.configure(tools=[parcel_tool(service, tier="restricted")])
    _, worker = sordino.start("gateway", "worker")
    first = sordino.chat("Redirect the parcel of ana@example.com", wait=0).json()
    second = sordino.chat("thanks", wait=0).json()
    assert in_tool.wait(30)

    worker.kill()
    sordino.start("worker")

    run = sordino.finished(first["run_id"])
    assert run["response"].startswith("I cannot tell whether this was done")
    assert "outcome is unknown" in run["notices"][0]
    assert "outcome is unknown" in model.requests[1]["messages"][-1]["content"]
    assert sordino.finished(second["run_id"])["response"] == "echo: thanks"
    assert len(service.received) == 1


def test_a_turn_longer_than_its_lease_runs_once_and_delays_nobody_else(sordino, model):
    model.script(Reply("slow", delay=8))
    sordino.start("gateway", "worker", "worker")

    slow = sordino.chat("take your time", wait=0).json()
    eventually(lambda: model.requests)
    assert sordino.say("quick", user_id="other") == "echo: quick"

    assert sordino.finished(slow["run_id"])["response"] == "slow"
    assert len(model.requests) == 2


def test_a_paused_worker_cannot_commit_late(sordino, model):
    model.script(Reply("from the paused worker", delay=1), Reply("from its successor"))
    _, paused = sordino.start("gateway", "worker")
    run_id = sordino.chat("hello", wait=0).json()["run_id"]
    eventually(lambda: model.requests)
    paused.popen.send_signal(signal.SIGSTOP)
    sordino.start("worker")
    sordino.finished(run_id)

    paused.popen.send_signal(signal.SIGCONT)
    eventually(lambda: "turn_abandoned" in paused.output)

    assert sordino.finished(run_id)["response"] == "from its successor"


def test_messages_outlive_redis(sordino, redis_server):
    sordino.start("gateway")
    assert sordino.http.get("/readyz").json()["error"]["message"] == "Waiting for: worker."
    queued = sordino.chat("Is the call lost?", user_id="a", wait=0)
    redis_server.kill()
    unannounced = sordino.chat("Was it ever sent?", user_id="b", wait=0)
    assert "broker" in sordino.http.get("/readyz").text

    redis_server.start()
    sordino.start("worker")

    assert sordino.finished(queued.json()["run_id"])["response"] == "echo: Is the call lost?"
    assert sordino.finished(unannounced.json()["run_id"])["response"] == "echo: Was it ever sent?"

    redis_server.kill()
    redis_server.start()
    assert shown(sordino.stream("hello")) == "echo: hello"
    assert eventually(lambda: sordino.http.get("/readyz").is_success)


def test_a_telegram_reply_outlives_the_gateway_and_a_repeat_is_ignored(sordino, model, telegram):
    release = threading.Event()
    model.respond = lambda body: release.wait(60) and echo(body)
    sordino.settings["TELEGRAM_ALLOWED_USERS"] = "7"
    gateway, worker = sordino.start("gateway", "worker")
    update = telegram.send(7, f"@{telegram.username} hello", chat_id=-100, thread_id=5)
    eventually(lambda: model.requests)
    telegram.deliver_again(update)

    gateway.kill()
    release.set()
    eventually(lambda: "turn_finished" in worker.output)
    telegram.deliver_again(update)
    telegram.send(7, f"@{telegram.username} last", chat_id=-100, thread_id=5)
    sordino.start("gateway")

    eventually(lambda: "echo: last" in telegram.texts(-100))
    assert [(sent.text, sent.thread_id) for sent in telegram.sent] == [
        ("echo: hello", 5),
        ("echo: last", 5),
    ]


async def test_a_reply_follows_its_socket_to_another_gateway(sordino, model, connect, until):
    release = threading.Event()
    model.respond = lambda body: release.wait(60) and echo(body)
    other_port = free_port()
    other = sordino.spawn("gateway", SORDINO_PORT=other_port)
    gateway, _ = sordino.start("gateway", "worker")
    other.wait_until_ready()
    await (await connect(sordino.url, token=API_KEY, user_id="ana")).send("follow me")

    gateway.kill()
    moved = await connect(f"http://127.0.0.1:{other_port}", token=API_KEY, user_id="ana")
    release.set()

    await until(lambda: moved.responses)
    assert moved.responses[0]["response"] == shown(moved.events) == "echo: follow me"
