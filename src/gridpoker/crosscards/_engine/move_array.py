"""A position's placements as NumPy arrays, for players that weigh thousands at once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, SupportsIndex

from gridpoker._core.text import quote
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.position import Position
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from gridpoker.crosscards._engine.listing import Listing

# It takes two jokers to pass this, and four can pass ten million.
USUAL_MOST = 100_000


class MoveArray:
    """A row for each placement, in no special order. `moves[row]` is that `Move`.

    An array is worked out when it is first read, so a player pays only for those that it uses.
    """

    def __init__(self, _listing: Listing, _complete: bool) -> None:
        self._listing = _listing
        # This is False where lesser orders and joker names were left out.
        self.complete = _complete

    @cached_property
    def scores(self) -> NDArray[np.int32]:
        return self._listing.scores()

    @cached_property
    def tiles(self) -> NDArray[np.int8]:
        """Five columns: the number of each `Tile` placed, along the line, and then -1."""
        return self._listing.tiles()

    @cached_property
    def squares(self) -> NDArray[np.int16]:
        """Five columns: where each of those goes, as `row * width + column`, and then -1."""
        return self._listing.squares()

    @cached_property
    def kept(self) -> NDArray[np.bool_]:
        """A column for each card of the position's rack: whether it stays there."""
        return self._listing.kept()

    def __len__(self) -> int:
        return len(self._listing.records)

    def __getitem__(self, row: SupportsIndex) -> Move:
        if not hasattr(row, "__index__") or getattr(row, "shape", None):
            raise TypeError("Take one move by its row's number. To filter, index the arrays.")
        return self._listing.move(row.__index__())

    def __iter__(self) -> Iterator[Move]:
        return map(self._listing.move, range(len(self)))

    def __repr__(self) -> str:
        return f"<MoveArray: {len(self):,} placements{'' if self.complete else ', not complete'}>"


def move_array(position: Position, most: int | None = USUAL_MOST) -> MoveArray:
    """Every placement in a position, as arrays.

    Where there are more than `most`, each set of cards in each place comes only in its best order
    and with its jokers' best names, for each hand that it can make. `None` always lists them all.
    """
    from gridpoker.crosscards._engine.lister import lister_at
    from gridpoker.crosscards._engine.listing import Listing, without_repeats

    if not isinstance(position, Position):
        raise BadInput(f"{quote(position)} is not a Position. Give one, such as view.position.")
    if most is not None and most < 0:
        raise BadInput(f"The most moves to list cannot be negative, as {most} is.")
    lister = lister_at(position)
    records = lister.listed(None if most is None else most + 1)
    complete = most is None or len(records) <= most
    if not complete:
        records = without_repeats(lister.listed(None, every=False))
    return MoveArray(Listing(position, records, lister.slots()), complete)
