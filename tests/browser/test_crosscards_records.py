"""Records, positions and board files on the study pages, and the Return key."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from gridpoker.crosscards import Record
from tests.browser.crosscards_page import CALM, open_game
from tests.browser.test_crosscards_review import Student
from tests.crosscards.games import dealt, played
from tests.crosscards.sample import SMALL_BOARD

pytestmark = pytest.mark.long

GAME = played(dealt("2h 2d 9c 9h Jc Qd Ks Ah", "2s 3c 4d 5h 7s 8c Td Td"), "8G 2d 2h", "H8 . 2s")


def load(student, game, *names):
    student.upload("Choose a record", str(Record(game, names)))
    expect(student.turn).to_contain_text(f"{names[0]} is to move")


def test_each_loaded_record_keeps_its_address_its_notes_and_its_rack(visit):
    student = Student(visit("/crosscards/review", **CALM))
    page = student.page
    noted = replace(GAME.turns[1], note="A small start,\nbut a safe one.")
    load(student, replace(GAME, turns=(GAME.turns[0], noted), note="Club night"), "Ann", "Bo")
    student.choose("More", "Review another game")
    load(student, GAME, "Cy", "Di")
    page.go_back()
    page.go_back()
    expect(student.turn).to_contain_text("Ann is to move")

    expect(page.get_by_role("note")).to_have_text("Club night")
    student.tap(student.button("Previous turn"))
    expect(page.get_by_role("note")).to_have_text("A small start, but a safe one.")
    expect(page.locator(".review-turns .review-move").last).to_have_text("H8 2♥2♠")
    with page.expect_download() as saved:
        student.choose("More", "Save record")
    assert Record.load(saved.value.path()).game.turns[1].note == noted.note

    student.tap(student.button("Next turn"))
    student.choose("More", "Analyse this position")
    expect(page.get_by_role("textbox", name="Rack")).to_have_value(str(GAME.position.rack))


def test_a_position_is_saved_with_a_board_that_was_chosen_after_none(visit):
    student = Student(visit("/crosscards/analysis", **CALM))
    page = student.page
    student.tap(student.button("Rules"))
    page.get_by_label("My own").check()
    student.tap(student.button("Apply"))
    refusal = student.dialog.get_by_text("Choose a board file first.")
    expect(refusal).to_be_visible()
    student.upload("Choose a board file", SMALL_BOARD)
    expect(student.dialog).to_contain_text("7×6")
    expect(refusal).to_have_count(0)
    student.tap(student.button("Apply"))
    expect(page).to_have_url(re.compile("board="))
    with page.expect_download() as saved:
        student.tap(student.button("Save"))
    text = saved.value.path().read_text()

    page.goto("/crosscards/analysis")
    student.upload("Load", text)
    expect(page.get_by_role("gridcell")).to_have_count(7 * 6)


def test_the_return_key_may_send_cards_back_while_enter_finishes(visit):
    ann = open_game(visit, GAME, computers_wait=True)
    page = ann.page
    expect(ann.sheet.last).to_contain_text("H82♥2♠")
    expect(ann.sheet.last.get_by_role("img", name="already there")).to_have_text("2♥")
    ann.choose("Menu", "Preferences")
    page.get_by_label("Return key sends cards back").check()
    ann.tap(ann.dialog.get_by_role("button", name="Done"))

    def lay():
        ann.tap(ann.card("9c"), ann.square("I8"), ann.card("9h"), ann.square("J8"))
        expect(ann.score).to_have_text("22")

    lay()
    page.keyboard.press("Enter")
    expect(page.locator('[data-kind="pending"]')).to_have_count(0)
    lay()
    expect(ann.sheet).to_have_count(2)
    page.keyboard.press("NumpadEnter")
    expect(ann.sheet).to_have_count(3)
