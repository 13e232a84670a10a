"""Options, moves and questions from the browser, checked and turned into values."""

from collections.abc import Mapping

from gridpoker._core.reading import Reader
from gridpoker._core.text import place, quote
from gridpoker.crosscards._rules.board import Board, Placed
from gridpoker.crosscards._rules.hands import LONGEST_RUN
from gridpoker.crosscards._rules.layout import BUILT_IN, Layout, parse_square
from gridpoker.crosscards._rules.move import PASS, Move
from gridpoker.crosscards._rules.notation import parse_move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Tile
from gridpoker.crosscards._table import wire
from gridpoker.errors import BadInput, IllegalAction

_read_options = Reader[wire.Options](wire.Options, "The options")
_read_action = Reader[wire.Action](wire.Action, "A move")
read_question = Reader[wire.Question](wire.Question, "A question")


def parse_rules(data: object) -> Rules:
    options = _read_options(data)
    board = options.get("board", "standard")
    layout = BUILT_IN.get(board.strip().lower())
    if not layout and len(board.split()) < 2:
        raise BadInput(f"The board is {quote(board)}. Give standard, quick or a board's text.")
    with place("The board"):
        layout = layout or Layout.parse(board)
    return Rules(layout, options.get("ace_low", False), options.get("bonus", "rack"))


def parse_action(board: Board, data: object) -> Move:
    action = _read_action(data)
    if action["type"] == "play":
        return Move(parse_cards(action["cards"]))
    if action["type"] == "exchange":
        if not 1 <= len(action["cards"]) <= RACK_SIZE:
            raise BadInput(f"An exchange throws back 1 to {RACK_SIZE} cards.")
        return Move(thrown=tuple(map(_tile, action["cards"])))
    return parse_move(board, action["move"]) if action["type"] == "notation" else PASS


def parse_cards(cards: object) -> Placed:
    """Cards by square, such as `{"H8": "7s", "I8": "?"}`."""
    if not isinstance(cards, Mapping):
        raise BadInput('\'cards\' must give a card for each square, like {"H8": "7s"}.')
    if not 1 <= len(cards) <= RACK_SIZE:
        raise IllegalAction(f"A move places 1 to {LONGEST_RUN} cards, not {len(cards)}.")
    return tuple(sorted((parse_square(str(at)), _tile(card)) for at, card in cards.items()))


def _tile(card: object) -> Tile:
    if not isinstance(card, str):
        raise BadInput(f"{quote(card)} is not a card. Write it as text, like As, ? or ?Kh.")
    return Tile(card)
