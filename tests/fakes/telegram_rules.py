"""What Telegram refuses: malformed messages, and too many of them."""

import itertools
import json
import math
import re
import time
from collections import defaultdict
from typing import Any

JsonObject = dict[str, Any]

MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_PHOTO_BYTES = 10 * 2**20
CHAT_BURST = 4
"""Telegram tolerates "short bursts" above a message a second, and gives no figure."""


class Refusal(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        self.status = status
        self.body: JsonObject = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def buttons_in(form: JsonObject) -> dict[str, str]:
    rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    buttons = {button["text"]: button.get("callback_data", "") for row in rows for button in row}
    if not all(1 <= len(data.encode()) <= 64 for data in buttons.values()):
        raise Refusal(400, "Bad Request: BUTTON_DATA_INVALID")
    return buttons


def link_target(url: str) -> str:
    """Where a link leads. What has no "://", such as mailto:a@b.com, is taken for a web address."""
    scheme, rest = url.split("://", 1) if re.match(r"[^:/?#@\[\]]*://", url) else ("http", url)
    place = re.split("[/?#]", rest)[0].rpartition("@")[2]
    host, port = re.fullmatch(r"(.*?)(?::([^:\]]*))?", place).groups()
    faults = {
        "Unsupported URL protocol": scheme.lower() not in ("http", "https"),
        "Wrong port number specified in the URL": port is not None
        and not (port.isdecimal() and 0 < int(port) < 2**16),
        "URL host is empty": not host,
        "Wrong URL host": re.search(r'["<>\\^`{|}\s]', host),
        "Wrong HTTP URL": "." not in host and not host.startswith("["),
    }
    for fault in filter(faults.get, faults):
        raise Refusal(400, f"Bad Request: entity URL '{url}' is invalid: {fault}")
    return f"{scheme}://{rest}"


def text_of(form: JsonObject) -> JsonObject:
    text, entities = form.get("text", ""), json.loads(form.get("entities", "[]"))
    if not text.strip():
        raise Refusal(400, "Bad Request: message text is empty")
    if units(text) > 4096:
        raise Refusal(400, "Bad Request: message is too long")
    edges = set(itertools.accumulate(map(units, text), initial=0))
    for entity in entities:
        start, end = entity["offset"], entity["offset"] + entity["length"]
        if start >= end or not {start, end} <= edges:
            raise Refusal(400, "Bad Request: can't parse entities: wrong entity bounds")
        if entity["type"] == "text_link":
            entity["url"] = link_target(entity["url"])
    preview = not json.loads(form.get("link_preview_options", "{}")).get("is_disabled")
    # Telegram drops the entities past the hundredth without a word.
    return {"text": text, "entities": entities[:100], "link_preview": preview}


def has_live_link(text: str, entities: list[JsonObject]) -> bool:
    """Whether Telegram would find a link to preview. It looks everywhere but in code."""
    code = [
        range(e["offset"], e["offset"] + e["length"])
        for e in entities
        if e["type"] in ("code", "pre")
    ]
    starts = (units(text[: found.start()]) for found in re.finditer(r"\w+(://|\.[a-z]{2,})", text))
    bare = any(not any(start in span for span in code) for start in starts)
    return bare or any(entity["type"] == "text_link" for entity in entities)


class Limits:
    """A message a second in a chat, 20 a minute in a group, 30 calls a second in all.

    Drafts count as messages. Time passes ``speed`` times as fast as the real one.
    """

    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._booked: defaultdict[int | None, float] = defaultdict(float)
        self._in_group: defaultdict[int, list[float]] = defaultdict(list)
        self._barred_until: defaultdict[int, float] = defaultdict(float)

    def now(self) -> float:
        return time.monotonic() * self._speed

    def bar(self, chat_id: int, seconds: float) -> None:
        self._barred_until[chat_id] = self.now() + seconds

    def admit(self, chat_id: int, *, is_message: bool) -> None:
        now = self.now()
        waits = [self._barred_until[chat_id] - now, self._booked[None] - now - 29 / 30]
        if is_message:
            waits.append(self._booked[chat_id] - now - (CHAT_BURST - 1))
            if len(recent := self._in_group[chat_id]) >= 20:
                waits.append(recent[-20] + 60 - now)
        if max(waits) > 0:
            seconds = math.ceil(max(waits))
            raise Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
        self._booked[None] = max(self._booked[None], now) + 1 / 30
        if is_message:
            self._booked[chat_id] = max(self._booked[chat_id], now) + 1
            if chat_id < 0:
                self._in_group[chat_id].append(now)
