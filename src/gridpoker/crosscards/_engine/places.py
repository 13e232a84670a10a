"""Building a placement card by card, with never a card that leads to no legal move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from gridpoker.crosscards._rules.board import ACROSS, DOWN, Board, Placed
from gridpoker.crosscards._rules.hands import patterns
from gridpoker.crosscards._rules.layout import Square
from gridpoker.crosscards._rules.placements import fitting
from gridpoker.crosscards._rules.position import Position
from gridpoker.crosscards._rules.tiles import JOKER, NAMED_JOKERS, Tile

# For one empty square, this is each tile that may lie there, with the patterns that allow it.
_Choices = list[tuple[Tile, int]]


class Place(NamedTuple):
    """The squares of the hand that a move makes along its line, from the first."""

    down: int
    length: int
    row: int
    column: int

    @property
    def squares(self) -> list[Square]:
        down, across = DOWN if self.down else ACROSS
        return [Square(self.row + i * down, self.column + i * across) for i in range(self.length)]

    def gaps(self, board: Board) -> list[Square]:
        return [square for square in self.squares if not board[square]]


def place_of(board: Board, placed: Placed) -> Place:
    """A single card that makes a hand both ways goes across, as the kernels list it."""
    after, first, last = board.placing(placed), placed[0][0], placed[-1][0]
    down = first.row != last.row or len(after.run(first, ACROSS)) == 1
    run = after.run(first, DOWN if down else ACROSS)
    return Place(down, len(run), *run[0][0])


def next_tiles(position: Position, place: Place, laid: Sequence[Tile]) -> list[Tile]:
    """What may go on a place's next empty square, once its first ones hold those `laid`."""
    board, squares, gaps = position.board, place.squares, place.gaps(position.board)
    held = Counter(position.rack.without(laid))
    tiles = [tile for tile in held if tile is not JOKER] + list(NAMED_JOKERS) * (JOKER in held)
    table = patterns(place.length, board.rules.ace_low)
    new = dict(zip(gaps, laid, strict=False))
    found = table.matching([board[square] or new.get(square, JOKER) for square in squares])
    choices = []
    for square in gaps[len(laid) :]:
        fits = table.fits[squares.index(square)]
        likely = [tile for tile in tiles if fits[tile] & found]
        allowed = fitting(board, square, ACROSS if place.down else DOWN, likely)
        choices.append([(tile, fits[tile]) for tile in allowed])
        # Without this, jokers would try every name on the way to a square that none can fill.
        found &= reduce(or_, (fits[tile] for tile in allowed), 0)
    return list(_first_tiles(choices, held, found))


def _first_tiles(choices: list[_Choices], held: Counter[Tile], found: int) -> Iterator[Tile]:
    """The tiles for the first of these squares that leave a way to fill the rest."""
    for tile, allowing in choices[0]:
        if found & allowing and held[tile.in_rack]:
            held[tile.in_rack] -= 1
            fills = len(choices) == 1 or any(_first_tiles(choices[1:], held, found & allowing))
            held[tile.in_rack] += 1
            if fills:
                yield tile
