"""Parses a raw update into an event, or None if it is not for the bot."""

from aiogram.types import Message, MessageEntity, User

from adapters.channels.telegram.address import Address
from adapters.channels.telegram.buttons import Tap, handoff_in
from adapters.channels.telegram.events import Event, Incoming, Moved, SentFile, Stop
from adapters.channels.telegram.styled import utf16_length, utf16_prefix
from core.jsontypes import JsonObject, well_formed
from core.language.phrases import Phrase

UPDATE_KINDS = [
    *("message", "edited_message", "callback_query"),
    *("my_chat_member", "stopped_message_generation"),
]
MAX_QUOTED_CHARS = 4096
RECENT_EDIT_SECONDS = 600
"""Whoever edits a message later than this is tidying up, and expects no answer."""

# Only these are parsed, so a novelty elsewhere in a message cannot make it unreadable.
_FIELDS = {
    *("message_id", "date", "chat", "from", "sender_chat", "is_automatic_forward"),
    *("message_thread_id", "is_topic_message", "text", "entities", "caption", "caption_entities"),
    "media_group_id",
}
# What else a person can send. The rest are service messages, which need no answer.
_UNSUPPORTED = {
    "animation": Phrase("animations"),
    "audio": Phrase("audio files"),
    "checklist": Phrase("checklists"),
    "contact": Phrase("contacts"),
    "dice": Phrase("dice"),
    "game": Phrase("games"),
    "live_photo": Phrase("videos"),
    "location": Phrase("locations"),
    "paid_media": Phrase("paid media"),
    "poll": Phrase("polls"),
    "rich_message": Phrase("rich messages"),
    "sticker": Phrase("stickers"),
    "story": Phrase("stories"),
    "venue": Phrase("locations"),
    "video": Phrase("videos"),
    "video_note": Phrase("video messages"),
}
_CONTENT = {"text", "document", "voice", "photo", *_UNSUPPORTED}


def read(update: JsonObject, me: User) -> Event | None:
    key = f"{me.id}:{update['update_id']}"
    match update:
        case {"callback_query": query}:
            return Tap.model_validate(query)
        case {"stopped_message_generation": {"chat": {"id": int(chat)}} as stopped}:
            return Stop(key, Address(chat, stopped.get("message_thread_id")))
        case {"my_chat_member": {"chat": {"id": int(chat)}, "new_chat_member": member}}:
            return Stop(key, Address(chat)) if chat > 0 and member["status"] == "kicked" else None
        case {"message": {"chat": {"id": int(chat)}, "migrate_to_chat_id": int(present)}}:
            return Moved(chat, present)
        case {"message": {"chat": {"id": int(chat)}, "migrate_from_chat_id": int(former)}}:
            return Moved(former, chat)
        case {"message": raw} if raw.keys() & _CONTENT:
            return _incoming(raw, me, key, is_edit=False)
        case {"edited_message": {"date": date, "edit_date": edited} as raw}:
            # A live location moves by edits.
            if raw.keys() & {"text", "caption"} and edited - date <= RECENT_EDIT_SECONDS:
                return _incoming(raw, me, key, is_edit=True)
    return None


