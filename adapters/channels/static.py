"""A fixed file, served compressed and with an ETag."""

import gzip
import hashlib
from functools import cached_property
from pathlib import PurePosixPath

from aiohttp import web

# Not the system's table, which on Windows may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
    # They are the same for everybody, and other sites load the widget's parts.
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
}


class StaticFile:
    def __init__(self, name: str, content: bytes) -> None:
        self._content = content
        self._media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "text/plain")
        self._tag = hashlib.sha256(content).hexdigest()[:20]

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._content, 6)

    async def serve(self, request: web.Request) -> web.Response:
        headers, body = _HEADERS | {"ETag": f'W/"{self._tag}"'}, self._content
        if any(tag.value == self._tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"], body = "gzip", self._packed
        return web.Response(
            body=body, content_type=self._media_type, charset="utf-8", headers=headers
        )
