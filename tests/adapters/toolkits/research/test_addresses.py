"""The classification alone: nothing here connects."""

import socket
from ipaddress import IPv6Address, ip_address
from types import SimpleNamespace

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.toolkits.research.addresses import is_public

NOT_PUBLIC = """
    0.0.0.0 127.0.0.1 127.8.9.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1
    100.100.100.200 192.0.0.192 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    168.63.129.16 :: ::1 fe80::1 fec0::1 fd00:ec2::254 ff0e::1 ::10.0.0.1 ::ffff:127.0.0.1
    ::ffff:0:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1
"""


def test_special_addresses_are_not_public():
    assert [text for text in NOT_PUBLIC.split() if is_public(ip_address(text))] == []


@pytest.mark.parametrize("text", ["8.8.8.8", "172.32.0.1", "2606:4700::1", "64:ff9b::8.8.8.8"])
def test_ordinary_addresses_are_public(text):
    assert is_public(ip_address(text))


@given(st.ip_addresses(v=4))
def test_no_wrapping_in_ipv6_makes_an_address_public(inner):
    six_to_four = IPv6Address(b"\x20\x02" + inner.packed + bytes(10))
    for wrapped in (f"::ffff:{inner}", f"::{inner}", f"64:ff9b::{inner}", six_to_four):
        assert is_public(ip_address(wrapped)) <= is_public(inner)


def test_the_machines_own_networks_are_not_public(monkeypatch):
    own = [
        (socket.AF_INET, "8.8.8.8", "255.255.255.0"),
        (socket.AF_INET, "9.9.9.9", None),
        (socket.AF_INET6, "2606:4700::1%eth0", "ffff:ffff:ffff:ffff::"),
        (psutil.AF_LINK, "02:00:00:00:00:01", None),
    ]
    card = [SimpleNamespace(family=f, address=a, netmask=mask) for f, a, mask in own]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"eth0": card})

    near = ("8.8.8.1", "9.9.9.9", "64:ff9b::8.8.8.8", "2606:4700::7")
    far = ("8.8.9.1", "9.9.9.8", "2606:4700:0:1::7")
    assert tuple(text for text in near + far if is_public(ip_address(text))) == far
