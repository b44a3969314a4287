import socket

import pytest

from tests.fakes.searxng import FakeSearxng
from tests.fakes.site import FakeSite


@pytest.fixture(autouse=True)
def own_ports(monkeypatch, model):
    """Whatever the guard does, no name is looked up, and only these loopback ports are reached."""
    ports, look_up = {model.port}, socket.getaddrinfo

    def fenced(host, port, *options, **named):
        if host != "127.0.0.1" or port not in ports:
            pytest.fail(f"a connection to {host}:{port} was tried")
        return look_up(host, port, *options, **named)

    monkeypatch.setattr(socket, "getaddrinfo", fenced)
    return ports


@pytest.fixture
def site(own_ports):
    with FakeSite() as site:
        own_ports.add(site.port)
        yield site


@pytest.fixture
def searxng(own_ports):
    with FakeSearxng() as searxng:
        own_ports.add(searxng.port)
        yield searxng
