import re

from playwright.sync_api import expect

from tests.browser.casino import (
    BONUS_ONLY,
    TWO_WINNERS,
    bet,
    button,
    cards_in,
    expect_bankroll,
    expect_chips,
    expect_prompt,
    from_menu,
    join,
    sit_down,
    spot,
)
from tests.browser.checks import assert_accessible, assert_fits


def hold(page, target):
    """A finger held down until the spot is empty, and then lifted."""
    box = target.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 3}
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(target).to_have_accessible_name(re.compile("empty"))
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_round_with_the_mouse_and_a_quick_replay(room, visit):
    page = sit_down(visit, reduced_motion="no-preference")
    button(page, "$25 chip").click()
    spot(page, "down_ante").click()
    spot(page, "bonus").click()
    expect_chips(page, across_ante=30, down_ante=30, bonus=25)
    room.rig(TWO_WINNERS)
    button(page, "Deal").click()
    expect_prompt(page, "Make the Across bet")
    expect(page).to_have_title(re.compile("Your turn"))
    assert cards_in(page.locator(".cc-hole")) == "Jc Kh"
    assert cards_in(page.locator(".cc-centre")) == "? ? ? ? ?"

    for closed in ("down", "middle", "bonus", "across_ante"):
        spot(page, closed).click(force=True)
    spot(page, "across").click(click_count=4)
    expect_chips(page, across_ante=30, bonus=25, across=90, down=0, middle=0)
    button(page, "Bet").click()
    bet(page, "2x")
    button(page, "3x").click()
    button(page, "Bet").dblclick()

    expect_prompt(page, "You win $275")
    expect_bankroll(page, "$5,275")
    expect(page.locator(".cc-net")).to_have_text(["+$30", "+$30", "+$90", "+$60", "+$90", "−$25"])
    for wager, cards in [
        ("across", "Jc Jh Kh Qh 9s"),
        ("down_ante", "Kh Kd Qh Jc 4c"),
        ("bonus", "Kd Qh Jh 9s 4c"),
    ]:
        assert cards_in(page.locator(f"[data-wager={wager}]")) == cards
    assert_accessible(page)
    assert_fits(page)

    button(page, "Deal").click()
    expect_prompt(page, "Make the Across bet")
    expect_chips(page, across_ante=30, down_ante=30, bonus=25, across=0)
    expect_bankroll(page, "$5,190")


