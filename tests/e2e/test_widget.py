"""The bubble in Chromium, on a page of another origin."""

import base64
import io
import json
import re
import time

import jwt
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.e2e.browser import chromium, press, send
from tests.e2e.deployment import Deployment, parcel_tool, refund_tool
from tests.fakes.model_server import FakeModelServer, Reply, echo
from tests.fakes.service import FakeService
from tests.fakes.shop import SECRET, FakeShop, site_token
from tests.fakes.telegram import FakeTelegram
from tests.servers import eventually

OPERATOR = 900
# The network between the page and Sordino, which a test can cut.
NETWORK = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(...given) {
        super(...given);
        sockets.push(this);
        if (window.isCut) this.close();
      }
    };
    window.cut = (isCut) => (window.isCut = isCut) && sockets.forEach((socket) => socket.close());
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI));
"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with (
        FakeModelServer() as model,
        FakeService() as service,
        FakeShop() as shop,
        FakeTelegram() as telegram,
        Deployment(tmp_path_factory.mktemp("widget"), model) as world,
    ):
        world.model, world.service, world.shop, world.telegram = model, service, shop, telegram
        world.configure(
            tools=[
                parcel_tool(service, role="guest"),
                refund_tool(service) | {"tier": "open", "reach": "external", "changes": True},
            ],
            agents=[{"name": "shop", "description": "Help.", "tools": "parcel_status, refund"}],
            widget={"agent": "shop", "title": "Fern & Co", "starters": ["Where is my parcel?"]},
        )
        shop.sordino = world.url
        up = world.spawn(
            "up",
            WIDGET_ORIGINS=shop.url,
            WIDGET_JWT_SECRET=SECRET,
            TELEGRAM_BOT_TOKEN=telegram.token,
            TELEGRAM_API_URL=telegram.url,
            TELEGRAM_OPERATORS=OPERATOR,
        )
        with chromium() as world.browser:
            up.wait_until_ready()
            yield world


@pytest.fixture
def visit(world):
    world.model.respond, world.shop.tokens = echo, []
    world.service.received.clear()
    contexts, errors = [], []

    def open_page(*tokens, is_open=True, is_cut=False, url=world.shop.url, **device):
        world.shop.tokens = list(tokens)
        contexts.append(context := world.browser.new_context(reduced_motion="reduce", **device))
        context.add_init_script(NETWORK)
        context.on("weberror", lambda error: errors.append(error.error))
        page = context.new_page()
        page.goto(url)
        page.evaluate("(isCut) => cut(isCut)", is_cut)
        if is_open:
            press(page, "Chat with our AI assistant")
        return page

    yield open_page
    for context in contexts:
        assert context.pages[0].evaluate("violations") == []
        context.close()
    assert errors == []


def answers(page):
    return page.locator("[data-status=done] .answer")


def refresh(page):
    page.evaluate("document.querySelector('sordino-chat').refresh()")


def everything_in(page):
    """The text and the fields of the chat, hidden ones too, and the browser's storage."""
    return page.evaluate(
        """() => {
          const root = document.querySelector("sordino-chat").shadowRoot;
          const fields = [...root.querySelectorAll("input, textarea")].map((field) => field.value);
          const stored = JSON.stringify([sessionStorage, localStorage]);
          return [root.textContent, ...fields, stored].join();
        }"""
    )


def test_one_tag_gives_a_chat_that_is_idle_until_opened_and_works_by_keyboard(visit, world):
    page = visit(is_open=False)
    launcher = page.get_by_role("button", name="Chat with our AI assistant")
    expect(launcher).to_be_in_viewport()
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [url for url in loaded if url.startswith(world.url)] == [f"{world.url}/widget.js"]
    assert page.evaluate("[localStorage.length, sessionStorage.length, sockets.length]") == [0] * 3

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Message")).to_be_focused()
    expect(page.get_by_role("dialog", name="Fern & Co")).to_contain_text("AI assistant")
    press(page, "Where is my parcel?")

    expect(answers(page)).to_have_text("echo: Where is my parcel?")
    expect(answers(page)).to_have_css("font-size", "15px")
    expect(answers(page)).to_have_css("letter-spacing", "normal")
    expect(page.get_by_role("button", name="Attach files")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(launcher).to_be_focused()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_site_that_is_not_listed_is_told_so(visit, world):
    with FakeShop() as other:
        other.sordino = world.url
        expect(visit(url=other.url).get_by_text("not in WIDGET_ORIGINS")).to_be_visible()


def test_what_the_model_saw_is_shown_beside_the_real_text_also_after_a_reload(visit, world):
    world.service.respond = lambda request: (200, {"status": "sent", "shelf": "B-17"})
    world.model.script(
        Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]), Reply("Sent to **[EMAIL_1]**.")
    )
    page = visit()
    send(page, "Where is the parcel of ana@example.com?")
    press(page, "1 value masked")

    for _ in ("live", "reloaded"):
        seen = ["Where is the parcel of [EMAIL_1]?", "Sent to **[EMAIL_1]**."]
        expect(page.locator(".seen-text:visible")).to_have_text(seen)
        expect(page.locator(".value")).to_have_text(["ana@example.com"] * 2)
        expect(page.locator(".placeholder")).to_have_text(["[EMAIL_1]"] * 2)
        expect(page.locator(".step")).to_have_count(0)
        expect(page.get_by_role("log")).not_to_contain_text("B-17")
        page.reload()
        page.get_by_role("switch", name="What the model saw").click()

    press(page, "New conversation")
    press(page, "Start a new conversation")
    expect(page.locator(".turn")).to_have_count(0)


