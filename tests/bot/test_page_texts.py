"""The widget's catalogues, against its scripts and as they are served."""

import json
import re

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from babel.messages.pofile import read_po

from adapters.language.__main__ import page_texts
from adapters.language.catalogues import FILES
from bot.gateway.pages import page_routes


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return sorted(re.findall(r"\{\w*\}", text))


@pytest.mark.parametrize("code", FILES)
def test_a_catalogue_has_every_text_of_the_scripts_with_the_same_placeholders(code):
    with FILES[code].with_name("web.po").open("rb") as file:
        catalogue = read_po(file)
    messages = [message for message in catalogue if message.id]

    assert {message.id for message in messages} == {text.id for text in page_texts() if text.id}
    for message in messages:
        count = catalogue.num_plurals if message.pluralizable else 1
        said = [fields(form) for form in forms(message.string) if form and not message.fuzzy]
        assert said == [fields(forms(message.id)[0])] * count, message.id


async def test_any_site_gets_the_texts_and_the_script_holds_those_of_the_bubble():
    (app := web.Application()).add_routes(page_routes("fr"))
    async with TestClient(TestServer(app)) as client:
        russian = await client.get("/static/texts/ru.json")
        masked = (await russian.json())["{count} value masked"]
        script = await (await client.get("/widget.js")).text()
    bubble = json.loads(re.search(r"const TEXTS = (.*);", script)[1])

    assert russian.headers["Access-Control-Allow-Origin"] == "*"
    endings = [masked[form].split()[-1] for form in ("one", "few", "many")]
    assert endings == ["значение", "значения", "значений"]
    assert next(iter(bubble)) == "fr"
    assert {code: len(texts) for code, texts in bubble.items()} == {"en": 0} | dict.fromkeys(
        FILES, 2
    )
