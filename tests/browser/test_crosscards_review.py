"""Reviewing a CrossCards game, and the analysis board."""

import re

import pytest
from playwright.sync_api import expect

from gridpoker.crosscards import QUICK, Game, Play, Record, Rules, computer_move, review
from gridpoker.crosscards._study import review_turn
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.crosscards_page import CALM, COMPUTER, ME, Seat, open_game
from tests.crosscards.games import finished_game
from tests.reference import DATA

pytestmark = pytest.mark.long


class Student(Seat):
    def __init__(self, page, phone=False):
        super().__init__(page, phone)
        self.turn = page.get_by_role("region", name="This turn")
        self.choices = page.get_by_role("group", name="Best moves").locator(".review-choice")

    def square(self, name):
        return self.page.locator(f'.review-stage [data-square="{name}"]')

    def upload(self, label, text):
        with self.page.expect_file_chooser() as chooser:
            self.tap(self.button(label))
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        chooser.value.set_files(file)


def resign_games(page, visitor, count, rival="Clover"):
    """Give the page's player so many short games, each played better than the last."""
    (cookie,) = page.context.cookies()
    player = visitor(secret=cookie["value"])
    for level in range(count):
        game = Game.new(2, Rules(QUICK), seed=level)
        while len(game.turns) < 6:
            game = game.play(computer_move(game.view(game.to_move), level, len(game.turns)))
        seats = [ME, COMPUTER | {"name": rival}]
        player.open("crosscards", record=str(Record(game)), seats=seats).do("resign")


def test_a_finished_game_is_reviewed_and_a_turn_tried_again(visit):
    game = finished_game()
    last = game.turns[-1]
    seats = (COMPUTER, ME) if last.player else (ME, COMPUTER)
    table = open_game(visit, game.before(len(game.turns) - 1), seats)
    page = table.page
    table.lay(Play(last.move, last.text, last.score), "taps")
    table.done(*(tile.card for tile in last.move.tiles if tile.is_joker))
    page.get_by_role("link", name="Review").click()

    student, graded = Student(page), review(game)
    expect(page.get_by_role("img", name="Points given away, by turn")).to_be_visible()
    expect(page.get_by_role("img", name="The lead, by turn")).to_be_visible()
    expect(page.get_by_role("region", name="Players")).to_contain_text(
        f"gave away {int(graded.lost[0] + 0.5)}"
    )
    slips = [(number, turn) for number, turn in enumerate(graded.turns) if turn.lost >= 10]
    number, turn = next(slip for slip in slips if slip[1].best.move.placed)
    page.keyboard.type("n" * (slips.index((number, turn)) + 1))
    expect(student.turn).to_contain_text(f"Turn {number + 1}")
    expect(student.turn).to_contain_text(f"gave away {int(turn.lost + 0.5)} points")
    expect(student.choices).to_have_count(0)
    assert student.cards("ghost") == {}

    page.get_by_role("button", name="Try that turn again").click()
    assert sorted(student.rack().split()) == sorted(map(str, game.turns[number].rack))
    student.lay(turn.best, "typing")
    expect(student.score).to_have_text(str(turn.best.score))
    student.done(*(tile.card for tile in turn.best.move.tiles if tile.is_joker))
    expect(student.turn).to_contain_text("You found it")
    assert_accessible(page)

    student.tap(student.button("Answer"))
    expect(student.choices.first).to_have_attribute("aria-pressed", "true")
    assert student.cards("ghost") == {str(at): str(tile) for at, tile in turn.best.move.placed}
    assert_fits(page)
    assert_accessible(page)