def test_markup_stays_text_and_markdown_loads_and_runs_nothing(visit, world):
    tags = "<img src=x onerror=alert(1)> <script>alert(1)</script>"
    lines = [
        f"**Use** Map<K, V> & my_var {tags}",
        "[run](javascript:alert(1)) [page](/account) [data](data:text/html,x)",
        f"![chart]({world.shop.url}/pixel.png) [terms](https://example.com/terms)",
        "| a | b |\n|---|--:|\n| <b>1</b> | 2 |",
        "```html\n<i>code</i>\n```",
    ]
    world.model.script(Reply("\n\n".join(lines), chunk=40))
    page = visit()
    # A link that the model was not given would be taken out of its answer.
    send(page, asked := f"{tags} {world.shop.url}/pixel.png https://example.com/terms")

    answer = answers(page)
    expect(answer).to_contain_text(f"Use Map<K, V> & my_var {tags}")
    expect(page.locator(".mine")).to_have_text(asked)
    expect(answer.locator("strong, td, pre")).to_have_text(["Use", "<b>1</b>", "2", "<i>code</i>"])
    expect(answer.get_by_role("link")).to_have_text(["Image: chart", "terms"])
    assert page.get_by_role("log").locator("img, script, b").count() == 0


def test_an_answer_and_typed_messages_outlive_a_lost_connection(visit, world):
    story = " ".join(f"word{number}" for number in range(60))
    world.model.script(Reply(story, chunk=8, pause=0.03))
    page = visit()
    send(page, "Tell a story")
    expect(page.locator(".answer")).to_contain_text("word2")

    page.evaluate("cut(true)")
    send(page, "typed while away")
    expect(page.get_by_text("Will be sent when").last).to_be_visible()
    expect(page.locator(".answer").first).to_contain_text("word0 word1")
    page.evaluate("cut(false)")
    expect(answers(page)).to_have_text([story, "echo: typed while away"])

    page.evaluate("cut(true)")
    send(page, "left behind")
    page.reload()
    expect(answers(page)).to_have_text([story, "echo: typed while away", "echo: left behind"])

    page.evaluate("cut(true)")
    for text in ("closed one", "closed two"):
        send(page, text)
    other = page.context.new_page()
    page.close()
    other.goto(world.shop.url)
    press(other, "Chat with our AI assistant")
    expect(answers(other).last).to_have_text("echo: closed two")
    assert other.locator(".mine").all_inner_texts()[3:] == ["closed one", "closed two"]
    assert "closed" not in other.evaluate("JSON.stringify(localStorage)")


def test_an_answer_can_be_stopped_and_another_tab_keeps_up(visit, world):
    world.model.script(Reply("and on ", endless=True, pause=0.05))
    page = visit()
    expect(page.get_by_text("Connected")).to_be_visible()
    other = page.context.new_page()
    other.goto(world.shop.url)
    press(other, "Chat with our AI assistant")
    expect(other.get_by_text("Connected")).to_be_visible()

    send(page, "Go on")
    expect(page.locator(".answer")).to_contain_text("and on")
    press(page, "Stop")

    for tab in (page, other):
        expect(tab.locator(".mine, .answer")).to_have_text(["Go on", "You stopped this answer."])


