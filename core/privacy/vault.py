"""The vault: one conversation's real values, their placeholders, and notes about them."""

import itertools
import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from core.privacy import styles
from core.privacy.known import KnownValues
from core.privacy.spans import KINDS
from core.privacy.styles import Style
from core.privacy.words import folded_words

# The kinds of notes, which are entries without a placeholder.
PUBLIC = "public"
"""A name which the user has declared public."""
LISTED = "listed"
"""A name from the operator's public text, such as a product's."""
CONFIRMED = "confirmed"
"""A guessed name which has proved to be a person's."""
ALLOWED = "allowed"
"""An external tool which may take values out unasked."""
SENDER = "sender"
"""The sender's own name or address, so that it can be found."""
HOST = "host"
"""A host which a model has named in a call."""
LINK = "link"
"""A link with a value in it, supplied whole by a user or tool."""
SENT = "sent"
"""How the proxy masked a text, under the text's keyed hash."""
ESCAPED = "escaped"
"""A placeholder whose value is written with JSON's escapes."""

# Up to this length, an id or a date may be too common to be known without its neighbours.
_SHORT_VALUE_CHARS = 20


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    value: str = field(repr=False)
    placeholder: str = ""
    """Empty for a note."""
    is_number: bool = False
    """The value was a JSON number, and is restored as one."""
    is_label: bool = False
    """A key such as "name" in a private field: masked there, and not looked for elsewhere."""
    is_guess: bool = False
    """Only the detector says that it is a person's name, so public text may show otherwise."""


@dataclass(frozen=True, slots=True, repr=False)
class KeptValue:
    """A value from a fact, note or reminder, which is masked in all its owner's conversations."""

    kind: str
    value: str
    before: str = ""
    """With ``after``, the words beside it there."""
    after: str = ""


class Hit(NamedTuple):
    """A placeholder in a text, with its entry if the vault has one."""

    start: int
    end: int
    entry: Entry | None


@dataclass(frozen=True, slots=True)
class VaultChanges:
    added: tuple[Entry, ...] = ()
    used: tuple[Entry, ...] = ()
    """Older entries that are still in use, and so must not expire."""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """The highest number given out for each kind, so that an expired one is never reused."""
    kept: tuple[KeptValue, ...] = ()


