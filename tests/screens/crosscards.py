"""Full CrossCards games to look at, and what their screens must do beyond the audit."""

from functools import cache

from playwright.sync_api import expect

from gridpoker.crosscards import Game, Layout, Record, Rules, computer_move
from tests.browser.crosscards_page import CALM, Seat

NAMES = ("Christopher Anderson", "Christopher Brookes", "Wolfeschlegelsteinhausen", "Maximiliana")
# The board's share of the width upright, and of the height under the header sideways.
NEARLY_ALL = 0.97
# A phone that is less than this much taller than it is wide has no room for that and the buttons.
SQUAT, SQUAT_SHARE = 1.5, 0.9

COVERED_RANKS = """() => {
    const badge = document.querySelector(".xc-badge").getBoundingClientRect();
    const ranks = document.querySelectorAll("[data-square] .face > use:first-child");
    return [...ranks].flatMap((rank) => {
        const box = rank.getBoundingClientRect();
        const across = Math.min(box.right, badge.right) - Math.max(box.left, badge.left);
        const down = Math.min(box.bottom, badge.bottom) - Math.max(box.top, badge.top);
        return across > 1 && down > 1 ? [rank.closest("[data-square]").dataset.square] : [];
    });
}"""
ALL_IN_VIEW = """(element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const sees = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return element.scrollHeight <= element.clientHeight + 1 && sees(top + 2) && sees(bottom - 2);
}"""


def own_board(width, height):
    """A board with multipliers all over it, and one of them under the start."""
    marks = [".", ".", "2c", ".", ".", ".", "3h", ".", "3c", ".", "."]
    rows = [[marks[(3 * y + x) % len(marks)] for x in range(width)] for y in range(height)]
    rows[height // 2][width // 2] = "2h"
    return Layout.parse("\n".join(map(" ".join, rows)))


@cache
def computers_game(players, turns=None, **options):
    """A game after so many turns, or at its end."""
    game = Game.new(players, Rules(**options), seed=3)
    while not game.over and len(game.turns) != turns:
        game = game.play(computer_move(game.view(game.to_move), 5, len(game.turns)))
    return game


def record(game):
    return str(Record(game, NAMES[: len(game.racks)]))


def sit_down(visit, visitor, game, **settings):
    """The page of the player to move, and everyone's sockets. Each plays on their own device."""
    page = visit("/api/me", **CALM)
    others = iter(NAMES[1:])
    players = range(len(game.racks))
    seats = [
        {"kind": "me"} | ({} if n == game.to_move else {"name": next(others)}) for n in players
    ]
    page.request.put("/api/me", data={"name": NAMES[0]})
    plan = {"game": "crosscards", "record": str(Record(game)), "seats": seats, "settings": settings}
    page.goto("/t/" + page.request.post("/api/tables", data=plan).json()["id"])
    seat = Seat(page)
    own = seat.socket(visitor)
    sockets = [own if number == game.to_move else visitor().watch(own.id) for number in players]
    for number, socket in enumerate(sockets):
        if socket is not own:
            socket.do("claim", token=own.do("seat_link", seat=number)["url"].split("=")[-1])
    page.reload()
    expect(seat.words).to_contain_text("Your turn")
    return seat, sockets


def on_a_phone(page):
    """For what is chosen by the size at which it opens, and for buttons that only a phone has."""
    page.set_viewport_size({"width": 375, "height": 553})


def large_board(page, *in_view, squat_share=SQUAT_SHARE):
    """An `also`: the board has nearly all of a phone, and all of `in_view` shows at once."""

    def problems(size):
        frame, stage = (page.locator(each).bounding_box() for each in (".xc-frame", ".stage"))
        side = "width" if size.kind == "upright" else "height"
        squat = size.kind == "upright" and size.height < SQUAT * size.width
        share = max(frame[side] / stage[side], frame["width"] / stage["width"])
        if size.kind in ("upright", "sideways") and share < (squat_share if squat else NEARLY_ALL):
            yield f"the board has {share:.0%} of the {side}"
        for each in in_view:
            if not each.evaluate(ALL_IN_VIEW):
                yield f"not all in view: {each.inner_text()[:40]!r}"
        if page.locator(".xc-badge").count():
            yield from (f"the badge covers the rank on {at}" for at in page.evaluate(COVERED_RANKS))

    return problems
