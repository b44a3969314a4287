import re

import pytest

from core.privacy.masker import Masker
from core.privacy.sheet import LOOKAHEAD
from core.privacy.vault import Vault


def test_a_value_keeps_its_placeholder_when_the_vault_is_loaded_again(rules, masker):
    assert masker.mask("a@example.com, b@example.com") == "[EMAIL_1], [EMAIL_2]"

    reloaded = Masker(rules, Vault(reversed(masker.vault.changes().added)))

    assert reloaded.mask("c@example.com, a@example.com") == "[EMAIL_3], [EMAIL_1]"


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("zqx ovrén left", "[PER_1] left"),
        ("see OVREN.", "see [PER_1]."),
        ("notes/zqx_2024.txt", "notes/[PER_1]_2024.txt"),
        ("请问Zqx在吗", "请问[PER_1]在吗"),
        ("q=Zqx%20Ovrén", "q=[PER_1]"),
        ("ｚｑｘ", "[PER_1]"),
        ("zqxx and azqx", "zqxx and azqx"),
    ],
)
def test_a_known_name_or_part_of_it_is_masked_in_any_spelling(masker, text, masked):
    masker.learn("PER", "Zqx Ovrén")

    assert masker.mask(text) == masked


def test_an_everyday_word_is_masked_only_as_the_name_was_written(masker):
    masker.learn("PER", "Will van Zqx")

    assert masker.mask("the van will come for Will") == "the van will come for [PER_1]"


def test_older_text_loses_values_that_were_learned_later(masker):
    earlier = masker.mask("zqx wrote to a@example.com")
    result, _ = masker.mask_data({"note": "line\nzqx", "ref": 90417})
    masker.learn("PER", "Zqx")
    masker.learn("ID", "90417")

    assert masker.refresh(earlier) == "[PER_1] wrote to [EMAIL_1]"
    assert masker.refresh_data(result) == {"note": "line\n[PER_1]", "ref": "[ID_1]"}


def test_typed_placeholders_are_masked_and_are_no_personal_data(masker):
    assert masker.mask("[PER_1] per_1 user_id_1") == "[TEXT_1] [TEXT_2] user_id_1"
    assert not masker.found_personal_data


def test_keys_are_cues_and_are_masked_too(masker):
    data = {"a@example.com": {"password": "hunter2x", "phones": [4155550132], "items": 3}}

    assert masker.mask_data(data) == (
        {"[EMAIL_1]": {"password": "[SECRET_1]", "phones": ["[PHONE_1]"], "items": 3}},
        False,
    )


def test_private_fields_are_masked_whatever_they_hold(masker):
    data = {"Ref": "blue-sky", "note": "see blue-sky", "a": {"id": [7, "x"]}, "b": {"id": 8}}

    masked, _ = masker.mask_data(data, private_fields=["ref", "a.id"])

    assert masked == {
        "Ref": "[ID_1]",
        "note": "see [ID_1]",
        "a": {"id": ["[ID_2]", "[ID_3]"]},
        "b": {"id": 8},
    }


@pytest.mark.parametrize("limit", range(1, 30))
def test_a_cut_never_leaves_half_a_value(masker, limit):
    masked, was_cut = masker.mask_data("mail zqx.ovren@example.com now " * 20, limit=limit)

    assert was_cut
    assert not re.search("z|q|@", masked)


def test_a_long_result_is_analysed_only_as_far_as_it_is_kept(rules, monkeypatch):
    analysed = []
    find = rules.find
    monkeypatch.setattr(rules, "find", lambda text: analysed.append(text) or find(text))

    masked, _ = Masker(rules, Vault()).mask_data({"rows": ["word " * 9000] * 50}, limit=100)

    assert masked["rows"][-1] == "…(cut) 49 more items"
    assert len(analysed[0]) < len(masked["rows"][0]) + LOOKAHEAD + 40


def test_hashed_placeholders_depend_on_the_conversation(rules):
    text = "My name is Ann Lee, on 3c:22:fb:01:02:03"

    one, same, other = (
        Masker(rules, Vault(style="hashed", key=key)).mask(text) for key in (b"1", b"1", b"2")
    )

    assert re.fullmatch(r"My name is Id_[0-9a-f]{8}, on 02(:[0-9a-f]{2}){5}", one)
    assert one == same != other


def test_a_public_name_is_lifted_only_whole(masker):
    earlier = masker.mask("Write to Dr. Marie Curie")
    masker.make_public("marie curie")

    assert earlier == "Write to Dr. [PER_1]"
    assert masker.refresh(earlier) == "Write to Dr. Marie Curie"
    assert masker.mask("My name is Anna Curie") == "My name is [PER_2]"
    assert masker.mask("Ask Dr. Curie about Marie Curie") == "Ask Dr. [PER_3] about Marie Curie"


@pytest.mark.parametrize(
    ("kind", "known", "again"),
    [
        ("SSN", "123-45-6789", "123456789"),
        ("CARD", "1234-5678-1234-5678", "ref1234567812345678"),
        ("PHONE", "+45 20 12 34 56", "20123456"),
        ("ID", "99887766", "998-877-66"),
        ("IBAN", "XX00 ABCD 1234", "xx00abcd1234"),
        ("PER", "Søzq Kjærzq", "S&oslash;zq&nbsp;Kj&#230;rzq"),
        ("PER", "Søzq", "S%C3%B8zq"),
    ],
)
def test_a_known_value_is_masked_as_tools_rewrite_it(masker, kind, known, again):
    masker.learn(kind, known)

    assert masker.refresh(f"see {again}!").replace("ref", "") == f"see [{kind}_1]!"


def test_a_private_field_is_not_analysed_and_hides_no_common_value(rules, monkeypatch):
    analysed = []
    find = rules.find
    monkeypatch.setattr(rules, "find", lambda text: analysed.append(text) or find(text))
    data = {"notes": "word " * 9000, "salary": 100, "qty": 100}

    masked, _ = Masker(rules, Vault()).mask_data(data, private_fields=["notes", "salary"])

    assert masked == {"notes": "[ID_1]", "salary": "[ID_2]", "qty": 100}
    assert "word" not in analysed[0]
