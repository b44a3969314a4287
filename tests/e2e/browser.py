"""Chromium, and a user's acts in the chat."""

from contextlib import contextmanager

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
