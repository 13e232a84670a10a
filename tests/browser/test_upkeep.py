"""Upgrades, the screen's lock, installing, and browsers that are too old."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from gridpoker.server.client import WEB, Client
from tests.browser.casino import bet, button, expect_prompt, sit_down

FAKE_WAKE_LOCK = """
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


@pytest.fixture
def upgrade(room, monkeypatch, tmp_path):
    """Restart the room with a new client, which marks the page."""
    web = shutil.copytree(WEB, tmp_path / "web")
    with (web / "app.js").open("a") as app:
        app.write('document.body.dataset.upgraded = "yes";')
    monkeypatch.setattr("gridpoker.server.app.Client", partial(Client, web))
    return room.restart


def upgraded(page):
    return expect(page.locator("[data-upgraded]"))


def test_a_table_takes_up_an_upgrade_once_the_round_is_over(visit, upgrade):
    page = sit_down(visit)
    button(page, "Deal").click()
    expect_prompt(page, "Make the Across bet")
    with page.expect_response(lambda answer: answer.status == 410):
        upgrade()
    bet(page, "1x", "1x")
    expect_prompt(page, "Make the Middle bet")
    upgraded(page).to_have_count(0)
    bet(page, "1x")
    upgraded(page).to_have_count(1)
    expect(page.get_by_role("button", name="Deal")).to_be_enabled()


def test_another_page_takes_it_up_at_its_next_step(visit, upgrade):
    study, home = visit("/crisscross/drills"), visit()
    expect(button(study, "Fold")).to_be_visible()
    expect(button(home, "Play CrossCards")).to_be_visible()
    upgrade()
    study.get_by_role("link", name="Lab").click()
    upgraded(study).to_have_count(1)
    assert "/crisscross/lab" in study.url
    # Its dialog is a module that the page has not loaded yet.
    home.get_by_role("button", name="New table").first.click()
    upgraded(home).to_have_count(1)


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
