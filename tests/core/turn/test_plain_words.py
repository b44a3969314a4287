"""What a visitor is told of a call, with nothing of tools."""

import pytest

from adapters.language.__main__ import phrases
from core.approvals import Verdict
from core.turn.plain_words import IN_PLACE_OF
from tests.desk import (
    say,
    with_refunds,
)
from tests.fakes.model_server import Reply


def test_every_notice_that_names_a_tool_has_plain_words():
    ids = {message.id: message for message in phrases() if message.id}
    of_a_turn = {
        id_
        for id_, message in ids.items()
        if message.locations[0][0].startswith("core/") and ("{tool}" in id_ or "{action}" in id_)
    }

    assert IN_PLACE_OF.keys() <= ids.keys()
    # That one heads the operator's card.
    assert of_a_turn - IN_PLACE_OF.keys() == {"Run {tool}?"}


@pytest.mark.parametrize("last", [Verdict.DENIED, Verdict.APPROVED])
def test_a_visitor_is_not_told_that_all_or_nothing_was_done_when_a_part_was(house, service, last):
    with_refunds(house, service)
    calls = [("refund", {"email": f"[EMAIL_{n}]"}) for n in (1, 2)]
    house.model.script(Reply(calls=calls), Reply("That is all."))

    between = house.decide(say(house, "Refund bo@example.com and cy@example.com"))
    run = house.decide(between, last)

    assert between.notices == ["Part of your request has been carried out."]
    if last == Verdict.APPROVED:
        assert run.notices == ["Your request has been carried out."]
    else:
        assert run.notices == [*between.notices, "Part of your request was not carried out."]
        assert "Your request" not in run.response
