import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.privacy.address_fields import with_addresses_split
from core.privacy.address_parts import split_address
from core.privacy.restore import ReplyRestorer, restore_data
from core.privacy.vault import Vault

YORK, BERLIN = "27 Tanner Row, York YO1 6JB", "Hauptstraße 5, 10115 Berlin, Deutschland"


@pytest.mark.parametrize(
    ("address", "parts"),
    [
        (YORK, "Tanner Row|27|YO1 6JB|York|"),
        ("Flat 2, 14 Mill Lane\nLeeds\nLS1 4AB\nUK", "Mill Lane|14|LS1 4AB|Leeds|UK"),
        ("Rose Cottage, 2 Elm Rd, York YO1 6JB England", "Elm Rd|2|YO1 6JB|York|England"),
        ("1600 5th Ave Apt 1204, New York, NY 10118", "5th Ave|1600|10118|New York|"),
        ("1234 NW Elm St, Miami", "NW Elm St|1234||Miami|"),
        ("Hauptstr. 5a 10115 Berlin Germany", "Hauptstr.|5a|10115|Berlin|Germany"),
        ("Zeil 5, 60313 Frankfurt am Main schicken", "Zeil|5|60313|Frankfurt am Main|"),
        ("12 bis, rue de la Paix, 75002 Paris", "rue de la Paix|12 bis|75002|Paris|"),
        ("Calle Mayor, 5, 3º B, 28013 Madrid, España", "Calle Mayor|5|28013|Madrid|España"),
        ("Via Roma 1, 00184 Roma (RM)", "Via Roma|1|00184|Roma|"),
        ("Kerkstraat 12-2, 1234 ab Ede", "Kerkstraat|12-2|1234 ab|Ede|"),
        ("Rua Augusta 100, 1100-053 Lisboa", "Rua Augusta|100|1100-053|Lisboa|"),
        ("101000, г. Москва, ул. Тверская, д. 7, кв. 3", "ул. Тверская|7|101000|Москва|"),
        ("Grand-Rue 4, L-1234 Luxembourg", "Grand-Rue|4|L-1234|Luxembourg|"),
        ("27 Tanner Row, York, North Yorkshire YO1 6JB", "Tanner Row|27|YO1 6JB|?|"),
        ("27 Tanner Row York YO1 6JB", "?|?|YO1 6JB|?|"),
        ("Springfield, IL 62704", "?|?|62704|?|?"),
        ("Baker Street", "?|?|?|?|?"),
    ],
)
def test_an_address_is_split_as_far_as_it_can_be_told(address, parts):
    found = split_address(address)

    names = ("street", "number", "postcode", "city", "country")
    assert "|".join(found.get(name, "?") for name in names) == parts


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*YORK.split(), *BERLIN.split(), ",", "\n", "Apt 4", "NY", "-"])))
def test_no_word_is_made_up(words):
    parts = split_address(address := " ".join(words)) | {"country_code": ""}

    assert all(word.strip(",") in address for part in parts.values() for word in part.split())


def extracted(written, *addresses, said="[ADDR_1]", fill=True):
    vault = Vault()
    for address in addresses:
        vault.placeholder_for("ADDR", address)
    split = with_addresses_split(written, vault, said, fill=fill)
    return restore_data(split, vault, ReplyRestorer(vault).whole)


@pytest.mark.parametrize(
    "names",
    [
        "street houseNumber zip_code city country",
        "Straße Hausnummer PLZ Ort Land",
        "calle número código_postal ciudad país",
        "rue numero code_postal ville pays",
        "via civico cap comune paese",
        "straat huisnummer postcode woonplaats land",
        "rua numero cep cidade pais",
        "улица дом индекс город страна",
    ],
)
@pytest.mark.parametrize(
    "values", [["[ADDR_1]"] * 5, ["[ADDR_1]", 1, "12345", "Bonn", "Chile"], ["", None, "", "", ""]]
)
def test_each_field_gets_its_part(names, values):
    filled = extracted(dict(zip(names.split(), values, strict=True)), BERLIN)

    assert list(filled.values()) == ["Hauptstraße", "5", "10115", "Berlin", "Deutschland"]


def test_each_set_of_fields_has_its_own_address():
    written = {"billing_address": "[ADDR_1]", "billing_city": "", "capacity": "", "phone_number": 1}
    written["to"] = [{"street": "[ADDR_2]", "country": "US", "state": "open"}]

    assert extracted(written, YORK, BERLIN) == written | {
        "billing_address": YORK,
        "billing_city": "York",
        "to": [{"street": "Hauptstraße 5", "country": "DE", "state": "open"}],
    }


def test_a_flat_is_not_lost_and_a_missing_part_is_not_invented():
    written = {"street": "[ADDR_1]", "zip": "LS1 1AA", "country": "[ADDR_1]"}

    assert extracted(written, "Flat 2, 14 Mill Lane, Leeds") == {
        "street": "14 Mill Lane, Flat 2",
        "zip": "",
        "country": "",
    }


def test_what_the_model_could_read_stays():
    written = {"street": "[ADDR_1]", "city": "Leeds", "postcode": "[ADDR_2]"}

    filled = extracted(written, YORK, "LS1 4AB", said="[ADDR_1], no, in Leeds, [ADDR_2]")

    assert filled == {"street": "27 Tanner Row", "city": "Leeds", "postcode": "LS1 4AB"}


@pytest.mark.parametrize(("said", "fill"), [("[ADDR_1]", False), ("[ADDR_1] [ADDR_2]", True)])
def test_empty_fields_stay_empty_for_a_tool_and_between_two_addresses(said, fill):
    empty = {"street": "", "city": ""}

    assert extracted(empty, YORK, BERLIN, said=said, fill=fill) == empty
