"""A draft is sent once, and keeps its sources across a pause."""

from dataclasses import replace

import pytest

from core.approvals import Verdict
from core.routing.specialists import Specialist
from core.runs import Source
from core.tools.declaration import Tier
from core.turn.state import Progress
from tests.fakes.model_server import Reply

SCHEMA = {"properties": {"to": {"type": "string"}}, "required": ["to"]}


def shown(chat):
    return [frame.get("delta") for frame in chat.frames if frame["type"].startswith("message")]


def test_a_streamed_answer_is_not_sent_again(chat):
    chat.model.script(Reply("The address [EMAIL_1] is well formed."))

    run = chat.say("How is an address like a@example.com built?")

    assert len(shown(chat)) > 1
    assert "".join(shown(chat)) == run.response == "The address a@example.com is well formed."


def test_an_answer_that_is_refused_is_neither_shown_nor_kept(chat):
    chat.model.script(Reply('{"wrong": 1}'), Reply('{"to": "[EMAIL_1]"}'))

    chat.say("Write to a@example.com", output_schema=SCHEMA)

    assert shown(chat) == ['{"to":"a@example.com"}']
    assert [m.content for m in chat.last.progress.messages[1:]] == ['{"to": "[EMAIL_1]"}']


def test_a_specialists_evidence_outlasts_the_approval_of_the_next(chat):
    def search(context, _arguments):
        context.cite(Source(title="manual"))
        return "page 3"

    chat.add_tool("search")
    chat.tools[0] = replace(chat.tools[0], run=search)
    chat.add_tool("refund", tier=Tier.CRITICAL)
    chat.specialists += [
        Specialist("ants", "d", tools=("search",)),
        Specialist("bees", "d", tools=("refund",)),
    ]
    chat.model.script(Reply(calls=[("search", {})]), Reply("Found."), Reply(calls=[("refund", {})]))
    assert chat.say("Ask ants for the manual. Ask bees for a refund.").metadata.agent == "bees"

    metadata = chat.decide(Verdict.APPROVED, live=True).metadata

    assert (metadata.agent, metadata.sources) == ("orchestrator", [Source(title="manual")])
    assert [result.name for result in metadata.evidence.results] == ["search", "refund"]


def test_a_retry_can_begin_with_the_orchestrators_answer_as_data(chat):
    chat.specialists += [Specialist("ants", "d"), Specialist("bees", "d")]
    chat.model.script(Reply("One."), Reply("Two."), Reply(status=401), Reply('{"to": "all"}'))
    text, request = "Ask ants for one. Ask bees for two.", {"output_schema": SCHEMA}
    assert chat.say(text, **request).status == "failed"

    run = chat.say(text, Progress.from_json(chat.last.progress.as_json()), **request)

    assert run.output == {"to": "all"}


@pytest.mark.parametrize(("wanted", "is_cut"), [(1, False), (2, True)])
def test_using_the_last_round_is_told_only_if_a_call_was_left_undone(chat, wanted, is_cut):
    chat.options["max_iterations"] = 1
    chat.add_tool()
    chat.model.script(*(Reply(calls=[("lookup", {"q": n})]) for n in range(wanted)))

    run = chat.say("order")

    assert (len(chat.calls), run.metadata.truncated, len(run.notices)) == (1, is_cut, is_cut)
