"""The bubble in other languages than English, in Chromium on a phone."""

import re

import pytest
from playwright.sync_api import expect

from adapters.language.__main__ import page_texts
from tests.e2e.browser import chromium, press
from tests.e2e.deployment import Deployment, refund_tool
from tests.fakes.model_server import FakeModelServer, Reply, echo
from tests.fakes.service import FakeService
from tests.fakes.shop import SECRET, FakeShop, site_token

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "reduced_motion": "reduce"}
# All that is shown or read out, hidden or not, but for what a user, a model or a tool has said.
TEXTS = """(root) => [...root.querySelectorAll("*")]
    .filter((one) => !one.closest(".mine, .answer, .seen-text, pre, dl, .notice"))
    .filter((one) => !one.closest(".card > p:not([class]), [aria-live=polite]"))
    .flatMap((one) => [
      ...[...one.childNodes].map((child) => child.data),
      ...["aria-label", "title", "placeholder", "alt"].map((name) => one.getAttribute(name)),
    ]).filter(Boolean)"""
# What reaches past the screen's edge, or is wider than its own box.
CUT = """(root) => [...root.querySelectorAll(".panel :not(.unseen, .unseen *, textarea, svg *)")]
    .filter((one) => one.checkVisibility())
    .filter((one) => {
      const { left, right } = one.getBoundingClientRect();
      const isText = one.matches("p, h2, button, label");
      return left < 0 || right > innerWidth || (isText && one.scrollWidth > one.clientWidth + 1);
    }).map((one) => one.outerHTML)"""


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with (
        FakeModelServer() as model,
        FakeService() as service,
        FakeShop() as shop,
        Deployment(tmp_path_factory.mktemp("languages"), model) as world,
    ):
        world.model, world.shop, shop.sordino = model, shop, world.url
        world.configure(
            tools=[refund_tool(service) | {"tier": "open", "reach": "external", "changes": True}],
            agents=[{"name": "shop", "description": "Help.", "tools": "refund"}],
            widget={"agent": "shop", "title": "Fern & Co", "starters": ["Where is my parcel?"]},
        )
        up = world.spawn("up", WIDGET_ORIGINS=shop.url, WIDGET_JWT_SECRET=SECRET)
        with chromium() as world.browser:
            up.wait_until_ready()
            yield world


@pytest.fixture
def phone(world):
    """Gives a blank page in a browser of this locale."""
    world.model.respond, world.shop.tokens, world.shop.tag = echo, [], None
    contexts, errors = [], []

    def new_page(locale):
        contexts.append(context := world.browser.new_context(locale=locale, **PHONE))
        context.on("weberror", lambda error: errors.append(error.error))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


def open_chat(page, world):
    page.goto(world.shop.url)
    page.locator(".launcher").click()
    expect(page.locator(".panel")).to_have_attribute("data-state", "online")


def say(page, text):
    page.locator(".line textarea").fill(text)
    page.locator(".send:last-child").click()


def screens(page, world, question):
    """Takes a customer through the chat, and yields at each screen."""
    world.shop.tokens = [site_token(question)]
    world.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("[EMAIL_1]: OK"))
    open_chat(page, world)
    expect(page.locator(".toolbar .quiet")).to_be_visible()
    yield "welcome"
    say(page, question)
    expect(page.locator(".card-buttons button")).to_have_count(3)
    yield "approval"
    page.locator(".card .primary").click()
    expect(page.locator(".masked-count")).to_be_visible()
    expect(page.locator("[data-status=done] .answer")).to_contain_text("OK")
    yield "answer"
    page.get_by_role("switch").click()
    yield "masking"
    page.get_by_role("switch").click()
    page.locator(".toolbar .quiet").click()
    yield "contact"
    page.locator(".sheet input").fill("1@2.34")
    page.locator(".sheet .primary").click()
    page.locator(".sheet:has(.sent)").wait_for()
    yield "sent"
    page.locator(".sheet .primary").click()
    expect(page.locator(".desk button")).to_have_count(1)
    yield "waiting"
    page.locator(".header .icon-fresh").click()
    yield "afresh"
    page.locator(".sheet > :last-child").click()
    yield "erase"
    page.locator(".sheet .primary").click()
    page.route("**/token", lambda route: route.fulfill(status=503))
    page.evaluate("document.querySelector('sordino-chat').refresh()")
    say(page, "?")
    expect(page.locator(".unsent").last).to_be_visible()
    yield "offline"


