"""restore(mask(x)) = x, for any text, any spans and any chunking."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from core.privacy.masker import Masker
from core.privacy.restore import ReplyRestorer, restore_data, restore_everywhere
from core.privacy.spans import Span
from core.privacy.vault import Vault

AWKWARD = [
    *("[PER_1]", "PER_1", "per_2", r"\[EMAIL\_1\]", "[TEXT_1]", "IP_1", "[IP_12]", "PER", "_1"),
    *("Id_a1b2c3d4", "Id_abcdef", "02:aa:bb:cc:dd:ee", "02:", "[", "]", "\\", "_", "1", "](", ")"),
    *("https://", "example.com", "/?q=", "mailto:", '="', "'", '"', "<", ">", ".", ",", "@", "="),
    *('{"', '":"', '","', '"}', "https://example.com/"),
    *("My name is Ann Lee", "Ann", "lee", "ana@example.com", "203.0.113.9", "+45 32 12 34 56"),
    *(
        "3c:22:fb:01:02:03",
        "4111 1111 1111 1111",
        "password: s3cret!x",
        " ",
        " ",
        "\n",
        "你好",
        "。",
    ),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=14).map("".join)
styles = st.sampled_from(["numbered", "hashed"])
offsets = st.lists(st.integers(0, 160), max_size=12, unique=True).map(sorted)


class Arbitrary:
    """Claims spans wherever it is told to, even in the middle of a word."""

    custom_kinds = frozenset({"ORDER_ID"})

    def __init__(self, edges):
        self._edges = edges

    def find(self, text):
        edges = [edge for edge in self._edges if edge <= len(text)]
        kinds = ("PER", "EMAIL", "MAC", "ORDER_ID", "CARD", "IP")
        return [Span(*span) for span in zip(edges[::2], edges[1::2], kinds, strict=False)]

    def is_ordinary(self, word):
        return False


def streamed(masked, vault, cuts):
    restorer = ReplyRestorer(vault)
    chunks = [masked[start:end] for start, end in pairwise([0, *cuts, None])]
    return "".join(map(restorer.feed, chunks)) + restorer.close()


@settings(max_examples=600)
@given(st.lists(texts, min_size=1, max_size=3), styles, offsets, offsets)
def test_any_spans_are_restored_exactly(messages, style, edges, cuts):
    detector = Arbitrary(edges)
    vault = Vault(style=style, key=b"k", custom_kinds=detector.custom_kinds)
    masker = Masker(detector, vault)
    for text in messages:
        masked = masker.mask(text)
        assert streamed(masked, vault, cuts) == text
        assert streamed(masked, vault, range(len(masked))) == text


@settings(max_examples=300)
@given(texts | st.text(), styles, offsets)
def test_what_the_detector_finds_is_restored_exactly(rules, text, style, cuts):
    vault = Vault(style=style, key=b"k")

    assert streamed(Masker(rules, vault).mask(text), vault, cuts) == text


@settings(max_examples=400)
@given(texts, offsets)
def test_chunking_never_changes_a_reply(reply, cuts):
    vault = Vault()
    for kind, value in (("PER", "Ann Lee"), ("EMAIL", "a@example.com"), ("IP", "203.0.113.9")):
        vault.placeholder_for(kind, value)

    whole = ReplyRestorer(vault).whole(reply)

    assert streamed(reply, vault, cuts) == whole
    assert streamed(reply, vault, range(len(reply))) == whole


leaves = texts | st.none() | st.booleans() | st.sampled_from([0, 7, 1.5, 4111111111111111])
data = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=200)
@given(data, styles)
def test_data_is_restored_exactly(rules, original, style):
    vault = Vault(style=style, key=b"k")

    masked, was_cut = Masker(rules, vault).mask_data(original, keep_types=True)

    assert not was_cut
    assert restore_data(masked, vault, lambda text: restore_everywhere(text, vault)) == original
