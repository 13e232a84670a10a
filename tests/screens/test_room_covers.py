"""What lies over a table: the lobby, a pause, the hand-over, chat and the walk-through."""

import pytest
from playwright.sync_api import expect

from tests.browser.casino import button
from tests.screens.crowd import (
    HOUSE_RULES,
    NAMES,
    all_in_sight,
    arrow_if_more,
    at_table,
    gather,
    house,
)

__all__ = ["house"]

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
    expect(page.locator(".lobby")).to_contain_text("10 of 10 seats")

    def room_for_the_list(size):
        height = page.locator(".lobby .scrolls").bounding_box()["height"]
        if height < LEAST_LIST:
            yield f"the list of players is {height} px high"
        yield from arrow_if_more(page, ".lobby .scrolls")(size)

    inspect(page, "room-lobby-ten", room_for_the_list)
    guest = at_table(people[1], visit, host)
    expect(guest.locator(".qr")).to_be_visible()
    inspect(guest, "room-lobby-guest")


@pytest.mark.parametrize("room", [{"public_url": None}], indirect=True)
def test_the_lobby_of_a_room_that_phones_cannot_reach(visit, visitor, inspect):
    people, (host,) = gather(visitor, "crosscards", 1)
    for level in range(3):
        host.do("add_computer", level=level)
    page = at_table(people[0], visit, host)
    expect(page.locator(".lobby")).to_contain_text("Only this computer can open it")
    inspect(page, "room-lobby-local")


def test_the_hand_over_and_a_pause(visit, visitor, inspect):
    ann = visitor(NAMES[0])
    seats = [{"kind": "me"}, {"kind": "me", "name": NAMES[2]}]
    table = ann.open("crosscards", seats=seats, start=True)
    page = at_table(ann, visit, table)
    expect(button(page, "Show my cards")).to_be_focused()

    def clear_of_the_board(size):
        cover, board = (page.locator(part).bounding_box() for part in (".handover", ".xc-grid"))
        beside = cover["x"] >= board["x"] + board["width"]
        below = cover["y"] >= board["y"] + board["height"]
        return [] if beside or below else ["it covers the board"]

    inspect(page, "room-hand-over", clear_of_the_board)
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
    offer = button(page, "How to play")
    expect(offer).to_be_visible()
    expect(page.locator(".tour")).to_have_count(0)

    def offered(size):
        return [] if offer.is_visible() else ["it is not offered"]

    inspect(page, f"room-first-visit-{game}", offered, within="header.top")
    offer.click()
    expect(button(page, "Next")).to_be_focused()
    for step in range(1, page.locator("dialog .tour-dots i").count() + 1):
        steps = page.locator("dialog .tour")
        expect(steps).to_contain_text("Example")
        expect(steps.locator(".tour-picture")).not_to_contain_text("Your")
        inspect(page, f"room-tour-{game}-{step}", all_in_sight(page, ".dialog-body"))
        steps.locator(".primary").click()
    expect(offer.or_(page.locator(".tour"))).to_have_count(0)
