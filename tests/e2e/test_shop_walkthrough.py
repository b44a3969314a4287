"""The shop of docs/widget.md, from its own code blocks, behind a real HTTPS proxy."""

import json
import ssl
import time
from types import SimpleNamespace

import httpx2
import jwt
import pytest
from playwright.sync_api import expect

from tests.e2e.browser import chromium, press, send
from tests.e2e.deployment import Deployment
from tests.e2e.shop import KEY, SHOP, block, open_shop, wait_for_the_pages
from tests.fakes.model_server import FakeModelServer, Reply
from tests.fakes.service import FakeService
from tests.fakes.shop import SECRET, FakeShop
from tests.fakes.site import FakeSite
from tests.fakes.telegram import FakeTelegram
from tests.nginx import nginx
from tests.servers import eventually, free_port, require

CHAT = "https://chat.example.com"
GUESTS_AN_HOUR = 4


def add_token_route(site, user):
    """Runs the page's Flask route, with as much of Flask as it uses."""

    def get(path):
        def register(view):
            def answer():
                body, extra = view()
                return extra if isinstance(extra, int) else 200, body

            site.routes[path] = answer

        return register

    names = {"app": SimpleNamespace(get=get), "current_user": user, "WIDGET_JWT_SECRET": SECRET}
    exec(block("python"), names | {"jwt": jwt, "time": time})


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    require("nginx", "/usr/sbin")
    folder, port = tmp_path_factory.mktemp("shop"), free_port()
    with (
        FakeModelServer() as model,
        FakeService() as orders,
        FakeShop() as site,
        FakeSite() as pages,
        FakeTelegram() as telegram,
        Deployment(folder, model) as sordino,
    ):
        secrets = [("SECRET=...", f"SECRET={SECRET}"), ("TOKEN=...", f"TOKEN={telegram.token}")]
        (folder / ".env").write_text(block("sh", *secrets, ("KEY=...", f"KEY={KEY}")))
        open_shop(folder, pages, orders)
        site.sordino, site.tag = CHAT, block("html")
        user = SimpleNamespace(is_authenticated=False, id=7, email="ann@example.com")
        add_token_route(site, user)
        here = [("443", f"127.0.0.1:{port}"), ("/etc/ssl/chat.example.com", folder / "site")]
        servers = block("nginx", *here, ("http://127.0.0.1:8080", sordino.url))
        servers += block("nginx", *here, ("http://127.0.0.1:8080", site.url), ("chat.", "shop."))
        (up,) = sordino.start(
            "up",
            TELEGRAM_API_URL=telegram.url,
            GUEST_MESSAGES_PER_HOUR=GUESTS_AN_HOUR,
            RATE_LIMIT_PER_MINUTE=0,
        )
        assert f"Widget: on for {SHOP}" in up.output
        with nginx(folder, port, servers):
            parts = {"model": model, "orders": orders, "telegram": telegram, "user": user}
            yield SimpleNamespace(sordino=sordino, port=port, pages=pages, **parts)


def test_a_guest_gets_a_linked_answer_and_a_customer_their_own_order(shop):
    assert len(block("yaml").splitlines()) < 25
    wait_for_the_pages(shop.sordino)
    to_proxy = (f"--host-resolver-rules=MAP * 127.0.0.1:{shop.port}", "--no-proxy-server")
    with chromium(*to_proxy) as browser:
        page = browser.new_page(ignore_https_errors=True)
        answers = page.locator("[data-status=done] .answer")
        page.goto(SHOP)
        press(page, "Chat with our AI assistant")
        press(page, "How do returns work?")
        source = page.get_by_role("list", name="Sources").get_by_role("link").first
        expect(source).to_have_attribute("href", f"{shop.pages.url}/returns")
        send(page, "Where is my parcel?")
        expect(answers).to_have_count(2)
        assert "within 30 days" in answers.first.inner_text() + json.dumps(shop.model.requests)
        assert "listOrders" not in json.dumps(shop.model.requests)

        press(page, "Talk to a person")
        page.get_by_label("E-mail address or phone number").fill("cy@example.com")
        press(page, "Send to the team")
        assert "cy@example.com" in eventually(lambda: shop.telegram.texts(123456789))[0]

        shop.user.is_authenticated = True
        another = {"email": "bob@example.com"}
        shop.model.script(Reply(calls=[("listOrders", another)]), Reply("It is shipped."))
        page.reload()
        send(page, "Where is my parcel?")
        expect(answers).to_have_text(["It is shipped."])
        assert [call.path for call in shop.orders.received] == ["/orders?email=ann%40example.com"]
        read = json.dumps(shop.model.requests)
        assert ("Boston fern" in read, "Moss ball" in read) == (True, False)


def test_the_proxy_tells_visitors_apart_and_a_header_of_their_own_changes_nothing(shop):
    trust = ssl.create_default_context(cafile=shop.sordino.folder / "site.crt")

    def new_guest(address, claimed):
        transport = httpx2.HTTPTransport(verify=trust, local_address=address)
        with httpx2.Client(transport=transport) as visitor:
            return visitor.post(
                f"https://127.0.0.1:{shop.port}/v1/widget/session",
                headers={"Host": "chat.example.com", "Origin": SHOP, "X-Forwarded-For": claimed},
                extensions={"sni_hostname": "chat.example.com"},
            ).status_code

    statuses = [new_guest("127.0.0.2", f"192.0.2.{n}") for n in range(GUESTS_AN_HOUR + 1)]

    assert statuses == [200] * GUESTS_AN_HOUR + [429]
    assert new_guest("127.0.0.3", "127.0.0.2") == 200
