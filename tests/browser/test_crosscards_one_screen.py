"""Several people at one phone: nobody sees another's rack, or undoes another's move unasked."""

from playwright.sync_api import expect

from tests.browser.crosscards_page import COMPUTER, ME, open_game
from tests.crosscards.games import dealt, finished_game, played

ANN, BO, CY = "7s 7h 2c 3c 4c 5c Td ?", "7d 7c 9h 9s Kc Kd Ah As", "5h 5d 8h 8s Tc Th Jh Qs"
PEOPLE = (ME, {"kind": "me", "name": "Bo"})
DOUBLE_TAP_MS = 200
NOTE_REQUESTS = """{
    const send = WebSocket.prototype.send;
    window.requests = [];
    WebSocket.prototype.send = function (text) {
        requests.push(JSON.parse(text).type);
        send.call(this, text);
    };
}"""


def tap_twice(seat, label, then):
    """Tap a button, and again once `then` shows. Gives the requests that the second tap sent.

    The page's clock is run by hand, so the taps are 200 ms apart however busy the machine is.
    """
    page, button = seat.page, seat.button(label)
    button.tap(trial=True)
    box = button.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    page.touchscreen.tap(*point)
    expect(then).to_be_visible()
    page.clock.run_for(DOUBLE_TAP_MS)
    page.evaluate("requests.length = 0")
    page.touchscreen.tap(*point)
    page.clock.resume()
    return set(page.evaluate("requests")) - {"ask", "ping"}


def at_one_phone(visit, game, seats=PEOPLE, **settings):
    seat = open_game(visit, game, seats, phone=True, **settings)
    seat.page.clock.install()
    seat.page.add_init_script(NOTE_REQUESTS)
    seat.page.reload()
    return seat


def test_tapping_done_or_move_twice_leaves_the_next_rack_covered(visit):
    seat = at_one_phone(visit, dealt(ANN, BO, CY), (*PEOPLE, COMPUTER), computers_wait=True)
    show = seat.button("Show my cards")
    seat.tap(show, seat.square("H8"), seat.card("7s"), seat.card("7h"))
    assert (tap_twice(seat, "Done", show), seat.rack()) == (set(), "")
    seat.tap(show)
    seat.await_turn()
    seat.choose("Cards", "Throw All Back")
    assert (tap_twice(seat, "Move", show), seat.rack()) == (set(), "")


def test_tapping_the_last_done_twice_does_not_skip_the_result(visit):
    game = finished_game()
    seat, last = at_one_phone(visit, game.before(len(game.turns) - 1)), game.turns[-1]
    seat.tap(seat.button("Show my cards"))
    seat.lay(last, "taps")
    assert tap_twice(seat, "Done", seat.result) == set()
    expect(seat.result).to_be_visible()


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
