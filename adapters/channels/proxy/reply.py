"""Putting the real values into a whole reply, or into the events of a streamed one."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from adapters.channels.proxy import exact_json, schemas
from adapters.channels.proxy.fields import Way
from adapters.channels.proxy.protocols import EVERYWHERE, Place, Protocol, place_of
from adapters.channels.proxy.request import ANSWER, Expected
from adapters.channels.proxy.walk import Path, Spot, walk
from adapters.service_secrets import Secrets
from core.errors import OutputInvalid
from core.jsontypes import Json, JsonObject
from core.privacy.verbatim import JsonRestorer, TextRestorer, Values

_CALLS = (Way.ARGUMENTS, Way.INPUT)
_WITH_TEXT = (*_CALLS, Way.TEXT, Way.DATA, Way.CITATIONS, Way.SCHEMA)
_OFFSETS = ("start_index", "end_index", "index")


@dataclass(slots=True, repr=False)
class _Strand:
    """One text that arrives in pieces. Those of parallel calls and choices interleave."""

    restorer: TextRestorer | JsonRestorer
    place: Place
    spot: Spot
    event: JsonObject
    """The event of its first piece, which is copied to send the text that was held back."""
    pieces: list[str] = field(default_factory=list)


class Reply:
    """Its methods raise OutputInvalid if a call holds a made-up placeholder or breaks a schema."""

    def __init__(
        self, protocol: Protocol, values: Values, expected: Expected, secrets: Secrets | None = None
    ) -> None:
        """``secrets`` are taken out of errors."""
        self._secrets = secrets or Secrets()
        self._protocol, self._values, self._expected = protocol, values, expected
        self._strands: dict[tuple[Place, Path], _Strand] = {}
        self._tools: dict[Place, str] = {}

    def whole(self, body: JsonObject) -> Json:
        return walk(self._scrubbed(body), self._protocol.fields, self._restored)

    def event(self, event: JsonObject) -> list[JsonObject]:
        """The event, after any that are needed to let out the texts that it ends."""
        event = self._scrubbed(event)
        finished = [EVERYWHERE] if event.get("error") else self._protocol.finished_by(event)

        def visit(spot: Spot, value: Json) -> Json:
            if spot.way is Way.TOKEN and spot.path[-1] == "name" and value:
                self._tools[_place(event, spot.path)] = value
            is_piece = "delta" in spot.path and spot.way in (*_CALLS, Way.TEXT)
            if not (is_piece and isinstance(value, str)):
                return self._restored(spot, value)
            place = _place(event, spot.path)
            # Some servers give an item no index, and others give it a new id in each event.
            item = () if place else (str(event.get("type")), str(event.get("item_id")))
            key = place, (*item, *(step for step in spot.path if isinstance(step, str)))
            if key not in self._strands:
                self._strands[key] = _Strand(self._restorer(spot.way), place, spot, event)
            self._strands[key].pieces.append(piece := self._strands[key].restorer.feed(value))
            return piece + (self._close(key) if any(end <= place for end in finished) else "")

        restored = walk(event, self._protocol.fields, visit)
        return [*(last for end in finished for last in self.rest(end)), restored]

    def rest(self, within: Place = EVERYWHERE) -> Iterator[JsonObject]:
        """Events for what has been held back, in case it began a placeholder."""
        for key, strand in list(self._strands.items()):
            if within <= strand.place and (held := self._close(key)):
                yield _only(strand.event, strand.spot.path, held)

    def _scrubbed(self, body: JsonObject) -> Json:
        is_error = body.get("error") or body.get("type") in ("error", "response.failed")
        return self._secrets.scrub(body) if is_error else body

    def _close(self, key: tuple[Place, Path]) -> str:
        strand = self._strands.pop(key)
        held = strand.restorer.close()
        self._check(strand.spot, self._tools.get(strand.place), "".join([*strand.pieces, held]))
        return held

    def _restorer(self, way: Way) -> TextRestorer | JsonRestorer:
        is_json = way is Way.ARGUMENTS or (way is Way.TEXT and self._expected.is_json)
        return (JsonRestorer if is_json else TextRestorer)(
            self._values, _refuse if way in _CALLS else None
        )

    def _restored(self, spot: Spot, value: Json) -> Json:
        if spot.way is Way.CITATIONS:
            value = self._moved(value, spot.owner.get("text") or spot.owner.get("content"))
        if spot.way not in _WITH_TEXT or not value:
            return value
        if isinstance(value, str):
            restored = _all_of(value, self._restorer(spot.way))
        else:
            restorer = JsonRestorer(self._values, _refuse if spot.way in _CALLS else None)
            restored = _all_of(exact_json.dumps(value), restorer)
        self._check(spot, spot.owner.get("name"), restored)
        return restored if isinstance(value, str) else exact_json.loads(restored)

    def _moved(self, cited: Json, text: Json) -> Json:
        """Citations, with their offsets as they are in the restored text."""
        if isinstance(cited, list):
            return [self._moved(citation, text) for citation in cited]
        if not (isinstance(cited, dict) and isinstance(text, str)):
            return cited
        return {
            key: len(_all_of(text[:value], self._restorer(Way.TEXT)))
            if key in _OFFSETS and isinstance(value, int)
            else self._moved(value, text)
            for key, value in cited.items()
        }

    def _check(self, spot: Spot, tool: Json, restored: str) -> None:
        is_answer = spot.way is Way.TEXT and spot.path[-1] in ("content", "text", "delta")
        name = ANSWER if is_answer else str(tool) if spot.way in _CALLS else None
        if name in self._expected.schemas:
            schemas.check(restored, self._expected.schemas[name])


def _refuse(placeholder: str) -> None:
    raise OutputInvalid(f"The model put {placeholder} in a call, and it stands for nothing.")


def _all_of(text: str, restorer: TextRestorer | JsonRestorer) -> str:
    return restorer.feed(text) + restorer.close()


def _place(event: JsonObject, path: Path) -> Place:
    place, under = place_of(event), ""
    node: Json = event
    for step in path[:-1]:
        node = node[step]
        if isinstance(step, str):
            under = step
        elif isinstance(node, dict):
            place |= place_of(node, under)
    return place


def _only(node: Json, path: Path, text: str, *, is_event: bool = True) -> Json:
    """An event with this text at the path, and otherwise only what says where it belongs."""
    if not path:
        return text
    inner = _only(node[path[0]], path[1:], text, is_event=False)
    if isinstance(node, list):
        return [inner]
    own: JsonObject = {
        key: [] if isinstance(value, list) else value
        for key, value in node.items()
        if (key != "usage" if is_event else key in ("index", "type"))
    }
    return own | {path[0]: inner}
