"""Presidio's recognisers, as judges of short candidates.

Given a whole text, Presidio skips a pattern that times out and removes duplicates in quadratic
time. On a candidate of a few dozen characters neither can happen.
"""

from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from presidio_analyzer import PatternRecognizer

Entity = Literal["ip", "mac", "iban", "card", "national_id", "postcode"]


@cache
def load_recognisers() -> dict[Entity, list["PatternRecognizer"]]:
    """Importing Presidio imports spaCy, which takes a second, so it waits until it is needed."""
    from presidio_analyzer import predefined_recognizers as stock

    return {
        "ip": [stock.IpRecognizer()],
        "mac": [stock.MacAddressRecognizer()],
        "iban": [stock.IbanRecognizer()],
        "card": [stock.CreditCardRecognizer()],
        # Only those whose shape or check character sets them apart from an order number.
        "national_id": [
            stock.EsNieRecognizer(),
            stock.EsNifRecognizer(),
            stock.FiPersonalIdentityCodeRecognizer(),
            stock.InPanRecognizer(),
            stock.ItFiscalCodeRecognizer(),
            stock.UkNinoRecognizer(),
        ],
        "postcode": [stock.UkPostcodeRecognizer(), stock.CaPostalCodeRecognizer()],
    }


def passes_luhn(digits: str) -> bool:
    return bool(load_recognisers()["card"][0].validate_result(digits))


def confirms(entity: Entity, candidate: str) -> bool:
    """Whether Presidio takes the whole candidate for the entity."""
    return any(
        (result.start, result.end) == (0, len(candidate))
        for recogniser in load_recognisers()[entity]
        for result in recogniser.analyze(candidate, recogniser.supported_entities)
    )
