"""Fields such as street and city, filled for a model that sees an address as one placeholder."""

import copy
import re
from collections import defaultdict
from collections.abc import Iterator

from core.jsontypes import Json, JsonObject, compact
from core.privacy.address_parts import split_address
from core.privacy.vault import Entry, Vault
from core.privacy.words import folded_words, search_form

_FIELD_NAMES = {
    "whole": "address adresse anschrift dirección indirizzo adres endereço morada адрес",
    "line": "streetaddress addressline addressline1 address1 line1 street1",
    "street": """street streetname straße calle rue voie via straat straatnaam rua logradouro
        улица""",
    "number": """housenumber houseno housenr streetnumber number hausnummer hausnr nummer número
        numéroderue civico numerocivico huisnummer дом номердома""",
    "unit": "apartment flat addressline2 address2 line2 street2 piso complemento квартира",
    "postcode": """postcode postalcode zip zipcode plz postleitzahl códigopostal cp codepostal cap
        codicepostale cep индекс почтовыйиндекс""",
    "city": """city town locality stadt ort wohnort ciudad localidad ville città comune stad plaats
        woonplaats cidade localidade город""",
    "region": "state province region bundesland provincia estado provincie область",
    "country": "country land país pays paese nazione страна",
    "country_code": "countrycode",
}
_PART_OF = {search_form(n): part for part, names in _FIELD_NAMES.items() for n in names.split()}
_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_MOST_WORDS = 3
# The others are too common to be masked wherever they turn up later.
_TELLING = ("line", "street", "postcode", "city")

_Fields = dict[str, str]
"""For each key, the part that it asks for."""


def with_addresses_split(written: Json, vault: Vault, said: str, *, fill: bool = False) -> Json:
    """A model's data, in which each field of an address holds a placeholder for its own part.

    ``said`` is the masked text that it read. With ``fill``, the only address in that text also
    goes into the only set of such fields, if the model wrote it nowhere.
    """
    groups = list(_groups(data := copy.deepcopy(written)))
    forms = [f for _, f in groups if len(f) > 1 and not {"line", "street"}.isdisjoint(f.values())]
    is_unused = fill and len(forms) == 1 and not _addresses(data, vault)
    spare = _addresses(said, vault) if is_unused else []
    readable = set(folded_words(vault.pattern.sub(" ", said))) if groups else set()
    for record, fields in groups:
        found = _addresses([record[key] for key in fields], vault)
        if found := found or (spare if len(spare) == 1 and fields is forms[0] else []):
            _fill(record, fields, max(found, key=lambda one: len(one.value)), vault, readable)
    return data


def _groups(data: Json) -> Iterator[tuple[JsonObject, _Fields]]:
    """By what the fields begin with, as billing_street and billing_city do."""
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _groups(item)
    if not isinstance(data, dict):
        return
    groups: defaultdict[tuple[str, ...], _Fields] = defaultdict(dict)
    for key, value in data.items():
        words = [] if isinstance(value, dict | list | bool) else folded_words(_HUMP.sub(" ", key))
        for at in range(max(len(words) - _MOST_WORDS, 0), len(words)):
            if part := _PART_OF.get("".join(words[at:])):
                groups[tuple(w for w in words[:at] if _PART_OF.get(w) != "whole")][key] = part
                break
    yield from ((data, fields) for fields in groups.values())


def _addresses(data: Json, vault: Vault) -> list[Entry]:
    return list({entry: 0 for *_, entry in vault.known_in(compact(data)) if entry.kind == "ADDR"})


def _fill(
    record: JsonObject, fields: _Fields, address: Entry, vault: Vault, readable: set[str]
) -> None:
    parts, asked = split_address(address.value), set(fields.values())
    if "number" not in asked and "line" in parts:
        parts["street"] = parts["line"]
    if "unit" not in asked and parts.get("unit"):
        parts |= {p: f"{parts[p]}, {parts['unit']}" for p in ("street", "line") if p in parts}
    for key, part in fields.items():
        value = "" if record[key] is None else str(record[key])
        is_code = len(value) == 2 and value.isupper()
        real = parts.get("country_code" if part == "country" and is_code else part)
        held, words = [entry for *_, entry in vault.known_in(value)], folded_words(value)
        if real is None or any(entry != address for entry in held):
            continue
        if not held:
            is_read = readable.issuperset(words) and (not real or "".join(words).isalpha())
            # A "state" or a "number" may be an order's, and a country may be inferred.
            is_other = (part == "region" and words and not is_code) or (
                part == "number" and asked.isdisjoint(("street", "line"))
            )
            if is_read or is_other or not (real or part in _TELLING):
                continue
        record[key] = real and vault.placeholder_for("ADDR", real, is_label=part not in _TELLING)
