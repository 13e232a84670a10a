"""The cards on the board, and the runs that they lie in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from gridpoker._core import svg
from gridpoker.crosscards._rules.grid_text import grid_lines
from gridpoker.crosscards._rules.layout import COLUMNS, Square
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.tiles import Rack, Tile

Direction = tuple[int, int]
ACROSS, DOWN = (0, 1), (1, 0)
# The cards that one move puts down.
Placed = tuple[tuple[Square, Tile], ...]

_SQUARE_COLOURS = {
    ".": "#1b6a4d",
    "2c": "#3f86b8",
    "3c": "#2b4fa3",
    "2h": "#b8733f",
    "3h": "#b23a3a",
}


@dataclass(frozen=True, repr=False)
class Board:
    """`cells` runs row by row, with `None` for an empty square."""

    rules: Rules
    cells: tuple[Tile | None, ...]

    @staticmethod
    def empty(rules: Rules) -> Board:
        return Board(rules, (None,) * len(rules.layout.premiums))

    @property
    def is_empty(self) -> bool:
        return not any(self.cells)

    @property
    def tiles(self) -> Placed:
        """Every card on the board, with its square."""
        return tuple(
            (s, t) for s, t in zip(self.rules.layout.squares, self.cells, strict=True) if t
        )

    def __getitem__(self, square: tuple[int, int]) -> Tile | None:
        """The card on a square; `None` where it is empty or off the board."""
        row, column = square
        layout = self.rules.layout
        if 0 <= row < layout.height and 0 <= column < layout.width:
            return self.cells[row * layout.width + column]
        return None

    def placing(self, placed: Iterable[tuple[Square, Tile | None]]) -> Board:
        """The board with these squares changed, whatever the rules say."""
        cells = list(self.cells)
        for square, tile in placed:
            cells[self.rules.layout.index(square)] = tile
        return Board(self.rules, tuple(cells))

    def run(self, square: Square, direction: Direction) -> Placed:
        """The unbroken line of cards through a square that holds one."""
        (row, column), layout = square, self.rules.layout
        if not (0 <= row < layout.height and 0 <= column < layout.width):
            return ()
        if direction == ACROSS:
            line, start = slice(row * layout.width, (row + 1) * layout.width), column
        else:
            line, start = slice(column, None, layout.width), row
        cells = (*self.cells[line], None)
        # The empty square put at the end also stops the search backwards, as `cells[-1]`.
        while cells[start - 1] is not None:
            start -= 1
        end = start
        while cells[end] is not None:
            end += 1
        run = zip(layout.squares[line][start:end], cells[start:end], strict=True)
        return cast(Placed, tuple(run))

    def runs(self, squares: Iterable[Square]) -> Iterator[Placed]:
        """Each run of two or more through any of these squares, once."""
        seen = set()
        for square in squares:
            for direction in (ACROSS, DOWN):
                run = self.run(square, direction)
                if len(run) > 1 and run not in seen:
                    seen.add(run)
                    yield run

    def touches(self, square: Square) -> bool:
        r, c = square
        return bool(self[r - 1, c] or self[r + 1, c] or self[r, c - 1] or self[r, c + 1])

    def rest_of_deck(self, *racks: Iterable[Tile]) -> Rack:
        """The cards that are neither on the board nor in these racks."""
        left = Counter(self.rules.layout.deck)
        left.subtract(tile.in_rack for tile in self.cells if tile)
        for rack in racks:
            left.subtract(rack)
        return Rack(left.elements())

    def __str__(self) -> str:
        cells = tuple(str(tile) if tile else "." for tile in self.cells)
        return "\n".join(grid_lines(cells, self.rules.layout.width))

    def __repr__(self) -> str:
        return f"<Board: {self.rules.layout.name}, {len(self.tiles)} cards>"

    def _repr_svg_(self) -> str:
        return draw(self)


def draw(board: Board, rack: Iterable[Tile] = ()) -> str:
    """A board in SVG, with a rack below it."""
    layout, step, side, margin = board.rules.layout, 34, 32, 24
    parts = [
        svg.text(margin + c * step + side / 2, 12, COLUMNS[c], 11) for c in range(layout.width)
    ]
    parts += [
        svg.text(12, margin + r * step + side / 2, str(r + 1), 11) for r in range(layout.height)
    ]
    for square, premium, tile in zip(layout.squares, layout.premiums, board.cells, strict=True):
        x, y = margin + square.column * step, margin + square.row * step
        if tile and tile.card:
            parts.append(svg.card(x, y, tile.card.label, side, side, wild=tile.is_joker))
            continue
        parts.append(svg.box(x, y, side, side, _SQUARE_COLOURS[premium]))
        if mark := "★" if square == layout.start else premium.strip(".").upper():
            parts.append(svg.text(x + side / 2, y + side / 2, mark, 12))
    bottom = margin + layout.height * step + svg.GAP
    faces = [
        svg.card(margin + i * step, bottom, tile.label, side, 44, wild=tile.is_joker)
        for i, tile in enumerate(rack)
    ]
    width = margin + max(layout.width, len(faces)) * step + svg.GAP
    return svg.picture(width, bottom + (52 if faces else 0), parts + faces)
