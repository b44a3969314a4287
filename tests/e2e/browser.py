"""Chromium, and a user's acts in the chat."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import require

expect.set_options(timeout=60_000)


@contextmanager
def chromium(*arguments):
    """No longer than a module: while it is open, no asynchronous test can run."""
    program = require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=arguments)
        yield browser
        browser.close()


def send(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def check_accessibility(page, selector="html"):
    """Runs axe over a part of the page, in light and in dark."""
    modules = os.environ.get("SORDINO_TESTS_NODE_MODULES") or pytest.skip("no Node.js packages")
    page.evaluate(Path(modules, "axe-core/axe.min.js").read_text(encoding="utf-8"))
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("(part) => axe.run(part, { preload: false })", selector)["violations"]
        assert [(one["id"], node["html"]) for one in found for node in one["nodes"]] == []
