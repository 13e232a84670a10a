"""CrossCards games that somebody gives up, starts over or saves, and the rules in force."""

import re

import pytest
from playwright.sync_api import expect

from gridpoker.crosscards import Record
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.crosscards_page import CALM, COMPUTER, ME, Seat, open_game
from tests.crosscards.games import dealt
from tests.reference import DATA

pytestmark = pytest.mark.long

ANN, BO, CY = "Kc Kd Kh Ks 2c 3d 4h 6s", "7d 7c 9h 9s 2d 3h Ah As", "5c 5d 8h 8s Tc Td Jh Qs"
KINGS = "8E Kc Kd Kh Ks"


@pytest.fixture
def friends(visit, visitor):
    """Ann, the host, has played four kings. Her friends have seats on devices of their own."""

    def seat(*racks, **settings):
        names = ["Bo", "Cy"][: len(racks)]
        seats = [ME, *({"kind": "me", "name": name} for name in names)]
        ann = open_game(visit, dealt(ANN, *racks).play(KINGS), seats, **settings)
        own, sockets = ann.socket(visitor), []
        for number in range(1, len(seats)):
            sockets.append(visitor().watch(own.id))
            sockets[-1].do("claim", token=own.do("seat_link", seat=number)["url"].split("=")[-1])
        expect(ann.words).to_contain_text("You played four of a kind")
        return ann, own, *sockets

    return seat


def test_a_new_game_over_one_under_way_asks_and_keeps_it_as_a_resignation(friends):
    ann, own, bo = friends(BO, hints=True)
    bo.do("ask", question={"type": "hint"})
    ann.choose("Menu", "New Game")
    expect(ann.dialog).to_contain_text("You resign this one, and Bo wins it.")
    ann.tap(ann.button("Cancel"))
    assert own.sync()["round"]["number"] == 1
    ann.choose("Menu", "New Game")
    ann.tap(ann.button("New Game"))
    expect(ann.sheet).to_contain_text("No moves yet")

    ann.page.goto(f"/t/{own.id}/rounds/1")
    expect(ann.result).to_contain_text("Bo winsYou resigned. Bo took 1 hint.")
    expect(ann.plate("Ann")).to_contain_text("Resigned")
    expect(ann.sheet.nth(1)).to_contain_text("AnnResigned")
    assert_accessible(ann.page)
    ann.tap(ann.button("Start"))
    expect(ann.plate("Ann")).not_to_contain_text("Resigned")
    ann.page.goto("/crosscards/review")
    expect(ann.page.locator(".review-winner")).to_have_text("Bo 0")


def test_the_rest_play_on_after_a_resignation_and_a_removal_leaves_no_winner(friends):
    ann, own, bo, cy = friends(BO, CY, take_backs=True)
    ann.choose("Menu", "New Game")
    expect(ann.dialog).to_contain_text("Bo and Cy play on")
    ann.tap(ann.button("Resign"))
    expect(ann.words).to_contain_text("You resigned. Bo is to move. You are out of this game.")
    expect(ann.button("Take back")).to_be_disabled()
    assert ann.rack() == ""
    bo.sync()
    bo.act(type="pass")
    assert cy.sync()["you"]["decision"]
    own.do("remove", seat=2)
    expect(ann.result).to_contain_text("Nobody winsCy was removed.")
    expect(ann.plate("Cy")).to_contain_text("Removed")
    expect(ann.page.locator(".xc-players .icon")).to_have_count(0)
    assert_fits(ann.page)


def test_whoever_leaves_loses_and_a_double_click_on_rematch_deals_once(friends):
    ann, own, bo = friends(BO)
    bo.act(type="notation", move="- 2d")
    own.do("add_computer", level=0)
    bo.do("leave")
    expect(ann.result).to_contain_text("You winBo resigned.")
    ann.button("Rematch").evaluate("rematch => [rematch.click(), rematch.click()]")
    expect(ann.result).to_be_hidden()
    ann.choose("Menu", "History")
    expect(ann.dialog).to_contain_text("Game 1")
    assert own.sync()["round"]["number"] == 2
    expect(ann.page.locator(".toast.error")).to_have_count(0)


