"""Reads an OpenAPI description, and follows its references without leaving its place."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin, urlsplit
from urllib.request import url2pathname

import httpx2

from adapters.charsets import WESTERN, encoding_of
from adapters.fields import is_url
from adapters.toolkits.fetching import Fetcher, without_proxy
from adapters.toolkits.rest.openapi.yaml_data import yaml_data
from core.jsontypes import Json, JsonObject, parse
from core.tools.declaration import ToolError

MAX_BYTES = 64 * 2**20
"""Of all its files together."""
MOST_FILES = 1000
FETCH_SECONDS = 20.0
_MOST_HOPS = 50


class Unusable(Exception):
    """Says why a description or an operation cannot be used. It quotes no address."""


def origin_of(url: str) -> tuple[str, str, int | None]:
    """As the client that will call it reads it."""
    try:
        parts = httpx2.URL(url)
    except (httpx2.InvalidURL, ValueError):
        raise Unusable("it holds an address that is not valid") from None
    return parts.scheme, parts.host, parts.port


class Description:
    def __init__(
        self, source: str, headers: Mapping[str, str] | None = None, *, is_local: bool = False
    ) -> None:
        """From a file or an address. A local one is fetched without a proxy. Raises Unusable."""
        self.url = source if is_url(source) else ""
        self._uri = urldefrag(self.url).url or Path(source).expanduser().resolve().as_uri()
        self._fetcher = Fetcher(
            "its server",
            MAX_BYTES,
            FETCH_SECONDS,
            without_proxy if is_local else None,
            may_follow=lambda old, new: origin_of(str(old)) == origin_of(str(new)),
            headers=headers or {},
        )
        self._bytes_left = MAX_BYTES
        self.root = _checked(self._read(self._uri))
        self._files: dict[str, Json] = {self._uri: self.root}

    def resolved(self, node: Json) -> JsonObject:
        """What a ``$ref`` leads to, with the keys beside it. Anything but a mapping is empty."""
        beside: JsonObject = {}
        for _ in range(_MOST_HOPS):
            if not isinstance(node, dict):
                return beside
            if not isinstance(reference := node.get("$ref"), str):
                return node | beside if beside else node
            beside = {key: value for key, value in node.items() if key != "$ref"} | beside
            node = self._target(reference)
        raise Unusable("a $ref in it leads only to itself")

    def _target(self, reference: str) -> Json:
        address, _, pointer = reference.partition("#")
        node: Json = self._file(address) if address else self.root
        for step in unquote(pointer).removeprefix("/").split("/") if pointer.strip("/") else ():
            key = step.replace("~1", "/").replace("~0", "~")
            try:
                node = node[int(key) if isinstance(node, list) else key]
            except (LookupError, TypeError, ValueError):
                raise Unusable(f"its $ref #{pointer[:200]} leads nowhere") from None
        return node

    def _file(self, address: str) -> Json:
        uri = _joined(self._uri, address)
        if uri not in self._files:
            self._refuse_if_elsewhere(uri)
            if len(self._files) >= MOST_FILES:
                raise Unusable(f"it is spread over more than {MOST_FILES:,} files")
            try:
                self._files[uri] = _rebased(self._read(uri), uri)
            except Unusable as error:
                name = urlsplit(uri).path.rpartition("/")[2][:100]
                self._files[uri] = Unusable(f"it refers to {name}, but {error}")
        if isinstance(found := self._files[uri], Unusable):
            raise found
        return found

    def _refuse_if_elsewhere(self, uri: str) -> None:
        if self.url:
            if origin_of(uri) != origin_of(self.url):
                raise Unusable("a $ref in it points to another server, which is not asked")
        elif not (
            uri.startswith("file:///") and _path(uri).is_relative_to(_path(self._uri).parent)
        ):
            raise Unusable(
                "a $ref in it points outside the description's folder, where none is read"
            )

    def _read(self, uri: str) -> Json:
        content = self._fetch(uri) if self.url else _file_content(_path(uri))
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise Unusable(f"it is larger than the limit of {MAX_BYTES >> 20} MB")
        return _parsed(content)

    def _fetch(self, url: str) -> bytes:
        try:
            fetched = self._fetcher.get(url)
        except ToolError as error:
            raise Unusable(error.message.removesuffix(".")) from None
        if fetched.status != 200:
            raise Unusable(f"its server answered HTTP {fetched.status}")
        return fetched.body


def _joined(base: str, address: str) -> str:
    try:
        return urljoin(base, address)
    except ValueError:
        raise Unusable("it holds an address that is not valid") from None


def _path(uri: str) -> Path:
    return Path(os.path.realpath(url2pathname(urlsplit(uri).path).replace("\0", "")))


def _file_content(path: Path) -> bytes:
    if not path.is_file():
        raise Unusable(f"there is no such file ({path})")
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unusable(f"the file cannot be read ({error.strerror})") from None


def _parsed(content: bytes) -> Json:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode(encoding_of(content[:100_000], WESTERN) or "utf-8", errors="replace")
    if text.lstrip().startswith("<"):
        raise Unusable("it is a web page or XML. Give the JSON or YAML that the page shows")
    with suppress(ValueError):
        return parse(text)
    try:
        return yaml_data(text)
    except ValueError as error:
        raise Unusable(f"it is neither JSON nor YAML ({error})") from None


def _checked(root: Json) -> JsonObject:
    if isinstance(root, dict) and "swagger" in root:
        raise Unusable(
            "it is Swagger 2. Convert it to OpenAPI 3, for instance with swagger2openapi"
        )
    if not (isinstance(root, dict) and str(root.get("openapi"))[:2] in ("3", "3.")):
        raise Unusable("it is not OpenAPI 3: it lacks a line like `openapi: 3.1.0`")
    return root


def _rebased(document: Json, uri: str) -> Json:
    """Makes the references of a further file absolute, so that its parts can be read anywhere."""
    pending, seen = [document], set()
    while pending:
        if isinstance(node := pending.pop(), dict | list) and id(node) not in seen:
            seen.add(id(node))  # YAML's aliases share their nodes.
            pending += node.values() if isinstance(node, dict) else node
            if isinstance(node, dict) and isinstance(node.get("$ref"), str):
                node["$ref"] = _joined(uri, node["$ref"])
    return document
