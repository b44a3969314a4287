import json

from hypothesis import given
from hypothesis import strategies as st

from adapters.channels.telegram.drafts import draft_of
from tests.fakes.telegram_rules import has_live_link, text_of, units

PIECES = [
    *("**", "*", "`", "```\n", "\n", "> ", " ", "😀", "word", "\ud83d", "[a](", ")"),
    *("https://a.example/?q=1", "b.example.com", "[label](https://c.example)", "d.example " * 120),
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_unfinished_answer_makes_a_valid_draft_with_no_live_link(answer):
    draft = draft_of(answer, "Using a.example")
    entities = [
        {
            "type": s.kind,
            "offset": units(draft.text[: s.start]),
            "length": units(draft.text[s.start : s.end]),
        }
        for s in draft.spans
    ]
    taken = text_of({"text": draft.text, "entities": json.dumps(entities)})

    assert not has_live_link(taken["text"], taken["entities"])


def test_a_draft_keeps_its_styles_and_shows_the_end_of_a_long_answer():
    draft = draft_of("word " * 1000 + "\n\n**Bold** at a.example", "")

    assert draft.text.endswith("Bold at a.example")
    assert [(s.kind, draft.text[s.start : s.end]) for s in draft.spans] == [
        ("bold", "Bold"),
        ("code", "a.example"),
    ]