def test_a_plate_takes_nothing_from_the_next_person_in_its_seat(friends, visitor):
    ann, own, bo = friends(BO)
    bo.do("leave")
    cy = visitor("Cy").join(own.id)
    assert cy.my_seat["seat"] == 1
    cy.close()
    own.until(
        lambda table: [seat["name"] for seat in table["seats"] if not seat["present"]] == ["Cy"]
    )
    own.do("pause", paused=True)
    expect(ann.page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(ann.plate("Bo")).to_contain_text("Resigned")
    expect(ann.plate("Bo")).not_to_have_class(re.compile("away"))


def test_a_plate_shows_the_level_that_plays(visit, visitor):
    ann = open_game(visit, dealt(ANN, BO), (ME, COMPUTER))
    expect(ann.plate("Clover")).to_contain_text("Clover 5")
    ann.socket(visitor).do("add_computer", seat=1, level=2)
    expect(ann.plate("Clover")).to_contain_text("Clover 2")


def test_hints_are_for_one_person_until_a_friend_plays(visit, visitor):
    page = visit("/", **CALM)
    page.get_by_role("button", name="Play CrossCards").click()
    ann = Seat(page)
    expect(ann.button("Hint")).to_be_visible()
    own = ann.socket(visitor)
    visitor("Bo").join(own.id)
    own.do("start")
    expect(ann.plate("Bo")).to_be_visible()
    expect(ann.button("Hint")).to_be_hidden()


def test_help_gives_the_options_of_the_game_in_play(visit, visitor):
    ann = open_game(visit, dealt(ANN, BO, ace_low=True, bonus="hand"))
    ann.socket(visitor).do("configure", options={"board": "quick", "ace_low": False})
    ann.page.reload()
    expect(ann.page.get_by_role("heading", level=1)).to_contain_text("Standard board · ace may")
    ann.choose("Menu", "Help")
    for rule in ("This board is 15×15", "A-2-3-4-5 is a straight", "Complete any five-card hand"):
        expect(ann.dialog).to_contain_text(rule)


def load(visit, text):
    seat = Seat(visit("/crosscards/review", **CALM))
    seat.page.get_by_label("Or paste its text").fill(text)
    seat.tap(seat.button("Open"))
    return seat


def test_playing_on_keeps_each_sides_name_and_kind(visit, visitor):
    names = ("Player 2", "Player 3", "Deep Blue 4")
    seat = load(visit, str(Record(dealt(ANN, BO, CY), names, (None, None, 4))))
    seat.tap(seat.button("Play on"), seat.dialog.get_by_role("button", name="Play on"))
    expect(seat.page).to_have_url(re.compile("/t/"))
    sides = [(each["name"], each["level"]) for each in seat.socket(visitor).table["seats"]]
    assert sides == [("Player 2", None), ("Player 3", None), ("Deep Blue", 4)]


def test_a_review_leaves_the_clocks_pass_ungraded(visit):
    seat = load(visit, (DATA / "crosscards-record-resigned.gcg").read_text("utf-8"))
    turn, rows = (
        seat.page.get_by_role("region", name="This turn"),
        seat.page.locator(".review-turns li"),
    )
    expect(turn).to_contain_text("Nobody winsThe game was abandoned.")
    expect(rows.locator(".review-grade")).to_have_count(3)
    seat.tap(rows.filter(has_text="Out of time"))
    expect(turn).to_contain_text("Turn 2Bo ran out of time.")


def test_a_mistyped_position_is_refused_in_plain_words(visit):
    page = visit(f"/crosscards/analysis?rack={'7h ' * 40}", **CALM)
    expect(page.get_by_text("too long for a rack")).to_be_visible()
    page.goto("/crosscards/analysis?board=huge")
    expect(page.get_by_text("The board is 'huge'.")).to_be_visible()
