"""Presidio's recognisers, as judges of short candidates.

Given a whole text, Presidio skips a pattern that times out and removes duplicates in quadratic
time. On a candidate of a few dozen characters neither can happen.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from presidio_analyzer import PatternRecognizer

Entity = Literal["ip", "mac", "iban", "card", "national_id", "postcode"]

_PACKAGE = "presidio_analyzer"
_importing = threading.Lock()


class _NoEngines(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return type(name, (), {})


@contextmanager
def _without_language_engines() -> Iterator[None]:
    """They import spaCy, which costs half a second and 40 MB, and which no pattern needs.

    Whoever imports Presidio later, such as an operator's own toolkit, gets the whole of it.
    """
    with _importing:
        if _PACKAGE in sys.modules:
            yield
            return
        engines = _NoEngines(f"{_PACKAGE}.nlp_engine")
        sys.modules[engines.__name__] = engines
        try:
            yield
        finally:
            for name in list(sys.modules):
                if name.partition(".")[0] == _PACKAGE:
                    del sys.modules[name]


@cache
def load_recognisers() -> dict[Entity, list["PatternRecognizer"]]:
    """Importing Presidio is slow, so it waits until it is needed."""
    with _without_language_engines():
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


def recognise(entity: Entity, candidate: str) -> list[tuple[int, int]]:
    """Where in the candidate Presidio finds the entity."""
    return [
        (result.start, result.end)
        for recogniser in load_recognisers()[entity]
        for result in recogniser.analyze(candidate, recogniser.supported_entities)
    ]


def passes_luhn(digits: str) -> bool:
    return bool(load_recognisers()["card"][0].validate_result(digits))


def confirms(entity: Entity, candidate: str) -> bool:
    return (0, len(candidate)) in recognise(entity, candidate)
