import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.checking.blanks import BlankMarker
from core.privacy.vault import Vault


def marker():
    vault = Vault()
    vault.placeholder_for("PER", "Ana Ruiz")
    return BlankMarker(vault, lambda: "The form says [Company Name].")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Dear [PER_1], yours, [Your Name]", "Dear [PER_1], yours, ____ (your name)"),
        ("Meet [PER_2] at [ADDRESS].", "Meet ____ at ____ (address)."),
        ("Am [Datum]", "Am ____ (datum)"),
    ],
)
def test_a_blank_becomes_a_line_to_fill_in(written, shown):
    assert marker().whole(written) == shown


@pytest.mark.parametrize(
    "text",
    [
        "[Chorus] la la [1]",
        "[Your orders](https://shop.example/orders)",
        "row[name] and `[date]`",
        "```\n[Address]\nDHCP=yes\n```",
        "It says [Company Name].",
        "It is 1850 [Source: your lease].",
    ],
)
def test_other_brackets_stay(text):
    assert marker().whole(text) == text


PIECES = ["[", "]", "(", "Your", " ", "Name", "[PER_1]", "[PER_2]", "[date]", "```", "x" * 30, "\n"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.integers(1, 9))
def test_it_does_not_matter_how_a_stream_is_cut(text, size):
    streaming = marker()
    shown = [streaming.feed(text[start : start + size]) for start in range(0, len(text), size)]

    assert "".join(shown) + streaming.close() == marker().whole(text)
