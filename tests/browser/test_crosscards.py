"""Whole games of CrossCards, and what a table offers round them."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from gridpoker.crosscards import QUICK, Record, Rules
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.crosscards_page import CALM, COMPUTER, ME, Seat, open_game
from tests.crosscards.games import dealt
from tests.crosscards.sample import SMALL_BOARD

pytestmark = pytest.mark.long

ANN, BO = "7s 7h 2c 3c 4c 5c Td ?", "7d 7c 9h 9s Kc Kd Ah As"


def points(seat):
    return [int(text) for text in seat.page.locator(".xc-points").all_inner_texts()]


def test_a_whole_game_against_a_computer(visit, room):
    room.seed(1)
    ann = open_game(visit, dealt(ANN, BO, layout=QUICK))
    page = ann.page
    expect(page.locator(".xc-players")).to_contain_text(" 5")
    ann.drag(ann.card("Td"), ann.box)
    ann.done()
    expect(ann.sheet.first).to_contain_text("Exchanged 1 card")
    ways, jokers = cycle(["drag", "typing", "taps"]), 0
    while ann.await_turn():
        play = ann.play_best(Rules(QUICK), next(ways))
        jokers += bool(play and "?" in play.text)
    assert jokers
    assert_fits(page)
    assert_accessible(page)

    with page.expect_download() as saving:
        ann.choose("Menu", "Save record")
    game = Record.load(saving.value.path()).game
    assert tuple(points(ann)) == game.scores
    assert ann.position(game.rules).board == game.board
    for change in game.ending.adjustments:
        expect(ann.result).to_contain_text(f"{change:+}".replace("-", "−"))
    table = page.url.rpartition("/")[2]
    review = f"/crosscards/review?table={table}&round=1"
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", review)

    page.goto(f"/t/{table}/rounds/1")
    ann.tap(ann.button("Start"))
    assert ann.cards("played") == {}
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    assert ann.position(game.rules).board == game.before(4).board
    assert tuple(points(ann)) == game.before(4).scores
    assert_accessible(page)


def test_a_whole_game_between_a_laptop_and_a_phone(visit, room):
    room.seed(2)
    ann = Seat(visit("/api/me", **CALM))
    plan = {"game": "crosscards", "options": {"board": "quick"}, "settings": {"take_backs": True}}
    link = "/t/" + ann.page.request.post("/api/tables", data=plan).json()["id"]
    ann.page.goto(link)
    ann.tap(ann.button("Continue"))
    bo = Seat(visit(link, phone=True, **CALM), phone=True)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap(bo.button("Take a seat"))
    ann.tap(ann.button("Start"))
    for seat in (ann, bo):
        expect(seat.box).to_contain_text("38")

    first, second = order = [ann, bo] if "Your turn" in ann.words.inner_text() else [bo, ann]
    dealt_rack = first.rack()
    first.choose("Cards", "Throw All Back")
    expect(second.words).to_contain_text("exchanged 8 cards")
    first.choose("Menu", "Take back my move")
    second.tap(second.button("Allow"))
    assert first.await_turn()
    assert first.rack() == dealt_rack

    ways = {ann: cycle(["typing", "drag"]), bo: cycle(["drag", "taps"])}
    for seat in cycle(order):
        if not seat.await_turn():
            break
        seat.play_best(Rules(QUICK), next(ways[seat]))
    expect(ann.result.get_by_role("heading")).to_have_text("You win")
    expect(bo.result).to_have_text(ann.result.text_content().replace("You win", "Guest wins"))
    assert ann.cards("played") == bo.cards("played")
    assert any(name.startswith("?") for name in bo.cards("played").values())
    assert_fits(bo.page)
    assert_accessible(bo.page)

    bo.tap(bo.button("Rematch"))
    expect(ann.box).to_contain_text("38")
    assert (ann.cards("played"), points(ann)) == ({}, [0, 0])


def test_people_at_one_screen_see_only_their_own_racks(visit):
    seat = open_game(visit, dealt(ANN, BO), seats=(ME, {"kind": "me", "name": "Bo"}))
    assert seat.rack() == ""
    seat.tap(seat.button("Show my cards"))
    seat.drag(seat.card("?"), seat.card("2c"))
    seat.tap(seat.square("H8"), seat.card("7s"), seat.card("7h"))
    seat.done()
    expect(seat.page.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    assert seat.rack() == ""
    seat.tap(seat.button("Show my cards"))
    seat.await_turn()
    assert seat.rack() == "7c 7d 9h 9s Kc Kd Ah As"
    seat.choose("Cards", "Throw All Back")
    seat.tap(seat.button("Show my cards"))
    seat.await_turn()
    assert seat.rack().startswith("? 2c 3c 4c 5c Td")


def test_computers_play_a_whole_game_by_themselves(visit):
    seat = open_game(visit, dealt(ANN, BO, layout=QUICK), seats=(COMPUTER, COMPUTER))
    expect(seat.result).to_be_visible()
    assert len(seat.cards("played")) > 30


def test_a_hint_is_laid_out_and_a_move_taken_back(visit):
    ann = open_game(visit, dealt(ANN, BO), hints=True, take_backs=True, computers_wait=True)
    ann.tap(ann.button("Hint"))
    expect(ann.words).to_contain_text("Hint 1 of 3")
    assert len(ann.rack().split()) < 8
    ann.tap(ann.button("Hint"))
    expect(ann.words).to_contain_text("Hint 2 of 3")
    ann.tap(ann.button("Return to Rack"), ann.square("H8"), ann.card("2c"), ann.card("?"))
    expect(ann.words).not_to_contain_text("Hint")
    ann.done("2h")
    expect(ann.button("Move")).to_be_visible()
    ann.tap(ann.button("Take back"))
    ann.await_turn()
    assert (ann.cards("played"), points(ann)) == ({}, [0, 0])

    ann.tap(ann.square("H8"), ann.card("7s"), ann.card("?"))
    ann.done("7d")
    expect(ann.square("I8")).to_have_accessible_name("I8, joker as seven of diamonds, last move")


def test_a_table_on_the_users_own_board(visit, tmp_path):
    page = visit("/", **CALM)
    page.get_by_role("button", name="New table for CrossCards").click()
    page.get_by_label("My own").check()
    page.get_by_label("Ace may be low").check()
    for text, shown in [(". 9h .", "line 1: '9h' is not a square"), (SMALL_BOARD, "7×6, with 1")]:
        (tmp_path / "mine.board").write_text(text, encoding="utf-16")
        with page.expect_file_chooser() as choosing:
            page.get_by_role("button", name="Choose a board file").click()
        choosing.value.set_files(tmp_path / "mine.board")
        expect(page.get_by_role("dialog")).to_contain_text(shown)
    assert_accessible(page)
    page.get_by_role("button", name="Open table").click()
    expect(page.get_by_role("gridcell")).to_have_count(42)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Own board · ace may be low")
    page.get_by_role("button", name="Help").click()
    expect(page.get_by_role("heading", name="Moving many cards at once")).to_be_visible()
    assert_accessible(page)
