"""The people, subject and thread of a mail, from headers as real programs write them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from email import policy, utils
from email.parser import HeaderParser
from typing import NamedTuple

from adapters.charsets import encoding_of
from adapters.library.readers.reading import one_line
from adapters.toolkits.mail.options import ADDRESS
from core.privacy.words import encoded_words
from core.tools.context import ToolContext

FIELDS = "FROM REPLY-TO TO CC SUBJECT MESSAGE-ID IN-REPLY-TO REFERENCES CONTENT-TYPE"
MAX_HEADER_BYTES = 16_384

_LONGEST_NAME, _LONGEST_SUBJECT = 100, 300
_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_CHARSET = re.compile(rb'charset="?([\w-]{1,40})', re.IGNORECASE)
_STAND_IN = re.compile(r"\ue000(\d+)\ue001")
# They reorder what is shown, or let a name pass for an address.
_NOT_IN_A_NAME = re.compile(r'[<>"\u202a-\u202e\u2066-\u2069]')
# Newer Pythons would give up on the whole list for one odd entry.
_LENIENT = {"strict": False} if getattr(utils, "supports_strict_parsing", False) else {}


@dataclass(frozen=True, slots=True, repr=False)
class Person:
    name: str
    address: str

    def __str__(self) -> str:
        return f"{self.name} <{self.address}>" if self.name else self.address

    @property
    def label(self) -> str:
        return self.name or self.address

    def mark(self, context: ToolContext) -> None:
        """Has them masked, whether or not a detector would know them."""
        context.mark_personal("EMAIL" if "@" in self.name else "PER", self.name)
        context.mark_personal("EMAIL", self.address)


class Place(NamedTuple):
    """Where a mail lies. It names nobody, so it may be stored as it is."""

    folder: str
    """A digest of the account and the folder's name."""
    validity: int
    uid: int


@dataclass(frozen=True, slots=True, repr=False)
class Mail:
    place: Place
    arrived: datetime
    size: int
    sender: Person
    reply_to: tuple[Person, ...]
    to: tuple[Person, ...]
    cc: tuple[Person, ...]
    subject: str
    id: str
    ancestors: tuple[str, ...]
    """The ids of the mails that it answers, the oldest first."""

    @property
    def people(self) -> tuple[Person, ...]:
        return (self.sender, *self.reply_to, *self.to, *self.cc)


def parse(headers: bytes, place: Place, arrived: datetime, size: int) -> Mail:
    found = HeaderParser().parsestr(_as_text(headers))

    def field(name: str) -> str:
        return " ".join(", ".join(map(str, found.get_all(name, []))).split())

    ancestors = _ID.findall(field("References")) + _ID.findall(field("In-Reply-To"))
    return Mail(
        place=place,
        arrived=arrived,
        size=size,
        sender=next(iter(people_in(field("From"))), Person("", "")),
        reply_to=people_in(field("Reply-To")),
        to=people_in(field("To")),
        cc=people_in(field("Cc")),
        subject=_decoded(field("Subject"))[:_LONGEST_SUBJECT],
        id=next(iter(_ID.findall(field("Message-ID"))), ""),
        ancestors=tuple(dict.fromkeys(ancestors)),
    )


def _as_text(headers: bytes) -> str:
    """Old programs write them unencoded, in the character set of the mail's text."""
    declared = _CHARSET.search(headers)
    for encoding in ("utf-8", *([declared[1].decode()] if declared else [])):
        with suppress(ValueError, LookupError):
            return headers.decode(encoding)
    return headers.decode(encoding_of(headers) or "utf-8", "replace")


def people_in(field: str) -> tuple[Person, ...]:
    """Encoded words are set aside first: what they hold is a name, and never a comma or address."""
    names: list[str] = []
    text, position = "", 0
    for start, end, name in encoded_words(field):
        text += f"{field[position:start]}\ue000{len(names)}\ue001"
        names.append(name)
        position = end

    def spelled(words: str) -> str:
        whole = _STAND_IN.sub(lambda found: "".join(names[int(found[1]) :][:1]), words)
        return _tidy_name(_decoded(whole))

    people, surname = [], ""
    for name, address in _pairs(text + field[position:]):
        if "@" in address:
            # Some programs leave the quotes off "Last, First".
            whole = ", ".join(filter(None, (surname, spelled(name))))
            address = one_line(_STAND_IN.sub("", address))
            people.append(Person("" if whole.lower() == address.lower() else whole, address))
        surname = "" if "@" in address else spelled(f"{name} {address}")
    return (*people, Person(surname, "")) if surname else tuple(people)


def _pairs(field: str) -> list[tuple[str, str]]:
    try:
        return utils.getaddresses([field], **_LENIENT)
    except RecursionError:
        return [("", address) for address in ADDRESS.findall(field)]


def _decoded(text: str) -> str:
    return one_line(str(policy.default.header_factory("Subject", text)) if "=?" in text else text)


def _tidy_name(name: str) -> str:
    name = one_line(_NOT_IN_A_NAME.sub("", name)).strip("' ")[:_LONGEST_NAME]
    # Or "will smith" would have every "will" masked.
    return name.title() if name.islower() and "@" not in name else name
