"""What a search concludes about the moves that it compared."""

from dataclasses import dataclass

from gridpoker.crosscards._engine.kernels.records import Floats, Indexes, RecordArray
from gridpoker.crosscards._engine.levels import Method


@dataclass(frozen=True)
class Ranking:
    """Each move has a value in points, and a chance that it `wins` where that is known."""

    method: Method
    moves: RecordArray
    values: Floats
    # The moves' indexes run from the one to play down to the worst.
    order: Indexes
    wins: Floats | None = None
    proven: bool = False
