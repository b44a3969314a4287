"""Server-sent events: the upstream's bytes in, however they are cut, and the client's out."""

import re
from collections.abc import Callable, Iterator

from adapters.channels.proxy import exact_json
from adapters.channels.proxy.reply import Reply
from core.jsontypes import JsonObject

_LINE_END = re.compile(rb"\r\n|\n|\r")


def as_event(data: JsonObject) -> bytes:
    """Where a protocol names its events, the name is the data's type."""
    name = f"event: {data['type']}\n" if "type" in data else ""
    return f"{name}data: {exact_json.dumps(data)}\n\n".encode()


class EventStream:
    def __init__(self, reply: Reply, scrub: Callable[[bytes], bytes]) -> None:
        """``scrub`` takes the upstream's key out of a line."""
        self._reply, self._scrub = reply, scrub
        self._partial = bytearray()
        self._follows_return = False
        self._lines: list[bytes] = []
        self.response_id: object = None
        """In the Responses protocol, once an event has named it."""

    def feed(self, chunk: bytes) -> Iterator[bytes]:
        fresh = chunk.removeprefix(b"\n") if self._follows_return else chunk
        self._follows_return = chunk.endswith(b"\r") if chunk else self._follows_return
        *ended, rest = _LINE_END.split(fresh)
        for piece in ended:
            line, self._partial = bytes(self._partial + piece), bytearray()
            if line:
                self._lines.append(self._scrub(line.removeprefix(b"\xef\xbb\xbf")))
            elif self._lines:
                yield from self._dispatch()
        self._partial += rest

    def close(self) -> Iterator[bytes]:
        """Some servers leave out the last blank line. Half an event is dropped."""
        if self._partial:
            self._lines.append(self._scrub(bytes(self._partial)))
        if self._data() == b"[DONE]" or self._event() is not None:
            yield from self._dispatch()
        yield from map(as_event, self._reply.rest())

    def _data(self) -> bytes:
        return b"\n".join(line[5:].strip() for line in self._lines if line.startswith(b"data:"))

    def _event(self) -> JsonObject | None:
        try:
            return event if isinstance(event := exact_json.loads(self._data()), dict) else None
        except ValueError:
            return None

    def _dispatch(self) -> Iterator[bytes]:
        data, event, lines, self._lines = self._data(), self._event(), self._lines, []
        if data == b"[DONE]":
            yield from map(as_event, self._reply.rest())
        if event is not None:
            if isinstance(response := event.get("response"), dict):
                self.response_id = response.get("id")
            *before, restored = self._reply.event(event)
            yield from map(as_event, before)
            lines = [line for line in lines if not line.startswith(b"data:")]
            lines.append(f"data: {exact_json.dumps(restored)}".encode())
        yield b"\n".join(lines) + b"\n\n"
