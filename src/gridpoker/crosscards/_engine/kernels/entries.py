"""Ways in for Python to call at every turn. Each takes the first record of each array.

Numba takes 10 to 20 microseconds to unwrap a large record, and almost none for an array of them.
"""

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.board import lay
from gridpoker.crosscards._engine.kernels.generate import generate
from gridpoker.crosscards._engine.kernels.records import Records
from gridpoker.crosscards._engine.kernels.state import Game, Move, Workspace


@kernel
def lay_first(works: Records[Workspace], games: Records[Game], moves: Records[Move]) -> None:
    lay(works[0], games[0], moves[0])


@kernel
def generate_first(works: Records[Workspace], games: Records[Game], out: Records[Move]) -> int:
    return generate(works[0], games[0], out)
