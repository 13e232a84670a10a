"""What a game is played on and with: the squares and the deck, and the board file."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from typing import NamedTuple

from gridpoker._core.text import amount, place, printable, quote, read_file, tidy
from gridpoker.crosscards._rules.grid_text import Line, grid_lines, split_header
from gridpoker.crosscards._rules.tiles import JOKER, TILES, Tile, words
from gridpoker.errors import BadInput

MIN_SIDE, MAX_SIDE = 3, 25
MAX_DECKS, MAX_JOKERS = 4, 8
COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# What each kind of square multiplies: the card on it, and then the whole hand.
MULTIPLIERS = {".": (1, 1), "2c": (2, 1), "3c": (3, 1), "2h": (1, 2), "3h": (1, 3)}
LAYOUT_KEYS = ("decks", "jokers", "start")


class Square(NamedTuple):
    """Counted from 0 at the top left. It prints as its column and row, such as `H8`."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"


@dataclass(frozen=True)
class Layout:
    """A board's squares and the deck that goes with it. `premiums` runs row by row."""

    height: int
    width: int
    premiums: tuple[str, ...] = field(repr=False)
    start: Square
    decks: int
    jokers: int
    name: str = field(default="custom", compare=False)

    @staticmethod
    def parse(text: str) -> Layout:
        """Read the text of a board file."""
        header, _, grid = split_header(text, LAYOUT_KEYS, any_height=True)
        return layout_from(header, grid)

    @staticmethod
    def load(name: str | PathLike[str]) -> Layout:
        """The layout called `standard` or `quick`, or else the one in that file."""
        if built_in := BUILT_IN.get(str(name).strip().lower()):
            return built_in
        text = read_file(name)
        with place(printable(str(name))):
            return Layout.parse(text)

    @cached_property
    def deck(self) -> tuple[Tile, ...]:
        return (*sorted(TILES[:52] * self.decks), *[JOKER] * self.jokers)

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return tuple(Square(r, c) for r in range(self.height) for c in range(self.width))

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The grid of a board file."""
        return grid_lines(self.premiums, self.width)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < self.height and 0 <= square.column < self.width

    def index(self, square: Square) -> int:
        return square.row * self.width + square.column

    def premium(self, square: Square) -> str:
        return self.premiums[self.index(square)]

    def __str__(self) -> str:
        header = (f"decks: {self.decks}", f"jokers: {self.jokers}", f"start: {self.start}")
        return "\n".join((*header, *self.rows)) + "\n"


def parse_square(text: str) -> Square:
    """A square written as `H8` or `8H`."""
    match = re.fullmatch(r"([a-z])([1-9]\d?)|([1-9]\d?)([a-z])", tidy(text).strip(), re.I | re.A)
    if not match:
        raise BadInput(f"{quote(text)} is not a square. Write a column and a row, like H8.")
    return Square(int(match[2] or match[3]) - 1, COLUMNS.index((match[1] or match[4]).upper()))


def described(layout: Layout) -> list[tuple[str, str]]:
    """The keys and values by which a position or a record carries its board."""
    if BUILT_IN.get(layout.name) == layout:
        return [("board", layout.name)]
    values = map(str, (layout.decks, layout.jokers, layout.start))
    rows = (("row", row) for row in layout.rows)
    return [("board", "custom"), *zip(LAYOUT_KEYS, values, strict=True), *rows]


def layout_from(header: dict[str, Line], rows: list[Line]) -> Layout:
    grid = _premiums(rows)
    height, width = len(grid), len(grid[0])
    decks = _count(header, "decks", 1, MAX_DECKS, 2)
    jokers = _count(header, "jokers", 0, MAX_JOKERS, 2 * decks)
    centre = Square(height // 2, width // 2)
    made = Layout(height, width, tuple(p for row in grid for p in row), centre, decks, jokers)
    if "start" in header:
        number, value = header["start"]
        with place(f"line {number}"):
            made = replace(made, start=parse_square(value))
            if made.start not in made:
                raise BadInput(f"The start square {made.start} is off the board.")
    elif height % 2 == 0 or width % 2 == 0:
        raise BadInput(
            f"A board of {height} rows by {width} has no centre. Add a line like 'start: {centre}'."
        )
    return made


def _premiums(rows: list[Line]) -> list[list[str]]:
    grid: list[list[str]] = []
    for number, line in rows:
        row = words(line.lower())
        with place(f"line {number}"):
            for word in row:
                if word not in MULTIPLIERS:
                    raise BadInput(f"{quote(word)} is not a square. Use {' '.join(MULTIPLIERS)}")
            if grid and len(row) != len(grid[0]):
                raise BadInput(f"This row has {len(row)} squares and the first {len(grid[0])}.")
        grid.append(row)
    height, width = len(grid), len(grid[0]) if grid else 0
    if not MIN_SIDE <= min(height, width) <= max(height, width) <= MAX_SIDE:
        raise BadInput(
            f"A board has {MIN_SIDE} to {MAX_SIDE} squares each way, not {height} rows by {width}."
        )
    return grid


def _count(header: dict[str, Line], key: str, low: int, high: int, default: int) -> int:
    if key not in header:
        return default
    number, value = header[key]
    with place(f"line {number}"):
        if not low <= (count := amount(value)) <= high:
            raise BadInput(f"'{key}' must be from {low} to {high}, not {count}.")
    return count


def _mirrored(name: str, decks: int, quarter: str) -> Layout:
    """A layout from its top left quarter, the middle row and column included."""
    top = [[*row, *row[-2::-1]] for row in map(str.split, quarter.strip().splitlines())]
    text = "\n".join(" ".join(row) for row in [*top, *top[-2::-1]])
    return replace(Layout.parse(f"decks: {decks}\n{text}"), name=name)


STANDARD = _mirrored(
    "standard",
    2,
    """
    .  .  .  .  3h .  .  3c
    .  3c .  2c .  .  .  .
    .  .  .  .  .  2h .  .
    .  2c .  2h .  .  .  2c
    3h .  .  .  .  3c .  .
    .  .  2h .  3c .  .  .
    .  .  .  .  .  .  2c .
    3c .  .  2c .  .  .  .
    """,
)
QUICK = _mirrored(
    "quick",
    1,
    """
    3h .  .  .  .  2h
    .  .  .  3c .  .
    .  .  2h .  .  2c
    .  3c .  .  .  .
    .  .  .  .  2c .
    2h .  2c .  .  .
    """,
)
BUILT_IN = {layout.name: layout for layout in (STANDARD, QUICK)}
