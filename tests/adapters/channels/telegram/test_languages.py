"""Telegram's own texts follow the sender's app, and then their messages."""

from adapters.embedding.languages import shown_language
from adapters.language.catalogues import SPOKEN
from core.identity import Role
from core.language.known import Languages
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, Tool
from tests.adapters.channels.telegram.rig import OPERATORS, STRANGER, until
from tests.fakes.model_server import Reply


def with_app(user_id, code):
    return {"from": {"id": user_id, "is_bot": False, "first_name": "Mara", "language_code": code}}


async def test_a_stranger_is_turned_away_in_the_language_of_their_app(telegram, rig):
    async with rig.gateway():
        telegram.send(STRANGER, "/start", **with_app(STRANGER, "de"))
        await until(lambda: telegram.sent)

    assert telegram.sent[0].text.startswith("Dieser Bot ist privat.")


async def test_a_card_and_its_buttons_are_in_the_language_of_the_request(telegram, rig):
    access = {"tier": Tier.CRITICAL, "reach": Reach.LOCAL, "role": Role.OPERATOR}
    restart = Tool("restart", "Restart one container.", {"type": "object"}, print, **access)
    rig.house.use(Toolkit(tools=(restart,)), languages=Languages(SPOKEN, "en", shown_language))
    rig.house.model.script(Reply(calls=[("restart", {})]))
    operator = OPERATORS[0]

    async with rig.answering():
        telegram.send(operator, "Starte bitte den Container neu", **with_app(operator, "en"))
        await until(lambda: any(s.buttons for s in telegram.sent if s.chat_id == operator))

    card = next(sent for sent in telegram.sent if sent.chat_id == operator)
    assert "restart ausführen? Startet einen Container neu." in card.text
    assert list(card.buttons) == ["Genehmigen", "Ablehnen"]
