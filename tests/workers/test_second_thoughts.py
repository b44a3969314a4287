"""Stopping, clearing and unlinking, while other work is under way."""

import base64
import re
import sqlite3
import threading
from contextlib import closing

import pytest

from adapters.store.inbox import NotRetryable
from adapters.store.subjects import Subjects
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.fakes.model_server import Reply
from tests.servers import eventually


def link(house):
    code = re.search(r"/link ([\w-]+)", house.say("/link").response)[1]
    house.say(f"/link {code}", user="bob", session="b")
    house.say("/link confirm")


def test_a_changing_open_tool_is_not_run_again_by_the_next_worker(house):
    calls = []

    @tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, changes=True)
    def restock() -> None:
        """Restock the shelf."""
        calls.append(1)
        house.runner.drain(0)
        house.use(toolkit)

    house.use(toolkit := Toolkit(tools=(restock,)))
    house.model.script(*[Reply(calls=[("restock", {})])] * 2)

    run = house.say("restock the shelf")

    assert (calls, [action.outcome for action in run.metadata.actions]) == ([1], ["unknown"])


def test_stop_does_not_cancel_an_erasure_that_waits(house):
    house.say("my secret is walrus")
    house.send("/forget confirm")
    house.inbox.stop(Identity("api", "ana"), "default")
    house.work()

    assert "walrus" not in str(Subjects(house.database).export_person(house.person()))


def test_no_retry_passes_a_clear_that_waits(house):
    house.model.script(Reply(status=401))
    failed = house.say("the zebra plan")
    house.send("/clear")

    with pytest.raises(NotRetryable, match="cleared"):
        house.inbox.retry(failed.run_id)


def test_what_was_said_while_linked_leaves_with_its_speaker(house):
    link(house)
    house.say("my secret is walrus", user="bob")
    house.say("/unlink", user="bob", session="b")

    export = Subjects(house.database).export_person
    assert "walrus" in str(export(house.person("bob")))
    assert "walrus" not in str(export(house.person("ana")))


def test_a_joint_export_does_not_outlast_the_link(house):
    house.say("my secret is walrus")
    link(house)
    exported = house.say("/export", user="bob", session="b")
    assert b"walrus" in base64.b64decode(exported.attachments[0].data)

    house.say("/unlink")

    assert house.inbox.run(exported.run_id).attachments == []


def test_others_are_answered_while_an_erasure_waits_for_a_reader(house):
    house.say("hi")
    erasure = house.send("/forget confirm")
    with closing(sqlite3.connect(house.database.file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM runs").fetchall()
        (scrubbing := threading.Thread(target=house.work)).start()
        eventually(lambda: house.inbox.run(erasure).finished)

        house.send("hi", user="bob")

        assert scrubbing.is_alive()
    scrubbing.join()
