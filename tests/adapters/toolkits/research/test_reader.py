"""Every name resolves to the test's own server, which a test may declare public or not."""

import gzip
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from adapters.toolkits.research.addresses import PublicTransport, is_public
from adapters.toolkits.research.reader import MAX_PAGE_BYTES, PART_CHARS, page_reader
from core.identity import Role
from core.runs import Source
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import ToolError
from tests.fakes.model_server import Reply
from tests.fakes.site import FakeSite, dripping

PROSE = "A mute softens the sound of a violin, and a café orchestra keeps several at hand. " * 4


def article(prose=PROSE, head=""):
    return (
        f"<html><head>{head}<title>On mutes</title></head><body><nav><a href='/'>Menu</a></nav>"
        f"<article><p>{prose}</p></article><script>track()</script></body></html>"
    )


def reader(permits=lambda _address: True, resolve=lambda _host: ["127.0.0.1"], **options):
    return page_reader(lambda: PublicTransport(resolve, permits), **options)


def read(url, part=1, **options):
    context = ToolContext("run", Role.MEMBER, is_supplied=lambda _link: True)
    return reader(**options).run(context, {"url": url, "part": part})


def refusal(url, **options):
    with pytest.raises(ToolError) as failure:
        read(url, **options)
    return failure.value.message


@pytest.fixture
def link(site):
    site.serve("/a", article())
    return f"http://site.test:{site.port}/a"


@pytest.fixture
def secure_site(own_ports, tmp_path, monkeypatch):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=site.test"), timedelta(1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("site.test")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (path := tmp_path / "site.pem").write_bytes(certificate.public_bytes(pem) + private)
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(path)
    with FakeSite(tls) as site:
        own_ports.add(site.port)
        site.serve("/a", article())
        yield site


def test_the_model_reads_the_article_masked_and_the_user_gets_its_source(house, site, link):
    site.serve("/a", article(PROSE + "Write to ann@example.com."))
    house.use(Toolkit(tools=(reader(),)))
    house.model.script(Reply(calls=[("read_page", {"url": link})]), Reply("It is about mutes."))

    run = house.say(f"What is this article about? {link}")

    assert run.metadata.sources == [Source(title="On mutes", url=link)]
    assert "Write to [EMAIL_1]" in house.sent
    assert not any(text in house.sent for text in ("ann@", "Menu", "track()"))


def test_a_link_that_the_model_composed_is_not_opened(house, site, link):
    house.use(Toolkit(tools=(reader(),)))
    house.model.script(Reply(calls=[("read_page", {"url": f"{link}?bpm=58"})]), Reply("No."))

    house.say(f"What is this article about? {link}")

    assert site.received == []
    assert "Only a link exactly as" in house.sent


def test_summarize_with_a_link_takes_one_model_call(house, secure_site):
    house.use(Toolkit(tools=(reader(),)))
    house.model.script(Reply("It is about mutes."))

    run = house.say(f"Summarize https://site.test:{secure_site.port}/a")

    assert (run.response, len(house.model.requests)) == ("It is about mutes.", 1)
    assert "softens the sound" in house.sent


def test_a_name_with_a_private_address_is_refused(site, link):
    assert "not public" in refusal(link, permits=is_public)
    assert site.received == []


def test_one_private_address_among_several_is_enough(site, link):
    verdicts = iter([True, False])
    options = {"resolve": lambda _host: ["127.0.0.1"] * 2, "permits": lambda _: next(verdicts)}

    assert "not public" in refusal(link, **options)
    assert site.received == []


@pytest.mark.parametrize("host", ["inner.test", "site.test", "127.0.0.1"])
def test_the_address_is_checked_again_after_a_redirect(site, link, host):
    site.redirect("/a", f"http://{host}:{site.port}/inner")

    assert "not public" in refusal(link, permits=lambda _address: not site.received)
    assert [request.path for request in site.received] == ["/a"]


def test_each_name_is_looked_up_once_and_sent_as_the_host_past_any_proxy(
    site, link, searxng, monkeypatch
):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, searxng.url)
    site.redirect("/old", f"//other.test:{site.port}/older")
    site.redirect("/older", "a")
    asked = []

    page = read(link.replace("/a", "/old"), resolve=lambda h: asked.append(h) or ["127.0.0.1"])

    assert page == {"title": "On mutes", "text": PROSE.strip()}
    assert asked == ["site.test", "other.test", "other.test"]
    assert [r.headers["Host"] for r in site.received] == [f"{h}:{site.port}" for h in asked]
    assert searxng.received == []


def test_the_certificate_must_be_for_the_links_name(secure_site):
    assert read(f"site.test:{secure_site.port}/a")["title"] == "On mutes"
    assert "could not be reached" in refusal(f"https://other.test:{secure_site.port}/a")


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ((302, b"", {"Location": "/a"}), "more than 5 times"),
        ((302, b"", {"Location": "ftp://site.test/a"}), "Only http and https"),
        ((404, b"gone"), "HTTP 404"),
        ((200, b"%PDF", {"Content-Type": "application/pdf"}), "sent as a file"),
        ((200, b"", {"Content-Type": "text/html"}), "no text"),
        ((200, gzip.compress(bytes(MAX_PAGE_BYTES + 1)), {"Content-Encoding": "gzip"}), "5 MB"),
        (
            (200, gzip.compress(article().encode(), mtime=0), {"Content-Type": "text/html"}),
            "no text",
        ),
    ],
    ids=["loop", "ftp", "missing", "pdf", "empty", "bomb", "packed"],
)
def test_an_unusable_page_is_explained(site, link, page, said):
    site.pages["/a"] = page
    assert said in refusal(link)


def test_a_name_that_does_not_resolve_is_explained(link):
    assert "could not be found" in refusal(link, resolve=lambda _host: [])


@pytest.mark.parametrize("opening", [b"HTTP/1.1 200 OK\r\nX: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_site_that_drips_is_given_up_on(own_ports, opening):
    with dripping(opening) as port:
        own_ports.add(port)
        assert refusal(f"http://site.test:{port}/", seconds=0.3) == "The site took too long."


@pytest.mark.parametrize(
    ("body", "media_type"),
    [
        (article().encode("cp1252"), "text/html; charset=windows-1252"),
        (article(head='<meta charset="iso-8859-1">').encode("latin-1"), "text/html"),
        (article().encode("utf-8-sig"), "TEXT/HTML; charset=nonsense"),
        (('<?xml version="1.0" encoding="utf-8"?>' + article()).encode(), "application/xhtml+xml"),
        (PROSE.encode("utf-16"), "text/plain"),
    ],
    ids=["header", "meta", "unknown", "xhtml", "plain"],
)
def test_the_encoding_changes_nothing(site, link, body, media_type):
    site.serve("/a", body, media_type)
    assert read(link)["text"] == PROSE.strip()


def test_a_long_page_comes_in_parts_that_lose_nothing(site, link):
    words = [f"word{number}" for number in range(1200)]
    site.serve("/a", " ".join(words), "text/plain")

    parts = [read(link, part) for part in (1, 2, 3)]

    assert [part["part"] for part in parts] == ["1 of 3", "2 of 3", "3 of 3"]
    assert max(len(part["text"]) for part in parts) <= PART_CHARS
    assert " ".join(part["text"] for part in parts).split() == words
    assert refusal(link, part=4) == "The page ends with part 3."
