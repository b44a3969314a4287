"""A model hub on loopback, with byte ranges and downloads that break off."""

import hashlib
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self


class FakeHub(ThreadingHTTPServer):
    """Serves one repository while it is entered. Point ``HF_ENDPOINT`` at ``url``."""

    repo = "acme/model-GGUF"

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: dict[str, bytes] = {}
        self.token: str | None = None
        self.downloads: list[str | None] = []
        """The Range header of each download."""
        self.corrupts = False
        self.drop_after: int | None = None
        """Hangs up after this many bytes of each download."""
        self.stall_after: int | None = None
        """Goes silent after this many bytes of each download."""
        self.stopped = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stopped.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: FakeHub

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the access log out of test output."""

    def do_GET(self) -> None:
        hub = self.server
        repo, _, rest = self.path.lstrip("/").partition("/resolve/")
        content = hub.files.get(rest.partition("/")[2])
        if hub.token and self.headers.get("Authorization") != f"Bearer {hub.token}":
            self._start(401, {"X-Error-Code": "GatedRepo"})
        elif self.path.startswith(f"/api/models/{hub.repo}/tree/"):
            self._start(200, {"Content-Type": "application/json"})
            listed = [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in hub.files]
            self.wfile.write(json.dumps(listed).encode())
        elif repo != hub.repo:
            self._start(404, {"X-Error-Code": "RepoNotFound"})
        elif content is None:
            self._start(404, {"X-Error-Code": "EntryNotFound"})
        else:
            self._send_file(content)

    do_HEAD = do_GET

    def _send_file(self, content: bytes) -> None:
        hub = self.server
        wanted = self.headers.get("Range")
        offset = int(wanted[len("bytes=") : -1]) if wanted else 0
        rest = (content[::-1] if hub.corrupts else content)[offset:]
        etag = hashlib.sha256(content).hexdigest()
        headers = {"ETag": f'"{etag}"', "X-Repo-Commit": "0" * 40, "Content-Length": str(len(rest))}
        if self.command == "HEAD":
            self._start(200, headers)
            return
        hub.downloads.append(wanted)
        stall_after = hub.stall_after
        self._start(206 if offset else 200, headers)
        with suppress(ConnectionError):
            self.wfile.write(rest[: stall_after or hub.drop_after])
        if stall_after:
            hub.stopped.wait()

    def _start(self, status: int, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
