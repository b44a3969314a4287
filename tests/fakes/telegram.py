"""A Bot API server on loopback that holds a bot to Telegram's rules."""

import asyncio
import contextlib
import itertools
import json
import re
import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any, Self

from aiohttp import web

JsonObject = dict[str, Any]


@dataclass(frozen=True)
class Sent:
    """A message or a document that the bot sent."""

    chat_id: int
    text: str = ""
    entities: list[JsonObject] = field(default_factory=list)
    thread_id: int | None = None
    reply_to: int | None = None
    link_preview: bool = False
    file_name: str | None = None
    file: bytes | None = None
    buttons: dict[str, str] = field(default_factory=dict)
    """Label to callback_data, as sent. ``FakeTelegram.buttons_on`` knows of later edits."""
    message_id: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Answer:
    """What a user was shown after a tap."""

    user_id: int
    text: str
    alert: bool = False


class _Refusal(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        self.status = status
        self.body: JsonObject = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _entities_in(text: str) -> list[JsonObject]:
    patterns = {"bot_command": r"(?<!\S)/\w+(@\w+)?", "mention": r"(?<!\w)@\w+"}
    return [
        {"type": kind, "offset": units(text[: found.start()]), "length": units(found[0])}
        for kind, pattern in patterns.items()
        for found in re.finditer(pattern, text)
    ]


def _buttons_in(form: JsonObject) -> dict[str, str]:
    rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    buttons = {button["text"]: button.get("callback_data", "") for row in rows for button in row}
    if not all(1 <= len(data.encode()) <= 64 for data in buttons.values()):
        raise _Refusal(400, "Bad Request: BUTTON_DATA_INVALID")
    return buttons


def _chat(chat_id: int) -> JsonObject:
    return {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}


class FakeTelegram:
    """Serves from its own thread for the length of a ``with`` block."""

    bot_id = 7000
    username = "sordino_test_bot"
    token = f"{bot_id}:not-a-real-token"

    def __init__(self) -> None:
        self.url = ""
        self.me = {"id": self.bot_id, "is_bot": True, "first_name": "S", "username": self.username}
        self.sent: list[Sent] = []
        self.answers: list[Answer] = []
        self.acknowledged: list[int] = []
        """Update ids, in the order in which an offset confirmed them."""
        self.calls: list[tuple[str, JsonObject]] = []
        self.webhook_url = ""
        self.deleted_messages: set[int] = set()
        self.deleted_topics: set[int] = set()
        self.blocked_by: set[int] = set()
        self._buttons: dict[tuple[int, int], dict[str, str]] = {}
        self._unanswered: dict[str, int] = {}
        self._allowed_updates: list[str] = []
        self._pending: list[JsonObject] = []
        self._repeats: list[JsonObject] = []
        self._failures: defaultdict[str, deque[_Refusal | int]] = defaultdict(deque)
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._poll: asyncio.Event | None = None

    def __enter__(self) -> Self:
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._listen(), self._loop).result()
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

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
        message: JsonObject = {"date": 1_800_000_000, "chat": _chat(chat_id), "from": user}
        if last_name:
            user["last_name"] = last_name
        if text is not None:
            message |= {"text": text, "entities": _entities_in(text)}
        if "caption" in fields:
            message["caption_entities"] = _entities_in(fields["caption"])
        if thread_id:
            message |= {"message_thread_id": thread_id, "is_topic_message": True}
        return self._publish("message", {"message_id": next(self._ids), **message, **fields})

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

    def buttons_on(self, sent: Sent) -> dict[str, str]:
        return self._buttons[sent.chat_id, sent.message_id]

    def deliver_again(self, update: JsonObject) -> None:
        """Hand the update out once more, as if its acknowledgement had been lost."""
        with self._lock:
            self._repeats.append(update)
        self._loop.call_soon_threadsafe(self._wake)

    def fail(
        self, method: str, status: int, description: str = "", *, times: int = 1, **parameters: int
    ) -> None:
        """Refuse the method's next calls. With no description, a proxy's HTML page does it."""
        failure = _Refusal(status, description, **parameters) if description else status
        self._failures[method].extend([failure] * times)

    def texts(self, chat_id: int) -> list[str]:
        return [sent.text for sent in self.sent if sent.chat_id == chat_id and sent.file is None]

    def calls_to(self, method: str) -> list[JsonObject]:
        return [form for name, form in self.calls if name == method]

    def _publish(self, kind: str, content: JsonObject) -> JsonObject:
        with self._lock:
            update = {"update_id": 500_000 + next(self._ids), kind: content}
            # As on Telegram, the latest list is remembered, and applies as updates are made.
            if not self._allowed_updates or kind in self._allowed_updates:
                self._pending.append(update)
        self._loop.call_soon_threadsafe(self._wake)
        return update

    async def _listen(self) -> None:
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_post("/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _handle(self, request: web.Request) -> web.Response:
        method, form = request.match_info["method"], dict(await request.post())
        self.calls.append((method, form))
        try:
            if request.match_info["token"] != self.token:
                raise _Refusal(401, "Unauthorized")
            if self._failures[method]:
                failure = self._failures[method].popleft()
                if isinstance(failure, _Refusal):
                    raise failure
                return web.Response(status=failure, text="<h1>Error</h1>", content_type="text/html")
            return web.json_response({"ok": True, "result": await self._call(method, form)})
        except _Refusal as refusal:
            return web.json_response(refusal.body, status=refusal.status)

    async def _call(self, method: str, form: JsonObject) -> Any:
        match method:
            case "getMe":
                return self.me
            case "getUpdates":
                return await self._get_updates(form)
            case "getWebhookInfo":
                return {
                    "url": self.webhook_url,
                    "has_custom_certificate": False,
                    "pending_update_count": len(self._pending),
                }
            case "deleteWebhook":
                self.webhook_url = ""
                if form.get("drop_pending_updates") == "true":
                    self._pending.clear()
                return True
            case "sendChatAction":
                return True
            case "sendMessage":
                return self._record(form, **self._text_of(form), buttons=_buttons_in(form))
            case "answerCallbackQuery":
                return self._answer(form)
            case "editMessageReplyMarkup":
                return self._edit_buttons(form)
            case "sendDocument":
                upload = form[form["document"].removeprefix("attach://")]
                if not (content := upload.file.read()):
                    raise _Refusal(400, "Bad Request: file must be non-empty")
                return self._record(form, file_name=upload.filename, file=content)
        raise _Refusal(404, "Not Found")

    def _wake(self) -> None:
        if self._poll:
            self._poll.set()

    async def _get_updates(self, form: JsonObject) -> list[JsonObject]:
        if self.webhook_url:
            raise _Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        # As on Telegram, the newer poll wins and the one that was waiting gets the 409.
        self._wake()
        self._poll = poll = asyncio.Event()
        offset, limit = int(form.get("offset", 0)), int(form.get("limit", 100))
        with self._lock:
            if "allowed_updates" in form:
                self._allowed_updates = json.loads(form["allowed_updates"])
            self.acknowledged += [u["update_id"] for u in self._pending if u["update_id"] < offset]
            self._pending = [u for u in self._pending if u["update_id"] >= offset]
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(int(form.get("timeout", 0))):
                while self._poll is poll and not (self._pending or self._repeats):
                    await poll.wait()
                    poll.clear()
        if self._poll is not poll:
            raise _Refusal(409, "Conflict: terminated by other getUpdates request")
        with self._lock:
            self._pending = sorted(self._pending + self._repeats, key=lambda u: u["update_id"])
            self._repeats = []
            return self._pending[:limit]

    def _answer(self, form: JsonObject) -> bool:
        if units(text := form.get("text", "")) > 200:
            raise _Refusal(400, "Bad Request: MESSAGE_TOO_LONG")
        if (user_id := self._unanswered.pop(form["callback_query_id"], None)) is None:
            raise _Refusal(400, "Bad Request: query is too old or query ID is invalid")
        self.answers.append(Answer(user_id, text, form.get("show_alert") == "true"))
        return True

    def _edit_buttons(self, form: JsonObject) -> JsonObject:
        chat_id, message_id = key = int(form["chat_id"]), int(form["message_id"])
        if key not in self._buttons or message_id in self.deleted_messages:
            raise _Refusal(400, "Bad Request: message to edit not found")
        if self._buttons[key] == _buttons_in(form):
            raise _Refusal(400, "Bad Request: message is not modified")
        self._buttons[key] = _buttons_in(form)
        return self._message(Sent(chat_id, message_id=message_id))

    def _text_of(self, form: JsonObject) -> JsonObject:
        text, entities = form.get("text", ""), json.loads(form.get("entities", "[]"))
        if not text.strip():
            raise _Refusal(400, "Bad Request: message text is empty")
        if units(text) > 4096:
            raise _Refusal(400, "Bad Request: message is too long")
        edges = set(itertools.accumulate(map(units, text), initial=0))
        for entity in entities:
            start, end = entity["offset"], entity["offset"] + entity["length"]
            if start >= end or not {start, end} <= edges:
                raise _Refusal(400, "Bad Request: can't parse entities: wrong entity bounds")
        preview = not json.loads(form.get("link_preview_options", "{}")).get("is_disabled")
        # Telegram drops the entities past the hundredth without a word.
        return {"text": text, "entities": entities[:100], "link_preview": preview}

    def _record(self, form: JsonObject, **content: Any) -> JsonObject:
        chat_id = int(form["chat_id"])
        if chat_id in self.blocked_by:
            raise _Refusal(403, "Forbidden: bot was blocked by the user")
        thread_id = int(form.get("message_thread_id", 0)) or None
        if thread_id in self.deleted_topics:
            raise _Refusal(400, "Bad Request: message thread not found")
        reply = json.loads(form.get("reply_parameters", "{}"))
        reply_to = reply.get("message_id")
        if reply_to in self.deleted_messages:
            if not reply.get("allow_sending_without_reply"):
                raise _Refusal(400, "Bad Request: message to be replied not found")
            reply_to = None
        number = next(self._ids)
        sent = Sent(chat_id, thread_id=thread_id, reply_to=reply_to, message_id=number, **content)
        self._buttons[chat_id, number] = sent.buttons
        self.sent.append(sent)
        return self._message(sent)

    def _message(self, sent: Sent) -> JsonObject:
        chat = _chat(sent.chat_id)
        return {"message_id": sent.message_id, "date": 1_800_000_000, "chat": chat, "from": self.me}
