"""Reading the generator's records as the rules' tiles and squares, a column at a time."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gridpoker.crosscards._engine.compiled_game import TILE_OF_CODE, square_at
from gridpoker.crosscards._engine.kernels.records import RecordArray
from gridpoker.crosscards._engine.kernels.state import CARD, SIDE
from gridpoker.crosscards._rules.hands import LONGEST_RUN
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.position import Position

_ALONG = np.arange(LONGEST_RUN, dtype=np.int16)
_TILE_NUMBERS = np.array([TILE_OF_CODE.get(code, -1) for code in range(CARD + 1)], np.int8)
# For each set of gaps in a hand, these are their offsets in order, and then -1.
_GAPS = np.array(
    [
        ([at for at in range(LONGEST_RUN) if gaps >> at & 1] + [-1] * LONGEST_RUN)[:LONGEST_RUN]
        for gaps in range(1 << LONGEST_RUN)
    ],
    np.int16,
)


class Listing:
    """`slots` holds the rack's cards in the order that the records refer to."""

    def __init__(self, position: Position, records: RecordArray, slots: list[int]) -> None:
        self.position, self.records, self._slots = position, records, slots

    def scores(self) -> NDArray[np.int32]:
        return np.array(self.records["score"], np.int32)

    def tiles(self) -> NDArray[np.int8]:
        codes = self.records["cards"][:, None] >> 8 * self._offsets.clip(0) & CARD
        return np.where(self._offsets < 0, np.int8(-1), _TILE_NUMBERS[codes])

    def squares(self) -> NDArray[np.int16]:
        first, step = self._starts
        return np.where(self._offsets < 0, np.int16(-1), first + step * self._offsets)

    def kept(self) -> NDArray[np.bool_]:
        slots = sorted(range(len(self._slots)), key=lambda slot: TILE_OF_CODE[self._slots[slot]])
        kept: NDArray[np.bool_] = self.records["used"][:, None] >> np.array(slots, np.int8) & 1 == 0
        return kept

    def move(self, row: int) -> Move:
        record, board = self.records[row], self.position.board
        cards, line, start = int(record["cards"]), int(record["line"]), int(record["start"])
        placed = [
            (square, TILE_OF_CODE[cards >> 8 * at & CARD])
            for at in range(record["length"])
            if not board[square := square_at(line, start + at)]
        ]
        return Move(tuple(placed))

    @cached_property
    def _starts(self) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
        """Two columns: the index of each hand's first square, and the step to its next."""
        width = np.int16(self.position.rules.layout.width)
        line, start = (self.records[field][:, None].astype(np.int16) for field in ("line", "start"))
        across = line < SIDE
        first = np.where(across, line * width + start, start * width + line - SIDE)
        return first, np.where(across, np.int16(1), width)

    @cached_property
    def _offsets(self) -> NDArray[np.int16]:
        """How far along its hand each new card lies, and then -1."""
        empty = np.array([tile is None for tile in self.position.board.cells])
        first, step = self._starts
        gaps = empty.take(first + step * _ALONG, mode="clip")
        gaps &= self.records["length"][:, None] > _ALONG
        offsets: NDArray[np.int16] = _GAPS[gaps @ (1 << _ALONG)]
        return offsets


def without_repeats(records: RecordArray) -> RecordArray:
    """The same cards can be the best for two hands, such as a straight and a flush."""
    fields = np.column_stack([records[field] for field in ("line", "start", "cards")])
    return records[np.sort(np.unique(fields, axis=0, return_index=True)[1])]
