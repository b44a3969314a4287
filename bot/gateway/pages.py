"""The chat page, the widget and all else under bot/web. They load nothing from anywhere else."""

import gzip
import hashlib
from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

from aiohttp import web

from adapters.channels.websocket.options import WidgetSettings
from core.jsontypes import compact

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


class _File:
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


def page_routes(widget: WidgetSettings) -> list[web.RouteDef]:
    """Every file is under /static. A folder's index.html is also at the folder's own name."""
    public = widget.options.model_dump(exclude={"agent"}) | {"guests": widget.admits_guests}
    tree = dict(_walk(files("bot").joinpath("web"))) | {"options.json": compact(public).encode()}
    served = {f"/static/{name}": _File(name, content) for name, content in tree.items()}
    served["/widget.js"] = served["/static/widget.js"]
    for name in tree:
        folder, _, last = name.rpartition("/")
        if last == "index.html":
            served[f"/{folder}"] = served[f"/static/{name}"]
    return [web.get(path, file.serve) for path, file in served.items()]


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{prefix}{entry.name}/")
        elif not entry.name.startswith("."):
            yield prefix + entry.name, entry.read_bytes()
