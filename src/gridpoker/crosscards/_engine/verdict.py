"""What a search concludes about the moves that it compared."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gridpoker.crosscards._engine.kernels.state import Array

Method: TypeAlias = Literal["static", "simulation", "endgame"]


@dataclass(frozen=True)
class Verdict:
    """Parallel arrays. `values` are points, and `wins` chances where they are known."""

    method: Method
    moves: Array
    values: Array
    # Indexes, from the move to play down to the worst.
    order: Array
    wins: Array | None = None
    proven: bool = False