def _incoming(raw: JsonObject, me: User, key: str, *, is_edit: bool) -> Incoming | None:
    message = Message.model_validate({name: raw[name] for name in raw.keys() & _FIELDS})
    user = None if message.sender_chat else message.from_user
    if message.is_automatic_forward or (user and user.is_bot):
        return None
    in_group, is_forwarded = message.chat.type != "private", "forward_origin" in raw
    if in_group and (is_forwarded or not _addresses(message, me, raw.get("reply_to_message", {}))):
        return None
    address = Address(
        message.chat.id,
        # Outside forums a plain reply has a thread id too, and sending to that one fails.
        topic=message.message_thread_id if message.is_topic_message else None,
        reply_to=message.message_id if in_group else None,
    )
    # A forwarded "/forget" is somebody else's text, not a command.
    quoted = raw if is_forwarded else raw.get("quote") or raw.get("reply_to_message", {})
    text = "" if is_forwarded else _as_meant(message, me)
    # A post's picture is its decoration, and in a group nothing is kept.
    has_words = bool(message.caption) and (is_forwarded or in_group)
    unsupported = next((what for name, what in _UNSUPPORTED.items() if name in raw), None)
    return Incoming(
        *(key, user, address, message.message_id, in_group),
        text=text,
        quoted=_with_links(quoted),
        files=() if unsupported else _files(raw) or (() if has_words else _photo(raw)),
        replies_to=None if in_group else raw.get("reply_to_message", {}).get("message_id"),
        handoff=None if in_group else _handoff_of(raw.get("reply_to_message", {}), me),
        album=message.media_group_id,
        unsupported=unsupported,
        is_edit=is_edit,
        is_forwarded=is_forwarded,
        is_command=bool(text)
        and any(e.type == "bot_command" and not e.offset for e in message.entities or ()),
        date=raw["date"],
        length=utf16_length(well_formed(message.text or "")) if text else 0,
    )


def _handoff_of(replied_to: JsonObject, me: User) -> str | None:
    match replied_to:
        case {"from": {"id": me.id}, "reply_markup": {"inline_keyboard": [[button]]}}:
            return handoff_in(button.get("callback_data"))
    return None


def _files(raw: JsonObject) -> tuple[SentFile, ...]:
    if (file := raw.get("voice") or raw.get("document")) is None:
        return ()
    is_speech = "voice" in raw
    is_quoted = is_speech and "forward_origin" in raw
    name = str(file.get("file_name", "voice message" if is_speech else "file"))
    media_type, size = well_formed(file.get("mime_type", "")), int(file.get("file_size", 0))
    return (SentFile(file["file_id"], name, media_type, size, is_speech, is_quoted),)


def _photo(raw: JsonObject) -> tuple[SentFile, ...]:
    """The largest of its sizes."""
    if not (sizes := raw.get("photo")):
        return ()
    best, name = max(sizes, key=lambda size: size.get("width", 0)), f"photo-{raw['message_id']}.jpg"
    size = int(best.get("file_size", 0))
    return (SentFile(best.get("file_id", ""), name, "image/jpeg", size, False, is_photo=True),)


def _with_links(quoted: JsonObject) -> str:
    text = well_formed(quoted.get("text") or quoted.get("caption", ""))[:MAX_QUOTED_CHARS]
    entities = quoted.get("entities") or quoted.get("caption_entities") or []
    links = (MessageEntity.model_validate(e) for e in entities if e.get("type") == "text_link")
    for link in sorted(links, key=lambda link: link.offset, reverse=True):
        text = _link_written_out(text, link)
    return text


def _link_written_out(text: str, link: MessageEntity) -> str:
    """As Markdown writes it, since the address is no part of the text."""
    start, end = (len(utf16_prefix(text, link.offset + units)) for units in (0, link.length))
    address = well_formed(link.url or "").replace("(", "%28").replace(")", "%29")
    return f"{text[:start]}[{text[start:end]}]({address}){text[end:]}" if start < end else text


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


def _as_meant(message: Message, me: User) -> str:
    """Without the bot's name, and with the addresses of its links."""
    text = well_formed(message.text or message.caption or "")
    entities = message.entities or message.caption_entities or []
    # From the end, so that the offsets still to be used stay right.
    for entity in sorted(entities, key=lambda entity: entity.offset, reverse=True):
        start = len(utf16_prefix(text, entity.offset))
        if entity.type == "bot_command":
            command, at, bot_name = entity.extract_from(text).partition("@")
            if _is_named(me, bot_name):
                text = text[:start] + command + text[start + len(command + at + bot_name) :]
        elif entity.type == "text_link":
            text = _link_written_out(text, entity)
        elif _mentions(entity, text, me):
            before, after = text[:start], text[start + len(entity.extract_from(text)) :]
            text = before.removesuffix(" ") + after if before.strip() else after.lstrip(",: ")
    return text.strip()
