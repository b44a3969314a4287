"""What an operator sees, and what happens when the disk fills or a worker is told to stop."""

import json
import threading

import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.fakes.model_server import Reply, echo
from tests.servers import eventually


def scrape(sordino):
    families = text_string_to_metric_families(sordino.http.get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return {(s.name.removeprefix("sordino_"), *s.labels.values()): s.value for s in samples}


def test_metrics_count_a_turn_and_hold_nothing_personal(running, user):
    release = threading.Event()
    running.model.script(Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]))
    running.model.respond = lambda body: release.wait(60) and echo(body)
    before = scrape(running)
    run = running.chat("Where is the parcel of ana@example.com?", user_id=user, wait=0).json()
    waiting = scrape(running)
    release.set()
    running.finished(run["run_id"])

    def grown(*key):
        return scrape(running).get(key, 0) - before.get(key, 0)

    assert waiting["queue_depth",] >= 1
    assert waiting["oldest_message_age_seconds",] > 0
    assert eventually(lambda: grown("turns_total", "http", "done")) == 1
    assert grown("masked_spans_total", "EMAIL") == 1
    assert grown("tool_calls_total", "ok", "parcel_status") == 1
    assert grown("tokens_total", "prompt") > grown("tokens_total", "output") > 0
    for stage in ("queue", "masking", "model", "tools", "turn"):
        assert grown("stage_seconds_count", stage) == 1
    assert "ana@" not in running.http.get("/metrics").text
    assert running.http.get("/metrics", headers={"Authorization": "Bearer x"}).status_code == 401


def test_a_full_disk_refuses_messages_until_there_is_room_again(sordino, telegram):
    [up] = sordino.start("up", TELEGRAM_ALLOWED_USERS="7", LOG_FORMAT="json")
    first = sordino.chat("before").json()
    process = psutil.Process(up.popen.pid)
    # No file of this process may grow, its log included.
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    eventually(lambda: "turn_finished" in up.output)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, roomy[1]))

    polls = len(telegram.calls)
    update = telegram.send(7, "during")
    refusal = sordino.chat("refused")
    eventually(lambda: len(telegram.calls) > polls)

    assert (refusal.status_code, refusal.json()["error"]["code"]) == (503, "database_unavailable")
    assert update["update_id"] not in telegram.acknowledged

    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    assert sordino.say("after") == "echo: after"
    assert eventually(lambda: telegram.texts(7)) == ["echo: during"]
    lines = [json.loads(line) for line in up.output.splitlines() if line.startswith("{")]
    assert first["run_id"] in [line["run_id"] for line in lines if line["event"] == "turn_finished"]

    listed = sordino.run("runs", "list", "--all").stdout
    assert listed.count(" done ") == 3
    assert "before" not in listed


def test_sigterm_finishes_a_short_turn_and_hands_over_a_long_one(sordino, model, redis_server):
    model.respond = lambda body: Reply("short", delay=2)
    model.script(Reply("never", delay=60))
    sordino.settings["REDIS_URL"] = redis_server.url
    _, leaving = sordino.start("gateway", "worker")
    long = sordino.chat("long", user_id="a", wait=0).json()["run_id"]
    eventually(lambda: model.requests)
    short = sordino.chat("short", user_id="b", wait=0).json()["run_id"]
    eventually(lambda: len(model.requests) == 2)

    assert leaving.stop() == 0

    statuses = [sordino.http.get(f"/v1/runs/{run}").json()["status"] for run in (short, long)]
    assert statuses == ["done", "queued"]
    model.respond = echo
    sordino.start("worker")
    assert sordino.finished(long)["response"] == "echo: long"


def test_a_flood_of_many_sessions_does_not_hold_up_another_user(sordino, model):
    may_answer = threading.Semaphore(0)
    model.respond = lambda body: may_answer.acquire(timeout=60) and echo(body)
    sordino.start("up", WORKER_CONCURRENCY=8, LLM_MAX_CONCURRENCY=1)
    flood = [sordino.chat("flood", user_id="a", session_id=n, wait=0).json() for n in range(30)]
    other = sordino.chat("other", user_id="b", wait=0).json()["run_id"]
    eventually(lambda: sordino.http.get(f"/v1/runs/{other}").json()["status"] == "running")
    # It has a thread of its own while the flood's first call still waits for the model.
    assert len(model.requests) <= 1

    may_answer.release(31)
    assert sordino.finished(other)["response"] == "echo: other"
    assert {sordino.finished(run["run_id"])["response"] for run in flood} == {"echo: flood"}
