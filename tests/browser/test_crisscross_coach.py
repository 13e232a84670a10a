import pytest
from playwright.sync_api import expect

from tests.browser.casino import (
    TWO_WINNERS,
    bet,
    button,
    expect_chips,
    expect_prompt,
    from_menu,
    set_coach,
    sit_down,
)
from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.long


def test_the_hint_and_a_warning_before_a_mistake(room, visit):
    page = sit_down(visit, phone=True)
    set_coach(page, "Warn before")
    room.rig("2h 9s Kd 4c Qh Ac Ad")
    button(page, "Deal").tap()
    button(page, "Hint").tap()
    hint = page.locator(".cc-hint")
    expect(hint.locator("[data-action=fold]")).to_contain_text("−$10.00")
    expect(hint.locator(".best")).to_have_attribute("data-action", "3x")
    assert_accessible(page)
    assert_fits(page)

    warning = page.get_by_role("dialog", name="Are you sure?")
    button(page, "Fold").tap()
    expect(warning).to_contain_text("Folding costs $")
    expect(warning.get_by_role("list", name="Outs")).to_contain_text("2 outs")
    assert_accessible(page)
    button(page, "Close").tap()
    expect_prompt(page, "Make the Across bet")

    bet(page, "1x")
    button(page, "Bet 3x").tap()
    expect_chips(page, across=15)
    expect(hint).to_have_count(0)
    bet(page, "1x")
    button(page, "Bet 1x anyway").tap()
    bet(page, "3x")
    expect(page.locator(".cc-net")).to_have_text(["+$5", "+$5", "+$15", "+$5", "+$15"])


def test_escape_closes_a_hint_and_leaves_the_bet_on_its_spot(visit):
    page = sit_down(visit)
    button(page, "Deal").click()
    button(page, "2x").click()
    button(page, "Hint").click()
    expect(page.locator(".cc-hint")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".cc-hint, .advised")).to_have_count(0)
    expect_chips(page, across=10)
    page.keyboard.press("h")
    expect(page.locator(".cc-hint")).to_be_visible()


def test_a_grade_after_the_round_and_in_its_history(room, visit):
    page = sit_down(visit)
    set_coach(page, "Grade after")
    room.rig(TWO_WINNERS)
    button(page, "Deal").click()
    bet(page, "1x", "1x", "1x")
    grade = page.locator(".cc-remark")
    expect(grade).to_contain_text("1 mistake cost $")
    verdict = grade.inner_text()

    from_menu(page, "History")
    page.get_by_role("link", name="Round 1").click()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    expect_prompt(page, "You win $25")
    expect(grade).to_have_text(verdict, use_inner_text=True)
    assert_accessible(page)
    button(page, "See why").click()
    worst = page.get_by_role("dialog").locator("section").first
    expect(worst).to_contain_text("Middle bet: you chose 1x")
    expect(worst.locator(".best")).to_have_attribute("data-action", "3x")
    expect(worst.get_by_role("link")).to_have_attribute(
        "href", "/crisscross/lab?hole=JcKh&across=Jh9s&down=Kd4c&bets=1%2C1&ante=5"
    )
