"""The questions that a page marks for search engines, in schema.org's JSON-LD or microdata."""

import html
import json
from collections.abc import Callable, Iterator
from contextlib import suppress

from lxml.etree import _Element as Element

from core.jsontypes import Json, JsonObject

_ANSWERS = ("acceptedAnswer", "suggestedAnswer")


def in_json_ld(root: Element) -> Iterator[tuple[str, str]]:
    """Each question, and its answer as HTML."""
    for script in root.iter("script"):
        if "ld+json" not in script.get("type", "").lower():
            continue
        nodes: list[JsonObject] = []
        with suppress(ValueError, RecursionError):
            # Not strict: templates leave line breaks in the strings.
            json.loads(script.text or "", strict=False, object_hook=_collecting(nodes))
        by_id = {str(node.get("@id")): node for node in nodes if "text" in node}
        for node in (node for node in nodes if "Question" in str(node.get("@type"))):
            answer = _first([node[name] for name in _ANSWERS if node.get(name)])
            if isinstance(answer, dict):
                answer = answer.get("text") or by_id.get(str(answer.get("@id", "")), {}).get("text")
            question, answer = _first(node.get("name") or node.get("text")), _first(answer)
            if isinstance(question, str) and isinstance(answer, str):
                # Some escape their HTML once more, as if it stood in the page.
                yield question, answer if "<" in answer else html.unescape(answer)


def in_microdata(root: Element) -> Iterator[tuple[Element, Element, Element]]:
    """Each item, with the elements of its question and its answer."""
    for item in root.iterfind(".//*[@itemtype]"):
        if not item.get("itemtype", "").rstrip("/ ").endswith("/Question"):
            continue
        question, answer = _property(item, "name"), _property(item, *_ANSWERS)
        if question is not None and answer is not None:
            text = _property(answer, "text")
            yield item, question, answer if text is None else text


def _property(item: Element, *names: str) -> Element | None:
    marked = item.iterfind(".//*[@itemprop]")
    return next(
        (e for e in marked if not set(names).isdisjoint(e.get("itemprop", "").split())), None
    )


def _collecting(nodes: list[JsonObject]) -> Callable[[JsonObject], JsonObject]:
    def collect(node: JsonObject) -> JsonObject:
        nodes.append(node)
        return node

    return collect


def _first(given: Json) -> Json:
    while isinstance(given, list):
        given = next(iter(given), None)
    return given
