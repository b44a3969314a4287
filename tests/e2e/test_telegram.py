"""Two gateways and a worker, as separate processes, on one bot."""

import sqlite3
from contextlib import closing

from tests.fakes.model_server import Reply
from tests.fakes.voice import recorded, spoken
from tests.servers import eventually, free_port

USER = 7
POLLING = "telegram_polling_started"


def waiting_replies(sordino):
    with closing(sqlite3.connect(next(sordino.home.glob("*.db")))) as database:
        return database.execute("SELECT id FROM outbox").fetchall()


def test_one_gateway_polls_the_other_takes_over_and_a_spoken_sentence_is_answered(
    sordino, model, telegram, redis_server
):
    sordino.settings |= {
        "REDIS_URL": redis_server.url,
        "TELEGRAM_ALLOWED_USERS": USER,
        "WHISPER_MODEL": "tiny",
    }
    gateways = [sordino.spawn("gateway", SORDINO_PORT=free_port()) for _ in range(2)]
    sordino.start("worker")
    for gateway in gateways:
        gateway.wait_until_ready()

    answer = "One more word. " * 40 + "Done."
    model.script(Reply(answer, pause=0.1, chunk=20))
    telegram.send(USER, "go on")
    assert eventually(lambda: telegram.texts(USER)) == [answer]
    assert any(draft.text.startswith("One more word.") for draft in telegram.drafts)
    (poller,) = (gateway for gateway in gateways if POLLING in gateway.output)

    # A reply that is sent and not yet marked would be sent again.
    eventually(lambda: not waiting_replies(sordino))
    poller.kill()
    note = recorded(spoken("Hello, my name is John Smith. What time is it?"))
    telegram.send_file(USER, "note", note, kind="voice")
    eventually(lambda: len(telegram.sent) == 2, 240)

    assert telegram.sent[1].text.startswith("echo: Hello, my name is John Smith")
    assert "Smith" not in str(model.requests)
    assert all(POLLING in gateway.output for gateway in gateways)
    assert telegram.limited == []
    logs = "".join(process.output for process in sordino.processes)
    assert not any(text in logs for text in ("another_poller", telegram.token, "Smith"))