def test_a_signed_in_user_gets_a_fresh_token_and_approves_a_call_after_a_reload(visit, world):
    world.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("Refunded."))
    page = visit(site_token("u1", seconds=-1), site_token("u1"))
    send(page, "Refund bo@example.com")
    card = page.get_by_role("group", name="Approval")
    expect(card).to_contain_text("bo@example.com")
    assert world.service.received == []

    page.reload()
    press(page, "Approve")

    expect(answers(page)).to_have_text("Refunded.")
    expect(card).to_contain_text("Approved")
    assert [call.json for call in world.service.received] == [{"email": "bo@example.com"}]

    world.shop.tokens = []
    refresh(page)
    expect(page.locator(".turn")).to_have_count(0)


@pytest.mark.parametrize("after", ["another user", "a guest", "no answer"])
def test_nothing_of_a_user_remains_after_a_refresh_while_sordino_is_down(visit, world, after):
    page = visit(site_token(f"ann before {after}"))
    send(page, "secret question")
    expect(answers(page)).to_have_count(1)
    page.evaluate("cut(true)")
    send(page, "secret unsent")
    page.get_by_role("textbox", name="Message").fill("secret draft")
    refresh(page)
    press(page, "Talk to a person")
    expect(page.get_by_label("Message", exact=True)).to_have_value("secret draft")
    page.get_by_label("E-mail address or phone number").fill("secret@example.com")

    world.shop.tokens = [] if after == "a guest" else [site_token("bob")]
    if after == "no answer":
        page.route("**/token", lambda route: route.abort())
    refresh(page)

    expect(page.locator(".turn")).to_have_count(0)
    page.unroute_all()
    refresh(page)
    eventually(lambda: "secret" not in everything_in(page), 10)
    page.evaluate("cut(false)")
    refresh(page)
    send(page, f"hello from {after}")
    expect(answers(page).last).to_have_text(f"echo: hello from {after}")
    assert "secret" not in everything_in(page)


def test_a_message_waits_for_the_first_connection_and_for_an_ended_session(visit, world):
    page = visit(site_token("cy"), is_cut=True)
    send(page, "before the first")
    expect(page.get_by_text("Will be sent when")).to_be_visible()
    page.reload()
    expect(answers(page)).to_have_text("echo: before the first")

    world.shop.tokens = [token := site_token("cy", seconds=3)]
    refresh(page)
    eventually(lambda: page.evaluate("sockets.length") > 1)
    world.shop.tokens = []
    page.wait_for_timeout(1000 * max(jwt.decode(token, SECRET, ["HS256"])["exp"] - time.time(), 0))
    send(page, "after the end")
    for _ in ("live", "reloaded"):
        expect(page.get_by_text("Your session has ended")).to_be_visible()
        expect(page.locator(".mine")).to_have_text("after the end")
        page.reload()

    world.shop.tokens = [site_token("cy")]
    page.reload()
    expect(answers(page)).to_have_text(["echo: before the first", "echo: after the end"])


def test_stop_and_erasure_wait_for_the_connection_and_other_tabs_obey(visit, world):
    world.model.script(Reply("and on ", endless=True, pause=0.05))
    page = visit(site_token("di"))
    page.get_by_role("textbox", name="Message").fill("Go on")
    page.get_by_role("button", name="Send", exact=True).dblclick(delay=50)
    expect(page.locator(".answer")).to_contain_text("and on and on and on")

    page.evaluate("cut(true)")
    press(page, "Stop")
    expect(page.get_by_text("Will be stopped when")).to_be_visible()
    page.evaluate("cut(false)")
    expect(page.locator(".answer")).to_have_text("You stopped this answer.")

    other = visit(site_token("di"))
    expect(other.locator(".mine")).to_have_text("Go on")
    page.evaluate("cut(true)")
    for button in ("New conversation", "Erase all my data…", "Erase everything"):
        press(page, button)
    expect(page.get_by_text("Will be done when")).to_be_visible()
    page.reload()
    expect(page.locator(".answer")).to_have_text([re.compile("is erased")])
    expect(other.get_by_role("log")).not_to_contain_text("Go on")

    send(page, "Write to di@example.com")
    expect(answers(other).last).to_contain_text("di@example.com")
    assert world.run("privacy", "erase", "site:di", "--yes").returncode == 0
    for tab in (page, other):
        expect(tab.get_by_role("log")).not_to_contain_text("di@example.com")