def pseudo(text):
    """Its letters become full-width ones. Its fields stay."""
    return re.sub(r"\{\w+\}|([A-Za-z])", lambda m: chr(ord(m[1]) + 0xFEE0) if m[1] else m[0], text)


def test_a_pseudo_language_leaves_no_english_but_the_operators(phone, world):
    texts = {
        text.id[0] if text.pluralizable else text.id: (
            {"other": pseudo(text.id[1])} if text.pluralizable else pseudo(text.id)
        )
        for text in page_texts()
    }
    page, words = phone("ru-RU"), set()
    page.route("**/texts/ru.json", lambda route: route.fulfill(json=texts))

    for _ in screens(page, world, "Верните, пожалуйста, деньги за заказ, моя почта p@example.com"):
        words |= set(re.findall(r"[A-Za-z]+", " ".join(page.locator(".dock").evaluate(TEXTS))))

    title, starter = {"Fern", "Co"}, {"Where", "is", "my", "parcel"}
    assert words == title | starter


@pytest.mark.parametrize(
    ("locale", "question"),
    [
        ("de-DE", "Ich möchte eine Rückerstattung für den Kunden jana@example.com"),
        ("ru-RU", "Верните, пожалуйста, деньги за заказ, моя почта olga@example.com"),
    ],
    ids=["de", "ru"],
)
def test_every_screen_fits_a_phone(phone, world, tmp_path, locale, question):
    page = phone(locale)
    for screen in screens(page, world, question):
        page.screenshot(path=tmp_path / f"{locale[:2]}-{screen}.png")
        expect(page.locator(".dock")).to_have_attribute("lang", locale[:2])
        assert page.locator(".dock").evaluate(CUT) == [], screen


def test_the_chat_follows_the_replies_without_a_reload_and_after_one(phone, world):
    page, fetched = phone("en-GB"), []
    page.on("request", lambda request: fetched.extend(re.findall(r"/texts/(\w+)", request.url)))
    open_chat(page, world)
    say(page, "Please write to ann@example.com about it")
    expect(page.get_by_role("button", name="1 value masked")).to_be_visible()
    assert fetched == []

    say(page, "/language de")

    for _ in ("live", "reloaded"):
        expect(page.get_by_placeholder("Nachricht schreiben…")).to_be_visible()
        expect(page.get_by_role("button", name="1 Angabe maskiert")).to_be_visible()
        expect(page.locator(".launcher")).to_have_attribute("aria-label", re.compile("KI-"))
        expect(page.locator(".dock")).to_have_attribute("lang", "de")
        expect(page.locator(".answer").first).to_have_attribute("lang", "en")
        open_chat(page, world)


@pytest.mark.parametrize(
    ("locale", "attribute", "code", "tag"),
    [
        ("pt-BR", "", "pt", "pt-BR"),
        ("da", 'data-language="fr"', "fr", "fr-DK"),
        ("da-DK", 'data-language="tlh"', "en", "en-DK"),
    ],
)
def test_the_first_language_reaches_sordino_with_the_browsers_region(
    phone, world, locale, attribute, code, tag
):
    world.shop.tag = f'<script src="{world.url}/widget.js" {attribute} async></script>'
    page, sent = phone(locale), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    open_chat(page, world)

    expect(page.locator(".dock")).to_have_attribute("lang", code)
    assert f'"language":"{tag}"' in sent[0]


def test_without_its_catalogue_the_chat_is_english(phone, world):
    page = phone("de-DE")
    page.route("**/texts/*", lambda route: route.abort())
    page.goto(world.shop.url)
    press(page, "Mit unserem KI-Assistenten chatten")

    expect(page.get_by_text("Hello! How can I help?")).to_be_visible()
    expect(page.locator(".dock")).to_have_attribute("lang", "en")


def test_the_operators_page_asks_for_the_key_in_the_browsers_language(phone, world):
    (page := phone("nl-NL")).goto(world.url)

    expect(page.get_by_placeholder("API-sleutel")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "nl")
