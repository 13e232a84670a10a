"""Criss Cross with other people, tables and devices, and with fingers that tap twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.casino import (
    CALM,
    TWO_WINNERS,
    bet,
    button,
    expect_bankroll,
    expect_chips,
    expect_prompt,
    set_coach,
    sit_down,
    spot,
)
from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.long

# 7c 2d make nothing, and nor does the cross.
NOTHING = "Qh Js Kd 4c 9h 7c 2d"


def page_of(person, visit, path, **options):
    page = visit("/healthz", **CALM | options)
    page.context.add_cookies([{"name": "gridpoker", "value": person.secret, "url": person.url}])
    page.goto(path)
    return page


def ready(table, **wagers):
    table.sync()
    table.do("ready", decision=table.decision, wagers={"ante": 5} | wagers)


def test_every_page_shows_one_bankroll_in_mid_round(visit, visitor):
    ann = visitor("Ann")
    first, second = ann.open("crisscross"), ann.open("crisscross")
    ready(first)
    first.act(type="fold")
    ready(first, ante=500)
    first.act(type="bet", times=1)

    page = page_of(ann, visit, f"/t/{first.id}")
    expect_bankroll(page, "$3,490")
    for path in ("/", "/crisscross/stats"):
        page.goto(path)
        expect(page.get_by_text("$3,490")).to_be_visible()
    page.goto(f"/t/{second.id}")
    expect_bankroll(page, "$3,490")
    expect_prompt(page, "$3,490 is held for another table")
    expect(page.get_by_text("Out of chips")).to_have_count(0)

    first.act(type="fold")
    expect_prompt(page, "Tap an ante")
    expect_bankroll(page, "$3,490")


def test_a_seat_moved_in_mid_round_is_paid_for_by_the_old_device(room, visit, visitor):
    ann = visitor("Ann")
    table = ann.open("crisscross")
    room.rig(TWO_WINNERS)
    ready(table, ante=100)
    old = page_of(ann, visit, f"/t/{table.id}")
    expect_bankroll(old, "$4,800")

    new = visit(table.do("seat_link")["url"], phone=True, **CALM)
    expect_prompt(old, "Your bankroll pays for this round")
    expect(new.locator(".cc-rail")).to_contain_text("Old device pays")
    expect_bankroll(new, "$5,000")
    bet(new, "1x", "1x", "1x")
    expect_prompt(new, "You win $500")
    expect(new.locator(".cc-settlement")).to_contain_text("goes to your other device")
    expect_bankroll(new, "$5,000")
    expect_prompt(old, "Ann wins $500")
    assert ann.get("/api/me")["balance"] == 5500


@pytest.mark.parametrize("options", [{}, {"pays": {"flush": 9}}], ids=["bankroll", "table chips"])
def test_deal_offers_what_is_left_after_a_big_loss(room, visit, visitor, options):
    ann = visitor("Ann")
    table = ann.open("crisscross", options=options)
    room.rig(NOTHING)
    ready(table, ante=500, bonus=100)
    page = page_of(ann, visit, f"/t/{table.id}")
    bet(page, "3x", "1x")
    button(page, "Fold").click()
    expect_bankroll(page, "$1,900")
    expect_chips(page, across_ante=360, down_ante=360, bonus=100)
    button(page, "Deal").click()
    expect_prompt(page, "Make the Across bet")
    expect_bankroll(page, "$1,080")


def test_a_live_round_keeps_its_pay_table_when_the_host_changes_it(visit, visitor):
    ann = visitor("Ann")
    table = ann.open("crisscross", options={"pays": {"flush": 9}})
    ready(table)
    table.do("configure", options={"pays": {"flush": 6}})
    page = page_of(ann, visit, f"/t/{table.id}")

    def expect_flush_to_pay(odds):
        expect(page.get_by_role("banner")).to_contain_text(f"Flush pays {odds} to 1")
        expect(page.locator(".cc-printed")).to_contain_text(f"Flush{odds} to 1")
        for key in "p?":
            page.keyboard.press(key)
            expect(page.get_by_role("dialog")).to_contain_text(f"Flush{odds} to 1")
            page.keyboard.press("Escape")
            expect(page.get_by_role("dialog")).to_have_count(0)

    expect_flush_to_pay(9)
    table.act(type="fold")
    expect_flush_to_pay(6)


def test_a_quick_starts_hints_end_when_a_friend_is_dealt_in(visit, visitor):
    page = sit_down(visit)
    ready(visitor("Bo").join(page.url.rpartition("/")[2]))
    button(page, "Deal").click()
    expect(button(page, "Fold")).to_be_enabled()
    expect(button(page, "Hint")).to_be_disabled()


def test_the_coach_takes_hints_in_company_only_for_a_player_who_chose_it(room, visit, visitor):
    ann = visitor("Ann")
    table = ann.open("crisscross", settings={"hints": True})
    page = page_of(ann, visit, f"/t/{table.id}")
    set_coach(page, "Warn before")
    bo = visitor("Bo").join(table.id)
    expect(page.locator(".cc-neighbour")).to_contain_text("Bo")

    def fold_aces():
        room.rig("2h 9s Kd 4c Qh Ac Ad")
        ready(bo)
        button(page, "Deal").click()
        bo.until(lambda seen: seen["round"] and seen["round"]["live"])
        bo.act(type="fold")
        button(page, "Fold").click()

    fold_aces()
    expect(page.locator(".cc-remark")).to_contain_text("1 mistake")
    assert bo.sync()["round"]["hints"] == {}

    set_coach(page, "Warn before (seen as hints)")
    fold_aces()
    button(page, "Fold anyway").click()
    expect_prompt(page, "You lose $10")
    page.goto(f"/t/{table.id}/rounds/2")
    expect(page.locator(".cc-notes")).to_have_text("Ann took 1 hint.")
    assert_accessible(page)


def test_a_neighbour_who_has_gone_is_counted_down(visit, visitor):
    page, bo = sit_down(visit, phone=True), visitor("Bo")
    table = bo.join(page.url.rpartition("/")[2])
    ready(table)
    button(page, "Deal").tap()
    bet(page, "1x")
    table.close()
    expect_prompt(page, "Waiting for Bo")
    expect(page.locator(".cc-neighbour").get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    assert_fits(page)


@pytest.mark.parametrize("room", [{"hurry_seconds": 0.1}], indirect=True)
def test_the_clocks_fold_is_shown_as_the_clocks_and_is_no_mistake(room, visit, visitor):
    ann, bo = visitor("Ann").open("crisscross"), visitor("Bo")
    table = bo.join(ann.id)
    room.rig("2h 9s 5d 4c 7h Qc Qd Ac Kd")
    ready(ann)
    ready(table)
    table.close()
    ann.until(lambda seen: seen["round"])
    ann.act(type="bet", times=1)
    ann.until(lambda seen: seen["round"]["view"]["stage"] == "down")

    page = page_of(bo, visit, f"/t/{ann.id}")
    expect_prompt(page, "The clock folded for you")
    ann.act(type="fold")
    expect(page.locator(".cc-settlement")).to_contain_text("The clock folded for you.")
    ready(ann)
    expect_prompt(page, "This round was dealt without you")

    page.goto(f"/t/{ann.id}/rounds/1")
    expect(page.locator(".cc-settlement")).to_contain_text("The clock folded for you.")
    stats = bo.get("/api/crisscross/statistics")
    assert (stats["actual"], stats["decisions"], stats["mistakes"]) == ([0, -10], 0, [])


def test_a_double_tap_deals_once_bets_once_and_leaves_the_result_up(room, visit, visitor):
    page = sit_down(visit, phone=True)
    watcher = visitor().watch(page.url.rpartition("/")[2])
    room.rig(TWO_WINNERS)
    button(page, "Deal").dblclick()
    for name in ("Across", "Down", "Middle"):
        expect_prompt(page, f"Make the {name} bet")
        button(page, "1x").tap()
        button(page, "Bet").dblclick()
    expect_prompt(page, "You win $25")
    assert (watcher.sync()["round"]["number"], watcher.view["players"][0]["bets"]) == (1, [1, 1, 1])
    expect(page.locator(".toast.error")).to_have_count(0)


def test_a_double_click_in_a_drill_leaves_the_verdict_up(visit):
    page = visit("/crisscross/drills", **CALM)
    button(page, "1x").dblclick()
    expect(page.locator(".cc-verdict")).to_be_visible()
    button(page, "Next").dblclick()
    expect(page.get_by_text("2 of 10")).to_be_visible()
    expect(page.locator(".cc-verdict")).to_have_count(0)


def test_the_antes_captions_stand_apart(visit):
    page = sit_down(visit)
    across, down = (
        spot(page, name).locator(".cc-caption").bounding_box()
        for name in ("across_ante", "down_ante")
    )
    assert down["x"] - (across["x"] + across["width"]) >= 14
