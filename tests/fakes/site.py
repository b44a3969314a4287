"""Web sites on loopback: one with pages, and one that never finishes its answer."""

import contextlib
import socket
import threading
from urllib.parse import parse_qsl, urlsplit

from tests.fakes.service import FakeService


def query_of(request):
    return dict(parse_qsl(urlsplit(request.path).query))


class FakeSite(FakeService):
    def __init__(self, tls=None):
        super().__init__()
        self.pages = {}
        """By path: an answer as ``respond`` gives one, or a function of the request."""
        self.port = self._server.server_port
        self.respond = self._page
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def serve(self, path, body, media_type="text/html; charset=utf-8", **headers):
        content = body.encode() if isinstance(body, str) else body
        self.pages[path] = (200, content, {"Content-Type": media_type, **headers})

    def redirect(self, path, target):
        self.pages[path] = (302, b"", {"Location": target})

    def _page(self, request):
        page = self.pages.get(urlsplit(request.path).path, (404, b"Not found"))
        return page(request) if callable(page) else page


@contextlib.contextmanager
def dripping(opening):
    """Gives the port of a server that sends the opening, and then a byte now and again."""
    over = threading.Event()

    def drip():
        with contextlib.suppress(OSError), listener.accept()[0] as connection:
            connection.recv(65536)
            connection.sendall(opening)
            while not over.wait(0.02):
                connection.sendall(b"a")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, daemon=True).start()
        try:
            yield listener.getsockname()[1]
        finally:
            over.set()
