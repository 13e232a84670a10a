"""The wake lock, installing to a home screen, and browsers that are too old."""

from playwright.sync_api import expect

from tests.browser.casino import button, sit_down

FAKE_WAKE_LOCK = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


def test_the_screen_stays_on_during_a_round(visit):
    page = sit_down(visit)
    page.evaluate(FAKE_WAKE_LOCK + "null")
    for step, locks in [("Deal", 1), ("Fold", 0), ("Deal", 1)]:
        page.get_by_role("button", name=step).click()
        page.wait_for_function(f"() => locks === {locks}")
    page.get_by_role("link", name="front page").click()
    page.wait_for_function("() => locks === 0")


def test_the_browser_finds_no_fault_in_the_manifest(visit):
    page = visit()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["name"]) == ([], "gridpoker")


def test_an_old_browser_is_told_so_and_may_go_on(visit):
    page = visit()
    warning = page.get_by_role("heading", name="This browser is too old")
    expect(button(page, "Play CrossCards")).to_be_visible()
    expect(warning).to_be_hidden()
    page.add_init_script("delete Array.prototype.toSorted")
    page.reload()
    expect(warning).to_be_visible()
    button(page, "Try it anyway").click()
    expect(warning).to_be_hidden()
