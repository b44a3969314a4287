import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.deployment import API_KEY
from tests.fakes.model_server import Reply
from tests.servers import eventually, require

expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    program = require("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program).new_page()


def send(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def test_the_printed_link_opens_a_chat_that_outlives_a_restart(page, sordino, model):
    (up,) = sordino.start("up")
    requested, markup = [], "<img src=x onerror=alert(1)> ana@example.com"
    page.on("request", lambda request: requested.append(request.url))

    page.goto(re.search(r"Chat: (\S+)", up.output)[1])
    send(page, markup)

    expect(page.locator(".answer")).to_have_text(f"echo: {markup}")
    assert page.locator("#log img").count() == 0
    assert page.url == f"{sordino.url}/"
    assert all(url.startswith(sordino.url) for url in requested)

    model.script(Reply("lost with its process", delay=200))
    send(page, "in flight")
    eventually(lambda: len(model.requests) == 2)
    up.kill()
    send(page, "typed while down")
    sordino.start("up")

    answers = [f"echo: {text}" for text in (markup, "in flight", "typed while down")]
    expect(page.locator(".answer")).to_have_text(answers)


def test_without_the_link_the_page_asks_for_the_key(page, running):
    page.goto(running.url)
    for key, status in (("wrong", "wrong"), (API_KEY, "Connected")):
        page.get_by_placeholder("API key").fill(key)
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(status)

    send(page, "/export")

    with page.expect_download() as download:
        page.get_by_role("link").click()
    assert "api:operator" in download.value.path().read_text()
