"""The banner that calls a player back."""

from playwright.sync_api import expect

from tests.browser.casino import button, expect_prompt, from_menu, join
from tests.browser.test_other_pages import banner


def test_the_banner_over_a_dialog(visit, visitor, inspect):
    ann = visitor("Ann").open("crisscross", settings={"clock": 900})
    page = join(visit, f"/t/{ann.id}", "Bo")
    button(page, "Deal").click()
    expect_prompt(page, "Dealing in")
    ann.do("ready", decision=ann.sync()["you"]["decision"], wagers={"ante": 5})
    from_menu(page, "History")
    expect(banner(page)).to_be_visible()
    inspect(page, "banner")
