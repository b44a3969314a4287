import base64
import json
import sqlite3
from contextlib import closing

import redis

from tests.e2e.deployment import parcel_tool, shown
from tests.fakes.model_server import Reply
from tests.servers import eventually

IN_MESSAGE = ("Ingrid Halvorsen", "ingrid.h@example.no", "4111 1111 1111 1111")
IN_RESULT = ("Tomasz Wieczorek", "+48 601 234 567", "DE89370400440532013000", "cust-qx-5521")
IN_ERROR = ("owner.x@example.org", "203.0.113.77")
AS_SENDER = ("Zaubermaus", "8812345670")


def test_planted_values_reach_no_model_log_redis_or_file(
    sordino, model, service, telegram, redis_server
):
    name, email, card = IN_MESSAGE
    result = dict(zip(("courier", "phone", "account", "ref"), IN_RESULT, strict=True))
    answers = iter([(200, result), (500, "Mail {} from {} failed".format(*IN_ERROR))])
    service.respond = lambda request: next(answers)
    model.script(
        Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]),
        Reply(calls=[("parcel_status", {"email": "[CARD_1]"})]),
        Reply("[PER_2] has it. Ask [EMAIL_2], [PER_1]."),
    )
    sordino.configure(tools=[parcel_tool(service, private_fields=["ref"])])
    sordino.settings |= {
        "REDIS_URL": redis_server.url,
        "PII_NAMES": "model",
        "LOG_LEVEL": "debug",
        "TELEGRAM_ALLOWED_USERS": AS_SENDER[1],
    }
    processes = sordino.start("gateway", "worker")
    client = redis.Redis.from_url(redis_server.url, encoding_errors="replace")

    with client.monitor() as monitor:
        frames = sordino.stream(f"I am {name}. Where is the parcel of {email}, paid with {card}?")
        sordino.say("thanks")
        telegram.send(int(AS_SENDER[1]), "zaubermaus says hello", first_name=AS_SENDER[0])
        eventually(lambda: telegram.sent)
        client.echo("the end")
        through_redis = []
        while "the end" not in (command := monitor.next_command()["command"]):
            through_redis.append(command)

    assert shown(frames) == f"{IN_RESULT[0]} has it. Ask {IN_ERROR[0]}, {name}."
    assert [call.json["email"] for call in service.received] == [email, card]
    assert telegram.sent[0].text == "echo: zaubermaus says hello"
    tasks = [
        json.loads(c[c.index("{") :].replace('\\"', '"')) for c in through_redis if "LPUSH" in c[:6]
    ]
    assert tasks
    assert any(command.startswith("PUBLISH") for command in through_redis)
    places = {
        "model": json.dumps(model.requests, ensure_ascii=False),
        "redis": "\n".join(through_redis),
        "tasks": "\n".join(base64.b64decode(task["body"]).decode() for task in tasks),
        "logs": "\n".join(process.output for process in processes),
    } | {path.name: path.read_bytes().decode("latin-1") for path in sordino.home.iterdir()}
    assert "sordino.db-wal" in places
    planted = (*IN_MESSAGE, *IN_RESULT, *IN_ERROR, *AS_SENDER, "Halvorsen", "Wieczorek")
    found = [
        (v, place) for v in planted for place, text in places.items() if v.lower() in text.lower()
    ]
    assert found == []


def test_values_outlive_a_restart_a_wrong_key_and_two_rotations(sordino, model):
    (up,) = sordino.start("up")
    sordino.say("My wife is ann@example.com")
    assert "Stop every" in sordino.run("privacy", "rotate-key").stderr
    up.stop()
    secret_file, database = sordino.home / "secret.key", sordino.home / "sordino.db"
    secret, stored = secret_file.read_text(), dump(database)

    wrong = sordino.run("up", SORDINO_SECRET_KEY="not the one")
    secret_file.unlink()
    missing = sordino.run("up")

    assert (wrong.returncode, missing.returncode) == (1, 1)
    assert "SORDINO_SECRET_KEY" in wrong.stderr
    assert "SORDINO_SECRET_KEY" in missing.stderr
    assert not secret_file.exists()
    assert dump(database) == stored

    secret_file.write_text(secret)
    assert sordino.run("privacy", "rotate-key").returncode == 0
    assert secret_file.read_text() != secret
    sordino.settings["SORDINO_SECRET_KEY"] = "a secret of the operator's own"
    assert not sordino.run(
        "privacy", "rotate-key", SORDINO_OLD_SECRET_KEY=secret_file.read_text()
    ).stderr

    sordino.start("up")
    sordino.say("My boss is bob@example.com")
    model.script(Reply("[EMAIL_1], not [EMAIL_2]"))
    assert sordino.say("Who is my wife?") == "ann@example.com, not bob@example.com"


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def test_export_hands_over_and_forget_erases(running, user):
    run_id = running.chat("I am at kim@example.com", user_id=user).json()["run_id"]
    running.say("someone else's words", user_id=f"{user}-2")

    (file,) = running.chat("/export", user_id=user).json()["attachments"]
    exported = base64.b64decode(file["data"]).decode()
    assert json.loads(exported)["conversations"][0]["vault"] == {"[EMAIL_1]": "kim@example.com"}
    assert "someone else" not in exported

    assert "erased" in running.say("/forget confirm", user_id=user)
    assert running.http.get(f"/v1/runs/{run_id}").status_code == 404
    assert "Nothing holds" in running.run("privacy", "find", "kim@example.com").stdout
    running.say("who am I?", user_id=user)
    assert len(running.model.requests[-1]["messages"]) == 2


def test_a_request_by_mail_is_found_exported_and_erased(running):
    running.say("Refund lena.k@example.com", user_id="clerk")
    copy = running.chat("/export", user_id="clerk", session_id="other").json()["run_id"]
    running.say("hi", user_id="u-17", user={"email": "own.address@example.com"})
    assert "api:u-17" in running.run("privacy", "find", "own.address@example.com").stdout

    assert "api:clerk" in running.run("privacy", "find", "LENA.K@example.com").stdout
    exported = json.loads(running.run("privacy", "export", "lena.k@example.com").stdout)
    assert {"store": "runs", "text": "Refund lena.k@example.com"} in exported["mentions"]
    assert running.run("privacy", "erase", "lena.k@example.com").returncode == 1
    assert (
        "People erased: 0" in running.run("privacy", "erase", "lena.k@example.com", "--yes").stdout
    )
    assert running.run("privacy", "find", "lena.k@example.com").stdout.startswith("Nothing")
    assert running.http.get(f"/v1/runs/{copy}").json()["attachments"] == []
