"""Setting up a position on the analysis board, card by card."""

import re
from random import Random

from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.layout import parse_square
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Position
from gridpoker.crosscards._rules.tiles import JOKER, RACK_SIZE, Rack, Tile
from gridpoker.crosscards._study.wire import Cards
from gridpoker.errors import BadInput


def board_from(rules: Rules, cards: Cards) -> Board:
    """A board with these cards on these squares, whether or not they make hands."""
    placed = {parse_square(square): Tile(card) for square, card in cards.items()}
    for square, tile in placed.items():
        if square not in rules.layout:
            raise BadInput(f"{square} is off the board.")
        if tile is JOKER:
            raise BadInput(f"The joker on {square} needs its name, like ?Kh.")
    return Board.empty(rules).placing(placed.items())


def position_from(board: Board, rack: Rack) -> Position:
    """A position that has passed the same checks as a position file."""
    try:
        return Position.parse(str(Position(board, rack)), board.rules.layout)
    except BadInput as error:
        raise BadInput(re.sub(r"^line \d+: ", "", str(error))) from None


def topped_up(board: Board, rack: Rack) -> Rack:
    """The rack, filled at random from the cards that are left."""
    left = board.rest_of_deck(rack)
    return Rack([*rack, *Random().sample(left, max(min(RACK_SIZE - len(rack), len(left)), 0))])
