"""What a language has to supply, so that its times can be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Table:
    """Spellings are parted by commas, and "minute{,s}" is short for "minute, minutes".

    Case, accents, hyphens and apostrophes do not count. In a row, semicolons part the values.
    Babel supplies the names of months and weekdays, and the order of day and month.
    """

    numbers: str
    """A row from 0 to 19, and then the tens from 20 on."""
    ordinals: str
    """The same from 1 on, as far as dates are said that way."""
    compounds: str
    """How 21 is made of TENS and ONES."""
    words: Mapping[str, str]
    """The spellings of each role. The English table explains the roles."""
    rows: Mapping[str, str] = field(default_factory=dict)
    """Roles with a value: weekday and weekly from Monday, month and running_hour from 1."""
    idioms: Mapping[str, str] = field(default_factory=dict)
    """Spellings that mean the same as some English words."""
    joined: tuple[tuple[str, str], ...] = ()
    """Pairs of roles that are also written as one word, as in "Montagabend"."""
    ordinary: str = ""
    """Common words that look like an abbreviation, and must never be taken for one."""
    writes_24_hours: bool = False
    """Whether "6:30" is never the evening."""
    verb_comes_last: bool = False
