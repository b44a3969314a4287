import pytest

from adapters.toolkits.own_words import as_the_user_said
from core.identity import Identity, Role
from core.language.times import Unclear
from core.messages import Inbound, Request
from core.tools.context import ToolContext


def read(message, when):
    origin = Inbound(Identity("api", "ana"), "s", Request(role=Role.MEMBER, text=message))
    return as_the_user_said(ToolContext("run", Role.MEMBER, origin=origin), when)


@pytest.mark.parametrize(
    ("message", "faithful", "mistaken"),
    [
        ("Weck mich morgen um halb acht", "tomorrow at 7:30", "tomorrow at half past eight"),
        ("Erinnere mich übermorgen an den Müll", "the day after tomorrow", "tomorrow"),
        ("Rappelle-moi le thé dans un quart d'heure", "in 15 minutes", "in 25 minutes"),
        ("Напомни в пятницу в 8 вечера", "Friday at 20:00", "Thursday at 20:00"),
        ("Ping me at 9 and at 5pm", "17:00", "18:00"),
    ],
)
def test_a_model_may_reword_a_time_but_not_change_it(message, faithful, mistaken):
    assert read(message, faithful)
    with pytest.raises(Unclear):
        read(message, mistaken)


def test_a_model_may_add_what_was_said_in_an_earlier_message():
    assert read("um 8", "tomorrow at 8") == {"days_ahead": 1, "clock": (8, 0)}
