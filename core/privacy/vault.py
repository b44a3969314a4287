"""One conversation's values and their placeholders."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from core.privacy import styles
from core.privacy.spans import KINDS
from core.privacy.styles import Style

PUBLIC = "public"
"""The kind of an entry that notes a name which the user has declared public."""
ALLOWED = "allowed"
"""The kind of an entry that notes an external tool which may take values out unasked."""
SENDER = "sender"
"""The kind of an entry that notes the sender's own name or address, so that it can be found."""
HOST = "host"
"""The kind of an entry that notes a host which a model has named in a call."""
LINK = "link"
"""The kind of an entry that notes a link with a value in it, supplied whole by a user or tool."""


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    value: str = field(repr=False)
    placeholder: str = ""
    """Empty for a note."""
    is_number: bool = False
    """The value was a JSON number, and is restored as one."""


class Hit(NamedTuple):
    """Something in a text that reads as a placeholder."""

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


class Vault:
    def __init__(
        self,
        entries: Iterable[Entry] = (),
        *,
        style: Style = "numbered",
        key: bytes = b"",
        custom_kinds: Iterable[str] = (),
        numbers: Mapping[str, int] | None = None,
    ) -> None:
        self.style = style
        self._key = key
        self._kinds = {*KINDS, *custom_kinds}
        # Entries keep the style that they were made in, whatever the setting is now.
        self._styles = {style}
        self._by_value: dict[tuple[str, bool], Entry] = {}
        self._by_placeholder: dict[str, Entry] = {}
        self._notes: dict[tuple[str, str], Entry] = {}
        self._highest: Counter[str] = Counter(numbers)
        self._added: dict[Entry, None] = {}
        self._used: set[Entry] = set()
        for entry in entries:
            self._file(entry)

    def _file(self, entry: Entry) -> None:
        if not entry.placeholder:
            self._notes[entry.kind, entry.value] = entry
            return
        self._by_value[entry.value, entry.is_number] = entry
        self._by_placeholder[styles.canonical(entry.placeholder)] = entry
        self._kinds.add(entry.kind)
        self._styles.add(style := styles.style_of(entry.placeholder))
        if style == "numbered":
            number = styles.number_of(entry.placeholder)
            self._highest[entry.kind] = max(self._highest[entry.kind], number)

    def _add(self, entry: Entry) -> Entry:
        self._file(entry)
        self._added[entry] = None
        return entry

    @property
    def entries(self) -> Iterable[Entry]:
        return self._by_value.values()

    @property
    def pattern(self) -> re.Pattern[str]:
        return styles.pattern(frozenset(self._styles), frozenset(self._kinds))

    def placeholder_for(self, kind: str, value: str, *, is_number: bool = False) -> str:
        """Each spelling has its own placeholder, so that restoring is exact."""
        entry = self._by_value.get((value, is_number))
        if entry is None:
            entry = self._add(Entry(kind, value, self._unused_placeholder(kind, value), is_number))
        self._used.add(entry)
        return entry.placeholder

    def _unused_placeholder(self, kind: str, value: str) -> str:
        if self.style == "numbered":
            return styles.numbered(kind, self._highest[kind] + 1)
        candidates = (styles.hashed(kind, value, self._key, n) for n in itertools.count())
        return next(c for c in candidates if styles.canonical(c) not in self._by_placeholder)

    def scan(self, text: str) -> Iterator[Hit]:
        """The placeholders in a text, bent ones included. Unknown ones have no entry."""
        pattern, position = self.pattern, 0
        while match := pattern.search(text, position):
            entry = self._by_placeholder.get(styles.canonical(match[0]))
            # An unknown match can straddle the start of a real placeholder.
            position = match.end() if entry else match.start() + 1
            yield Hit(match.start(), match.end(), entry)

    def known_in(self, text: str) -> list[tuple[int, int, Entry]]:
        return [(start, end, entry) for start, end, entry in self.scan(text) if entry]

    def reveal(self, entry: Entry) -> str:
        self._used.add(entry)
        return entry.value

    def note(self, kind: str, value: str) -> None:
        self._used.add(self._notes.get((kind, value)) or self._add(Entry(kind, value)))

    def has_note(self, kind: str, value: str) -> bool:
        return (kind, value) in self._notes

    def notes(self, kind: str) -> list[str]:
        return [value for note_kind, value in self._notes if note_kind == kind]

    def changes(self) -> VaultChanges:
        """What happened since the vault was loaded. Storing it twice is harmless."""
        return VaultChanges(
            tuple(self._added), tuple(self._used.difference(self._added)), dict(self._highest)
        )