def test_a_record_is_loaded_stepped_through_and_played_on_from_a_phone(visit):
    game = finished_game().before(4)
    page = visit("/crosscards/review", phone=True, **CALM)
    student = Student(page, phone=True)
    student.upload("Choose a record", "not a record")
    expect(page.get_by_role("alert")).to_contain_text("names 2 to 4 players")
    student.upload("Choose a record", str(Record(game, ("Ann", "Bob"))))
    expect(student.turn).to_contain_text("Ann is to move")
    student.tap(student.button("First turn"), student.button("Next turn"))
    expect(student.turn).to_contain_text("Turn 2")
    page.reload()
    expect(student.turn).to_contain_text("Turn 2")
    assert len(student.cards("played")) == len(game.before(2).board.tiles)
    assert_fits(page)

    student.choose("More", "Play on from here")
    student.tap(page.get_by_role("dialog").get_by_role("button", name="Play on"))
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator('[data-kind="played"]')).to_have_count(len(game.turns[0].move.placed))


def test_a_position_is_set_up_and_a_move_compared(visit):
    page = visit("/crosscards/analysis?board=quick&rack=7d 2c&cards=F6-7s G6-8h", **CALM)
    student = Student(page)
    expect(page.get_by_role("alert")).to_be_visible()
    student.tap(student.square("G6"))
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type("7h")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("textbox", name="Rack").fill("7d 7c Ah Ad 2c")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("Ad"))
    page.get_by_role("radio", name="Analyse").click()
    expect(student.choices).to_have_count(5)

    student.tap(student.card("7d"), student.square("H6"))
    expect(student.score).to_have_text("21")
    student.tap(student.button("Compare"))
    expect(student.choices.filter(has_text="yours")).to_contain_text("21")
    assert_fits(page)
    assert_accessible(page)
    student.tap(student.button("Play it"))
    expect(page.locator('[data-kind="played"]')).to_have_count(3)
    assert len(student.rack().split()) == 8


def test_a_loss_is_explained_with_its_reply_and_its_line_on_a_phone(visit):
    record = Record.load(DATA / "crosscards-record-1.gcg")
    turn = review_turn(record.game, 15)
    student = Student(visit("/crosscards/review", phone=True, **CALM), phone=True)
    page = student.page
    student.upload("Choose a record", str(record))
    expect(page.get_by_role("region", name="Players")).to_contain_text("accuracy")
    student.tap(page.locator(".review-turns button").nth(15))
    expect(student.turn).to_contain_text(f"Cards kept−{turn.why.kept}")
    expect(student.turn).not_to_contain_text("Best is")
    student.tap(page.get_by_role("button", name="Show the best moves"))
    expect(student.turn).to_contain_text(turn.why.text)
    page.set_viewport_size({"width": 375, "height": 553})
    student.tap(student.button("Why?"))
    expect(student.turn.get_by_text(turn.why.text)).to_be_in_viewport(ratio=1)

    steps = page.get_by_role("group", name="What follows").get_by_role("button")
    expect(steps).to_have_count(len(turn.best.line))
    student.tap(steps.last)
    placed = [card for play in (turn.best, *turn.best.line) for card in play.move.placed]
    assert student.cards("ghost") == {str(at): str(tile) for at, tile in placed}
    student.tap(student.choices.filter(has_text="played"))
    expect(page.locator(".xc-opened")).to_have_attribute("data-square", str(turn.why.square))
    assert student.cards("ghost") == {str(at): str(tile) for at, tile in turn.why.reply.move.placed}
    assert_accessible(page)

    student.tap(student.button("First turn"))
    page.keyboard.press("b")
    expect(student.choices.first).to_contain_text("3 mirror images")
    student.tap(student.button("More moves"))
    expect(student.choices.nth(8)).to_be_attached()
    expect(student.button("More moves")).to_have_count(0)


def test_statistics_lead_to_the_costliest_miss(visit, visitor):
    page = visit("/crosscards/stats", **CALM)
    expect(page.get_by_text("No games yet")).to_be_visible()
    resign_games(page, visitor, 2)
    page.goto(page.url.replace("/crosscards/stats", "/me"))
    page.get_by_role("region", name="CrossCards", exact=True).get_by_role("link").click()
    expect(page.get_by_text("over 2 games")).to_be_visible()
    assert_accessible(page)
    page.locator("section", has_text="What you miss").get_by_role("link").first.click()
    expect(page.get_by_role("button", name="Try that turn again")).to_be_visible()
