"""A move: cards placed on the board, an exchange or a pass."""

from dataclasses import dataclass

from gridpoker.crosscards._rules.board import ACROSS, DOWN, Board, Direction, Placed
from gridpoker.crosscards._rules.tiles import Tile, names
from gridpoker.errors import IllegalAction


@dataclass(frozen=True)
class Move:
    """Cards `placed` on the board, or `thrown` back in an exchange. With neither, a pass."""

    placed: Placed = ()
    thrown: tuple[Tile, ...] = ()

    def __post_init__(self) -> None:
        if self.placed and self.thrown:
            raise IllegalAction("A move places cards or throws them back, but not both.")
        object.__setattr__(self, "placed", tuple(sorted(self.placed)))
        object.__setattr__(self, "thrown", tuple(sorted(self.thrown)))

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The cards that leave the rack."""
        return self.thrown or tuple(tile for _, tile in self.placed)

    def __repr__(self) -> str:
        cards = ", ".join(f"{tile} on {square}" for square, tile in self.placed)
        return (
            f"<Move: {cards or ' '.join(['exchange', *names(self.thrown)])}>"
            if self.tiles
            else "PASS"
        )


PASS = Move()


def direction_of(after: Board, placed: Placed) -> Direction:
    """The way that cards in one line run. A single card goes with its longer hand."""
    first, last = placed[0][0], placed[-1][0]
    if first == last:
        return max(ACROSS, DOWN, key=lambda direction: len(after.run(first, direction)))
    return ACROSS if first.row == last.row else DOWN
