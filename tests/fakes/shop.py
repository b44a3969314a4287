"""A site on loopback that embeds the widget, under a strict policy and careless styles."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt

SECRET = "the-secret-that-the-shop-signs-with"
_STYLE = """
    body { transform: translateZ(0); height: 3000px }
    * { color: red !important; font: italic 40px serif !important; letter-spacing: 5px !important }
    button, div, dialog, sordino-chat { display: none !important; opacity: 0.1 !important }
"""


def site_token(sub, seconds=600, secret=SECRET, **claims):
    return jwt.encode({"sub": sub, "exp": time.time() + seconds} | claims, secret, "HS256")


class FakeShop(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sordino = ""
        self.tokens = []
        """What /token gives, one after another and then the last again. None is a guest."""
        self.tag = None
        self.routes = {}
        """More paths, each with a function that gives the status and the JSON."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        """Keeps the access log out of test output."""

    def do_GET(self):
        sordino, tokens = self.server.sordino, self.server.tokens
        if self.path == "/token":
            token = tokens.pop(0) if len(tokens) > 1 else next(iter(tokens), None)
            self._send(200 if token else 204, "application/json", json.dumps({"token": token}))
        elif route := self.server.routes.get(self.path):
            status, body = route()
            self._send(status, "application/json", json.dumps(body))
        elif self.path == "/shop.css":
            self._send(200, "text/css", _STYLE)
        else:
            usual = f'<script src="{sordino}/widget.js" data-token-url="/token" async></script>'
            page = f"""<!doctype html><html lang="en"><title>Shop</title>
                <link rel="stylesheet" href="/shop.css"><h1>Shop</h1>{self.server.tag or usual}"""
            self._send(200, "text/html", page)

    def _send(self, status, media_type, text):
        sordino = self.server.sordino
        policy = (
            f"default-src 'none'; style-src 'self'; script-src {sordino}; img-src blob:; "
            f"connect-src 'self' {sordino} {sordino.replace('http', 'ws')}; "
            "require-trusted-types-for 'script'; trusted-types 'none'"
        )
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Security-Policy", policy)
        self.end_headers()
        self.wfile.write(b"" if status == 204 else text.encode())
