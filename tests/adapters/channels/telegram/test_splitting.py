from collections import Counter
from collections.abc import Iterable

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from adapters.channels.telegram.markdown import render
from adapters.channels.telegram.parts import parts_of
from adapters.channels.telegram.styled import Styled, utf16_length
from core.runs import Attachment, Run, Status

FRAGMENTS = [
    *("word ", "x", "😀", "e\u0301", "\n", "\n\n", " ", "List<T>", "[PER_1]", "$5", "a_b", "\\"),
    *("**bold** ", "*", "`", "`code` ", "\n```\n", "> ", "- ", "1. ", "# ", "~~", "&amp;", "|"),
    "[label](https://example.dk) ",
]
stretches = st.builds(str.__mul__, st.sampled_from(FRAGMENTS), st.sampled_from([1, 2, 120, 900]))
answers = st.lists(stretches, max_size=8).map("".join)


def visible(pieces: Iterable[Styled]) -> list[tuple[str, set[str]]]:
    """Each character that is not white space, with its styles."""
    characters = []
    for piece in pieces:
        kinds: list[set[str]] = [set() for _ in piece.text]
        for span in piece.spans:
            for index in range(span.start, span.end):
                kinds[index].add(span.kind)
        characters += [pair for pair in zip(piece.text, kinds, strict=True) if pair[0].strip()]
    return characters


def texts_of(run: Run) -> list[str]:
    return [part.text for part in parts_of(run) if isinstance(part, Styled)]


@seed(4096)
@settings(max_examples=40, deadline=None, database=None)
@given(answers)
def test_splitting_loses_nothing_and_keeps_the_limits(answer: str) -> None:
    whole = render(answer)
    messages = list(whole.messages())

    assert visible(messages) == visible([whole])
    assert set(Counter(answer) - Counter(whole.plain().text)) <= set(" \n*`~#>-[]")
    for message in messages:
        assert message.text.strip()
        assert utf16_length(message.text) <= 4096
        assert len(message.spans) <= 100


@pytest.mark.parametrize("piece", ["A line.\nAnd one more.\n\n", "A whole line\n", "Yes it is. "])
def test_cuts_fall_at_the_best_break(piece: str) -> None:
    first, *rest = Styled(piece * 500).messages()

    assert rest
    assert first.text.endswith(piece)


def test_an_emoji_of_several_code_points_stays_whole() -> None:
    family = "👨\u200d👩\u200d👧"
    first, second = Styled("x" * 4091 + family).messages()

    assert (first.text, second.text) == ("x" * 4091, family)


def test_notices_follow_the_answer_outside_its_markup() -> None:
    run = Run(run_id="r", status=Status.DONE, response="```\ncode", notices=["Cut *short*."])
    (part,) = parts_of(run)

    assert isinstance(part, Styled)
    assert part.text == "code\n\n⚠ Cut *short*."
    assert [span.end for span in part.spans] == [4]


def test_an_empty_answer_still_gets_a_message() -> None:
    assert texts_of(Run(run_id="r", status=Status.DONE, response=" \n")) == [
        "The answer was empty."
    ]


@pytest.mark.parametrize("data", ["", "abcde"])
def test_an_attachment_that_cannot_be_sent_is_named(data: str) -> None:
    attachment = Attachment(name="a.csv", media_type="text/csv", data=data)
    (text,) = texts_of(Run(run_id="r", status=Status.DONE, attachments=[attachment]))

    assert "a.csv was not sent" in text
