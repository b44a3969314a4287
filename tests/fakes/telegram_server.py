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

from tests.fakes.telegram_rules import (
    MAX_DOWNLOAD_BYTES,
    MAX_PHOTO_BYTES,
    JsonObject,
    Limits,
    Refusal,
    buttons_in,
    has_live_link,
    text_of,
    units,
)


@dataclass(frozen=True)
class Sent:
    """A message, draft, photo or document that the bot sent."""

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
    is_photo: bool = False
    message_id: int = field(default=0, compare=False)
    """Of a draft, its ``draft_id``."""
    at: float = field(default=0, compare=False)


@dataclass(frozen=True)
class Answer:
    """What a user was shown after a tap."""

    user_id: int
    text: str
    alert: bool = False


def chat_of(chat_id: int) -> JsonObject:
    return {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}


class BotApi:
    """Serves from its own thread for the length of a ``with`` block."""

    bot_id = 7000
    username = "sordino_test_bot"
    token = f"{bot_id}:not-a-real-token"

    def __init__(self, speed: float = 1) -> None:
        self.limits = Limits(speed)
        self.url = ""
        self.me = {"id": self.bot_id, "is_bot": True, "first_name": "S", "username": self.username}
        self.sent: list[Sent] = []
        self.drafts: list[Sent] = []
        self.has_drafts = True
        self.limited: list[str] = []
        """The method of each call that was over a limit."""
        self.menus: dict[str, list[str]] = {}
        self.files: dict[str, bytes] = {}
        self.downloads: list[str] = []
        self.stalled_files: set[str] = set()
        self.stalled_answers: set[str] = set()
        """Methods whose calls take effect, while the bot is left waiting to hear so."""
        self.migrated: dict[int, int] = {}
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
        self._failures: defaultdict[str, deque[Refusal | int]] = defaultdict(deque)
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
        """Refuse the method's next calls. With no description, a proxy's HTML page does it.

        The method "download" breaks off halfway instead.
        """
        failure = Refusal(status, description, **parameters) if description else status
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
        app.router.add_get(f"/file/bot{self.token}/files/{{name}}", self._download)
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
                raise Refusal(401, "Unauthorized")
            if self._failures[method]:
                failure = self._failures[method].popleft()
                if isinstance(failure, Refusal):
                    raise failure
                return web.Response(status=failure, text="<h1>Error</h1>", content_type="text/html")
            result = await self._call(method, form)
            while method in self.stalled_answers:
                await asyncio.sleep(0.01)
            return web.json_response({"ok": True, "result": result})
        except Refusal as refusal:
            if refusal.status == 429:
                self.limited.append(method)
            return web.json_response(refusal.body, status=refusal.status)

    async def _download(self, request: web.Request) -> web.StreamResponse:
        self.downloads.append(name := request.match_info["name"])
        content, response = self.files[name], web.StreamResponse()
        response.content_length = len(content)
        await response.prepare(request)
        await response.write(content[: len(content) // 2])
        while name in self.stalled_files:
            await asyncio.sleep(0.01)
        if self._failures["download"]:
            self._failures["download"].popleft()
            request.transport.close()
        else:
            await response.write(content[len(content) // 2 :])
        return response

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
            case "setMyCommands":
                return self._set_menu(form)
            case "getFile":
                if len(self.files[name := form["file_id"]]) > MAX_DOWNLOAD_BYTES:
                    raise Refusal(400, "Bad Request: file is too big")
                return {"file_id": name, "file_unique_id": name, "file_path": f"files/{name}"}
            case "sendMessageDraft" if self.has_drafts:
                return self._draft(form)
            case "sendChatAction":
                self._admit(form, is_message=False)
                return True
            case "sendMessage":
                return self._record(form, **text_of(form), buttons=buttons_in(form))
            case "answerCallbackQuery":
                return self._answer(form)
            case "editMessageReplyMarkup":
                return self._edit_buttons(form)
            case "sendDocument" | "sendPhoto":
                return self._upload(form, is_photo=method == "sendPhoto")
        raise Refusal(404, "Not Found")

    def _set_menu(self, form: JsonObject) -> bool:
        commands = json.loads(form["commands"])
        for command in commands:
            is_named = re.fullmatch(r"[a-z0-9_]{1,32}", command["command"])
            if not (is_named and 1 <= len(command["description"]) <= 256):
                raise Refusal(400, "Bad Request: BOT_COMMAND_INVALID")
        self.menus[json.loads(form["scope"])["type"]] = [c["command"] for c in commands]
        return True

    def _upload(self, form: JsonObject, *, is_photo: bool) -> JsonObject:
        upload = form[form["photo" if is_photo else "document"].removeprefix("attach://")]
        if not (content := upload.file.read()):
            raise Refusal(400, "Bad Request: file must be non-empty")
        is_image = content.startswith((b"\x89PNG", b"\xff\xd8"))
        if is_photo and not (is_image and len(content) <= MAX_PHOTO_BYTES):
            raise Refusal(400, "Bad Request: IMAGE_PROCESS_FAILED")
        return self._record(form, file_name=upload.filename, file=content, is_photo=is_photo)

    def _draft(self, form: JsonObject) -> bool:
        if int(form["chat_id"]) < 0 or not int(form.get("draft_id", 0)):
            raise Refusal(400, "Bad Request: TEXTDRAFT_PEER_INVALID")
        content = text_of(form)
        content["link_preview"] = has_live_link(content["text"], content["entities"])
        chat_id, thread_id = self._admit(form, is_message=True)
        place = {"thread_id": thread_id, "message_id": int(form["draft_id"])}
        self.drafts.append(Sent(chat_id, **place, **content, at=self.limits.now()))
        return True

    def _wake(self) -> None:
        if self._poll:
            self._poll.set()

    async def _get_updates(self, form: JsonObject) -> list[JsonObject]:
        if self.webhook_url:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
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
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        with self._lock:
            self._pending = sorted(self._pending + self._repeats, key=lambda u: u["update_id"])
            self._repeats = []
            return self._pending[:limit]

    def _answer(self, form: JsonObject) -> bool:
        if units(text := form.get("text", "")) > 200:
            raise Refusal(400, "Bad Request: MESSAGE_TOO_LONG")
        if (user_id := self._unanswered.pop(form["callback_query_id"], None)) is None:
            raise Refusal(400, "Bad Request: query is too old or query ID is invalid")
        self.answers.append(Answer(user_id, text, form.get("show_alert") == "true"))
        return True

    def _edit_buttons(self, form: JsonObject) -> JsonObject:
        chat_id, message_id = key = int(form["chat_id"]), int(form["message_id"])
        if key not in self._buttons or message_id in self.deleted_messages:
            raise Refusal(400, "Bad Request: message to edit not found")
        if self._buttons[key] == buttons_in(form):
            raise Refusal(400, "Bad Request: message is not modified")
        self._buttons[key] = buttons_in(form)
        return self._message(Sent(chat_id, message_id=message_id))

    def _admit(self, form: JsonObject, *, is_message: bool) -> tuple[int, int | None]:
        chat_id = int(form["chat_id"])
        if present := self.migrated.get(chat_id):
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=present)
        if chat_id in self.blocked_by:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        thread_id = int(form.get("message_thread_id", 0)) or None
        if thread_id in self.deleted_topics:
            raise Refusal(400, "Bad Request: message thread not found")
        self.limits.admit(chat_id, is_message=is_message)
        return chat_id, thread_id

    def _record(self, form: JsonObject, **content: Any) -> JsonObject:
        chat_id, thread_id = self._admit(form, is_message=True)
        content["at"] = self.limits.now()
        reply = json.loads(form.get("reply_parameters", "{}"))
        reply_to = reply.get("message_id")
        if reply_to in self.deleted_messages:
            if not reply.get("allow_sending_without_reply"):
                raise Refusal(400, "Bad Request: message to be replied not found")
            reply_to = None
        number = next(self._ids)
        sent = Sent(chat_id, thread_id=thread_id, reply_to=reply_to, message_id=number, **content)
        self._buttons[chat_id, number] = sent.buttons
        self.sent.append(sent)
        return self._message(sent)

    def _message(self, sent: Sent) -> JsonObject:
        chat = chat_of(sent.chat_id)
        return {"message_id": sent.message_id, "date": 1_800_000_000, "chat": chat, "from": self.me}
