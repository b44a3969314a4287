import re

import pytest
from playwright.sync_api import expect

from adapters.store.sign_ins import new_code
from tests.e2e.browser import press, send
from tests.e2e.deployment import API_KEY
from tests.fakes.model_server import Reply
from tests.mail_servers import MailServers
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


def test_a_mail_is_approved_whole_on_the_page_or_at_the_terminal_by_its_owner_alone(
    page, sordino, model
):
    text = "\n".join(["<b>Dear Bob</b>,", *(f"Line {n} " + "word " * n for n in range(30)), "Bye"])
    mail = Reply(calls=[("send_mail", {"to": "[EMAIL_1]", "subject": "Keys", "text": text})])
    model.respond = lambda body: mail if body["messages"][-1]["role"] == "user" else Reply("Sent.")
    request = "send_mail to bob@post.example"
    with MailServers() as servers:
        sordino.configure(mailboxes=[servers.entry("operator"), servers.entry("ann")])
        (up,) = sordino.start("up")
        page.goto(re.search(r"Chat: (\S+)", up.output)[1])
        expect(page.get_by_text("Connected")).to_be_visible()
        anns = sordino.run("ask", "--user", "ann", request)
        send(page, request)

        card = page.get_by_label("Approval")
        expect(card).to_contain_text("To: bob@post.example\nSubject: Keys\n\n<b>Dear Bob</b>,")
        hidden = "(e) => [e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth]"
        assert card.locator("pre").evaluate(hidden) == [0, 0]
        expect(card.get_by_role("button")).to_have_text(["Approve", "Deny"])
        press(page, "Approve")
        expect(card).to_contain_text("Approved, and the call succeeded")

        own = sordino.run("ask", "--session", "terminal", request)
        own_id = re.search(r"sordino approvals approve (\w+)", own.stderr)[1]
        anns_id = re.search(r"POST /v1/approvals/(\w+)", anns.stderr)[1]
        listed = sordino.run("approvals").stdout
        assert own_id in listed and "Line 29" in listed and "ann@" not in listed
        assert sordino.run("approvals", "approve", anns_id).returncode != 0
        assert sordino.run("approvals", "approve", own_id).returncode == 0
        assert sordino.http.post(f"/v1/approvals/{anns_id}", json={"decision": "deny"}).is_success
        eventually(lambda: len(servers.sent) == 2)
        assert [sent["From"] for _, sent in servers.sent] == ["operator@example.com"] * 2


def test_the_page_has_its_own_title_and_signs_out_in_every_tab(page, running, database):
    page.goto(f"{running.url}/#token={new_code(database)}")
    expect(page.get_by_text("Connected")).to_be_visible()
    expect(page.get_by_role("heading", name="Sordino", exact=True)).to_be_visible()
    (other := page.context.new_page()).goto(running.url)
    expect(other.get_by_text("Connected")).to_be_visible()

    press(page, "Sign out")

    for tab in (page, other):
        expect(tab.get_by_placeholder("API key")).to_be_visible()
