"""What commit 55a6df9 stored still opens whole. tests/fixtures/make_55a6df9.py stored it."""

import base64
import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import update

from adapters.library.index import Library
from adapters.store.api_keys import ApiKeys
from adapters.store.approvals import Approvals
from adapters.store.columns import NOW
from adapters.store.handoffs import Handoffs
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.moved_chats import MovedChats
from adapters.store.outbox import Outbox
from adapters.store.tables import approvals
from adapters.toolkits.documents import toolkit as documents
from adapters.toolkits.reminders import toolkit as reminders
from bot.cli.backup import restore
from bot.config.settings import settings_from
from core.approvals import AlreadySettled, Decider
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.fakes.model_server import Reply
from tests.house import House

FIXTURES = Path(__file__).parents[2] / "fixtures"
NAMED_KEY = "sdn_XypqkDDhPQuS-NAyqqIGzIc98e77lYzb6ES1iBFqbUg"


@pytest.fixture(params=["database", "backup"])
def old(request, tmp_path, model, rules):
    if request.param == "database":
        shutil.copy(FIXTURES / "55a6df9.db", tmp_path / "sordino.db")
    else:
        settings = settings_from({"SORDINO_HOME": str(tmp_path)})
        restore(settings, FIXTURES / "55a6df9.zip", replace=False)
        assert (tmp_path / "api.key").read_text() == "the-operators-key\n"
        assert (tmp_path / "secret.key").read_text() == "secret\n"
    with House(f"sqlite:///{tmp_path}/sordino.db", model, rules, tmp_path) as house:
        yield house


def test_what_was_kept_is_whole(old, tmp_path):
    library = Library(old.database, settings_from({}).sordino_cache)
    old.use(documents.build(library, []), reminders.build(old.database, lambda _: None))
    outbox = Outbox(old.database)
    replies = [parcel.run.response for parcel in outbox.take(outbox.waiting(["push"]))]
    assert "echo: My wife is mira@example.com" in replies

    kept = json.loads(base64.b64decode(old.say("/export", user="phone").attachments[0].data))

    assert sorted(kept["identities"]) == ["api:ana", "api:phone"]
    assert "walnuts" in kept["facts"][0]
    assert kept["profile"]["time_zone"] == "Europe/Helsinki"
    assert [(day["date"], day["value"]) for day in kept["health"]] == [("2026-01-05", 8123)]
    assert kept["radar"]["last_briefings"] == ["Nothing new."]
    assert "water the ferns" in old.say("/reminders").response
    assert "keys.txt" in old.say("/vault", user="late").response
    old.say("When is the boiler serviced?")
    assert "each October" in old.sent
    assert ApiKeys(old.database).by_secret(NAMED_KEY).name == "shop"
    (filed,) = Handoffs(old.database).recent()
    assert (filed.handoff.contact, filed.closed_at) == ("bea@example.com", None)
    assert MovedChats(old.database).first_id(-1001) == -1


def test_conversations_and_approvals_go_on_and_can_be_erased(old):
    refunded = []

    @tool(tier=Tier.CRITICAL, reach=Reach.LOCAL, role=Role.MEMBER, keywords=["refund"])
    def refund(email: str) -> None:
        """Refund an order."""
        refunded.append(email)

    old.use(Toolkit(tools=(refund,)))
    old.work()
    with old.database.write() as connection:
        # The fixture is older than any card lasts.
        connection.execute(update(approvals).values(expires_at=NOW + 60))
    operator = Decider(Identity("api", "operator"), Role.OPERATOR, "http")
    (waiting,) = Approvals(old.database).pending(operator)

    assert old.decide(waiting).status == "done"
    with pytest.raises(AlreadySettled):
        old.decide(waiting)
    assert refunded == ["kim@example.com"]

    old.model.script(Reply("[EMAIL_1], not [EMAIL_2]"))
    said = old.say("Is my wife bo@example.com?", session="family").response
    assert said == "mira@example.com, not bo@example.com"
    assert "My wife is [EMAIL_1]" in old.sent

    Inquiry(old.database, "kim@example.com").erase()
    assert "kim@" not in old.decrypted()
