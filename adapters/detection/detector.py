"""The detector: every recogniser behind one port, with a time limit and a memory."""

import copy
import hashlib
import os
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from adapters.detection import credentials, identifiers, network
from adapters.detection.addressees import Addressees
from adapters.detection.addresses import Addresses, likely_addresses
from adapters.detection.custom import CustomRules
from adapters.detection.fields import Fields
from adapters.detection.lexicon import load_lexicon
from adapters.detection.limits import TimeLimit
from adapters.detection.model import NameModel
from adapters.detection.model.files import ModelFiles
from adapters.detection.names import Names
from adapters.detection.options import DetectionOptions
from adapters.detection.overlaps import united
from adapters.detection.phones import Phones
from adapters.detection.presidio import load_recognisers
from adapters.detection.reading import Reading
from adapters.detection.regions import regions_of
from adapters.shares import CORES, FairSlots
from core.checks import Check
from core.errors import DetectionFailed, SetupError, Stopped
from core.language.phrases import Phrase
from core.privacy.spans import Detector, Span

_REMEMBERED_SPANS = 50_000
_LONG_TEXT_CHARS = 2_000


def load_detector(options: DetectionOptions, *, use_model: bool, cache: Path) -> Detector:
    """Fetches and converts the name model on first use. Raises SetupError."""
    model = load_name_model(options.name_model, cache) if use_model else None
    return PersonalDataDetector(options, model)


def load_name_model(name: str | None, cache: Path) -> NameModel:
    from adapters.detection.model.classifier import load_classifier

    model = load_classifier(ModelFiles(name, cache))
    load_recognisers()
    return model


def name_model_check(options: DetectionOptions, cache: Path) -> Check:
    try:
        files = ModelFiles(options.name_model, cache)
    except SetupError as error:
        return Check("Name model", "fail", "privacy.name_model is wrong", str(error))
    if files.are_ready():
        return Check("Name model", "ok", f"{files.name} is ready")
    return Check(
        "Name model",
        "warn",
        f"{files.name} is not prepared yet",
        "The next start prepares it. PII_NAMES=rules needs no model, but misses more names.",
    )


class PersonalDataDetector:
    def __init__(self, options: DetectionOptions, model: NameModel | None) -> None:
        self._lexicon = load_lexicon()
        self._custom = CustomRules(options)
        self._phones = Phones(options.phone_regions)
        self._addresses = Addresses(self._lexicon)
        self._fields = Fields(self._lexicon)
        self._names = Names(self._lexicon)
        self._model = model
        self._known = _KnownTexts()
        # Long texts have their own, so that a chat message never waits behind one.
        self._lanes = FairSlots(CORES), FairSlots(CORES, spare=2)

    @property
    def custom_kinds(self) -> frozenset[str]:
        return self._custom.kinds

    def is_ordinary(self, word: str) -> bool:
        return self._lexicon.is_everyday(word.lower())

    def local_to(self, locales: Iterable[str]) -> Detector:
        if (regions := regions_of(locales)) <= self._phones.regions:
            return self
        local = copy.copy(self)
        local._phones = Phones(regions | self._phones.regions)
        return local

    def find(self, text: str) -> Sequence[Span]:
        key = self._known.key(f"{sorted(self._phones.regions)}{text}")
        if (spans := self._known.get(key)) is not None:
            return spans
        try:
            with self._lanes[len(text) > _LONG_TEXT_CHARS].held():
                spans = tuple(united(self._claims(text)))
        except Stopped:
            raise
        except DetectionFailed as error:
            problem = error.message
        except Exception as error:
            problem = Phrase(
                "Looking for personal data failed ({cause}), so nothing was sent.",
                cause=type(error).__name__,
            )
        else:
            self._known.put(key, spans)
            return spans
        # Raised out here so that the first exception, which may quote the text, is not chained.
        raise DetectionFailed(problem)

    def _claims(self, text: str) -> Iterator[Span]:
        limit = TimeLimit(len(text))
        reading = Reading(text)
        claims: list[Span] = []
        for found in self._recognisers(reading):
            claims += found
            limit.check()
        chances = self._model.judge(reading.text, limit) if self._model else None
        if chances:
            claims += likely_addresses(reading.text, united(claims), chances.address)
        addressees = Addressees(reading.text, united(claims))
        names = list(self._names.find(reading.text, addressees.taken(), chances))
        claims = list(addressees.parted(claims, names))
        limit.check()
        yield from map(reading.in_original, self._custom.without_allowed(claims, reading.text))

        if reading.text != text:
            yield from self._custom.without_allowed(list(self._custom.matches(text)), text)
            if "%" in text or "&" in text:
                yield from self._encoded_secrets(text)

    def _recognisers(self, reading: Reading) -> Iterator[Iterator[Span]]:
        yield self._custom.matches(reading.text)
        yield self._custom.denied.find(reading.text)
        yield self._fields.find(reading.text)
        yield credentials.find(reading.spaced)
        yield network.find(reading.spaced)
        yield identifiers.find(reading.spaced)
        yield self._phones.find(reading.spaced)
        yield self._addresses.find(reading.spaced)

    def _encoded_secrets(self, text: str) -> Iterator[Span]:
        """Decoded, the %20 or &quot; inside a password would seem to end it."""
        reading = Reading(text, decode_markup=False)
        claims = [*credentials.find(reading.spaced), *self._fields.find(reading.text)]
        secrets = [claim for claim in claims if claim.kind == "SECRET"]
        return map(reading.in_original, self._custom.without_allowed(secrets, reading.text))


class _KnownTexts:
    """The spans of recent texts, under keyed hashes: the texts themselves are not kept."""

    def __init__(self) -> None:
        self._salt = os.urandom(16)
        self._spans: OrderedDict[bytes, tuple[Span, ...]] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def key(self, text: str) -> bytes:
        encoded = text.encode("utf-8", "surrogatepass")
        return hashlib.blake2b(encoded, key=self._salt, digest_size=16).digest()

    def get(self, key: bytes) -> tuple[Span, ...] | None:
        with self._lock:
            if key in self._spans:
                self._spans.move_to_end(key)
            return self._spans.get(key)

    def put(self, key: bytes, spans: tuple[Span, ...]) -> None:
        with self._lock:
            if key not in self._spans:
                self._spans[key] = spans
                self._size += 1 + len(spans)
            while self._size > _REMEMBERED_SPANS:
                self._size -= 1 + len(self._spans.popitem(last=False)[1])