class Entries:
    """A vault's entries, indexed by value and by placeholder. A worker may cache them."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.by_value: dict[tuple[str, bool], Entry] = {}
        self.by_placeholder: dict[str, Entry] = {}
        self.notes: dict[str, dict[str, Entry]] = {}
        self.kinds: set[str] = set()
        self.styles: set[Style] = set()
        self.highest: Counter[str] = Counter()
        self._known, self._guessed = KnownValues(), KnownValues()
        self._unlearned: list[Entry] = []
        # A turn that has lost its lease may still be running beside its successor.
        self._learning = threading.Lock()
        for entry in entries:
            self.add(entry)

    def __iter__(self) -> Iterator[Entry]:
        return itertools.chain(self.by_placeholder.values(), *map(dict.values, self.notes.values()))

    def add(self, entry: Entry) -> None:
        if not entry.placeholder:
            self.notes.setdefault(entry.kind, {})[entry.value] = entry
            if entry.kind == CONFIRMED:
                self._unlearned.append(Entry("PER", entry.value))
            return
        self.by_value[entry.value, entry.is_number] = entry
        self.by_placeholder[styles.canonical(entry.placeholder)] = entry
        self.kinds.add(entry.kind)
        self.styles.add(style := styles.style_of(entry.placeholder))
        if style == "numbered":
            number = styles.number_of(entry.placeholder)
            self.highest[entry.kind] = max(self.highest[entry.kind], number)
        if not entry.is_label:
            self._unlearned.append(entry)

    def known(self, *, guessed: bool = False) -> KnownValues:
        with self._learning:
            for entry in self._unlearned:
                (self._guessed if entry.is_guess else self._known).add(entry.kind, entry.value)
            self._unlearned.clear()
        return self._guessed if guessed else self._known


class Vault:
    """A conversation's stored entries, which never change, and those that this turn adds."""

    def __init__(
        self,
        entries: Iterable[Entry] = (),
        *,
        style: Style = "numbered",
        key: bytes = b"",
        custom_kinds: Iterable[str] = (),
        numbers: Mapping[str, int] | None = None,
        for_code: bool = False,
    ) -> None:
        """With ``for_code`` only capitals make a numbered placeholder: row[id_1] is a program."""
        self.style, self._for_code = style, for_code
        self._key = key
        self._stored = entries if isinstance(entries, Entries) else Entries(entries)
        self._added = Entries()
        self._kinds = frozenset({*KINDS, *custom_kinds, *self._stored.kinds})
        # Entries keep the style that they were made in, whatever the setting is now.
        self._styles = frozenset({style, *self._stored.styles})
        self._added.highest = Counter(numbers) | self._stored.highest
        self._used: set[Entry] = set()
        self._kept: dict[KeptValue, None] = {}

    def _add(self, entry: Entry) -> Entry:
        self._added.add(entry)
        return entry

    def _entry_of(self, placeholder: str) -> Entry | None:
        key = styles.canonical(placeholder)
        return self._stored.by_placeholder.get(key) or self._added.by_placeholder.get(key)

    @property
    def entries(self) -> Iterable[Entry]:
        """Those with a placeholder."""
        return [*self._stored.by_value.values(), *self._added.by_value.values()]

    def known(self, *, guessed: bool = False) -> list[KnownValues]:
        """The values that are personal for sure, or else the names that are only guessed to be."""
        return [self._stored.known(guessed=guessed), self._added.known(guessed=guessed)]

    @property
    def pattern(self) -> re.Pattern[str]:
        return styles.pattern(self._styles, self._kinds | self._added.kinds, self._for_code)

    def placeholder_for(self, kind: str, value: str, **traits: bool) -> str:
        return self.entry_for(kind, value, **traits).placeholder

    def entry_for(
        self,
        kind: str,
        value: str,
        *,
        is_number: bool = False,
        is_label: bool = False,
        is_guess: bool = False,
    ) -> Entry:
        """Each spelling has its own placeholder, so that restoring is exact."""
        key = value, is_number
        entry = self._stored.by_value.get(key) or self._added.by_value.get(key)
        if entry is None:
            placeholder = self._unused_placeholder(kind, value)
            entry = self._add(Entry(kind, value, placeholder, is_number, is_label, is_guess))
        elif entry.is_guess and not is_guess:
            # A stored entry is never rewritten.
            self.note(CONFIRMED, value)
        self._used.add(entry)
        return entry

    def _unused_placeholder(self, kind: str, value: str) -> str:
        if self.style == "numbered":
            return styles.numbered(kind, self._added.highest[kind] + 1)
        candidates = (styles.hashed(kind, value, self._key, n) for n in itertools.count())
        return next(c for c in candidates if not self._entry_of(c))

    def scan(self, text: str) -> Iterator[Hit]:
        """The placeholders in a text, altered ones included. Unknown ones have no entry."""
        pattern, position = self.pattern, 0
        while match := pattern.search(text, position):
            entry = self._entry_of(match[0])
            # An unknown match can straddle the start of a real placeholder.
            position = match.end() if entry else match.start() + 1
            yield Hit(match.start(), match.end(), entry)

    def known_in(self, text: str) -> list[tuple[int, int, Entry]]:
        return [(start, end, entry) for start, end, entry in self.scan(text) if entry]

    def reveal(self, entry: Entry) -> str:
        self._used.add(entry)
        return entry.value

    def note(self, kind: str, value: str) -> None:
        self._used.add(self._note(kind, value) or self._add(Entry(kind, value)))

    def has_note(self, kind: str, value: str) -> bool:
        return self._note(kind, value) is not None

    def _note(self, kind: str, value: str) -> Entry | None:
        stored, added = (part.notes.get(kind, {}) for part in (self._stored, self._added))
        return stored.get(value) or added.get(value)

    def notes(self, kind: str) -> list[str]:
        return [*self._stored.notes.get(kind, ()), *self._added.notes.get(kind, ())]

    def keep(self, masked: str) -> None:
        """Have this text's values masked in all of the person's conversations from now on."""
        values = self.known_in(masked)
        edges = [0, *(edge for start, end, _ in values for edge in (start, end)), len(masked)]
        between = [folded_words(masked[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        for (*_, entry), before, after in zip(values, between, between[1:], strict=False):
            if entry.kind in ("ID", "DOB") and len(entry.value) <= _SHORT_VALUE_CHARS:
                beside = "".join(before[-1:]), "".join(after[:1])
                self._kept[KeptValue(entry.kind, entry.value, *beside)] = None
                # The tool's result will quote the text in this very turn.
                self._added.known().add_between(entry.kind, entry.value, *beside)
            elif entry.kind != "TEXT":
                self._kept[KeptValue(entry.kind, entry.value)] = None

    def changes(self) -> VaultChanges:
        """What happened since the vault was loaded. Storing it twice is harmless."""
        added = tuple(self._added)
        used = tuple(self._used.difference(added))
        return VaultChanges(added, used, dict(self._added.highest), tuple(self._kept))
