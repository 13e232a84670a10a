"""A CrossCards table as a player sees and handles it."""

from playwright.sync_api import expect

from gridpoker.crosscards import Board, Position, Rack, Record, Tile
from gridpoker.crosscards._rules.layout import parse_square
from tests.browser.casino import menu_item

CALM = {"reduced_motion": "reduce"}
ME, COMPUTER = {"kind": "me"}, {"kind": "computer", "level": 5}
# A dragged card rides this far above a finger.
FINGER_LIFT = 38


def open_game(visit, game, seats=(ME, COMPUTER), phone=False, **settings):
    """A table that plays on from a game, with its players in the order of `seats`."""
    page = visit("/api/me", phone=phone, **CALM)
    page.request.put("/api/me", data={"name": "Ann"})
    plan = {"game": "crosscards", "record": str(Record(game)), "seats": seats, "settings": settings}
    page.goto("/t/" + page.request.post("/api/tables", data=plan).json()["id"])
    expect(page.get_by_role("grid")).to_be_attached()
    return Seat(page, phone)


class Seat:
    def __init__(self, page, phone=False):
        self.page, self.phone = page, phone
        self.score = page.locator(".xc-total")
        self.words = page.get_by_role("group", name="This move")
        self.box = page.get_by_role("button", name="Cards remaining")
        self.sheet = page.locator(".xc-turns > li")
        self.result = page.get_by_role("region", name="Result")
        self.dialog = page.get_by_role("dialog")

    def socket(self, visitor):
        """Another tab of this browser, at the same table."""
        (cookie,) = self.page.context.cookies()
        return visitor(secret=cookie["value"]).watch(self.page.url.rpartition("/")[2])

    def plate(self, name):
        return self.page.locator(".seat-plate", has_text=name)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def square(self, name):
        return self.page.locator(f'.xc-table [data-square="{name}"]')

    def card(self, name):
        """A card that is in the rack and not selected."""
        free = '.xc-rack > [aria-pressed="false"]:not(.xc-gone)'
        return self.page.locator(f'{free}:has([data-card="{name}"])').first

    def rack(self):
        cards = self.page.locator(".xc-rack > :not(.xc-gone) > playing-card")
        return " ".join(cards.evaluate_all("all => all.map((each) => each.dataset.card)"))

    def cards(self, kind):
        """The `played` or the `pending` cards, by square."""
        read = "all => all.map((each) => [each.parentNode.dataset.square, each.dataset.card])"
        return dict(self.page.locator(f'[data-kind="{kind}"] > playing-card').evaluate_all(read))

    def position(self, rules):
        placed = [(parse_square(at), Tile(name)) for at, name in self.cards("played").items()]
        return Position(Board.empty(rules).placing(placed), Rack(self.rack()))

    def tap(self, *targets):
        for target in targets:
            target.tap() if self.phone else target.click()

    def choose(self, menu, item):
        self.tap(self.button(menu))
        self.tap(menu_item(self.page, item, self.tap))

    def drag(self, source, target, key=None):
        (x, y), (to_x, to_y) = _centre(source), _centre(target)
        if not self.phone:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
            self.page.mouse.move(x + 60, y)
            self.page.mouse.move(to_x, to_y)
            if key:
                self.page.keyboard.press(key)
            self.page.mouse.up()
            return
        to_y += FINGER_LIFT if target.get_attribute("data-square") else 0
        screen = self.page.context.new_cdp_session(self.page)
        for kind, at in [("Start", (x, y)), ("Move", (to_x, to_y)), ("End", None)]:
            points = [{"x": at[0], "y": at[1]}] if at else []
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        screen.detach()
        expect(self.page.locator(".xc-dragged")).to_have_count(0)

    def lay(self, play, way):
        """Put a move's cards down: by `drag`, by `taps`, or along the arrow by `typing`."""
        placed = [(self.square(str(at)), str(tile.in_rack)) for at, tile in play.move.placed]
        if way == "typing":
            self.tap(*[placed[0][0]] * (1 if play.text[0].isdigit() else 2))
            self.page.keyboard.type(" ".join(name for _, name in placed))
        for square, name in placed:
            if way == "drag":
                self.drag(self.card(name), square)
            elif way == "taps":
                self.tap(self.card(name), square)

    def done(self, *joker_names):
        self.tap(self.button("Done"))
        for name in joker_names:
            picker = self.page.get_by_role("dialog", name="Name the joker")
            self.tap(picker.locator(f'button > [data-card="{name}"]'))

    def await_turn(self):
        """Wait until it is this seat's turn, and say so; or until the game is over."""
        ready = self.page.get_by_role("button", name="Done", disabled=False)
        expect(ready.or_(self.result)).to_be_visible()
        return not self.result.is_visible()

    def play_best(self, rules, way):
        """Make the highest-scoring move, or pass. Gives the play."""
        turns = self.page.locator(".xc-turns .xc-who").count()
        play = next(iter(self.position(rules).plays()), None)
        if play:
            self.lay(play, way)
            expect(self.score).to_have_text(str(play.score))
            self.done(*(tile.card for tile in play.move.tiles if tile.is_joker))
        else:
            may_exchange = "Drop cards" in self.box.inner_text()
            self.done()
            if may_exchange:
                self.tap(self.button("Pass"))
        expect(self.page.locator(".xc-turns .xc-who").nth(turns)).to_be_attached()
        return play


def _centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
