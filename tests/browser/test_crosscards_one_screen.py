"""Several people at one phone: nobody sees another's rack, or undoes another's move unasked."""

import pytest
from playwright.sync_api import expect

from tests.browser.crosscards_page import COMPUTER, ME, open_game
from tests.browser.test_taps import Finger, orders_of
from tests.crosscards.games import dealt, finished_game, played

pytestmark = pytest.mark.long

ANN, BO, CY = "7s 7h 2c 3c 4c 5c Td ?", "7d 7c 9h 9s Kc Kd Ah As", "5h 5d 8h 8s Tc Th Jh Qs"
PEOPLE = (ME, {"kind": "me", "name": "Bo"})
DOUBLE_TAP_MS = 200


class OnePhone:
    def __init__(self, visit, game, seats=PEOPLE, **settings):
        self.seat = open_game(visit, game, seats, phone=True, **settings)
        self.orders, self.finger = orders_of(self.seat.page), Finger(self.seat.page)

    def tap_twice(self, label, then):
        """Tap a button, and again once `then` shows. Gives the orders that the two taps sent."""
        before = len(self.orders())
        self.finger.rest_on(self.seat.button(label))
        self.finger.stop_time()
        self.finger.tap()
        expect(then).to_be_visible()
        self.finger.tap(after_ms=DOUBLE_TAP_MS)
        self.seat.page.clock.resume()
        return self.orders()[before:]


def test_tapping_move_twice_leaves_the_next_rack_covered(visit):
    game = played(dealt(ANN, BO, CY), "8G 7s 7h")
    phone = OnePhone(visit, game, (ME, COMPUTER, PEOPLE[1]), computers_wait=True)
    assert phone.tap_twice("Move", phone.seat.button("Show my cards")) == ["go"]
    assert phone.seat.rack() == ""


def test_tapping_the_last_done_twice_does_not_skip_the_result(visit):
    game = finished_game()
    phone = OnePhone(visit, game.before(len(game.turns) - 1))
    seat = phone.seat
    seat.tap(seat.button("Show my cards"))
    seat.lay(game.turns[-1], "taps")
    assert phone.tap_twice("Done", seat.result) == ["act"]
    expect(seat.result).to_be_visible()


def test_the_cover_takes_the_focus_and_ignores_a_key_that_is_still_down(visit):
    seat = open_game(visit, dealt(ANN, BO), PEOPLE)
    show, keyboard, orders = seat.button("Show my cards"), seat.page.keyboard, orders_of(seat.page)
    seat.page.reload()
    expect(show).to_be_focused()
    keyboard.press("Enter")
    seat.await_turn()
    seat.tap(seat.square("H8"), seat.card("7s"), seat.card("7h"))
    expect(seat.score).not_to_have_text("0")
    seat.button("Done").focus()
    keyboard.down("Enter")
    expect(show).to_be_focused()
    keyboard.down("Enter")
    keyboard.up("Enter")
    assert orders() == ["watch", "act"]
    keyboard.press("Enter")
    seat.await_turn()
    assert orders() == ["watch", "act", "watch"]


def test_a_take_back_names_whose_move_it_undoes(visit):
    game = played(dealt(ANN, BO), "8G 7s 7h", "9G 7d 7c", "- 2c")
    seat = open_game(visit, game, PEOPLE, phone=True, take_backs=True)
    seat.choose("Menu", "Take back my move")
    expect(seat.dialog).to_contain_text("Take back Ann’s move?Ann exchanged 1 card.")
    seat.tap(seat.button("Cancel"), seat.button("Show my cards"))
    seat.await_turn()
    seat.choose("Menu", "Take back my move")
    expect(seat.dialog).to_contain_text("Take back Bo’s move?")
    seat.tap(seat.dialog.get_by_role("button", name="Take back"))
    expect(seat.sheet).to_have_count(1)


def test_a_dialog_that_shows_a_rack_closes_when_the_turn_ends(visit, visitor):
    seat = open_game(visit, dealt(ANN, BO), PEOPLE, phone=True)
    other_tab = seat.socket(visitor)
    seat.tap(seat.button("Show my cards"), seat.square("H8"), seat.card("7s"), seat.card("?"))
    seat.done()
    expect(seat.dialog).to_contain_text("Name the joker")
    other_tab.do("configure", settings={"clock": 5})
    other_tab.until(lambda table: table["round"]["view"]["turns"])
    other_tab.do("configure", settings={"clock": None})
    expect(seat.sheet.first).to_contain_text("Ran out of time")
    expect(seat.dialog).to_have_count(0)
    for number, tool in [(1, "Unseen"), (0, "Scores")]:
        seat.tap(seat.button("Show my cards"))
        seat.await_turn()
        seat.tap(seat.button(tool))
        expect(seat.dialog).to_be_visible()
        other_tab.do("watch", seat=number)
        other_tab.act(type="exchange", cards=other_tab.view["rack"])
        expect(seat.dialog).to_have_count(0)
