"""Whatever is left out of an answer is told, and only what was read is cited."""

import itertools
from dataclasses import replace

import pytest

from core.identity import Role
from core.routing.specialists import Specialist
from core.runs import Source
from core.toolkit import Passage, Toolkit
from tests.fakes.model_server import Reply

POLICY = Passage("Returns are free for thirty days.", Source(title="returns.md"))
LOOK = Reply(calls=[("lookup", {})])


def words(count, word="parcel"):
    return f"{word} " * count


def is_told(run, notice):
    return run.metadata.truncated and any(notice in given for given in run.notices)


def recall(chat, *passages):
    chat.toolkit = Toolkit(recalls=(lambda *_: passages,))


@pytest.mark.parametrize(("length", "is_read"), [(10, True), (4300, False)])
def test_a_passage_is_cited_only_if_the_last_request_held_it(chat, length, is_read):
    chat.window = 4096
    recall(chat, POLICY)
    chat.add_tool(result=lambda _: words(length))
    chat.model.script(LOOK, Reply("Done."))

    run = chat.say("my order")

    assert (POLICY.text in str(chat.last_messages)) == is_read
    assert run.metadata.sources == ([POLICY.source] if is_read else [])
    assert is_told(run, "passages") != is_read


@pytest.mark.parametrize(("length", "cited"), [(10, ["a", "b"]), (4300, ["a"])])
def test_of_a_cut_result_only_the_first_source_is_cited(chat, length, cited):
    def search(context, _arguments):
        context.cite(Source(title="a"))
        context.cite(Source(title="b"))
        return [words(length), "the second page"]

    chat.window = 4096
    chat.add_tool()
    chat.tools[0] = replace(chat.tools[0], run=search)
    chat.model.script(LOOK, Reply("Done."))

    assert [source.title for source in chat.say("my order").metadata.sources] == cited


def test_long_answers_of_specialists_are_all_shortened_alike(chat):
    chat.window, names = 2000, ("ants", "bees", "cats")
    chat.specialists += [Specialist(name, "d") for name in names]
    chat.model.script(*(Reply(words(550, name)) for name in names), Reply("All in all."))

    run = chat.say("Ask ants for a poem. Ask bees for a song. Ask cats for a tale.")

    assert all(f"Found by {name}" in str(chat.last_messages) for name in names)
    assert is_told(run, "specialist's answer")


def test_a_fifth_specialist_is_not_dropped_silently(chat):
    names = ("ants", "bees", "cats", "dogs", "eels")
    chat.specialists += [Specialist(name, "d") for name in names]

    assert is_told(chat.say(". ".join(f"Ask {name}" for name in names)), "first 4 parts")


@pytest.mark.parametrize(("wanted", "is_cut"), [(4, False), (10, True)])
def test_running_out_of_rounds_is_told(chat, wanted, is_cut):
    chat.add_tool()
    numbers = itertools.count()
    chat.model.respond = lambda body: (
        Reply(calls=[("lookup", {"q": n})])
        if "tools" in body and (n := next(numbers)) < wanted
        else Reply("Done.")
    )

    assert is_told(chat.say("each order"), "rounds") == is_cut


@pytest.mark.parametrize(("steps", "runs"), [(1, 8), (2, 10)])
def test_calls_beyond_eight_are_told_of_unless_they_run_later(chat, steps, runs):
    chat.add_tool()
    chat.model.script(*[Reply(calls=[("lookup", {"q": n}) for n in range(10)])] * steps)

    run = chat.say("each order")

    assert (len(chat.calls), run.metadata.truncated, len(run.notices)) == (
        runs,
        runs < 10,
        runs < 10,
    )


@pytest.mark.parametrize("length", [1100, 5000])
def test_a_supplied_message_that_does_not_fit_is_told_of(chat, length):
    chat.window = 2000

    run = chat.say(words(200, "why"), history=((words(length), "Noted."), ("And?", "Yes.")))

    assert "parcel" not in chat.sent
    assert is_told(run, "Earlier messages")


def test_of_the_stored_history_only_the_last_turn_is_missed(chat):
    chat.window = 2000
    chat.model.respond = lambda body: Reply("Noted.")
    chat.say(words(700))
    assert is_told(chat.say(words(700, "letter")), "Earlier messages")
    chat.say("Thank you")

    assert not chat.say(words(700)).metadata.truncated


def test_a_recall_and_a_tool_can_say_that_they_read_only_a_part(chat):
    def read(context, given):
        context.report_partial(f"Only a part, for {given}.")
        return []

    chat.toolkit = Toolkit(recalls=(read, read))
    chat.add_tool()
    chat.tools[0] = replace(chat.tools[0], run=read)
    chat.model.script(LOOK)

    run = chat.say("my order")

    assert run.metadata.truncated
    assert sorted(run.notices) == ["Only a part, for my order.", "Only a part, for {}."]


def test_all_passages_that_were_asked_for_go_in(chat):
    recall(chat, *(Passage(f"Chapter {letter}.", asked_for=True) for letter in "abcdefgh"))

    assert not chat.say("Summarise the book").metadata.truncated
    assert "Chapter h." in chat.sent


def test_the_run_shows_the_masked_passages_and_results_but_not_to_a_guest(chat):
    recall(chat, Passage("Write to ann@example.com."))
    chat.add_tool(role=Role.GUEST)
    chat.model.script(LOOK, Reply("Done."), LOOK, Reply("Done."))

    assert chat.say("my order", live=True).as_json()["metadata"]["evidence"] == {
        "passages": ["Write to [EMAIL_1]."],
        "results": [{"name": "lookup", "content": '"found"'}],
    }
    assert "evidence" not in chat.last.progress.as_json()
    assert chat.say("my order", live=True, role=Role.GUEST).metadata.evidence is None
