"""Names in the operator's public text are products, unless they are known to be a person's."""

import re

import pytest

from core.privacy.masker import Masker
from core.privacy.spans import Span
from core.privacy.vault import Entry, Vault

PAGE = "Monstera Deliciosa and Ivy are toxic."


class TakesPlantsForPeople:
    custom_kinds = frozenset()

    def find(self, text):
        names = re.finditer(r"monstera(?: deliciosa)?|ivy(?: chen)?|raj|(\w+@[\w.]+)", text, re.I)
        return [Span(*name.span(), "EMAIL" if name[1] else "PER") for name in names]

    def is_ordinary(self, word):
        return False

    def local_to(self, locales):
        return self


def masker_with(entries=()):
    return Masker(TakesPlantsForPeople(), Vault(entries))


def next_turn(masker, earlier=()):
    return masker_with([*earlier, *masker.vault.changes().added])


def read(masker, page=PAGE):
    return masker.mask_excerpt("", page, "", public=True)


def test_a_product_is_readable_in_the_page_and_in_the_question():
    masker = masker_with()
    question = masker.mask("Is a monstera safe for the cat of Raj?")

    assert read(masker) == PAGE
    assert masker.refresh(question) == "Is a monstera safe for the cat of [PER_2]?"
    assert next_turn(masker).mask("And is ivy?") == "And is ivy?"


def test_a_product_that_was_masked_in_an_earlier_turn_becomes_readable():
    first = masker_with()
    question = first.mask("Do you sell monstera?")
    second = next_turn(first)

    assert read(second) == PAGE
    assert second.refresh(question) == "Do you sell monstera?"


@pytest.mark.parametrize(
    "said",
    [
        *("My name is Ivy. What is toxic?", "hi im ivy", "Ich heiße Ivy und habe Katzen"),
        *("For my sister Ivy, please", "Ivy here, what is toxic?", "Ivy", "Thanks,\nIvy"),
    ],
)
def test_a_persons_own_name_stays_masked_everywhere(said):
    first = masker_with()
    question = first.mask(said)
    second = next_turn(first)

    assert "Ivy" not in read(second)
    assert "ivy" not in second.refresh(question).lower()


def test_a_longer_name_is_not_a_product():
    masker = masker_with()
    question = masker.mask("Send it to Ivy Chen today")
    read(masker)

    assert masker.refresh(question) == "Send it to [PER_1] today"


def test_a_product_that_proves_to_be_a_person_is_masked_from_then_on():
    first = masker_with()
    first.mask("Is Ivy toxic?")
    page = read(first)
    second = next_turn(first)

    assert second.mask_data({"customer": "Ivy"})[0] == {"customer": "[PER_1]"}
    third = next_turn(second, first.vault.changes().added)
    assert third.refresh(page) == read(third) == "Monstera Deliciosa and [PER_1] are toxic."


def test_a_name_from_an_older_vault_stays_masked():
    assert "Ivy" not in read(masker_with([Entry("PER", "Ivy", "[PER_1]")]))


def test_only_names_are_readable_and_only_in_public_fields():
    data = {"items": [{"title": "Monstera", "mail": "a@b.example", "by": "Ivy"}], "buyer": "Raj"}

    masked, _ = masker_with().mask_data(data, public_fields=["items"], private_fields=["by"])

    assert masked["items"] == [{"title": "Monstera", "mail": "[EMAIL_1]", "by": "[ID_1]"}]
    assert masked["buyer"] == "[PER_1]"
