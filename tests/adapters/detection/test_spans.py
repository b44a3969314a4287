from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.detection.overlaps import coverage, united
from adapters.detection.reading import Reading
from core.privacy.spans import KINDS, Detector, Span
from tests.adapters.detection import examples
from tests.adapters.detection.marking import unmarked

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=200)

_AWKWARD = [
    "\\n",
    "\\u00e9",
    "\\ud83d",
    "%40",
    "%C3%A9",
    "%FF",
    "&#252;",
    "&shy;",
    "&#xD800;",
    "\u200b",
    "e\u0301",
    "\ud800",
    "５",
]
_sentences = st.sampled_from([unmarked(example) for example in examples.ALL])
_cut_sentences = st.builds(
    lambda text, start, end: text[start:end], _sentences, st.integers(0, 20), st.integers(0, 80)
)
texts = st.lists(
    st.one_of(_sentences, _cut_sentences, st.sampled_from(_AWKWARD), st.text(max_size=5)),
    max_size=6,
).map("".join)
claims = st.lists(st.builds(Span, st.integers(0, 30), st.integers(0, 30), st.sampled_from(KINDS)))


@repeatable
@given(texts)
def test_spans_are_sorted_apart_and_inside_the_text(detector: Detector, text: str) -> None:
    spans = detector.find(text)

    assert all(0 <= start < end <= len(text) and kind in KINDS for start, end, kind in spans)
    assert all(left.end <= right.start for left, right in pairwise(spans))


@repeatable
@given(texts, texts)
def test_no_surroundings_hide_an_email_address(detector: Detector, before: str, after: str) -> None:
    text = f"{before} mara@example.dk {after}"
    start = len(before) + 1

    assert any(span.start <= start and start + 15 <= span.end for span in detector.find(text))


@repeatable
@given(texts)
def test_each_character_read_leads_back_into_the_original(text: str) -> None:
    reading = Reading(text)
    sources = [reading.in_original(Span(i, i + 1, "TEXT")) for i in range(len(reading.text))]

    assert sources == sorted(sources)
    assert all(0 <= start < end <= len(text) for start, end, _ in sources)
    assert len(reading.spaced) == len(reading.text)


@repeatable
@given(claims)
def test_uniting_claims_covers_exactly_what_they_cover(claims: list[Span]) -> None:
    spans = united(claims)

    assert coverage(spans, 30) == coverage((c for c in claims if c.start < c.end), 30)
    assert all(left.end <= right.start for left, right in pairwise(spans))


def test_the_longest_claim_gives_its_kind_and_the_more_telling_kind_breaks_a_tie() -> None:
    assert united([Span(0, 20, "ADDR"), Span(15, 24, "PHONE")]) == [Span(0, 24, "ADDR")]
    assert united([Span(0, 11, "PHONE"), Span(0, 11, "SSN")]) == [Span(0, 11, "SSN")]
