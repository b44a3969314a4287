"""A model server's address, kept apart from its credentials."""

import base64
import ipaddress
import os
import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from core.errors import SetupError

OLLAMA_PORT = 11434


@dataclass(frozen=True, slots=True)
class Endpoint:
    host: str
    port: int | None
    origin: str
    """Safe to show, unlike the rest: some gateways keep a token in the path or query."""
    path: str = field(repr=False)
    query: str = field(repr=False)
    authorization: str | None = field(repr=False)

    @property
    def is_loopback(self) -> bool:
        return _is_loopback(self.host)

    def url(self, path: str) -> str:
        return f"{self.origin}{path}?{self.query}" if self.query else self.origin + path


def parse_endpoint(url: str, api_key: str | None, *, setting: str = "LLM_BASE_URL") -> Endpoint:
    url = url.strip()
    malformed = SetupError(
        f"{setting} is not a web address. Write it like http://127.0.0.1:{OLLAMA_PORT} "
        "or https://api.example.com/v1."
    )
    try:
        parts = urlsplit(url if "://" in url else f"//{url}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise malformed from None
    # To guess plain HTTP for another machine could send the key in the clear.
    scheme = parts.scheme or ("http" if _is_loopback(host) else "")
    if scheme not in ("http", "https") or not host or not url.isprintable() or " " in url:
        raise malformed
    authorization = None
    if api_key := (api_key or "").strip():
        if not re.fullmatch(r"[ -~]+", api_key):
            raise SetupError("LLM_API_KEY holds a line break or a stray character. Copy it again.")
        authorization = f"Bearer {api_key}"
    elif parts.username is not None:
        login = f"{unquote(parts.username)}:{unquote(parts.password or '')}"
        authorization = f"Basic {base64.b64encode(login.encode()).decode()}"
    origin = f"{scheme}://{parts.netloc.rpartition('@')[2]}"
    return Endpoint(host, port, origin, parts.path.rstrip("/"), parts.query, authorization)


def local_ollama(api_key: str | None) -> Endpoint:
    """Where Ollama's own command line would look for it."""
    address = os.environ.get("OLLAMA_HOST", "").strip().strip("\"'")
    if "://" not in address:
        host, slash, path = address.partition("/")
        if host.count(":") > 1 and "[" not in host:
            host = f"[{host}]"
        if not re.search(r":[^\]]*$", host):
            host += f":{OLLAMA_PORT}"
        address = f"http://{host}{slash}{path}"
    # The variable also tells the server where to listen, so it may name every interface.
    address = re.sub(r"(?<=://)(0\.0\.0\.0|\[::\]|)(?=[:/]|$)", "127.0.0.1", address, count=1)
    return parse_endpoint(address, api_key, setting="OLLAMA_HOST")


def ollama_root(endpoint: Endpoint) -> str:
    """The path above ``/api``, whichever of Ollama's addresses was given."""
    return re.sub(r"/(api(/chat|/generate)?|v1(/chat/completions)?)$", "", endpoint.path)


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
