"""Every screen, in its fullest states, at every size. A new screen gets a test in this folder."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import launch, visit
from tests.screens.sizes import Inspector

__all__ = ["visit"]


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright.chromium)


@pytest.fixture
def inspect():
    return Inspector()


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    """What an inspector has found fails the test itself, and not its teardown."""
    result = yield
    if (inspector := pyfuncitem.funcargs.get("inspect")) and inspector.found:
        pytest.fail("\n".join(inspector.found), pytrace=False)
    return result
