"""The gateway's port."""

import errno
import socket

from core.errors import SetupError


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Stop what uses it, or set SORDINO_PORT to another."
        elif error.errno == errno.EACCES:
            problem = f"Port {port} needs privileges. Set SORDINO_PORT to one above 1023."
        else:
            problem = f"SORDINO_HOST: {host} is not an address of this machine. Try 127.0.0.1."
        raise SetupError(problem) from None


def local_url(host: str, port: int) -> str:
    """Where a browser on this machine finds it."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
