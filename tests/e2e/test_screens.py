"""The list of conversations and the insights in Chromium, by keyboard and on a phone."""

import pytest
from playwright.sync_api import expect

from adapters.store.api_keys import ApiKeys
from adapters.store.sign_ins import new_code
from core.identity import Role, Scope
from tests.e2e.browser import check_accessibility, press, send
from tests.e2e.deployment import bearer
from tests.fakes.model_server import Reply
from tests.servers import eventually

PHONE = {"width": 375, "height": 720}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page(browser):
    with browser.new_context(
        permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce"
    ) as context:
        page, crashes = context.new_page(), []
        page.on("pageerror", lambda error: crashes.append(error.message))
        yield page
        assert crashes == []


def assert_accessible(page):
    check_accessibility(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def by_keyboard(control):
    control.focus()
    expect(control).to_be_focused()
    control.page.keyboard.press("Enter")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_conversations_are_kept_apart_edited_found_renamed_and_deleted(page, running, database):
    page.goto(f"{running.url}/#token={new_code(database)}")
    listed, answers = page.get_by_role("navigation"), page.locator(".answer:visible")
    expect(page.get_by_text("Connected")).to_be_visible()

    def begin(text):
        by_keyboard(button(listed, "New conversation"))
        expect(page.locator(".empty:visible")).to_be_visible()
        send(page, text)

    running.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]), Reply("Refunded."))
    begin("Refund screen@example.com")
    page.get_by_role("button", name="Approve").filter(visible=True).first.click()
    expect(answers).to_have_text(["Refunded."])
    expect(page.locator(".masked-count:visible")).to_be_visible()
    expect(button(page, "Edit message").or_(button(page, "Answer again"))).to_have_count(0)
    page.get_by_role("textbox", name="Message").fill("a draft")

    begin(f"Tell me about {MARKUP}")
    by_keyboard(button(page, "Edit message"))
    assert_accessible(page)
    page.get_by_role("textbox", name="Edit message").fill("Tell me about oolong")
    page.keyboard.press("Enter")
    expect(answers).to_have_text(["echo: Tell me about oolong"])
    running.model.script(Reply("A **half-fermented** tea."))
    by_keyboard(button(page, "Answer again"))
    expect(answers).to_have_text(["A half-fermented tea."])
    # As on plain HTTP, where a page has no such object.
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard")
    press(page, "Copy answer")
    assert page.evaluate("board.readText()") == "A **half-fermented** tea."
    press(page, "This helped")

    by_keyboard(button(listed, "Rename Tell me about oolong"))
    page.keyboard.type(f"{MARKUP}\n")
    expect(button(listed, f"Rename {MARKUP}")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("textbox", name="Message")).to_have_value("a draft")

    page.set_viewport_size(PHONE)
    press(page, "Conversations")
    listed.get_by_role("searchbox").fill("FERMENTED")
    expect(listed.get_by_role("listitem")).to_have_text(
        [f"{MARKUP}A **half-fermented** tea.New answer"]
    )
    assert_accessible(page)
    by_keyboard(listed.get_by_role("link", name=MARKUP))
    page.reload()
    expect(answers).to_have_text(["A half-fermented tea."])
    expect(button(page, "This helped")).to_have_attribute("aria-pressed", "true")

    press(page, "Conversations")
    by_keyboard(button(listed, f"Delete {MARKUP}"))
    expect(button(listed, "Cancel")).to_be_focused()
    press(page, "Delete")
    expect(page.locator(".empty:visible")).to_be_visible()
    press(page, "Conversations")
    expect(listed.get_by_role("listitem").first).to_contain_text("Refund screen@example.com")
    assert len(running.service.received) == 1


def test_the_owner_answers_a_missed_question_teaches_another_and_exports(page, running, database):
    guest = bearer(ApiKeys(database).create("screens", Role.GUEST, {Scope.CHAT}))

    def ask(text, rating=None):
        run = running.http.post("/v1/chat", json={"text": text, "session_id": text}, headers=guest)
        path = f"/v1/runs/{run.json()['run_id']}/rating"
        running.http.post(path, json={"rating": rating}, headers=guest).raise_for_status()
        return run.json()

    def largest():
        return running.http.get("/v1/insights").json()["unanswered"][0]["count"]

    for text in ("Do you offer gift wrapping?", "Is gift wrapping available?", "gift wrapping?"):
        ask(text, "down")
    ask(f"{MARKUP} I am mara@example.dk, is a ribbon extra", "down")
    eventually(lambda: largest() >= 3)

    page.goto(f"{running.url}/console#token={new_code(database)}")
    page.get_by_role("link", name="Insights").click()
    first, other = page.locator(".missed").first, page.locator(".missed", has_text="ribbon")
    expect(first).to_contain_text("3 thumbs down")
    expect(other.get_by_role("heading")).to_contain_text(f"{MARKUP} I am [EMAIL_1]")
    expect(page.get_by_role("region", name="Thumbs").locator("i.thumbs_down")).to_be_visible()

    by_keyboard(button(first, "Write an answer"))
    assert_accessible(page)
    first.get_by_label("Question").fill("Can you gift wrap?")
    page.keyboard.press("Tab")
    page.keyboard.type("=2.50, with a card.")
    by_keyboard(button(first, "Save"))
    expect(page.get_by_text("Saved in the FAQ")).to_be_focused()
    ask("Is gift wrapping available?")
    assert "=2.50, with a card." in str(running.model.requests[-1])

    page.set_viewport_size(PHONE)
    by_keyboard(button(other, "Attach to an entry"))
    other.get_by_role("radio", name="Can you gift wrap?").check()
    page.get_by_text("The figures as a table").click()
    assert_accessible(page)
    by_keyboard(button(other, "Attach"))
    entry = page.locator(".entry", has_text="Can you gift wrap?")
    expect(entry.get_by_role("listitem").last).to_have_text(f"{MARKUP} I am , is a ribbon extra")

    press(page, "Edit")
    entry.get_by_label("Answer").fill("=3.00 now.")
    press(page, "Save")
    expect(entry).to_contain_text("=3.00 now.")
    with page.expect_download() as download:
        press(page, "Export")
    assert '"Can you gift wrap?","\'=3.00 now."' in download.value.path().read_text("utf-8")
    for _confirmed in range(2):
        by_keyboard(button(entry, "Delete"))
    expect(entry).to_have_count(0)