def test_touch_long_press_slow_roll_and_a_fold_with_a_live_bonus(room, visit):
    page = sit_down(visit, phone=True)
    from_menu(page, "Preferences")
    page.get_by_label("$10", exact=True).tap()
    page.get_by_label("Player Slow Roll").tap()
    assert_accessible(page)
    button(page, "Done").tap()

    hold(page, spot(page, "across_ante"))
    expect_chips(page, across_ante=0, down_ante=0)
    expect(button(page, "Deal")).to_be_disabled()
    for name in ("across_ante", "down_ante", "bonus"):
        spot(page, name).tap()
    expect_chips(page, across_ante=20, down_ante=20, bonus=10)
    room.rig(BONUS_ONLY)
    button(page, "Deal").tap()

    hole = page.locator(".cc-hole")
    expect_prompt(page, "Tap each card")
    assert cards_in(hole) == "? ?"
    hole.get_by_role("button").last.tap()
    expect_prompt(page, "Turn your other card")
    assert cards_in(hole) == "? 2d"
    for name in ("Hint", "Fold", "1x", "Bet"):
        expect(button(page, name)).to_be_disabled()
    hole.get_by_role("button").first.tap()
    expect(button(page, "Fold")).to_be_enabled()

    spot(page, "across").tap()
    expect_chips(page, across=20)
    hold(page, spot(page, "across"))
    spot(page, "across").tap()
    button(page, "Bet").tap()
    button(page, "Fold").tap()

    # Two antes and a bet of $20 are lost, and three of a kind pays the $10 bonus 4 to 1.
    expect_prompt(page, "You lose $20")
    expect(page.locator(".cc-net")).to_have_text(["−$20", "−$20", "−$20", "+$40"])
    expect_bankroll(page, "$4,980")
    assert cards_in(page.locator(".cc-centre")) == "Qh Qs Qd 4c 9h"
    expect(page.locator("[data-wager=bonus]")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    assert_fits(page)


def test_a_tapped_wager_keeps_its_cards_lit_on_a_short_phone(room, visit):
    page = sit_down(visit, phone=True, viewport={"width": 375, "height": 553})
    room.rig(TWO_WINNERS)
    button(page, "Deal").tap()
    bet(page, "1x", "1x", "1x")
    lit = page.locator(".cc-centre playing-card[win]")
    expect(lit).to_have_count(5)
    page.locator("[data-wager=down]").tap()
    assert lit.evaluate_all("cards => cards.map(card => card.dataset.card)") == ["Kd", "4c", "Qh"]


def test_the_keyboard_alone_up_to_the_limits_and_the_maximum_payout(room, visit):
    page = visit(reduced_motion="reduce")
    expect(button(page, "Play Criss Cross Poker")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    button(page, "$100 chip").press("Enter")
    page.keyboard.type("aaaaaabb")
    expect_chips(page, across_ante=500, down_ante=500, bonus=100)
    expect(page.locator(".toast")).to_contain_text("limit")
    spot(page, "bonus").press("Backspace")
    expect_chips(page, across_ante=500, bonus=0)

    page.keyboard.press("p")
    expect(page.get_by_role("dialog", name="Pay table")).to_contain_text(
        "Royal flush500 to 1250 to 1"
    )
    page.keyboard.press("Escape")
    room.rig("Qs Ts 2h 7d Js As Ks")
    button(page, "Deal").press("Enter")
    for name in ("Across", "Down", "Middle"):
        expect_prompt(page, f"Make the {name} bet")
        expect(button(page, "Fold")).to_be_enabled()
        page.keyboard.press("3")
        page.keyboard.press("Enter")

    # The bankroll has only 2x left for the Middle. The royal flush pays $1,250,500, so
    # the winnings stop at $50,000, and the Down ante and bet are still lost.
    expect_prompt(page, "You win $48,000")
    expect(page.locator(".cc-settlement")).to_contain_text("holds back $1,200,500")
    spoken = page.locator("#announcements")
    expect(spoken).to_contain_text("The middle turns: jack of spades.")
    expect(spoken).to_contain_text("You win $48,000. Across ante, royal flush: +$500.")


def test_taps_stop_at_what_the_bankroll_covers_and_an_empty_one_is_refilled(room, visit):
    page = sit_down(visit)
    button(page, "$100 chip").click()
    page.keyboard.type("aaaaa")
    room.rig(BONUS_ONLY.replace("Qs Qd", "Js Kd"))
    button(page, "Deal").click()
    bet(page, "3x", "3x")
    expect_prompt(page, "Make the Middle bet")
    expect(button(page, "2x")).to_be_enabled()
    expect(button(page, "3x")).to_be_disabled()
    spot(page, "middle").click(click_count=3)
    expect_chips(page, middle=1000)
    button(page, "Bet").click()
    expect_bankroll(page, "$0")

    button(page, "Deal").click()
    expect(page.locator(".toast.error")).to_be_visible()
    button(page, "Refill bankroll").click()
    expect_bankroll(page, "$5,000")


def test_two_players_share_the_cross_and_not_their_cards(room, visit):
    host = sit_down(visit)
    button(host, "Invite").click()
    host.get_by_label("Your name").fill("Ann")
    host.keyboard.press("Enter")
    link = host.get_by_label("Table link").input_value()
    assert_accessible(host)
    host.keyboard.press("Escape")
    guest = join(visit, link, "Bo", phone=True)

    room.rig(f"{TWO_WINNERS} 7c 2d")
    button(host, "Deal").click()
    expect_prompt(guest, "Press Deal to play")
    expect(guest.locator(".cc-neighbour")).to_contain_text(re.compile("Ann.*Ready"))
    button(guest, "Deal").tap()
    bet(host, "1x")
    expect_prompt(host, "Waiting for Bo")
    assert cards_in(host.locator(".cc-centre")) == "? ? ? ? ?"
    assert cards_in(host.locator(".cc-neighbour")) == "? ?"
    expect_prompt(guest, "Make the Across bet")
    assert cards_in(guest.locator(".cc-hole")) == "7c 2d"
    assert_accessible(guest)

    button(guest, "Fold").tap()
    bet(host, "1x", "1x")
    expect_prompt(host, "You win $25")
    expect_prompt(guest, "You lose $10")
    assert cards_in(guest.locator(".cc-neighbour")) == "Jc Kh"
    guest.locator(".cc-neighbour").get_by_role("button").tap()
    expect(guest.get_by_role("dialog", name="Ann wins $25")).to_contain_text("pair of kings")
