"""An FAQ's offered questions as buttons in the widget, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import chromium, press, send
from tests.e2e.deployment import Deployment
from tests.fakes.shop import FakeShop
from tests.faq_shop import as_markdown
from tests.servers import eventually

ENTRIES = [
    ("How much is postage?", "Postage within Germany is 4.90, and free from 60."),
    ("Do you ship abroad?", "We ship to Austria and the Netherlands for 9.90."),
    ("Do you take cards?", "Yes, we take Visa and Mastercard."),
]


@pytest.mark.models
def test_a_guest_taps_an_offered_question_and_gets_its_answer(tmp_path, model):
    with FakeShop() as shop, Deployment(tmp_path, model) as sordino, chromium() as browser:
        (tmp_path / "faq").mkdir()
        (tmp_path / "faq/faq.md").write_text(as_markdown(ENTRIES))
        sordino.configure(folders={"documents": [{"path": "faq", "audience": "guests"}]})
        shop.sordino = sordino.url
        sordino.start("up", WIDGET_ORIGINS=shop.url, LLM_SIZE="small")
        eventually(lambda: "faq.md" in sordino.run("docs", "list").stdout)
        page = browser.new_page()
        page.goto(shop.url)
        press(page, "Chat with our AI assistant")

        send(page, "a question about shipping")
        offered = page.get_by_role("group", name="Suggested questions").get_by_role("button")
        for question, _ in ENTRIES[:2]:
            expect(offered.filter(has_text=question)).to_be_visible(timeout=30_000)
        expect(page.locator(".answer > ol")).to_be_hidden()
        press(page, "Do you ship abroad?")

        expect(page.locator("[data-status=done] .answer").last).to_have_text(ENTRIES[1][1])
        expect(page.get_by_role("list", name="Sources")).to_contain_text("faq.md")
