"""This machine's sockets and processes."""

import errno
import os
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any

import psutil

from adapters.toolkits.infrastructure.bindings import Binding, plain_address
from adapters.toolkits.infrastructure.redaction import command_line, secrets_in
from core.jsontypes import well_formed

_CPU_SAMPLE_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class Listener:
    binding: Binding
    pid: int | None
    """None if it is another user's, or outside this container."""
    name: str


@dataclass(frozen=True, slots=True)
class Process:
    pid: int
    parent: int
    name: str
    command: str
    """Redacted."""
    status: str
    user: str
    memory: int
    started: float


def listeners() -> list[Listener]:
    found: dict[tuple[Binding, int | None], None] = {}
    for connection, pid in _sockets():
        is_tcp = connection.type == socket.SOCK_STREAM
        waits = connection.status == psutil.CONN_LISTEN if is_tcp else not connection.raddr
        if waits and connection.laddr and connection.laddr.port:
            # A socket on :: takes IPv4 too, unless its owner asked otherwise, which is not seen.
            address = "" if connection.laddr.ip == "::" else plain_address(connection.laddr.ip)
            found[Binding(connection.laddr.port, "tcp" if is_tcp else "udp", address), pid] = None
    ordered = sorted(found, key=lambda key: (key[0], key[1] or 0))
    return [Listener(binding, pid, _name_of(pid)) for binding, pid in ordered]


def _sockets() -> Iterator[tuple[Any, int | None]]:
    try:
        yield from ((connection, connection.pid) for connection in psutil.net_connections("inet"))
    except psutil.AccessDenied:
        # On macOS only root gets the whole table.
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                yield from ((own, process.pid) for own in process.net_connections("inet"))


def _name_of(pid: int | None) -> str:
    with suppress(psutil.Error):
        return well_formed(psutil.Process(pid).name()) if pid else ""
    return ""


def processes() -> list[Process]:
    return list(filter(None, map(process, psutil.pids())))


def process(pid: int) -> Process | None:
    fields = ["ppid", "name", "cmdline", "status", "username", "memory_info", "create_time"]
    try:
        about = psutil.Process(pid).as_dict([*fields, "environ"])
    except (psutil.Error, OSError):
        return None
    command = command_line(about["cmdline"] or (), secrets_in(about["environ"] or {}))
    return Process(
        pid=pid,
        parent=about["ppid"] or 0,
        name=well_formed(about["name"] or ""),
        command=well_formed(command),
        status=about["status"] or "",
        user=about["username"] or "",
        memory=about["memory_info"].rss if about["memory_info"] else 0,
        started=about["create_time"] or 0,
    )


def cpu_percents(pids: list[int]) -> dict[int, float]:
    """How much of one core each process uses, sampled over a moment."""
    watched, percents = [], {}
    for pid in pids:
        with suppress(psutil.Error):
            (one := psutil.Process(pid)).cpu_percent()
            watched.append(one)
    time.sleep(_CPU_SAMPLE_SECONDS)
    for one in watched:
        with suppress(psutil.Error):
            percents[one.pid] = one.cpu_percent()
    return percents


def is_taken(binding: Binding) -> bool:
    """Tries to bind the port, since the listing may not show every socket."""
    kind = socket.SOCK_DGRAM if binding.protocol == "udp" else socket.SOCK_STREAM
    with socket.socket(socket.AF_INET, kind) as probe:
        # Or connections that are closing would count. On Windows it means something else.
        if os.name == "posix" and kind == socket.SOCK_STREAM:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("", binding.port))
        except OSError as error:
            return error.errno == errno.EADDRINUSE
    return False


def is_this_machine(host: str) -> bool:
    """Decides without a DNS look-up, which would itself leave the machine."""
    try:
        address = ip_address(plain_address(host))
    except ValueError:
        return host.lower() == "localhost"
    own = (a.address.partition("%")[0] for some in psutil.net_if_addrs().values() for a in some)
    return address.is_loopback or address.is_unspecified or str(address) in own
