"""What an update says to the bot, if anything."""

from dataclasses import dataclass

from aiogram.types import Message, MessageEntity, User

from adapters.channels.telegram.address import Address
from adapters.channels.telegram.styled import well_formed
from core.jsontypes import JsonObject

# Only these are parsed, so a novelty elsewhere in a message cannot make it unreadable.
_FIELDS = {
    *("message_id", "date", "chat", "from", "sender_chat", "is_automatic_forward"),
    *("message_thread_id", "is_topic_message", "text", "entities", "caption", "caption_entities"),
}
# What a person can send besides text. The rest are service messages, which need no answer.
_OTHER_CONTENT = {
    *("animation", "audio", "checklist", "contact", "dice", "document", "game", "live_photo"),
    *("location", "paid_media", "photo", "poll", "rich_message", "sticker", "story", "venue"),
    *("video", "video_note", "voice"),
}


@dataclass(frozen=True, slots=True, repr=False)
class Heard:
    user: User | None
    """None for someone who writes in the name of a group or channel."""
    text: str | None
    """None for a file, a sticker and the like."""
    address: Address
    in_group: bool


def read(update: JsonObject, me: User) -> Heard | None:
    raw = update.get("message")
    if raw is None or not ("text" in raw or raw.keys() & _OTHER_CONTENT):
        return None
    message = Message.model_validate({key: raw[key] for key in raw.keys() & _FIELDS})
    user = None if message.sender_chat else message.from_user
    if message.is_automatic_forward or (user and user.is_bot):
        return None
    in_group = message.chat.type != "private"
    if in_group and not _addresses(message, me, raw.get("reply_to_message", {})):
        return None
    address = Address(
        message.chat.id,
        # Outside forums a plain reply has a thread id too, and sending to that one fails.
        topic=message.message_thread_id if message.is_topic_message else None,
        reply_to=message.message_id if in_group else None,
    )
    text = None if message.text is None else _without_bot_name(message, me)
    return Heard(user, text, address, in_group)


def _addresses(message: Message, me: User, replied_to: JsonObject) -> bool:
    text = well_formed(message.text or message.caption or "")
    entities = message.entities or message.caption_entities or []
    for entity in entities:
        if entity.type == "bot_command" and entity.offset == 0:
            _, _, bot_name = entity.extract_from(text).partition("@")
            return not bot_name or _is_named(me, bot_name)
    if any(_mentions(entity, text, me) for entity in entities):
        return True
    # Every message in a topic counts as a reply to the one that opened the topic.
    is_reply = "forum_topic_created" not in replied_to
    return is_reply and replied_to.get("from", {}).get("id") == me.id


def _is_named(me: User, name: str) -> bool:
    return name.lower() == (me.username or "").lower()


def _mentions(entity: MessageEntity, text: str, me: User) -> bool:
    if entity.type == "text_mention":
        return entity.user is not None and entity.user.id == me.id
    return entity.type == "mention" and _is_named(me, entity.extract_from(text)[1:])


def _without_bot_name(message: Message, me: User) -> str:
    text = well_formed(message.text or "")
    # From the end, so that the offsets still to be used stay right.
    for entity in sorted(message.entities or [], key=lambda entity: entity.offset, reverse=True):
        start = len(text.encode("utf-16-le")[: 2 * entity.offset].decode("utf-16-le", "ignore"))
        if entity.type == "bot_command":
            command, at, bot_name = entity.extract_from(text).partition("@")
            if _is_named(me, bot_name):
                text = text[:start] + command + text[start + len(command + at + bot_name) :]
        elif _mentions(entity, text, me):
            before, after = text[:start], text[start + len(entity.extract_from(text)) :]
            text = before.removesuffix(" ") + after if before.strip() else after.lstrip(",: ")
    return text.strip()
