"""The room around every game's table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.casino import CALM, button, from_menu, join
from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.long

MARKUP = "<b>Bo</b> & co"


def test_a_host_gathers_a_table_and_runs_it(visit):
    host = visit(**CALM)
    button(host, "New table for Slot Machine").click()
    host.get_by_label("Your name").fill("Ann")
    host.get_by_label("With friends").check()
    host.get_by_label("Turn clock").select_option("900")
    assert_accessible(host)
    button(host, "Open table").click()
    expect(button(host, "Start")).to_be_disabled()

    guest = join(visit, host.get_by_label("Table link").input_value(), MARKUP, phone=True)
    expect(guest.get_by_text("Waiting for Ann to start")).to_be_visible()
    assert_accessible(guest)
    assert_fits(guest)
    button(host, "Start").click()
    expect(guest.get_by_role("timer")).to_have_text(re.compile(r"1[45]:\d\d"))

    button(guest, "Chat").tap()
    guest.get_by_label("Message", exact=True).fill(MARKUP)
    button(guest, "Send").tap()
    expect(button(host, "Chat")).to_have_text("1")
    button(host, "Chat").click()
    expect(host.get_by_role("log", name="Messages")).to_have_text("New" + MARKUP * 2)
    button(guest, "Close chat").tap()

    from_menu(host, "Pause")
    expect(guest.get_by_role("heading", name="Paused")).to_be_visible()
    expect(button(guest, "Resume")).to_have_count(0)
    assert_accessible(host)
    button(host, "Resume").click()
    from_menu(guest, "Sit out")
    button(guest, "I’m back").tap()

    from_menu(host, "Players and options")
    button(host, f"Remove {MARKUP}").click()
    button(host, "Remove").click()
    button(host, "Close").first.click()
    expect(guest.get_by_text("The host removed you from this table")).to_be_visible()

    from_menu(host, "Ledger")
    expect(host.get_by_role("dialog").get_by_role("rowheader")).to_contain_text(["Ann", MARKUP])
    assert_accessible(host)
    with host.expect_download() as download:
        host.get_by_role("link", name="Download CSV").click()
    assert '"Ann",200,' in download.value.path().read_text(encoding="utf-8-sig")


def test_a_spectator_may_sit_down_later_and_leave(visit, visitor):
    table = visitor("Ann").open("crisscross")
    page = visit(f"/t/{table.id}", **CALM)
    expect(page.get_by_role("dialog")).to_contain_text("Ann is here")
    button(page, "Just watch").click()
    table.do("ready", decision=table.decision, wagers={"ante": 25})
    expect(page.locator(".cc-prompt")).to_have_text("Waiting for Ann")
    expect(page.locator("playing-card[data-card]")).to_have_count(0)
    expect(button(page, "Deal")).to_have_count(0)

    button(page, "Sit down").click()
    button(page, "Take a seat").click()
    expect(page.get_by_text("You play from the next deal")).to_be_visible()
    from_menu(page, "Leave table")
    expect(page).to_have_title("gridpoker")
    assert [seat["name"] for seat in table.sync()["seats"]] == ["Ann"]


def test_a_take_back_needs_the_other_players_consent(visit, visitor):
    ann = visitor("Ann").open("crosscards", settings={"take_backs": True})
    page = join(visit, f"/t/{ann.id}", "Bo")
    ann.do("start")
    # The first player is chosen at random, so deal until it is Ann.
    while not ann.decision:
        ann.do("start")
    ann.act(type="pass")
    question = page.get_by_role("dialog", name="Allow a take-back?")

    ann.do("take_back")
    expect(question).to_contain_text("Ann asks")
    page.keyboard.press("Enter")
    button(page, "Refuse").click()
    assert ann.until(lambda table: not table["take_back"])["you"]["decision"] is None

    ann.do("take_back")
    button(page, "Allow").click()
    assert ann.until(lambda table: not table["take_back"])["you"]["decision"] is not None
    expect(question).to_have_count(0)
