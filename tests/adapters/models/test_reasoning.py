import pytest

from adapters.models.reasoning import ReasoningFilter
from core.model import Restart, Text


def filtered(reply: str, size: int, **options: bool) -> list[Text | Restart]:
    reasoning = ReasoningFilter(**options)
    pieces = [reply[start : start + size] for start in range(0, len(reply), size)]
    return [e for piece in pieces for e in reasoning.feed(piece)] + reasoning.finish(
        truncated=False
    )


def shown(events: list[Text | Restart]) -> str:
    text = ""
    for event in events:
        text = text + event.delta if isinstance(event, Text) else ""
    return text


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("<think>SECRET</think>\n\nAnswer", "Answer"),
        ("\n<think>SECRET <b> <think></think>One <think>SECRET</think>two", "One two"),
        ("<think>SECRET, never closed</thi", ""),
        ("<think>SECRET</think>One</think> two", "One two"),
        ("1 < 2 <thing> <<think>SECRET</think> and <thi", "1 < 2 <thing> < and <thi"),
    ],
)
def test_reasoning_never_shows_however_it_is_split(reply: str, answer: str) -> None:
    for size in range(1, len(reply) + 1):
        events = filtered(reply, size)
        assert shown(events) == answer
        assert Restart() not in events


@pytest.mark.parametrize("size", range(1, 24))
def test_a_lone_closing_tag_discards_what_came_before(size: int) -> None:
    reply = "Let me see.</think>\nAnswer"

    assert shown(filtered(reply, size)) == "Answer"
    assert all(isinstance(e, Text) for e in filtered(reply, size, starts_inside=True))
    assert shown(filtered(reply, size, starts_inside=True)) == "Answer"


def test_held_text_is_released_only_if_the_reply_was_whole() -> None:
    assert shown(filtered("Just an answer", 3, starts_inside=True)) == "Just an answer"

    reasoning = ReasoningFilter(starts_inside=True)
    assert reasoning.feed("Let me see") + reasoning.finish(truncated=True) == []


def test_text_is_passed_on_as_it_comes() -> None:
    assert shown(ReasoningFilter().feed("Hello <th")) == "Hello "


@pytest.mark.parametrize("size", [1, 4, 100])
def test_a_tag_inside_constrained_json_is_data(size: int) -> None:
    step = '{"text": "a </think> b <think>"}'

    assert shown(filtered(f"<think>{{?</think> {step}", size, expects_json=True)) == step
