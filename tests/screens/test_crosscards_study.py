"""The review, the analysis board, and CrossCards' options and Help."""

from playwright.sync_api import expect

from gridpoker.crosscards import Record
from tests.browser.crosscards_page import CALM, open_game
from tests.browser.test_crosscards_review import Student, resign_games
from tests.crosscards.games import dealt
from tests.reference import DATA
from tests.screens.crosscards import (
    NAMES,
    computers_game,
    large_board,
    on_a_phone,
    own_board,
    record,
)

# A verdict needs a little more of a squat phone than a table's score line does.
SQUAT_SHARE = 0.87


def open_review(visit, game):
    student = Student(visit("/crosscards/review", **CALM))
    student.upload("Choose a record", record(game))
    expect(student.button("Go through the game")).to_be_visible()
    return student


def test_a_review(visit, inspect):
    student = open_review(visit, computers_game(4))
    page = student.page

    def showing(*parts):
        return large_board(page, *parts, squat_share=SQUAT_SHARE)

    inspect(page, "crosscards-review-overview", showing(student.button("Go through the game")))
    page.keyboard.type("nn")
    again = page.get_by_role("button", name="Try that turn again")
    inspect(page, "crosscards-review-turn", showing(again))

    student.tap(again)
    inspect(page, "crosscards-review-retry", showing(student.words, student.button("Done")))
    student.tap(page.locator(".xc-rack > button").first, student.box, student.button("Done"))
    outcome = page.locator(".review-outcome")
    expect(outcome).to_contain_text("gives away")
    inspect(page, "crosscards-review-tried", showing(outcome, student.button("Answer")))
    student.tap(student.button("Answer"))

    def answered(size):
        """Beside the board the reason comes first; under it, the moves do."""
        first = page.locator(".review-why") if size.kind == "sideways" else student.choices.first
        return showing(first)(size)

    inspect(page, "crosscards-review-answer", answered)

    def scrolled_down(size):
        page.locator(".review-charts").evaluate(
            "charts => charts.scrollIntoView({ block: 'center' })"
        )
        return ()

    inspect(page, "crosscards-review-charts", scrolled_down)
    for size in ({"width": 320, "height": 568}, {"width": 667, "height": 331}):
        page.set_viewport_size(size)
        student.tap(student.button("More"))
        for item in page.get_by_role("menuitem").all():
            expect(item).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")


def test_why_a_move_lost_points(visit, inspect):
    student = open_review(visit, Record.load(DATA / "crosscards-record-1.gcg").game)
    page = student.page
    steps = page.get_by_role("group", name="What follows").get_by_role("button")
    for turn, name in ((12, "reply"), (16, "line")):
        page.locator(".review-turns button").nth(turn - 1).click()
        page.keyboard.press("b")
        student.tap(steps.first)
        inspect(page, f"crosscards-review-{name}")

    def at_the_sentence(size):
        page.locator(".review-why").evaluate("why => why.scrollIntoView({ block: 'center' })")
        return ()

    inspect(page, "crosscards-review-why", at_the_sentence)
    page.set_viewport_size({"width": 1280, "height": 720})
    student.tap(student.button("First turn"))
    page.keyboard.press("b")
    student.tap(student.button("More moves"))
    expect(student.choices.nth(8)).to_be_attached()
    inspect(page, "crosscards-review-more")


def test_statistics(visit, visitor, inspect):
    page = visit("/crosscards/stats", **CALM)
    expect(page.get_by_text("No games yet")).to_be_visible()
    inspect(page, "crosscards-statistics-empty")
    resign_games(page, visitor, 6, NAMES[2])
    page.reload()
    expect(page.get_by_role("img", name="Your accuracy by game")).to_be_visible()
    inspect(page, "crosscards-statistics")


def test_a_reviewed_move_on_the_first_row(visit, inspect):
    layout = own_board(25, 3)
    game = dealt("7s 7h 9d 2c 3c 4c 5c Td", "7d 7c Kh Ks 2d 3h Ah As", layout=layout)
    student = open_review(visit, game.play("M1 7s 7h").play("1K 7d 7c ."))
    student.tap(student.button("Previous turn"))
    inspect(student.page, "crosscards-review-25x3", large_board(student.page))


def test_the_analysis_board(visit, inspect):
    game = computers_game(2, 10)
    cards = " ".join(f"{square}-{tile}" for square, tile in game.board.tiles)
    rack = " ".join(map(str, game.racks[game.to_move]))
    student = Student(visit(f"/crosscards/analysis?rack={rack}&cards={cards}", **CALM))
    page = student.page

    def showing(*parts):
        return large_board(page, *parts, squat_share=SQUAT_SHARE)

    expect(student.choices).to_have_count(5)
    inspect(page, "crosscards-analysis", showing(student.choices.first))
    play = next(iter(game.view(game.to_move).position.plays()))
    student.lay(play, "taps")
    expect(student.score).to_have_text(str(play.score))
    inspect(page, "crosscards-analysis-own-move", showing(student.words))
    page.keyboard.press("Escape")
    student.tap(*page.locator(".xc-rack > button").all(), student.box)
    expect(student.words).to_have_text("Compare weighs an exchange of 8 cards.")
    inspect(page, "crosscards-analysis-exchange", showing(student.words))
    student.tap(student.button("Compare"))
    expect(page.locator(".review-why")).to_be_attached()
    inspect(page, "crosscards-analysis-why")
    page.get_by_role("radio", name="Set up").click()
    inspect(page, "crosscards-analysis-set-up", showing())
    on_a_phone(page)
    student.tap(student.square("H8"))
    inspect(page, "crosscards-analysis-card")
    student.tap(student.button("Close"), student.button("Rules"))
    page.get_by_label("My own").check()
    student.upload("Choose a board file", str(own_board(25, 25)))
    expect(student.dialog).to_contain_text("25×25")
    inspect(page, "crosscards-options")


def test_help(visit, inspect):
    ann = open_game(visit, computers_game(2, 10), computers_wait=True)
    ann.tap(ann.button("Help"))
    inspect(ann.page, "crosscards-help")

    def at_the_multipliers(size):
        square = ann.dialog.locator(".xc-square[data-premium]").last
        square.evaluate("square => square.scrollIntoView({ block: 'center' })")
        return ()

    inspect(ann.page, "crosscards-help-scoring", at_the_multipliers)
