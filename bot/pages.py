"""The chat page. It loads nothing from anywhere else."""

from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler

_FILES = {
    "/": ("index.html", "text/html"),
    "/static/chat.css": ("chat.css", "text/css"),
    "/static/chat.js": ("chat.js", "text/javascript"),
    "/static/icon.svg": ("icon.svg", "image/svg+xml"),
    "/static/socket.io.min.js": ("vendor/socket.io.min.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def page_routes() -> list[web.RouteDef]:
    return [web.get(path, _serving(*file)) for path, file in _FILES.items()]


def _serving(name: str, media_type: str) -> Handler:
    content = files("bot").joinpath("web", name).read_bytes()

    async def serve(_request: web.Request) -> web.Response:
        return web.Response(
            body=content, content_type=media_type, charset="utf-8", headers=_HEADERS
        )

    return serve
