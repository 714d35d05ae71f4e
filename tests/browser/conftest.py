import os
import re

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.profiles import Profiles
from tests.support.chromium import launch

expect.set_options(timeout=90_000)  # only keeps a broken test from hanging

# Chromium logs every 4xx reply, although these are the app's proper answers to bad input.
PROPER_REFUSAL = re.compile(r"Failed to load resource: .* status of (413|422|429)")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error as error:
            advice = "No browser: install Chromium, or run `.venv/bin/playwright install chromium`."
            if os.environ.get("CI"):
                pytest.fail(f"{advice}\n{error}")
            pytest.skip(advice)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def profiles(browser, shared_server):
    return Profiles(browser, shared_server.url)


@pytest.fixture
def new_page(browser, profiles, server):
    """Any console or CSP error that a page logs fails the test, unless it is `expected`.

    A test that changes its context for good, as a fake clock does, asks for a `new_profile`.
    """
    contexts, complaints = [], []

    def make(url=server.url, expected=None, new_profile=False, **options):
        def on_console(message):
            allowed = PROPER_REFUSAL.search(message.text) or (
                expected and re.search(expected, message.text)
            )
            if message.type in ("error", "warning") and not allowed:
                complaints.append(message.text)

        if new_profile or url != server.url:
            contexts.append(browser.new_context(base_url=url, **options))
            page = contexts[-1].new_page()
        else:
            page = profiles.lend(**options).new_page()
        page.on("console", on_console)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        return page

    yield make
    for context in contexts:
        context.close()
    profiles.take_back()
    assert complaints == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
