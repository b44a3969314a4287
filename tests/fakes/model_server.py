"""A model server on loopback: OpenAI's and Anthropic's protocols, and Ollama's under ``/api``."""

import contextlib
import itertools
import json
import selectors
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from core.jsontypes import Json, JsonObject
from tests.fakes import anthropic_wire
from tests.fakes.model_wire import (
    Reply,
    count_tokens,
    ollama_frames,
    openai_frames,
    quirk,
    violation,
)

__all__ = ["FakeModelServer", "Reply", "count_tokens", "echo"]


def echo(body: JsonObject) -> Reply:
    said = [message["content"] for message in body["messages"] if message["role"] == "user"]
    return Reply("echo: " + (said[-1] if said else ""))


class FakeModelServer:
    """Serves while it is entered. Every attribute may be changed meanwhile."""

    def __init__(self, respond: Callable[[JsonObject], Reply] = echo, *, port: int = 0) -> None:
        self.respond = respond
        """Sees a request to ``/v1/messages`` in OpenAI's shape; ``requests`` has it as sent."""
        self.requests: list[JsonObject] = []
        """The bodies of chat requests, refused ones included."""
        self.request_headers: list[dict[str, str]] = []
        self.violations: list[str] = []
        """Why requests were refused for breaking the protocol."""
        self.pages: dict[str, Reply] = {}
        """Answers by path, ahead of the built-in ones."""
        self.models = ["fake-model"]
        """A name that begins with gemini-3, deepseek or mistral, or ends in .gguf, has quirks."""
        self.remote_models: list[str] = []
        """Those of ``models`` that Ollama would run in its cloud."""
        self.window = 8192
        self.capabilities = ["completion", "tools"]
        self.api_key: str | None = None
        self.pulled: list[str] = []
        self.most_at_once = 0
        self.hang_ups = 0
        self._running = 0
        self._scripted: deque[Reply] = deque()
        self._lock = threading.Lock()
        self._server = _Server(self, port)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"

    def script(self, *replies: Reply) -> None:
        """Queues replies, which are used up before ``respond`` is asked."""
        self._scripted.extend(replies)

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.stop()

    def _next_reply(self, body: JsonObject) -> Reply:
        try:
            return self._scripted.popleft()
        except IndexError:
            return self.respond(body)

    @contextlib.contextmanager
    def _counted(self) -> Iterator[None]:
        with self._lock:
            self._running += 1
            self.most_at_once = max(self.most_at_once, self._running)
        try:
            yield
        finally:
            with self._lock:
                self._running -= 1


