"""A known value stays masked in other forms, and ordinary words stay readable."""

import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.detection.lexicon import load_lexicon
from core.privacy.masker import Masker
from core.privacy.restore import ReplyRestorer
from core.privacy.vault import Vault


def mime(text, charset="UTF-8"):
    return f"=?{charset}?B?{base64.b64encode(text.encode(charset)).decode()}?="


@pytest.mark.parametrize(
    ("known", "text", "masked"),
    [
        ("Obiageli Nakamura", "ObiageliNakamura.docx", "[PER_1].docx"),
        ("Obiageli Nakamura", "ScanNakamura2024.pdf", "Scan[PER_1]2024.pdf"),
        ("Obiageli Nakamura", "login onakamura", "login [PER_1]"),
        ("Obiageli Nakamura", "the nakamurafamily share", "the [PER_1] share"),
        ("Obiageli Nakamura", "to Naka-\nmura and", "to [PER_1] and"),
        ("Obiageli Nakamura", "> Naka\r\n> mura", "> [PER_1]"),
        ("Obiageli Nakamura", "Naka\u00admura", "[PER_1]"),
        ("Obiageli Nakamura", f"From: {mime('Obiageli')}", "From: [PER_1]"),
        ("Obiageli Nakamura", f"{mime('Re: Naka')}\r\n {mime('mura')} x", "[PER_1] x"),
        ("Jane Doe", "jdoe and doejane", "[PER_1] and [PER_2]"),
        ("Will Smith", "WillSmith.png", "[PER_1].png"),
        ("Jörgensen", "joergensen, jorgensen, Jørgensen", "[PER_1], [PER_2], [PER_3]"),
        ("Joergensen", "Jörgensen", "[PER_1]"),
        ("Jörgensen", "J=C3=B6rgen=\nsen", "[PER_1]"),
        ("Jörgensen", "=?iso-8859-1?Q?J=F6rgensen?=", "[PER_1]"),
        ("Łukasz Ståhl", "lukasz_staahl", "[PER_1]"),
        ("Иван Петров", "petrov", "[PER_1]"),
    ],
)
def test_a_known_name_is_masked_when_joined_split_transliterated_or_encoded(
    masker, known, text, masked
):
    masker.learn("PER", known)

    assert masker.refresh(text) == masked
    assert ReplyRestorer(masker.vault).whole(masked) == text


@pytest.mark.parametrize(
    ("kind", "known", "text"),
    [
        ("EMAIL", "ann.lee@example.com", "ann.lee@exam-\nple.com"),
        ("EMAIL", "ann@example.com", mime("Re: ann@example.com")),
        ("CARD", "4111111111111111", "4111 1111\n1111 1111"),
        ("ADDR", "12 Elm Row, Leeds", "12 Elm Row,\n        Leeds"),
    ],
)
def test_other_values_are_masked_when_split_or_encoded(masker, kind, known, text):
    masker.learn(kind, known)

    assert masker.refresh(text) == f"[{kind}_1]"


@pytest.mark.parametrize(
    ("kind", "known", "text"),
    [
        ("PER", "Will Power", "willpower, goodwill, componentWillMount"),
        ("PER", "Tom Rain", "Train times, a train"),
        ("PER", "Isa Noah", "it is a pity, is\na pity, no, ah"),
        ("PER", "Justin Austin", "adjusting is exhausting"),
        ("PER", "Ada Bär", "commit 3ada9f at the bar"),
        ("PER", "Tom Zqx", "о том"),
        ("PER", "Zqxov", f"{mime('Invoice')} =?nonsense?B?!?= =?UTF-8?B?A?="),
        ("IP", "10.0.1.1", "port 10011 on 1.0.0.11"),
        ("ID", "1234", "12\n34"),
    ],
)
def test_what_only_resembles_a_known_value_stays(masker, kind, known, text):
    masker.learn(kind, known)

    assert masker.refresh(text) == text


def test_another_form_teaches_no_ordinary_words(rules, masker):
    masker.learn("PER", "Zqxov")
    masker.refresh(mime("Invoice for Zqxov"))

    later = Masker(rules, Vault(masker.vault.changes().added))

    assert later.refresh("Invoice in UTF-8") == "Invoice in UTF-8"


syllables = st.sampled_from(["zqa", "kvö", "xul", "næq", "wjø", "qüz", "vxi"])
names = st.lists(syllables, min_size=2, max_size=4).map(lambda parts: "".join(parts).title())
DIGRAPHS = str.maketrans({"ö": "oe", "ø": "oe", "ü": "ue", "æ": "ae"})
FORMS = [
    lambda first, last: f"{first}{last}.docx",
    lambda first, last: f"{last}{first}".upper(),
    lambda first, last: f"{first[0]}{last}".lower(),
    lambda first, last: f"cv{last}2024",
    lambda first, last: f"{last[:3]}-\n{last[3:]}",
    lambda first, last: f"{first}.{last}".lower().translate(DIGRAPHS),
    lambda first, last: mime(f"{first} {last}"),
]
everyday = st.lists(st.sampled_from(sorted(load_lexicon().words)), max_size=8)


@settings(max_examples=150)
@given(names, names, st.sampled_from(FORMS), everyday, st.sampled_from(["numbered", "hashed"]))
def test_every_form_is_hidden_and_restored_exactly(rules, first, last, form, words, style):
    masker = Masker(rules, Vault(style=style, key=b"k"))
    masker.learn("PER", f"{first} {last}")
    text = " ".join([*words, form(first, last), *words])

    masked = masker.refresh(text)

    shown = masker.vault.pattern.sub("", masked).split()
    assert set(shown) - set(words) <= {".docx", "cv2024", "2024"}
    assert ReplyRestorer(masker.vault).whole(masked) == text


@settings(max_examples=150)
@given(everyday, st.sampled_from([" ", "\n", "-", ", "]), st.data())
def test_everyday_words_are_never_taken_for_a_name(rules, words, joint, data):
    masker = Masker(rules, Vault())
    for name in data.draw(st.lists(st.sampled_from(sorted(load_lexicon().common_names)))):
        masker.learn("PER", f"{name.title()} Zqx")

    assert masker.refresh(text := joint.join(words)) == text
