"""A CrossCards table, its dialogs, and the replay of a finished game."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.crosscards_page import CALM, COMPUTER, ME, Seat, open_game
from tests.crosscards.games import dealt
from tests.screens.crosscards import computers_game, large_board, on_a_phone, own_board, sit_down
from tests.screens.sizes import Size, problems, resize

TENS, OTHERS = "Ts Th Td Tc 9s 8s 7s ?", "7d 7c 9h 9d Kc Kd Ah As"


def test_four_players_in_mid_game(visit, visitor, inspect):
    game = computers_game(4, 19)
    me, _ = sit_down(visit, visitor, game, clock=900, hints=True, take_backs=True)
    page = me.page
    roomy = large_board(page, me.words)
    frames = {}

    def steady(size):
        frame = page.locator(".xc-frame").bounding_box()
        moved = frames.setdefault(size, frame) != frame
        return [*roomy(size), *(["the board has moved"] if moved else [])]

    inspect(page, "crosscards-table-four", steady)

    for size in (Size(360, 572, "upright"), Size(667, 326, "sideways")):
        resize(page, size)
        assert [*problems(page, size), *roomy(size)] == []

    position = game.view(game.to_move).position
    me.lay(max(position.plays(), key=lambda play: len(position.score(play.move).hands)), "taps")
    expect(page.locator(".xc-sum").nth(3)).to_be_visible()
    inspect(page, "crosscards-move-legal", steady)
    me.tap(me.button("Hint"))
    expect(me.words).to_contain_text("Hint 1 of 3")
    expect(me.score).not_to_have_text("…")
    inspect(page, "crosscards-hint", steady)

    on_a_phone(page)
    me.tap(me.button("Zoom"))
    inspect(page, "crosscards-zoom", roomy)
    expect(me.button("Scores")).to_be_hidden()
    me.tap(me.button("Return to Rack"))
    expect(me.words).not_to_contain_text("Hint")
    me.tap(me.button("Scores"))
    inspect(page, "crosscards-scores")
    page.keyboard.press("Escape")
    me.tap(me.button("Cards"))
    expect(page.get_by_role("menuitem", name="Sort by Suit")).to_be_in_viewport(ratio=1)
    me.tap(page.get_by_role("menuitem", name="Unseen cards"))
    expect(me.dialog).to_contain_text("unseen, with")
    inspect(page, "crosscards-unseen")


def test_two_players_at_the_first_move(visit, visitor, inspect):
    me, _ = sit_down(visit, visitor, dealt(TENS, OTHERS), hints=True)
    page = me.page
    roomy = large_board(page, me.words)
    inspect(page, "crosscards-table-two", roomy)

    me.tap(*map(me.card, ("Ts", "Th", "Td", "Tc", "9s")))
    inspect(page, "crosscards-selected", roomy)
    me.tap(me.square("H8"))
    expect(me.words).to_contain_text("at H8–L8 is not a hand: five cards must be a straight")
    marked = page.locator(".xc-fault").evaluate_all("all => all.map((each) => each.dataset.square)")
    assert marked == ["H8", "I8", "J8", "K8", "L8"]

    def labelled(size):
        labels = [page.locator(".xc-letters > *").nth(7), page.locator(".xc-numbers > *").nth(7)]
        return [*roomy(size), *("a label is hidden" for each in labels if not each.is_visible())]

    inspect(page, "crosscards-move-illegal", labelled)

    page.keyboard.press("Escape")
    me.tap(*map(me.card, ("Ts", "9s", "8s", "7s", "?")), me.square("H8"))
    on_a_phone(page)
    me.done()
    expect(me.dialog).to_contain_text("scores most")
    inspect(page, "crosscards-joker")
    me.tap(me.button("Close"), me.button("Return to Rack"), *map(me.card, TENS.split()), me.box)
    expect(me.words).to_contain_text("Done exchanges 8 cards")
    inspect(page, "crosscards-exchange", roomy)


def test_a_player_has_resigned(visit, visitor, inspect):
    me, sockets = sit_down(visit, visitor, computers_game(4, 16), clock=900)
    sockets[1].do("resign")
    sockets[2].close()
    expect(me.page.locator(".xc-players")).to_contain_text("Resigned")
    expect(me.page.locator(".xc-players")).to_contain_text("Away")
    me.page.reload()
    expect(me.words).to_contain_text("resigned")
    inspect(me.page, "crosscards-resigned", large_board(me.page, me.words))


def test_waiting_for_a_computer_and_watching(visit, inspect):
    seats = (ME, COMPUTER, COMPUTER, COMPUTER)
    ann = open_game(visit, computers_game(4, 21), seats, computers_wait=True, hints=True)
    expect(ann.words).to_contain_text("It waits for Move.")
    inspect(ann.page, "crosscards-waiting", large_board(ann.page, ann.words))
    watcher = Seat(visit(urlsplit(ann.page.url).path, **CALM))
    expect(watcher.words).to_contain_text("is to move")
    inspect(watcher.page, "crosscards-watching", large_board(watcher.page, watcher.words))


def test_a_long_low_board(visit, visitor, inspect):
    me, _ = sit_down(visit, visitor, dealt(TENS, OTHERS, layout=own_board(25, 3)))
    expect(me.square("M2")).to_have_text("★2×hand")
    roomy = large_board(me.page, me.words, me.page.get_by_role("grid"))
    inspect(me.page, "crosscards-25x3", roomy)
    on_a_phone(me.page)
    me.tap(me.button("Zoom"))
    inspect(me.page, "crosscards-25x3-zoom", roomy)


def test_a_tall_narrow_board(visit, visitor, inspect):
    me, _ = sit_down(visit, visitor, dealt(TENS, OTHERS, layout=own_board(3, 25)))
    on_a_phone(me.page)
    me.tap(me.button("Zoom"))

    def whole_rows(size):
        hidden = me.page.get_by_role("grid").evaluate("grid => grid.scrollWidth - grid.clientWidth")
        square = me.square("B13").bounding_box()
        label = me.page.locator(".xc-numbers > *").nth(12).bounding_box()
        apart = abs(square["y"] + square["height"] / 2 - label["y"] - label["height"] / 2)
        return ["Zoom cuts off a column"] * (hidden > 1) + ["Row 13 is mislabelled"] * (apart > 2)

    inspect(me.page, "crosscards-3x25-zoom", whole_rows)


def test_the_largest_board(visit, visitor, inspect):
    me, _ = sit_down(visit, visitor, computers_game(2, 16, layout=own_board(25, 25)))
    inspect(me.page, "crosscards-25x25", large_board(me.page, me.words))


def test_the_result_and_the_replay(visit, visitor, inspect):
    game = computers_game(4)
    last = game.turns[-1]
    me, sockets = sit_down(visit, visitor, game.before(len(game.turns) - 1))
    page = me.page
    sockets[last.player].sync()
    sockets[last.player].act(type="notation", move=last.text)
    expect(me.result).to_be_visible()

    def whole_result(size):
        return [each for each in large_board(page, me.result)(size) if "the board has" not in each]

    inspect(page, "crosscards-result", whole_result)
    page.goto(f"/t/{sockets[0].id}/rounds/1")
    expect(me.result).to_be_visible()
    inspect(page, "crosscards-replay-end", whole_result)
    for _ in range(9):
        page.keyboard.press("ArrowLeft")
    inspect(page, "crosscards-replay-turn", large_board(page, page.locator(".xc-sums")))
    page.goto("/crosscards/review")
    expect(page.locator(".review-winner")).to_be_visible()
    inspect(page, "crosscards-review-chooser")
