import re
from importlib.resources import files

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.gateway.pages import page_routes


async def test_files_are_served_to_any_site_packed_and_only_when_changed():
    (app := web.Application()).add_routes(page_routes())
    async with TestClient(TestServer(app)) as client:
        first = await client.get("/static/chat/app.js")
        again = await client.get(first.url.path, headers={"If-None-Match": first.headers["ETag"]})
        plain = await client.get(first.url.path, headers={"Accept-Encoding": "identity"})

        assert (first.content_type, again.status) == ("text/javascript", 304)
        assert first.headers["Access-Control-Allow-Origin"] == "*"
        assert first.content_length < plain.content_length
        assert await first.text() == await plain.text()
        assert (await client.get("/static/pages.py")).status == 404


def test_no_script_of_ours_turns_a_string_into_markup():
    scripts = [path for path in files("bot").glob("web/**/*.js") if "vendor" not in path.parts]
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|DOMParser|document\.write|eval\(")

    assert scripts
    assert [path.name for path in scripts if sinks.search(path.read_text("utf-8"))] == []
