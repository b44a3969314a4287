import re

import pytest
from playwright.sync_api import expect

from adapters.store.sign_ins import new_code
from tests.e2e.browser import press, send
from tests.e2e.deployment import API_KEY
from tests.fakes.model_server import Reply
from tests.servers import eventually


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def test_the_printed_link_opens_a_chat_that_outlives_a_restart(page, sordino, model):
    (up,) = sordino.start("up")
    requested, markup = [], "<img src=x onerror=alert(1)> ana@example.com"
    page.on("request", lambda request: requested.append(request.url))

    page.goto(re.search(r"Chat: (\S+)", up.output)[1])
    send(page, markup)

    expect(page.locator(".answer")).to_have_text(f"echo: {markup}")
    assert page.get_by_role("log").locator("img").count() == 0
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
    for key, said in (("wrong", "This token is wrong"), (API_KEY, "Connected")):
        page.get_by_placeholder("API key").fill(key)
        page.keyboard.press("Enter")
        expect(page.get_by_text(said)).to_be_visible()

    send(page, "/export")

    with page.expect_download() as download:
        page.get_by_role("link", name="sordino-export").last.click()
    assert "api:operator" in download.value.path().read_text()


def test_an_approval_is_decided_on_the_page_and_another_users_shows_there_too(
    page, running, database
):
    refund = Reply(calls=[("refund", {"email": "[EMAIL_1]"})])
    running.model.script(refund, Reply("Refunded."), refund)
    page.goto(f"{running.url}/#token={new_code(database)}")

    send(page, "Refund page@example.com")
    card = page.get_by_label("Approval").filter(has_text="page@example.com")
    card.get_by_role("button", name="Approve").click()
    expect(page.locator(".answer").last).to_have_text("Refunded.")

    asked = running.webhook("Refund flow@example.com").json()
    card = page.get_by_label("Approval").filter(has_text="flow@example.com")
    card.get_by_role("button", name="Deny").click()
    expect(card).to_contain_text("Denied")
    assert (
        running.http.post(
            f"/v1/approvals/{asked['approval']['id']}", json={"decision": "approve"}
        ).status_code
        == 409
    )
    assert [call.json for call in running.service.received] == [{"email": "page@example.com"}]


def test_the_page_has_its_own_title_and_signs_out_in_every_tab(page, running, database):
    page.goto(f"{running.url}/#token={new_code(database)}")
    expect(page.get_by_text("Connected")).to_be_visible()
    expect(page.get_by_role("heading", name="Sordino", exact=True)).to_be_visible()
    (other := page.context.new_page()).goto(running.url)
    expect(other.get_by_text("Connected")).to_be_visible()

    press(page, "Sign out")

    for tab in (page, other):
        expect(tab.get_by_placeholder("API key")).to_be_visible()
