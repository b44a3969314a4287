import random

import pytest

from core.privacy.masker import Masker
from core.privacy.names import related_names, split_name, with_names_split
from core.privacy.restore import ReplyRestorer, restore_data
from core.privacy.vault import Vault


def note_on(*names):
    vault = Vault()
    return related_names(" ".join(vault.placeholder_for("PER", name) for name in names), vault)


@pytest.mark.parametrize(
    ("names", "note"),
    [
        (["Raj Patel", "Raj"], "[PER_2] is the first name of [PER_1]."),
        (["patel", "Raj Patel"], "[PER_1] is the surname of [PER_2]."),
        (["Raj", "raj"], "[PER_2] is the same name as [PER_1]."),
        (["Raj Patel", "Patel, Raj"], "[PER_2] is the same name as [PER_1]."),
        (["Raj Patel", "PATEL Raj"], "[PER_2] is the same name as [PER_1]."),
        (["Raj Patel", "R. Patel"], "[PER_2] is short for [PER_1]."),
        (["Zoë Kim", "Zoe"], "[PER_2] is the first name of [PER_1]."),
        (
            ["Raj Kumar Patel", "Raj Patel", "Raj"],
            "[PER_2] is short for [PER_1]. [PER_3] is the first name of [PER_1].",
        ),
    ],
)
def test_the_forms_of_one_name_are_related(names, note):
    assert note_on(*names) == f"({note})"


@pytest.mark.parametrize(
    "names",
    [
        ["Raj Patel", "Raj Singh", "Raj"],
        ["Raj Patel", "Rita Patel", "R. Patel"],
        ["Raj Patel", "Mrs Patel"],
        ["James Martin", "Martin James"],
        ["John Smith", "John Smith Jr."],
        ["Raj Patel", "R", "?"],
    ],
)
def test_names_that_may_be_two_peoples_are_not_related(names):
    assert note_on(*names) == ""


def test_the_note_names_only_what_the_text_holds_and_stays_short():
    vault = Vault()
    pairs = [(f"Ann{n} Lee{n}", f"Ann{n}") for n in range(50)]
    text = " ".join(vault.placeholder_for("PER", name) for pair in pairs for name in pair)

    assert related_names("[PER_2] and [PER_3]", vault) == ""
    assert related_names(text, vault).count(" is ") == 12


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Hannah Schmidt", ("Hannah", "Schmidt")),
        ("Patel, Raj", ("Raj", "Patel")),
        ("DUPONT Marie", ("Marie", "DUPONT")),
        ("J.K. Rowling", ("J.K.", "Rowling")),
        ("Prof. Dr. Anna van der Berg", ("Anna", "van der Berg")),
        ("Al Green", ("Al", "Green")),
        ("Martin Luther King, Jr.", ("Martin Luther", "King")),
        ("Jean-Luc O'Neill", ("Jean-Luc", "O'Neill")),
        ("van der Berg", None),
        ("Mrs Schmidt", None),
        ("Dr.", None),
        ("", None),
    ],
)
def test_a_name_is_split(name, parts):
    assert split_name(name) == parts


def extracted(written, *names, said=""):
    vault = Vault()
    for name in names:
        vault.placeholder_for("PER", name)
    return restore_data(with_names_split(written, vault, said), vault, ReplyRestorer(vault).whole)


@pytest.mark.parametrize(
    ("first", "last"),
    [
        ("[PER_1]", "[PER_1]"),
        ("PER_1", "34"),
        ("[PER_1]", "Doe"),
        ("PER", "[PER_1]"),
        ("[PER_1]", None),
        ("", "[PER_1]"),
        ("[PER_2]", "[PER_1]"),
    ],
)
def test_a_whole_name_fills_both_fields(first, last):
    written = {"people": [{"firstName": first, "last_name": last, "name": "[PER_1]"}]}

    assert extracted(written, "Hannah Schmidt", "hannah", said="[PER_1], 34") == {
        "people": [{"firstName": "Hannah", "last_name": "Schmidt", "name": "Hannah Schmidt"}]
    }


@pytest.mark.parametrize("first", ["[PER_2]", "Luz"])
def test_a_part_of_two_words_stays_whole_beside_the_other_part(first):
    written = {"first_name": first, "last_name": "[PER_1]"}

    assert extracted(written, "García López", "Luz", said="Luz [PER_1]") == {
        "first_name": "Luz",
        "last_name": "García López",
    }


@pytest.mark.parametrize(
    ("first", "last"),
    [("nombre", "apellido"), ("nome", "cognome"), ("name", "surname"), ("prénom", "nom")],
)
def test_a_field_for_the_name_takes_the_part_that_the_other_leaves(first, last):
    written = {first: "[PER_1]", last: "[PER_1]"}

    assert extracted(written, "Ana García") == {first: "Ana", last: "García"}


def test_a_plain_name_stays_as_it_is_when_alone_or_not_a_persons():
    assert extracted({"nom": "[PER_1]"}, "Ana García") == {"nom": "Ana García"}
    assert extracted({"name": "Order 55", "surname": "[PER_1]"}, "Ana García") == {
        "name": "Order 55",
        "surname": "García",
    }


def test_an_everyday_word_is_not_taken_for_the_surname():
    written = {"prenom": "[PER_1]", "nom": "comptable"}

    assert extracted(written, "Camille Fournier", said="[PER_1] arrive comme comptable") == {
        "prenom": "Camille",
        "nom": "Fournier",
    }


def test_each_prefix_is_a_person_of_its_own():
    written = {"buyer_first_name": "[PER_1]", "buyer_surname": "", "seller_surname": "[PER_2]"}

    assert list(extracted(written, "Ann Lee", "Raj Patel").values()) == ["Ann", "Lee", "Patel"]


@pytest.mark.parametrize("style", ["numbered", "hashed"])
def test_every_form_is_restored_as_it_was_written(rules, style):
    pick = random.Random(1)
    words = ["Raj", "raj", "PATEL", "Patel,", "Raj Patel", "Dr.", "my name is", "[PER_1]", "van"]
    stored = []
    for _ in range(100):
        vault = Vault(stored, style=style, key=b"k")
        masker = Masker(rules, vault)
        text = " ".join(pick.choices(words, k=6))
        is_public = pick.random() < 0.3
        masked = masker.mask_excerpt("", text, "", public=True) if is_public else masker.mask(text)

        assert ReplyRestorer(vault).whole(masked) == text
        assert ReplyRestorer(vault).whole(masker.refresh(masked)) == text
        assert "raj" not in related_names(masked, vault).lower()
        stored += vault.changes().added
