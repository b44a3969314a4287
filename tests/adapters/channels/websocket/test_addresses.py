from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from multidict import CIMultiDict

from adapters.channels.websocket.addresses import Origins, Proxies

PROXIES = Proxies(["10.0.0.0/8", "::1/128"])


def request(peer="", *forwarded, **headers):
    named = [(name.replace("_", "-"), value) for name, value in headers.items()]
    hops = [("X-Forwarded-For", value) for value in forwarded]
    return SimpleNamespace(remote=peer, headers=CIMultiDict(named + hops))


@pytest.mark.parametrize(
    ("peer", "forwarded", "visitor"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["203.0.113.9, 198.51.100.7, 10.0.0.2"], "198.51.100.7"),
        ("10.0.0.1", ["203.0.113.9", "198.51.100.7:4711"], "198.51.100.7"),
        ("10.0.0.1", ["203.0.113.9, unknown"], "10.0.0.1"),
        ("::ffff:10.0.0.1", ["::ffff:198.51.100.7"], "198.51.100.7"),
        ("::1", ["[2001:db8:1:2:3:4:5:6]:443"], "2001:db8:1:2::/64"),
        ("2001:db8:1:2::ffff", [], "2001:db8:1:2::/64"),
    ],
)
def test_forwarding_is_believed_only_of_trusted_proxies(peer, forwarded, visitor):
    assert PROXIES.visitor(request(peer, *forwarded)) == visitor


@given(st.text() | st.ip_addresses().map(str))
def test_nothing_that_a_visitor_writes_changes_their_address(written):
    assert PROXIES.visitor(request("10.0.0.1", f"{written}, 192.0.2.1")) == "192.0.2.1"


@pytest.mark.parametrize(
    ("listed", "origin", "counts"),
    [
        ("https://Shop.Example.com:443/", "https://shop.example.com", True),
        ("https://bücher.example", "https://xn--bcher-kva.example", True),
        ("http://[::1]:3000", "http://[::1]:3000", True),
        ("https://shop.example.com", "http://shop.example.com", False),
        ("https://shop.example.com", "https://shop.example.com:8443", False),
        ("https://shop.example.com", "https://shop.example.com.example.net", False),
        ("https://shop.example.com", "null", False),
    ],
)
def test_an_origin_counts_however_it_was_typed_and_no_other_does(listed, origin, counts):
    assert Origins([listed]).allows(request(Origin=origin, Host="chat.example.com")) is counts


@pytest.mark.parametrize("header", ["Host", "X_Forwarded_Host"])
def test_the_own_page_is_allowed_behind_a_proxy_but_is_not_listed(header):
    own = request(Origin="https://chat.example.com", **{header: "chat.example.com"})

    assert Origins([]).allows(own)
    assert not Origins([]).lists(own)