class _Server(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, fake: FakeModelServer, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.fake = fake
        self.connections: set[socket.socket] = set()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        for connection in self.connections.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the access log out of test output."""

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):
            super().handle()
        self.server.connections.discard(self.connection)

    def do_GET(self) -> None:
        fake = self.server.fake
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if fake.api_key and self.headers.get("Authorization") != f"Bearer {fake.api_key}":
            self._send(self._refusal(401, "Incorrect API key provided"))
        elif self.path in fake.pages:
            self._send(fake.pages[self.path])
        elif self.path in ("/v1/chat/completions", "/v1/messages", "/api/chat"):
            self._chat(body)
        else:
            self._send(self._page(body))

    do_POST = do_GET

    @property
    def _ollama(self) -> bool:
        return self.path.startswith("/api/")

    @property
    def _anthropic(self) -> bool:
        return self.path == "/v1/messages"

    def _page(self, body: JsonObject) -> Reply:
        fake = self.server.fake
        match self.path:
            case "/v1/models" if "anthropic-version" in self.headers:
                listed = [{"id": name, "max_input_tokens": fake.window} for name in fake.models]
                return Reply(body={"data": listed, "has_more": False})
            case "/v1/models":
                listed = [{"id": name, "max_model_len": fake.window} for name in fake.models]
                return Reply(body={"object": "list", "data": listed})
            case "/api/version":
                return Reply(body={"version": "0.20.0"})
            case "/api/tags":
                remote = {
                    name: {"remote_host": "https://ollama.com"} for name in fake.remote_models
                }
                listed = [{"name": n, "model": n, **remote.get(n, {})} for n in fake.models]
                return Reply(body={"models": listed})
            case "/api/show" if body["model"] in fake.models:
                info = {"general.architecture": "llama", "llama.context_length": fake.window}
                return Reply(body={"model_info": info, "capabilities": fake.capabilities})
            case "/api/show":
                return self._refusal(404, f"model '{body['model']}' not found")
            case "/api/pull":
                fake.pulled.append(body["model"])
                fake.models.append(body["model"])
                layer = {"status": "pulling", "digest": "sha256:1", "total": 2_000_000}
                steps = [layer, layer | {"completed": 2_000_000}, {"status": "success"}]
                return Reply(body="".join(json.dumps(step) + "\n" for step in steps))
        return Reply(status=404, body="404 page not found")

    def _chat(self, body: JsonObject) -> None:
        fake = self.server.fake
        fake.requests.append(body)
        fake.request_headers.append({name.lower(): v for name, v in self.headers.items()})
        with fake._counted():
            reply = self._objection(body) or fake._next_reply(self._as_the_model_sees_it(body))
            self._keep_silent(reply.delay)
        if reply.body is not None:
            self._send(reply)
        elif reply.status != 200:
            refusal = self._refusal(reply.status, reply.text or "scripted failure")
            self._send(Reply(status=reply.status, body=refusal.body, headers=reply.headers))
        elif self._anthropic:
            self._stream(reply, *anthropic_wire.anthropic_frames(reply, body))
        else:
            self._stream(reply, *(ollama_frames if self._ollama else openai_frames)(reply, body))

    def _keep_silent(self, seconds: float) -> None:
        """A real server, too, gives a request up when its client hangs up."""
        watch = selectors.PollSelector()
        watch.register(self.connection, selectors.EVENT_READ)
        if seconds and watch.select(seconds):
            self.server.fake.hang_ups += 1
            raise ConnectionAbortedError

    def _objection(self, body: JsonObject) -> Reply | None:
        fake = self.server.fake
        if self._anthropic:
            headers = {name.lower(): value for name, value in self.headers.items()}
            problem = next(anthropic_wire.violations(body, headers), None)
        else:
            problem = violation(body, ollama=self._ollama)
        if problem:
            fake.violations.append(problem)
            return self._refusal(400, problem)
        if not (self._ollama or self._anthropic) and (problem := quirk(body)):
            return self._refusal(400, problem)
        if self._ollama and body["model"] not in fake.models:
            return self._refusal(404, f"model '{body['model']}' not found")
        if body.get("tools") and "tools" not in fake.capabilities:
            return self._refusal(400, f"{body['model']} does not support tools")
        if body.get("think") and "thinking" not in fake.capabilities:
            return self._refusal(400, f"{body['model']} does not support thinking")
        if self._anthropic and count_tokens(anthropic_wire.as_chat(body)) > fake.window:
            return self._refusal(400, f"prompt is too long: more than {fake.window} tokens")
        if not self._ollama and count_tokens(body) > fake.window:
            return self._refusal(400, f"This model's maximum context length is {fake.window}")
        if body.get("truncate") is False and count_tokens(body) > _num_ctx(body):
            return self._refusal(400, "the input length exceeds the context length")
        return None

    def _as_the_model_sees_it(self, body: JsonObject) -> JsonObject:
        """Ollama drops the oldest messages that do not fit, and tells nobody."""
        if self._anthropic:
            return anthropic_wire.as_chat(body)
        seen = body | {"messages": list(body["messages"])}
        while self._ollama and count_tokens(seen) > _num_ctx(body):
            droppable = [m for m in seen["messages"][:-1] if m["role"] != "system"]
            if not droppable:
                break
            seen["messages"].remove(droppable[0])
        return seen

    def _refusal(self, status: int, message: str) -> Reply:
        error: Json = message if self._ollama else {"message": message, "type": "request_error"}
        return Reply(status=status, body={"error": error})

    def _send(self, reply: Reply) -> None:
        text = reply.body if isinstance(reply.body, str | bytes) else json.dumps(reply.body)
        payload = text.encode() if isinstance(text, str) else text
        self._start(reply, "application/json", {"Content-Length": str(len(payload))})
        self.wfile.write(payload)

    def _stream(self, reply: Reply, content: list[str], ending: list[str]) -> None:
        kind = "application/x-ndjson" if self._ollama else "text/event-stream"
        self._start(reply, kind, {"Transfer-Encoding": "chunked"})
        frames: Iterable[str] = itertools.cycle(content) if reply.endless else content
        for frame in frames:
            self._keep_silent(reply.pause)
            self._write_chunk(frame)
        if reply.cut_off:
            self.close_connection = True
            return
        for frame in (*ending, ""):
            self._write_chunk(frame)

    def _start(self, reply: Reply, kind: str, framing: dict[str, str]) -> None:
        self.send_response(reply.status)
        for name, value in {"Content-Type": kind, **framing, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def _write_chunk(self, text: str) -> None:
        payload = text.encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(payload), payload))


def _num_ctx(body: JsonObject) -> int:
    return int(body.get("options", {}).get("num_ctx", 4096))
