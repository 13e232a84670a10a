"""Moves as text: `8G . . 7d` across, `G8 . 7d` down, `- 2c 5d` to exchange and `-` to pass."""

import re

from gridpoker._core.text import quote, tidy
from gridpoker.crosscards._rules.board import ACROSS, DOWN, Board, Placed
from gridpoker.crosscards._rules.layout import COLUMNS, Square, parse_square
from gridpoker.crosscards._rules.move import Move, direction_of
from gridpoker.crosscards._rules.tiles import Rack, names, parse_squares
from gridpoker.errors import BadInput, IllegalAction

_PLAY = re.compile(r"(\d+[a-z]|[a-z]\d+)(.*)", re.I | re.S)


def parse_move(board: Board, text: str) -> Move:
    """Read a move, whose cards already there may be named. Scoring says whether it is legal."""
    text = tidy(text).strip()
    if text.startswith("-"):
        return Move(thrown=Rack(text[1:]))
    match = _PLAY.fullmatch(text)
    if not match:
        raise BadInput(
            f"{quote(text)} is not a move. Write a square and cards, like '8G 7s 7h' across or "
            "'G8 . 7d' down; '- 2c 5d' exchanges and '-' passes."
        )
    first = parse_square(match[1])
    down, across = ACROSS if match[1][0].isdigit() else DOWN
    placed = []
    for step, tile in enumerate(parse_squares(match[2])):
        square = Square(first.row + step * down, first.column + step * across)
        if square not in board.rules.layout:
            raise IllegalAction(f"{quote(text)} runs off the board.")
        if there := board[square]:
            if tile and tile not in (there, there.card, there.in_rack):
                raise IllegalAction(f"{square} already holds {there.label}.", at=[square])
        elif tile:
            placed.append((square, tile))
        else:
            raise IllegalAction(f"A dot stands for a card already there, but {square} is empty.")
    if not placed:
        raise IllegalAction(f"{quote(text)} places no card. To pass, write '-'.")
    return Move(tuple(placed))


def write_move(board: Board, move: Move, *, in_full: bool = False) -> str:
    """The notation of a legal move, on the board as it was before.

    Written `in_full`, cards that were already there are named in brackets, in place of their dots.
    """
    if not move.placed:
        return " ".join(["-", *names(move.thrown)])
    after = board.placing(move.placed)
    run = after.run(move.placed[0][0], direction_of(after, move.placed))
    return write_run(run, move, in_full=in_full)


def write_run(run: Placed, move: Move, *, in_full: bool = False) -> str:
    """The same for a placement, from the run along its line."""
    first, last = run[0][0], run[-1][0]
    where = f"{first.row + 1}{COLUMNS[first.column]}" if first.row == last.row else str(first)
    old = "({})" if in_full else "."
    new = dict(move.placed)
    cards = [str(tile) if square in new else old.format(str(tile)) for square, tile in run]
    return " ".join([where, *cards]).replace(") (", " ")
