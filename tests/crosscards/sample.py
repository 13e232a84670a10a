"""Random play of CrossCards. `tests/games.py` says what each name is for."""

from dataclasses import replace
from itertools import islice

from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.layout import Layout
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.placements import legal_plays
from gridpoker.crosscards._rules.tiles import Rack
from gridpoker.crosscards._study.report import show_cards
from gridpoker.crosscards._table.read import parse_cards

ROUNDS = 6
TABLE_OPTIONS = {"board": "quick"}
AGAINST_THE_HOUSE = False
LOOKALIKES = (
    # A row of a board file, where 2c doubles a card and 3h trebles a hand.
    r"(?m)^(?:#row )?(?:(?:\.|[23][ch]) *){3,}$",
    # The square that starts a move across, such as the 8D of "8D Ts Js".
    r"\b\d+[CDHS](?= (?:\.|\??[2-9TJQKA][cdhs]))",
)
# A live score lists the names that would fit a joker.
NAMING_UNSEEN_CARDS = ("unseen", "score")

SMALL_BOARD = """decks: 1
jokers: 3
start: C3
3h .  .  2c .  .  3h
.  2h .  .  .  2h .
.  .  2h .  3c .  .
2c .  .  .  .  .  2c
.  .  3c .  3c .  .
3h .  .  2c .  .  3h
"""


def options(rng):
    return {
        "board": rng.choice(["standard", "quick", "quick", SMALL_BOARD]),
        "ace_low": rng.random() < 0.5,
        "bonus": rng.choice(["rack", "hand"]),
    }


def action(view, rng):
    luck = rng.random()
    if luck < 0.03:
        return {"type": "pass"}
    rack = Rack(" ".join(view["rack"]))
    plays = [] if luck < 0.1 else list(islice(legal_plays(board_of(view), rack), 4))
    if plays:
        return {"type": "play", "cards": show_cards(rng.choice(plays).placed)}
    if view["can_exchange"]:
        return {"type": "exchange", "cards": rng.sample(view["rack"], rng.randint(1, len(rack)))}
    return {"type": "pass"}


def questions(view):
    trial = {"type": "score", "cards": {"C3": [*view["rack"], "?"][0]}}
    return [{"type": "choices"}, {"type": "unseen"}, trial, {"type": "hint"}]


def dealt(state):
    return [tile for rack in state.racks for tile in rack]


def reshuffle(state, seat, rng):
    """Deal again the bag, the other racks past and present, and the cards that others threw."""
    others = [p for p, other in enumerate(state.seats) if other != seat and not state.over]
    pool = [*state.bag, *(tile for player in others for tile in state.racks[player])]
    rng.shuffle(pool)
    deck = state.rules.layout.deck
    turns = tuple(
        _disguised(turn, deck, rng) if turn.player in others else turn for turn in state.turns
    )
    racks = tuple(
        Rack([pool.pop() for _ in rack]) if player in others else rack
        for player, rack in enumerate(state.racks)
    )
    gone = tuple(
        replace(each, rack=Rack(rng.sample(deck, len(each.rack))))
        if each.player in others
        else each
        for each in state.resignations
    )
    return replace(state, racks=racks, bag=tuple(pool), turns=turns, resignations=gone)


def secrets(state, seat):
    """The deck has twins, so a card is a secret only if the seat has never seen one like it."""
    seen = {tile for _, tile in state.board.tiles}
    for player, other in enumerate(state.seats):
        if other == seat or state.over:
            seen.update(state.racks[player])
            held = (*state.turns, *state.resignations)
            seen.update(tile for each in held if each.player == player for tile in each.rack)
    hidden = {str(tile) for tile in state.rules.layout.deck if tile not in seen}
    # A hidden card must not pass as a joker's name either, unless a joker really has that name.
    return hidden | {f"?{name}" for name in hidden - {"?"}} - set(map(str, seen))


def _disguised(turn, deck, rng):
    rack = rng.sample(deck, len(turn.rack))
    if turn.thrown_count:
        move = Move(thrown=tuple(rack[: turn.thrown_count]))
        turn = replace(turn, move=move, text=f"- {Rack(move.thrown)}")
    return replace(turn, rack=Rack(rack))


def board_of(view):
    shown = view["layout"]
    layout = Layout.parse("\n".join([f"start: {shown['start']}", *shown["rows"]]))
    placed = [card for at, name in view["board"].items() for card in parse_cards({at: name})]
    return Board.empty(Rules(layout, view["ace_low"], view["bonus"])).placing(placed)
