"""A visitor and two operators side by side in Chromium, through the death of a gateway."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import check_accessibility, press, send
from tests.e2e.deployment import refund_tool
from tests.fakes.model_server import Reply
from tests.fakes.shop import FakeShop
from tests.servers import free_port

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}


@pytest.fixture
def shop(sordino, service):
    with FakeShop() as shop:
        shop.sordino, sordino.settings["WIDGET_ORIGINS"] = sordino.url, shop.url
        sordino.configure(tools=[refund_tool(service) | {"role": "guest"}])
        yield shop


@pytest.fixture
def open_page(browser):
    with ExitStack() as contexts:

        def open_(url, context=None, **device):
            options = {"reduced_motion": "reduce"} | device
            page = (context or contexts.enter_context(browser.new_context(**options))).new_page()
            page.on("pageerror", lambda error: crashes.append(error.message))
            page.goto(url)
            return page

        crashes = []
        yield open_
        assert crashes == []


def sign_in(console, sordino, name):
    console.get_by_placeholder("API key").fill(sordino.settings["SORDINO_API_KEY"])
    console.keyboard.press("Enter")
    console.get_by_label("Your name").fill(name)
    console.get_by_role("button", name=re.compile("^Guest")).press("Enter")
    return console


def reply(console, text):
    console.get_by_role("textbox", name="Reply").fill(text)
    console.keyboard.press("Enter")


def from_people(visitor):
    return visitor.locator("[data-by=person] .answer")


def talk_through_a_restart(sordino, shop, open_page, desk_url, gateway, restart):
    """Returns the visitor's page and the console, in which Anna has the conversation."""
    visitor = open_page(shop.url)
    press(visitor, "Chat with our AI assistant")
    send(visitor, "I'd rather talk to a real person")
    expect(visitor.get_by_text("Waiting for a person to join")).to_be_visible()

    anna = sign_in(open_page(f"{desk_url}/console#desk"), sordino, "Anna")
    anna.get_by_role("textbox", name="Reply").fill("Hel")
    expect(visitor.get_by_text("is writing")).to_be_visible()
    reply(anna, "Hello <b>there</b>")
    expect(visitor.get_by_text("You are chatting with Anna.")).to_be_visible()
    send(visitor, "before")
    expect(anna.locator(".talk .visitor p").last).to_have_text("before")

    gateway.kill()
    for text in ("one", "two"):
        send(visitor, f"visitor {text}")
        reply(anna, f"Anna {text}")
    restart()

    by_anna = ["Hello <b>there</b>", "Anna one", "Anna two"]
    expect(from_people(visitor)).to_have_text(by_anna)
    expect(anna.locator(".talk .person:not(.unsent) p")).to_have_text(by_anna)
    asked = ["I'd rather talk to a real person", "before", "visitor one", "visitor two"]
    expect(anna.locator(".talk .visitor p")).to_have_text(asked)

    visitor.close()
    reply(anna, "Write to anna@example.com")
    expect(anna.locator(".talk .person:not(.unsent)")).to_have_count(4)
    visitor = open_page(shop.url, visitor.context)
    press(visitor, "Chat with our AI assistant")
    expect(from_people(visitor)).to_have_text([*by_anna, "Write to anna@example.com"])
    expect(visitor.locator(".mine")).to_have_text(asked)
    return visitor, anna


def hand_back(console, visitor, model):
    assert model.requests == []
    console.get_by_role("button", name="Hand back").press("Enter")
    expect(visitor.get_by_text("The assistant is back")).to_be_visible()
    send(visitor, "Tell me a joke")
    expect(visitor.locator(".answer").last).to_have_text("echo: Tell me a joke")
    assert "Write to [EMAIL_1]" in str(model.requests)


def test_on_sqlite_with_a_second_operator_on_a_phone(sordino, shop, open_page, model, service):
    (up,) = sordino.start("up")
    visitor, anna = talk_through_a_restart(
        sordino, shop, open_page, sordino.url, up, lambda: sordino.start("up")
    )

    ben = sign_in(open_page(f"{sordino.url}/console#desk", **PHONE), sordino, "Ben")
    expect(ben.get_by_text("Anna has this conversation.")).to_be_visible()
    assert ben.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    for page, part in ((visitor, "sordino-chat"), (anna, "html"), (ben, "html")):
        check_accessibility(page, part)
    press(ben, "Take over")
    expect(anna.get_by_text("Ben has this conversation.")).to_be_visible()
    expect(visitor.get_by_text("You are chatting with Ben.")).to_be_visible()
    lapsed = {"status": 401, "json": {"error": {"code": "unauthorized", "message": "Ended."}}}
    ben.route("**/reply", lambda route: route.fulfill(**lapsed), times=1)
    ben.get_by_role("textbox", name="Reply").fill("Written as the session ended")
    press(ben, "Send")
    sign_in(ben, sordino, "Ben")
    expect(from_people(visitor).last).to_have_text("Written as the session ended")
    expect(ben.locator(".talk .unsent")).to_have_count(0)
    hand_back(ben, visitor, model)

    model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("It is refunded."))
    send(visitor, "Please refund anna@example.com")
    expect(visitor.locator(".waiting span")).to_have_text(re.compile("^Our team has to approve"))
    check_accessibility(visitor, "sordino-chat")
    visitor.close()
    (card,) = sordino.http.get("/v1/approvals").json()["approvals"]
    sordino.http.post(f"/v1/approvals/{card['id']}", json={"decision": "approve"})
    visitor = open_page(shop.url, visitor.context)
    press(visitor, "Chat with our AI assistant")
    expect(visitor.locator(".answered").last).to_contain_text("has been carried out")
    expect(visitor.locator(".waiting, .step, .card")).to_have_count(0)
    assert len(service.received) == 1


def test_on_postgresql_with_a_gateway_for_each(
    sordino, shop, open_page, model, postgres, redis_server
):
    sordino.settings |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis_server.url}
    port = free_port()
    parts = [sordino.spawn("gateway"), sordino.spawn("gateway", SORDINO_PORT=port)]
    for part in (*parts, sordino.spawn("worker")):
        part.wait_until_ready()
    desk_url = f"http://127.0.0.1:{port}"
    visitor, anna = talk_through_a_restart(
        sordino, shop, open_page, desk_url, parts[0], lambda: sordino.start("gateway")
    )
    hand_back(anna, visitor, model)

    sordino.configure(widget={"wait_minutes": 0.01})
    press(visitor, "Talk to a person")
    visitor.keyboard.press("Enter")
    expect(visitor.locator(".answer").last).to_contain_text("nobody from our team can answer")
    visitor.get_by_role("button", name="Leave a contact").press("Enter")
    visitor.keyboard.type("cy@example.com\n")
    expect(anna.get_by_role("button", name="cy@example.com")).to_contain_text("Missed")
