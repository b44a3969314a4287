"""Whatever fixed text a user reads has passed through the turn's language."""

import pytest

from core.approvals import Verdict
from core.language.english.language import English
from core.language.known import Languages
from core.language.phrases import Phrase
from core.messages import Upload
from core.toolkit import Received, Toolkit
from core.tools.declaration import Tier
from tests.fakes.model_server import Reply

LOOK = Reply(calls=[("lookup", {})])


class Bracketed(English):
    """A made-up language: every phrase stands in angle brackets."""

    def say(self, phrase):
        return f"<{phrase}>" if isinstance(phrase, Phrase) else phrase


@pytest.fixture
def chat(chat):
    chat.options["languages"] = Languages({"en": Bracketed()})
    return chat


def test_commands(chat):
    assert chat.say("/clear").response == "<History cleared. We start afresh.>"
    assert chat.say("/nope").response == "<There is no command /nope. Send /help for the list.>"
    assert all(line.endswith(">") for line in chat.say("/help").response.splitlines())


def test_errors(chat):
    run = chat.say("", files=(Upload(id="1", name="a.txt", size=1),))

    assert run.response == run.error.message == "<Files are switched off here.>"


def test_reports_on_files(chat):
    chat.files["1"] = b"text"
    chat.toolkit = Toolkit(intakes={"documents": lambda *_: Received(Phrase("Read."))})

    run = chat.say("", files=(Upload(id="1", name="a.txt", size=4),))

    assert (run.response, run.metadata.agent) == ("a.txt: <Read.>", "files")


def test_phases_but_not_the_models_answer(chat):
    chat.model.script(Reply("Hello."))

    assert chat.say("hi").response == "Hello."
    described = [frame["description"] for frame in chat.frames if "description" in frame]
    assert described == ["<Choosing tools>", "<Asking the model>"]


def test_cards_and_the_notice_of_a_denial_but_not_what_the_model_reads(chat):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(LOOK)

    card = chat.say("order").response
    run = chat.decide(Verdict.DENIED)

    assert card.startswith("<An operator's approval is needed.> <Run lookup?> <Finds orders.>")
    assert run.notices == ["<lookup was not run: the request was denied.>"]
    assert "<lookup" not in chat.sent


def test_a_notice_is_worded_once_and_before_it_is_saved(chat):
    chat.add_tool(tier=Tier.RESTRICTED)
    chat.model.script(LOOK, Reply(calls=[("lookup", {"q": "again"})]))

    run = chat.say("order")

    assert run.notices == chat.saved[-1].notices == ["<The restricted tool lookup was run.>"]