def test_try_again_after_a_reload_resumes_the_run_and_keeps_long_numbers(visit, world):
    world.service.respond = lambda request: (200, {"order": 912345678901234567})
    refund = Reply(calls=[("refund", {"email": "[EMAIL_1]"})])
    world.model.script(refund, Reply(status=401), Reply("Refunded."))
    page = visit(is_open=False, url=re.search(r"Chat: (\S+)", world.run("link").stdout)[1])
    send(page, "Refund ed@example.com")
    press(page, "Approve")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()

    page.reload()
    press(page, "Try again")

    expect(page.locator(".answer")).to_have_text(["Refunded."])
    assert len(world.service.received) == 1
    page.get_by_role("switch", name="What the model saw").click()
    expect(page.locator(".seen", has_text="the result of refund")).to_be_visible()
    expect(page.locator(".step")).to_contain_text("912345678901234567")


def test_a_message_carries_the_browsers_zone(visit, world):
    page = visit(site_token("flo"), is_open=False, timezone_id="Asia/Tokyo")
    with page.expect_websocket() as opened:
        press(page, "Chat with our AI assistant")
    opened.value.on("framesent", (sent := []).append)
    send(page, "Hello")

    expect(answers(page)).to_have_count(1)
    assert any('"time_zone":"Asia/Tokyo"' in frame for frame in sent)


def test_a_signed_in_user_sends_a_file_and_its_reply_comes_over_the_socket(visit):
    page = visit(site_token("u2"))
    with page.expect_file_chooser() as chooser:
        press(page, "Attach files")
    chooser.value.set_files({"name": "<b>é.bin", "mimeType": "x/y", "buffer": b"\0\1\2"})
    press(page, "Send")

    for _ in ("live", "reloaded"):
        expect(page.locator(".answer")).to_contain_text("I cannot read that kind of file")
        expect(page.locator(".asked .chip")).to_have_text("<b>é.bin")
        page.reload()


def test_sources_pictures_and_downloads_are_drawn(visit):
    Image.new("RGB", (30, 20)).save(picture := io.BytesIO(), "PNG")
    files = {"image/png": picture.getvalue(), "image/svg+xml": b"<svg onload='alert(1)'/>"}
    enclosed = {
        "attachments": [
            {"name": kind[6:9], "media_type": kind, "data": base64.b64encode(data).decode()}
            for kind, data in files.items()
        ],
        "metadata": {
            "sources": [
                {"title": "Terms", "url": "https://example.com/terms", "location": "page 3"},
                {"title": "Trap", "url": "javascript:alert(1)"},
            ]
        },
    }
    page = visit()
    send(page, "Hello")
    expect(answers(page)).to_have_count(1)
    # No tool here draws or cites, so the next reply gains its enclosures on the wire.
    page.evaluate(
        """(enclosed) => {
          const hear = sockets[0].onmessage;
          const enclose = (_, head, run) =>
            `${head}${JSON.stringify({ ...JSON.parse(run), ...JSON.parse(enclosed) })}]`;
          sockets[0].onmessage = ({ data }) =>
            hear({ data: data.replace(/^(\\d+\\["chat_response",)(.*)\\]$/, enclose) });
        }""",
        json.dumps(enclosed),
    )
    send(page, "Show me")

    expect(page.get_by_role("img", name="png")).to_have_js_property("naturalWidth", 30)
    expect(page.get_by_role("log").locator("img")).to_have_count(1)
    expect(page.get_by_role("log").get_by_role("link")).to_have_text(["png", "svg", "Termspage 3"])
    expect(page.get_by_role("list", name="Sources")).to_contain_text("Trap")


def test_on_a_phone_a_guest_reaches_a_person_while_the_model_is_down(visit, world):
    world.model.respond = lambda body: Reply(status=401)
    size = {"width": 375, "height": 667}
    page = visit(viewport=size, has_touch=True)
    page.get_by_role("textbox", name="Message").fill("My lamp came broken")
    press(page, "Send")
    expect(page.locator(".answer")).to_contain_text("cannot answer right now")
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0} | size

    page.get_by_role("textbox", name="Message").fill("/export please")
    press(page, "Send")
    expect(page.locator(".answer").last).to_contain_text("not for guests")
    press(page, "Talk to a person")
    page.get_by_label("E-mail address or phone number").fill("jane")
    press(page, "Send to the team")
    expect(page.get_by_text("Please give an e-mail address")).to_be_visible()
    page.get_by_label("E-mail address or phone number").fill("cy@example.com")
    press(page, "Send to the team")

    expect(page.get_by_role("dialog", name="Request sent")).to_be_visible()
    (told,) = eventually(lambda: world.telegram.texts(OPERATOR))
    assert "cy@example.com" in told
    assert "/export please" in told
    assert "Visitor: My lamp came broken" in told
