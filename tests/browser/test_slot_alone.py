"""Slot Machine against computers, with every animation on."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits


def test_one_tap_deals_a_game_that_plays_on_from_hand_to_hand(room, visit):
    room.rig("Kc 4d 9s 2h 7h Jc Qs 5c Kd  Kh 7d 7c 7s")
    page = visit(phone=True)
    page.get_by_role("button", name="Play Slot Machine").tap()
    expect(page.locator(".slot-near playing-card[wild]")).to_have_count(3)
    expect(page.locator(".slot-seat")).to_have_count(5)

    heard = page.locator("#announcements")
    offered = page.locator(".slot-actions .primary")
    over = heard.get_by_text(" wins ")
    while True:
        expect(offered.or_(over).first).to_be_attached()
        if over.count():
            break
        page.keyboard.press("c")
    expect(offered).to_be_visible()
    assert_fits(page)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("menuitem", name="Replay the last hand").tap()
    expect(page.get_by_role("region", name="Replay")).to_be_visible()


def test_the_walk_through_and_the_rules(visitor, visit):
    seats = [{"kind": "me"}, {"kind": "computer", "level": 0}]
    table = visitor("Ann").open("slot", options={"wild": "2"}, seats=seats, start=True)
    page = visit(f"/t/{table.id}?tour", reduced_motion="reduce")
    page.get_by_role("button", name="Just watch").click()
    for title in ("Four cards, three reels", "Play one line", "7s are wild"):
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        page.get_by_role("button", name="Next", exact=True).click()
    page.get_by_role("button", name="Got it").click()

    page.get_by_role("button", name="Help").click()
    expect(page.get_by_role("dialog")).to_contain_text("Slot Machine with 2s wild")
    assert_accessible(page)
