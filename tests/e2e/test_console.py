import re

import pytest
from playwright.sync_api import expect

from adapters.store.api_keys import ApiKeys
from adapters.store.handoffs import Handoffs
from adapters.store.runs import Runs
from adapters.store.sign_ins import new_code
from core.identity import Role, Scope
from tests.desk import ask
from tests.e2e.browser import press
from tests.e2e.deployment import API_KEY, N8N_TOKEN, bearer, refund_tool
from tests.fakes.model_server import Reply

MARKUP = "<img src=x onerror=alert(1)>"
ROUTES = (
    *("GET overview", "GET runs", "GET runs/1", "GET audit", "GET tools", "POST resources"),
    *("POST approvals/1", "POST handoffs/1/close", "POST runs/1/retry"),
)


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        page, crashes = context.new_page(), []
        page.on("pageerror", lambda error: crashes.append(error.message))
        page.on(
            "console", lambda said: "Security Policy" in said.text and crashes.append(said.text)
        )
        yield page
        assert crashes == []


@pytest.fixture
def link(running, database):
    return f"{running.url}/console#token={new_code(database)}"


@pytest.fixture
def console(page, link):
    page.goto(link)
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    return page


def visit(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def test_only_the_link_and_an_operators_key_that_may_approve_get_in(running, link, database):
    def statuses(token):
        calls = (route.replace(" ", " /console/api/").split() for route in ROUTES)
        return [running.http.request(*c, headers=bearer(token)).status_code for c in calls]

    def key(role, *scopes):
        return ApiKeys(database).create(f"console-{role}-{scopes[0]}", role, frozenset(scopes))

    code = link.partition("=")[2]
    session = running.http.post("/console/api/sign-in", json={"code": code}).json()["session"]
    for token, refusal in (
        ("wrong", 401),
        (N8N_TOKEN, 401),
        (code, 401),
        (session[:-4], 401),
        (key(Role.MEMBER, Scope.APPROVE), 403),
        (key(Role.OPERATOR, Scope.CHAT), 403),
    ):
        assert set(statuses(token)) == {refusal}
    for token in (session, key(Role.OPERATOR, Scope.APPROVE)):
        assert statuses(token) == [200, 200, 404, 200, 200, 400, 400, 404, 409]


@pytest.mark.parametrize("query", ["runs?limit=1001", "runs?status=lost", "audit?hours=-1"])
def test_a_bad_filter_is_refused_by_name(running, query):
    response = running.http.get(f"/console/api/{query}")

    assert response.status_code == 400
    assert response.json()["error"]["message"].startswith(re.split("[?=]", query)[1])


def test_a_key_signs_in_and_is_not_kept(page, running):
    page.goto(f"{running.url}/console/")
    page.get_by_placeholder("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("This key is wrong")

    page.keyboard.type(f"{API_KEY}\n")

    expect(page.locator(".figures")).to_contain_text("Workers1")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_link_opens_both_pages_once_and_signing_out_ends_it_in_every_tab(page, running):
    printed = re.search(r"Console: (\S+)", running.run("link").stdout)[1]
    page.goto(printed)
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    assert page.url == f"{running.url}/console"
    session = bearer(page.evaluate("localStorage['sordino.token']"))
    (tab := page.context.new_page()).goto(printed)
    expect(tab.get_by_role("heading", name="Overview")).to_be_visible()
    (chat := page.context.new_page()).goto(running.url)
    expect(chat.get_by_text("Connected")).to_be_visible()

    with page.expect_response("**/sign-out"):
        press(page, "Sign out")

    expect(tab.get_by_placeholder("API key")).to_be_visible()
    expect(chat.get_by_placeholder("API key")).to_be_visible()
    assert running.http.get("/console/api/overview", headers=session).status_code == 401
    page.goto(printed)
    expect(page.get_by_role("alert")).to_contain_text("This link has been used")


def test_approvals_arrive_are_decided_and_are_audited(console, running, user):
    refund = Reply(calls=[("refund", {"email": "[EMAIL_1]"})])
    running.model.script(refund, refund)
    asked = [running.chat(f"Refund {n}@console.example", user_id=f"{user}{n}").json() for n in "ab"]
    first, second = (console.get_by_label("Approval").filter(has_text=f"{n}@console") for n in "ab")

    first.get_by_role("button", name="Approve").press("Enter")
    second.get_by_role("button", name="Deny").click()

    expect(first).to_contain_text("Approved, and the call succeeded")
    assert [running.finished(run["run_id"])["status"] for run in asked] == ["done", "done"]
    assert [call.json for call in running.service.received] == [{"email": "a@console.example"}]

    visit(console, "Audit")
    console.get_by_label("Channel").fill("console")
    console.get_by_label("Outcome").select_option("denied")
    denial = re.compile(f"asked by api:{user}b.*refund.*denied.*EMAIL_1", re.S)
    expect(console.locator("tbody tr")).to_have_text([denial])
    console.reload()
    expect(console.get_by_label("Outcome")).to_have_value("denied")
    expect(console.locator("tbody tr")).to_have_text([denial])


def test_a_card_shows_exact_values_and_a_failure_and_leaves_with_its_person(
    page, sordino, model, service, user
):
    order, console = 912345678901234567, page
    parameters = {"type": "object", "properties": {"order_id": {"type": "integer"}}}
    sordino.configure(tools=[refund_tool(service) | {"parameters": parameters}])
    (up,) = sordino.start("up")
    console.goto(re.search(r"Console: (\S+)", up.output)[1])
    service.respond = lambda _: (500, {})
    model.script(Reply(calls=[("refund", {"order_id": order})]))
    sordino.chat(f"Refund order {order}", user_id=user)
    card = console.get_by_label("Approval")
    expect(card).to_contain_text(str(order))

    console.route("**/approvals/*", lambda route: route.abort())
    with console.expect_event("requestfailed"):
        card.get_by_role("button", name="Approve").click()
    console.unroute_all()
    expect(card.get_by_role("status")).to_contain_text("Open until")
    card.get_by_role("button", name="Approve").click()
    expect(card.get_by_role("status")).to_have_text("Approved, but the call failed")
    card.get_by_role("button", name="See the run").click()
    steps = [f"Asks for approval of refund.*{order}", "is approved", f"Calls refund.*{order}"]
    expect(console.locator(".act").filter(has_not_text="Answers")).to_have_text(
        [re.compile(step, re.S) for step in (*steps, "refund returns error")]
    )

    sordino.say("/forget confirm", user_id=user)

    expect(card).to_have_count(0)
    expect(console.get_by_role("dialog")).not_to_contain_text(str(order))


def test_a_trace_shows_masked_text_as_text_and_no_real_value(console, running, user):
    running.service.respond = lambda _: (200, {"courier": "dov@example.com"})
    call = Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})])
    running.model.script(call, Reply("[EMAIL_2] has it."))
    run = running.chat(f"{MARKUP} Where is the parcel of ana@example.com?", user_id=user).json()
    assert run["response"] == "dov@example.com has it."

    visit(console, "Runs")
    (opener := row(console, user).get_by_role("button")).press("Enter")

    trace = console.get_by_role("dialog")
    for shown in (f"{MARKUP} Where is the parcel of [EMAIL_1]?", "[EMAIL_2] has it.", "Request 2"):
        expect(trace).to_contain_text(shown)
    assert {"model", "masking", "tools"} <= set(trace.locator(".stages dt").all_inner_texts())
    assert trace.locator("img").count() == 0
    for path in ("runs", f"runs/{run['run_id']}", f"audit?who=api:{user}"):
        assert not re.search("(ana|dov)@", running.http.get(f"/console/api/{path}").text)
    console.keyboard.press("Escape")
    expect(opener).to_be_focused()


