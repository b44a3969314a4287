"""What an update can mean to the bot."""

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


@dataclass(frozen=True, slots=True, repr=False)
class Heard:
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
    files: tuple[SentFile, ...] = ()
    album: str | None = None
    unsupported: str | None = None
    """What it is, if it cannot be read: "photos", "stickers"."""
    is_edit: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Halt:
    """In a private chat: the user pressed the stop button, or blocked the bot."""

    key: str
    address: Address


@dataclass(frozen=True, slots=True, repr=False)
class Moved:
    """A group became a supergroup."""

    former: int
    present: int


Event = Heard | Tap | Halt | Moved


def author_of(event: Event) -> int:
    match event:
        case Heard():
            return event.user.id if event.user else event.address.chat
        case Tap():
            return event.user_id
        case Halt():
            return event.address.chat
    return event.present
