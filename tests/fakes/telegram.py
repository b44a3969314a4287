"""Telegram as a bot meets it: a Bot API server on loopback, and the users behind it."""

import re
from typing import Any

from tests.fakes.telegram_rules import JsonObject, units
from tests.fakes.telegram_server import Answer, BotApi, Sent, chat_of

__all__ = ["Answer", "FakeTelegram", "Sent", "units"]


def _entities_in(text: str) -> list[JsonObject]:
    patterns = {"bot_command": r"(?<!\S)/\w+(@\w+)?", "mention": r"(?<!\w)@\w+"}
    return [
        {"type": kind, "offset": units(text[: found.start()]), "length": units(found[0])}
        for kind, pattern in patterns.items()
        for found in re.finditer(pattern, text)
    ]


class FakeTelegram(BotApi):
    def send(
        self,
        user_id: int,
        text: str | None,
        chat_id: int | None = None,
        first_name: str = "Mara",
        thread_id: int | None = None,
        last_name: str | None = None,
        **fields: Any,
    ) -> JsonObject:
        """A user writes. A negative chat is a group; ``fields`` go into the message as they are."""
        chat_id = chat_id or user_id
        user = {"id": user_id, "is_bot": False, "first_name": first_name}
        message: JsonObject = {"date": 1_800_000_000, "chat": chat_of(chat_id), "from": user}
        if last_name:
            user["last_name"] = last_name
        if text is not None:
            message |= {"text": text, "entities": _entities_in(text)}
        if "caption" in fields:
            message["caption_entities"] = _entities_in(fields["caption"])
        if thread_id:
            message |= {"message_thread_id": thread_id, "is_topic_message": True}
        return self._publish("message", {"message_id": next(self._ids), **message, **fields})

    def reply(self, user_id: int, sent: Sent, text: str | None, **fields: Any) -> JsonObject:
        """A user replies to the bot's message, which Telegram hands back with its buttons."""
        replied = self._message(sent) | {"text": sent.text}
        if buttons := self.buttons_on(sent):
            row = [{"text": label, "callback_data": data} for label, data in buttons.items()]
            replied["reply_markup"] = {"inline_keyboard": [row]}
        return self.send(user_id, text, reply_to_message=replied, **fields)

    def send_file(
        self, user_id: int, name: str, content: bytes, kind: str = "document", **fields: Any
    ) -> JsonObject:
        """The name is its ``file_id`` too. A ``voice`` note has none of its own."""
        self.files[name] = content
        file = {"file_id": name, "file_unique_id": name, "file_size": len(content)}
        file |= {"mime_type": "audio/ogg"} if kind == "voice" else {"file_name": name}
        return self.send(user_id, None, **{kind: file}, **fields)

    def edit(self, update: JsonObject, text: str, after_seconds: int = 5) -> JsonObject:
        message = update["message"] | {"text": text, "entities": _entities_in(text)}
        return self._publish(
            "edited_message", message | {"edit_date": message["date"] + after_seconds}
        )

    def press_stop(self, draft: Sent) -> JsonObject:
        stopped = {"chat": chat_of(draft.chat_id), "draft_id": draft.message_id}
        topic = {"message_thread_id": draft.thread_id} if draft.thread_id else {}
        return self._publish("stopped_message_generation", stopped | topic)

    def block(self, user_id: int) -> JsonObject:
        self.blocked_by.add(user_id)
        change = {
            "chat": chat_of(user_id),
            "new_chat_member": {"status": "kicked", "user": self.me},
        }
        return self._publish("my_chat_member", change)

    def migrate(self, user_id: int, former: int, present: int) -> None:
        self.migrated[former] = present
        self.send(user_id, None, chat_id=present, migrate_from_chat_id=former)
        self.send(user_id, None, chat_id=former, migrate_to_chat_id=present)

    def tap(self, user_id: int, sent: Sent, label: str, **fields: Any) -> JsonObject:
        """A user taps a button, even one since removed: their screen may lag behind."""
        query = {
            "id": str(next(self._ids)),
            "from": {"id": user_id, "is_bot": False, "first_name": "Mara"},
            "message": self._message(sent),
            "chat_instance": "1",
            "data": sent.buttons[label],
        }
        self._unanswered[query["id"]] = user_id
        return self._publish("callback_query", query | fields)