def test_a_failed_run_is_tried_again(console, running, user):
    running.model.respond, answering = lambda _: Reply(status=503), running.model.respond
    run = running.chat("hello", user_id=user).json()
    running.model.respond = answering

    visit(console, "Runs")
    console.get_by_label("Status").select_option("failed")
    row(console, user).click()
    press(console, "Try again")

    expect(console.get_by_role("dialog")).to_contain_text("echo: hello")
    assert running.finished(run["run_id"])["status"] == "done"


def test_a_refused_retry_says_why(console, running, user):
    running.model.respond = lambda _: Reply("")
    running.chat("hello", user_id=user)
    running.say("/clear", user_id=user)

    visit(console, "Runs")
    row(console, user).filter(has_text="failed").click()
    press(console, "Try again")

    expect(console.get_by_role("dialog").get_by_role("alert")).to_contain_text("cleared since")


def test_a_refresh_keeps_focus_and_scroll_and_an_outage_is_told(console, running, user):
    for number in range(8):
        running.say("/help", user_id=f"{user}-{number}")
    console.set_viewport_size({"width": 360, "height": 400})
    visit(console, "Runs")
    (held := row(console, f"{user}-1").get_by_role("button")).focus()
    place = held.bounding_box()["y"]
    assert console.evaluate("scrollY > 0 && document.documentElement.scrollWidth <= innerWidth")

    console.route("**/console/api/**", lambda route: route.abort())
    expect(console.locator("#outage")).to_contain_text("The gateway does not answer")
    running.say("/help", user_id=f"{user}-new")
    console.unroute_all()

    expect(row(console, f"{user}-new")).to_be_attached()
    expect(console.locator("#outage")).to_be_empty()
    expect(held).to_be_focused()
    assert held.bounding_box()["y"] == pytest.approx(place, abs=2)


def test_tools_and_resources_come_from_a_worker_and_leave_no_run(console, running, database):
    before = {run.run_id for run in Runs(database).recent()}

    visit(console, "Tools")
    expect(row(console, "Refund a customer.")).to_contain_text(
        re.compile("critical.*local.*member")
    )
    console.get_by_label("Search").fill("my_points")
    expect(console.locator("tbody tr")).to_have_count(1)

    visit(console, "Machine")
    expect(console.locator(".reading")).to_contain_text("resource")
    console.get_by_label("Filter in plain words").fill(f"what is on {running.model.port}")
    console.keyboard.press("Enter")
    expect(console.locator(".reading")).to_contain_text(f"port {running.model.port}")
    expect(row(console, "listening")).to_contain_text(str(running.model.port))

    assert {run.run_id for run in Runs(database).recent()} == before


def test_a_request_for_a_person_keeps_its_place_and_is_closed_and_reopened(console, database):
    filed = ask(database, guest="mara", contact="mara@example.com", note=MARKUP)
    console.get_by_role("link", name="1 visitor waiting").click()
    (listed := console.get_by_role("button", name="mara@example.com")).click()
    expect(console.locator(".about-visitor")).to_contain_text(MARKUP)
    place = listed.bounding_box()
    ask(database, guest="nils", contact="nils@example.com")
    expect(console.get_by_text("nils@example.com")).to_be_visible()

    press(console, "Mark as dealt with")
    expect(listed).to_contain_text("Closed")
    assert listed.bounding_box() == place
    assert Handoffs(database).one(filed).closed_at
    press(console, "Reopen")
    expect(listed).to_contain_text("Missed")
