"""The events that an update is parsed into: a message, a tap, a stop or a moved group."""

from dataclasses import dataclass

from aiogram.types import User

from adapters.channels.telegram.address import Address
from adapters.channels.telegram.buttons import Tap


@dataclass(frozen=True, slots=True, repr=False)
class SentFile:
    id: str
    name: str
    media_type: str
    size: int
    is_speech: bool
    is_quoted: bool = False
    is_photo: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Incoming:
    """A message that is meant for the bot."""

    key: str
    """The same whenever Telegram hands it out."""
    user: User | None
    """None for someone who writes in the name of a group or channel."""
    address: Address
    message_id: int
    in_group: bool
    text: str = ""
    """The sender's own words, typed or as a caption."""
    quoted: str = ""
    """Words that they replied to or forwarded."""
    replies_to: int | None = None
    """The id of that message, in a private chat."""
    handoff: str | None = None
    """The request for a person that that message tells of."""
    files: tuple[SentFile, ...] = ()
    album: str | None = None
    unsupported: str | None = None
    """What it is, if it cannot be read: "videos", "stickers"."""
    is_edit: bool = False
    is_forwarded: bool = False
    is_command: bool = False
    date: int = 0
    length: int = 0
    """Of the typed text as Telegram counts it, which tells whether it was cut."""
    pieces: tuple["Incoming", ...] = ()
    """The messages that it was joined from."""


@dataclass(frozen=True, slots=True, repr=False)
class Stop:
    """In a private chat: the user pressed the stop button, or blocked the bot."""

    key: str
    address: Address


@dataclass(frozen=True, slots=True, repr=False)
class Moved:
    """A group became a supergroup."""

    former: int
    present: int


Event = Incoming | Tap | Stop | Moved


def author_of(event: Event) -> int:
    match event:
        case Incoming():
            return event.user.id if event.user else event.address.chat
        case Tap():
            return event.user_id
        case Stop():
            return event.address.chat
    return event.present
