"""What lies over or beside a table: the lobby, a pause, the hand-over, chat and the walk-through."""

import pytest
from playwright.sync_api import expect

from tests.browser.casino import button
from tests.screens.crowd import HOUSE_RULES, NAMES, at_table, gather, room

__all__ = ["room"]

COMPUTER = {"kind": "computer", "level": 0}
# Four rows of players.
LEAST_LIST = 176


def test_the_lobby(visit, visitor, inspect):
    people, (host, *_) = gather(visitor, "slot", 2, options=HOUSE_RULES)
    page = at_table(people[0], visit, host)
    expect(page.locator(".qr")).to_be_visible()
    inspect(page, "room-lobby-two")

    for name in NAMES[2:8]:
        visitor(name).join(host.id)
    for level in (0, 2):
        host.do("add_computer", level=level)
    expect(page.locator(".roster li")).to_have_count(10)

    def room_for_the_list(size):
        height = page.locator(".lobby-players .scrolls").bounding_box()["height"]
        return [f"the list of players is {height} px high"] if height < LEAST_LIST else []

    inspect(page, "room-lobby-ten", room_for_the_list)
    guest = at_table(people[1], visit, host)
    expect(guest.locator(".qr")).to_be_visible()
    inspect(guest, "room-lobby-guest")


def test_the_hand_over_and_a_pause(visit, visitor, inspect):
    ann = visitor(NAMES[0])
    seats = [{"kind": "me"}, {"kind": "me", "name": NAMES[2]}]
    table = ann.open("crosscards", seats=seats, start=True)
    page = at_table(ann, visit, table)
    expect(button(page, "Show my cards")).to_be_focused()
    inspect(page, "room-hand-over")
    table.do("pause", paused=True)
    expect(button(page, "Resume")).to_be_focused()
    inspect(page, "room-paused")


def test_chat(visit, visitor, inspect):
    people, tables = gather(visitor, "crisscross", 4)
    page = at_table(people[0], visit, tables[0])
    for table in tables:
        table.do("chat", text="Good luck, everyone")
        table.do("chat", text="W" * 40 + " and a line that is long enough to wrap on any screen")
    expect(page.locator(".unread")).to_have_text("6")
    button(page, "Chat").click()
    inspect(page, "room-chat", within=".chat")


@pytest.mark.parametrize("game", ["crisscross", "crosscards", "slot"])
def test_the_walk_through_leaves_the_table_in_sight(visit, visitor, inspect, game):
    ann = visitor("Ann")
    plan = {"seats": [{"kind": "me"}, COMPUTER], "start": True} if game != "crisscross" else {}
    table = ann.open(game, **plan)
    table.until(lambda now: now["you"]["decision"])
    page = at_table(ann, visit, table, "?tour")
    tour, offer = page.get_by_role("region", name="Walk-through"), button(page, "How to play")
    expect(tour).to_be_visible()

    def beside_the_table(size):
        if size.kind != "laptop":
            return [] if offer.is_visible() and not tour.is_visible() else ["it is not offered"]
        stage = page.locator(".stage").bounding_box()
        return ["it covers the table"] if tour.bounding_box()["x"] < stage["width"] else []

    inspect(page, f"room-first-visit-{game}", beside_the_table)

    page.set_viewport_size({"width": 390, "height": 664})
    offer.click()
    for step in range(1, page.locator("dialog .tour-dots i").count() + 1):
        steps = page.locator("dialog .tour")
        expect(steps).to_contain_text("Example")
        inspect(page, f"room-tour-{game}-{step}")
        steps.locator(".primary").click()
    expect(offer.or_(page.locator(".tour"))).to_have_count(0)
