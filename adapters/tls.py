"""The trusted certificates, read once: that takes longer than most requests do."""

import os
import ssl
from functools import cache

import httpx2


def tls_context(*, trust_env: bool = True) -> ssl.SSLContext:
    """What an HTTP client with this ``trust_env`` would make for itself. It is shared."""
    return _context(trust_env, os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _context(trust_env: bool, *_variables: str | None) -> ssl.SSLContext:
    return httpx2.create_ssl_context(trust_env=trust_env)
