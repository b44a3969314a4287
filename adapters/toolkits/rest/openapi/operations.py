"""Lists the operations of a description, and finds the address that each one calls."""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote, urljoin

from adapters.toolkits.rest.declaration import URL_SLOT
from adapters.toolkits.rest.openapi.description import Description, Unusable, origin_of
from adapters.toolkits.rest.openapi.schemas import first_sentence, listed
from core.jsontypes import JsonObject, mapping

_METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace")
_SUMMARY_CHARS = 200


@dataclass(frozen=True, slots=True)
class Operation:
    method: str
    path: str
    own: JsonObject
    shared: JsonObject
    """What its path says for all methods."""

    @property
    def route(self) -> str:
        """Names it where it has no id of its own."""
        return f"{self.method} {self.path}"

    @property
    def id(self) -> str:
        return str(self.own.get("operationId") or "").strip() or self.route

    def is_called(self, key: str) -> bool:
        method, _, path = key.partition(" ")
        return key == self.id or (method.upper(), path) == (self.method, self.path)

    @property
    def summary(self) -> str:
        """A summary is often a mere title, so the description's first sentence follows it."""
        summary, more = (
            first_sentence(self.own.get(key) or self.shared.get(key), _SUMMARY_CHARS).rstrip(".")
            for key in ("summary", "description")
        )
        parts = [more] if summary.lower() in more.lower() else [summary, more]
        return " ".join(f"{part}." for part in parts if part) or self.route


def operations_of(description: Description) -> list[Operation]:
    found = []
    for path, item in mapping(description.root.get("paths")).items():
        try:
            shared = description.resolved(item)
        except Unusable:
            continue
        for method in (key for key in shared if key in _METHODS):
            with suppress(Unusable):
                found.append(
                    Operation(method.upper(), path, description.resolved(shared[method]), shared)
                )
    return found


def servers_of(description: Description, operation: Operation | None = None) -> list[str]:
    parts = [*((operation.own, operation.shared) if operation else ()), description.root]
    servers = next(filter(None, (listed(part.get("servers")) for part in parts)), [{"url": "/"}])
    return [_address(mapping(server)) for server in servers]


def _address(server: JsonObject) -> str:
    variables = mapping(server.get("variables"))
    return URL_SLOT.sub(
        lambda slot: str(mapping(variables.get(slot[1])).get("default", "")), str(server.get("url"))
    )


def url_of(description: Description, operation: Operation, base_url: str) -> str:
    """On the origin that the operator named, whatever the description says."""
    base, _, fixed = (
        (base_url or _own_server(description, operation)).partition("#")[0].partition("?")
    )
    # Some descriptions tell two operations of one path apart by a fragment.
    path, _, query = operation.path.partition("#")[0].partition("?")
    if not path.startswith("/") or ".." in unquote(path).split("/") or "${" in operation.path:
        raise Unusable("its path does not stay under the API's address")
    if "{" in query:
        raise Unusable("its path has an argument after the question mark")
    return f"{base.rstrip('/')}{path}?{'&'.join(filter(None, (fixed, query)))}".removesuffix("?")


def _own_server(description: Description, operation: Operation) -> str:
    for server in servers_of(description, operation):
        with suppress(Unusable, ValueError):
            whole = urljoin(description.url, server)
            if origin_of(whole) == origin_of(description.url) and "{" not in whole:
                return whole
    raise Unusable("its server is not where the description came from. Add base_url")
