"""Games and options as the room stores them. Loading applies none of today's rules or limits.

Version 2 is written by name, and holds the whole layout. Version 1 named a built-in board or held
a board file's text, and kept turns as lists. It is read by converting it to version 2.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from gridpoker._core.game import Forfeit, Json
from gridpoker._core.remembered import remembered
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.hands import Hand
from gridpoker.crosscards._rules.layout import Layout, parse_square
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.tiles import Rack, Tile, spelled
from gridpoker.crosscards._rules.view import Ending, Resignation, Turn
from gridpoker.crosscards._table import stored_v1
from gridpoker.errors import BadInput

VERSION = 2


@remembered
def dump_options(rules: Rules) -> Json:
    layout = rules.layout
    return {
        "version": VERSION,
        "layout": {
            "name": layout.name,
            "height": layout.height,
            "width": layout.width,
            "premiums": " ".join(layout.premiums),
            "start": str(layout.start),
            "decks": layout.decks,
            "jokers": layout.jokers,
        },
        "ace_low": rules.ace_low,
        "bonus": rules.bonus,
    }


def load_options(data: Json) -> Rules:
    if _version(data) == 1:
        data = stored_v1.upgrade_options(data)
    return Rules(_layout(**data["layout"]), data["ace_low"], data["bonus"])


def dump(game: Game) -> Json:
    """A turn's `squares` are counted row by row. With none, its `cards` were thrown back.

    `by_clock`, `resignations`, `lost_on_time` and `note` are written only where there are some.
    """
    width, ending = game.rules.layout.width, game.ending
    turns = list(map(_turn_dumper(width), game.turns))
    resignations = [
        {
            "player": each.player,
            "turn": each.turn,
            "rack": spelled(each.rack or ()),
            "removed": each.removed,
            **({"lost_on_time": True} if each.how == "lost_on_time" else {}),
        }
        for each in game.resignations
    ]
    return {
        "version": VERSION,
        "options": dump_options(game.rules),
        "seats": list(game.seats),
        "racks": [spelled(rack) for rack in game.racks],
        "bag": spelled(game.bag),
        "turns": turns,
        "ending": ending and {"reason": ending.reason, "adjustments": list(ending.adjustments)},
        **({"resignations": resignations} if resignations else {}),
        **({"note": game.note} if game.note else {}),
    }


def load(data: Json) -> Game:
    if _version(data) == 1:
        data = stored_v1.upgrade_game(data)
    rules, ending = load_options(data["options"]), data["ending"]
    turns = tuple(_turn(rules.layout, turn) for turn in data["turns"])
    racks = tuple(Rack(_tiles(rack)) for rack in data["racks"])
    return Game(
        board=Board.empty(rules).placing(card for turn in turns for card in turn.move.placed),
        racks=racks,
        bag=_tiles(data["bag"]),
        seats=tuple(data["seats"]),
        turns=turns,
        ending=ending and Ending(ending["reason"], racks, tuple(ending["adjustments"])),
        resignations=tuple(map(_resignation, data.get("resignations", ()))),
        note=data.get("note", ""),
    )


@cache
def _turn_dumper(width: int) -> Callable[[Turn], Json]:
    """Every move stores all the turns before it again, so each is worked out only once."""

    @remembered
    def dump_turn(turn: Turn) -> Json:
        return {
            "player": turn.player,
            "rack": spelled(turn.rack or ()),
            "squares": [row * width + column for (row, column), _ in turn.move.placed],
            "cards": spelled(turn.move.tiles),
            "text": turn.text,
            "score": turn.score,
            "hand": turn.hand and turn.hand.value,
            **({"by_clock": True} if turn.by_clock else {}),
            **({"note": turn.note} if turn.note else {}),
        }

    return dump_turn


def _version(data: Json) -> int:
    """Options of version 1 carry no version."""
    version: int = data.get("version", 1)
    if version not in (1, VERSION):
        raise BadInput("This CrossCards game was stored by a newer release of gridpoker.")
    return version


# A layout works out its squares and its deck on first use, so the games on one board share it.
@lru_cache(16)
def _layout(
    *, name: str, height: int, width: int, premiums: str, start: str, decks: int, jokers: int
) -> Layout:
    return Layout(height, width, tuple(premiums.split()), parse_square(start), decks, jokers, name)


def _turn(layout: Layout, turn: Json) -> Turn:
    squares, tiles = [layout.squares[index] for index in turn["squares"]], _tiles(turn["cards"])
    move = Move(tuple(zip(squares, tiles, strict=True))) if squares else Move(thrown=tiles)
    return Turn(
        player=turn["player"],
        rack=Rack(_tiles(turn["rack"])),
        move=move,
        text=turn["text"],
        score=turn["score"],
        thrown_count=len(move.thrown),
        hand=turn["hand"] and Hand(turn["hand"]),
        by_clock=turn.get("by_clock", False),
        note=turn.get("note", ""),
    )


def _resignation(data: Json) -> Resignation:
    how: Forfeit = "removed" if data["removed"] else "resigned"
    if data.get("lost_on_time"):
        how = "lost_on_time"
    return Resignation(data["player"], data["turn"], Rack(_tiles(data["rack"])), how)


def _tiles(text: str) -> tuple[Tile, ...]:
    return tuple(map(Tile, text.split()))
