"""Where the community cards lie, the order in which they turn, and the lines that they make."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from gridpoker._core.text import quote, tidy
from gridpoker.cards import RANKS, Card
from gridpoker.errors import BadInput

HOLE_CARDS = 4
LINE_CARDS = 3
ROUNDS = 4

Board = tuple[Card | None, ...]
"""A layout's cards, row by row. `None` is a card face down."""


@dataclass(frozen=True)
class Layout:
    """The community cards of a game. `turns` and `lines` count cells row by row, from 0."""

    name: str
    # Each cell lies on one of the squares of a 3x3 grid, numbered from 0 to 8.
    squares: tuple[int, ...]
    # These cells turn before the second, third and fourth betting rounds.
    turns: tuple[tuple[int, ...], ...]
    lines: tuple[tuple[int, ...], ...]
    # The wild rank runs from 2 to 14, the ace.
    wild: int | None = None

    def __post_init__(self) -> None:
        cells = list(range(self.size))
        if list(self.squares) != sorted(set(self.squares) & set(range(9))):
            raise BadInput("A layout's squares are numbers from 0 to 8, in rising order.")
        turned = sorted(cell for turn in self.turns for cell in turn)
        if len(self.turns) != ROUNDS - 1 or not all(self.turns) or turned != cells:
            raise BadInput("A layout has three turns, which together turn each cell once.")
        if not self.lines or any(
            not len(line) == len(set(line) & set(cells)) == LINE_CARDS for line in self.lines
        ):
            raise BadInput("A layout needs pay lines, each of three different cells.")
        if self.wild is not None and self.wild not in range(2, 15):
            raise BadInput(f"The wild rank runs from 2 to 14, not {quote(self.wild)}.")

    @property
    def size(self) -> int:
        """The number of community cards."""
        return len(self.squares)

    def with_wild(self, rank: int | str | None) -> Layout:
        """The same layout with another wild rank, such as `2`, `"J"` or `None`."""
        return replace(self, wild=_wild_rank(rank) if isinstance(rank, str) else rank)

    def face_up(self, board: Board, turns: int) -> Board:
        """The board as it looks after so many turns."""
        turned = {cell for turn in self.turns[:turns] for cell in turn}
        return tuple(card if cell in turned else None for cell, card in enumerate(board))


def _wild_rank(text: str) -> int | None:
    word = tidy(text).strip().upper().replace("10", "T")
    if word == "NONE":
        return None
    if len(word) != 1 or word not in RANKS:
        raise BadInput(f"{quote(text)} cannot be wild. Give a rank from 2 to A, or none.")
    return RANKS.index(word) + 2


_ROWS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
_COLUMNS = ((0, 3, 6), (1, 4, 7), (2, 5, 8))
_DIAGONALS = ((0, 4, 8), (6, 4, 2))

SLOT_MACHINE = Layout("slot_machine", tuple(range(9)), _COLUMNS, _ROWS + _DIAGONALS, wild=7)
IRON_CROSS = Layout("iron_cross", (1, 3, 4, 5, 7), ((1, 3), (0, 4), (2,)), ((1, 2, 3), (0, 2, 4)))
TIC_TAC_TOE = Layout(
    "tic_tac_toe",
    tuple(range(9)),
    ((0, 2, 6, 8), (1, 3, 5, 7), (4,)),
    _ROWS + _COLUMNS + _DIAGONALS,
)

LayoutName = Literal["slot_machine", "iron_cross", "tic_tac_toe"]
LAYOUTS = {layout.name: layout for layout in (SLOT_MACHINE, IRON_CROSS, TIC_TAC_TOE)}
