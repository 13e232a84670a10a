"""Positions and records as the review and analysis pages write and read them."""

import re
from dataclasses import replace
from random import Random

from gridpoker._core.game import Json
from gridpoker.crosscards._board import Board
from gridpoker.crosscards._json import show_board, show_layout, show_rules, show_view
from gridpoker.crosscards._layout import Rules, parse_square
from gridpoker.crosscards._position import Position
from gridpoker.crosscards._record import Record
from gridpoker.crosscards._tiles import JOKER, RACK_SIZE, Rack, Tile, names
from gridpoker.errors import BadInput


def board_from(rules: Rules, cards: dict[str, str]) -> Board:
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


def show_setup(board: Board, rack: Rack) -> Json:
    """A position being set up, with the `problem` that keeps it from being analysed, if any."""
    try:
        text, problem = str(position_from(board, rack)), None
    except BadInput as error:
        text, problem = None, str(error)
    return {
        "options": show_rules(board.rules),
        "layout": show_layout(board.rules.layout),
        "cards": show_board(board),
        "rack": names(rack),
        "bag": max(len(board.rest_of_deck(rack)) - RACK_SIZE, 0),
        "text": text,
        "problem": problem,
    }


def show_record(record: Record) -> Json:
    """A record with every rack open, and the size of the bag before each turn."""
    game = record.game
    bag, bags = len(game.rules.layout.deck) - RACK_SIZE * len(game.racks), []
    for turn in game.turns:
        bags.append(bag)
        bag = max(bag - len(turn.move.placed), 0)
    return {
        "text": str(record),
        "names": list(record.names),
        "options": show_rules(game.rules),
        "view": show_view(replace(game.view(None), turns=game.turns)),
        "bags": bags,
    }
