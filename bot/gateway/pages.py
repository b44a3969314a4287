"""The chat page, the widget and all else under bot/web. They load nothing from anywhere else."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web

from adapters.channels.static import StaticFile
from bot.gateway.page_texts import language_files


def page_routes(default_language: str = "en") -> list[web.RouteDef]:
    """Every file is under /static. A folder's index.html is also at the folder's own name."""
    tree = dict(_walk(files("bot").joinpath("web")))
    tree |= language_files(tree["widget.js"], default_language)
    served = {f"/static/{name}": StaticFile(name, content) for name, content in tree.items()}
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
