import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# The browser logs these itself, when a test restarts the server or asks for a refusal.
EXPECTED = ("WebSocket connection to", "Failed to load resource: net::", "with a status of 4")

expect.set_options(timeout=60_000)


def launch(chromium):
    """A Chrome or Chromium on PATH, in its usual place, or fetched by Playwright."""
    if path := next(filter(None, map(shutil.which, BROWSERS)), None):
        return chromium.launch(executable_path=path, args=QUIET)
    for channel in ("chrome", None):
        with suppress(Error):
            return chromium.launch(channel=channel, args=QUIET)
    with suppress(Error, subprocess.SubprocessError):
        fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(fetch, capture_output=True, check=True, timeout=300)
        return chromium.launch(args=QUIET)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up("Browser tests need Chrome or Chromium on PATH, and none could be fetched.")


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


@pytest.fixture
def visit(browser, room):
    """Open a page in a new browser. Any error in its console fails the test."""
    contexts, errors = [], []

    def note(message):
        missing = "404" in message.text and "/static/" in message.location["url"]
        if message.type == "error" and (missing or not any(e in message.text for e in EXPECTED)):
            errors.append(f"{message.text} ({message.location['url']})")

    def open_page(path="/", phone=False, **options):
        device = PHONE if phone else LAPTOP
        context = browser.new_context(base_url=room.url, **{**device, **options})
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
