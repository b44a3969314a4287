"""Builds the request for one call of a REST tool."""

from typing import Any
from urllib.parse import quote, urlencode

import httpx2

from adapters.toolkits.rest.declaration import URL_SLOT, RestDeclaration
from adapters.toolkits.rest.layout import FORM, MULTIPART, TEXT, Layout, Place, Where, plain
from core.jsontypes import Json, JsonObject, compact
from core.tools.declaration import ToolError

_Placed = list[tuple[Place, Json]]


def request_for(
    declared: RestDeclaration, arguments: JsonObject, http: httpx2.Client, seconds: float
) -> httpx2.Request:
    layout = declared.layout
    placed = [(layout.place_of(name), value) for name, value in arguments.items()]
    slots = {
        name: _segment(place, arguments[name])
        for name, place in layout.places.items()
        if place.where == "path" and name in arguments
    }
    url = httpx2.URL(URL_SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), declared.url))
    # What the operator fixed in the URL is not the model's to change.
    if query := [pair for pair in _pairs(layout, placed, "query") if pair[0] not in url.params]:
        url = url.copy_merge_params(tuple(query))

    headers = httpx2.Headers(encoding="utf-8")
    if layout.media_type and layout.media_type != MULTIPART:
        headers["Content-Type"] = layout.media_type
    for name, text in _pairs(layout, placed, "header"):
        if not text.isprintable():
            raise ToolError("An argument that goes in a header must be one line of text.")
        headers[name] = text.strip()
    headers.update(declared.headers)
    if cookies := [f"{n}={quote(text, safe='@')}" for n, text in _pairs(layout, placed, "cookie")]:
        headers["Cookie"] = "; ".join([*headers.get_list("Cookie"), *cookies])
    return http.build_request(
        declared.method, url, headers=headers, timeout=seconds, **_body(layout, placed)
    )


def _pairs(layout: Layout, placed: _Placed, where: Where) -> list[tuple[str, str]]:
    # The keys of an object are the model's, and must not stand in for a bound argument.
    taken = {place.name.lower() for place in layout.places.values()}
    return [
        (name, text)
        for place, value in placed
        if place.where == where
        for name, text in place.pairs(value)
        if name == place.name or name.lower() not in taken
    ]


def _segment(place: Place, value: Json) -> str:
    text = next(place.pairs(value), ("", ""))[1] if place.style == "," else plain(value)
    # Escaping leaves dots alone, and these would change the path.
    if text in ("", ".", ".."):
        raise ToolError("An argument that goes in the path cannot be empty or only dots.")
    return quote(text, safe="," if isinstance(value, list) else "")


def _body(layout: Layout, placed: _Placed) -> dict[str, Any]:
    whole = [value for place, value in placed if place.where == "body"]
    if layout.media_type is None:
        return {}
    if layout.media_type == TEXT:
        return {"content": "".join(map(plain, whole))}
    if layout.media_type in (FORM, MULTIPART):
        pairs = _pairs(layout, placed, "field") + _pairs(layout, placed, "body")
        if layout.media_type == FORM:
            return {"content": urlencode(pairs)}
        return {"files": [(name, (None, text)) for name, text in pairs]}
    fields = {place.name: value for place, value in placed if place.where == "field"}
    return {"content": compact(whole[0] if whole else fields)}
