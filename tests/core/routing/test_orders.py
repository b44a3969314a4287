"""An order goes to the tool that carries it out, and not to a lookup on its subject."""

import pytest

from tests.fakes.model_server import Reply

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("text", "is_watched"), [("tell me when marta writes", True), ("what did marta write", False)]
)
def test_waiting_for_a_mail_is_not_reading_it(chat, text, is_watched):
    chat.size, watched = "small", []
    chat.add_tool("read_mail")
    chat.add_tool("set_watch", watched.append, changes=True, takes_whole_message=True)
    chat.model.respond = lambda _body: Reply("Nothing.")

    chat.say(text)

    assert bool(watched) == is_watched
