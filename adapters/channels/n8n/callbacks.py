"""Posting a finished run to the address that its caller gave."""

import hashlib
import hmac
from collections.abc import Hashable, Iterable, Sequence

import aiohttp
from yarl import URL

from adapters.channels.ports import RetryLater, Undeliverable
from core.jsontypes import JsonObject, compact
from core.runs import Run

CHANNEL = "callback"
SIGNATURE_HEADER = "X-Sordino-Signature"
_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=10)
# 409: n8n has not reached its Wait node yet.
_WORTH_RETRYING = (408, 409, 425, 429)
_LONGEST_RETRY_AFTER = 3600


def signature(secret: str, body: bytes) -> str:
    return "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()


def origin_of(url: str) -> tuple[str, str, int] | None:
    """None unless it is a plain HTTP address. Read by the parser that also connects."""
    try:
        parsed = URL(url)
        if parsed.scheme in ("http", "https") and parsed.raw_host and "@" not in parsed.authority:
            return parsed.scheme, parsed.raw_host, parsed.port or 0
    except ValueError:
        pass
    return None


class CallbackSender:
    at_once = 8

    def __init__(self, allowed_origins: Iterable[str], secret: str) -> None:
        self._allowed = {origin_of(url) for url in allowed_origins} - {None}
        self._secret = secret
        self._http = aiohttp.ClientSession(timeout=_TIMEOUT, cookie_jar=aiohttp.DummyCookieJar())

    def allows(self, url: str) -> bool:
        return origin_of(url) in self._allowed

    def destination(self, address: JsonObject) -> Hashable:
        if not isinstance(address["echo"], dict):
            raise TypeError
        return origin_of(address["url"])

    def split(self, run: Run) -> Sequence[JsonObject]:
        # A Wait node resumes only once, so it gets the outcome and not the request for approval.
        return [] if run.approval else [run.as_json()]

    async def send(self, address: JsonObject, part: JsonObject) -> None:
        if not self.allows(address["url"]):
            raise Undeliverable("Its origin is no longer in CALLBACK_ALLOWED_URLS.")
        body = compact(part | address["echo"]).encode()
        headers = {
            "Content-Type": "application/json",
            SIGNATURE_HEADER: signature(self._secret, body),
        }
        try:
            async with self._http.post(
                address["url"], data=body, headers=headers, allow_redirects=False
            ) as response:
                status = response.status
                if status < 300:
                    return
                # Only the wording tells a repeat from a call that came too early.
                if status == 409 and b"finished already" in await response.content.read(4096):
                    return
                wait = response.headers.get("Retry-After", "")
        except (aiohttp.ClientError, TimeoutError) as error:
            # By class alone: the message holds the URL, and n8n's resume URLs are secrets.
            raise RetryLater(type(error).__name__) from None
        if status >= 500 or status in _WORTH_RETRYING:
            seconds = min(float(wait), _LONGEST_RETRY_AFTER) if wait.isdecimal() else None
            raise RetryLater(f"HTTP {status}", seconds)
        raise Undeliverable(f"HTTP {status}")

    async def aclose(self) -> None:
        await self._http.close()
