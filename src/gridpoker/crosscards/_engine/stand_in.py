"""Playing while the kernels are still being compiled, by interpreting those that choose a move.

Levels 0 to 7 make just the moves that they would anyway. Looking ahead would take minutes, so
level 7 stands in for the levels that do.
"""

from gridpoker._core.jobs import chunk_seed
from gridpoker.crosscards._engine.compiled_game import CompiledGame
from gridpoker.crosscards._engine.interpreted import interpreted
from gridpoker.crosscards._engine.kernels.board import lay
from gridpoker.crosscards._engine.kernels.choose import choose
from gridpoker.crosscards._engine.levels import LADDER, STRONG
from gridpoker.crosscards._engine.moves import distinct
from gridpoker.crosscards._engine.thinking import move_for, rank_moves
from gridpoker.crosscards._rules.mirrors import mirrors_of
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.view import View


class _InterpretedGame(CompiledGame):
    _lay_kernel = staticmethod(interpreted(lay))
    _choose_kernel = staticmethod(interpreted(choose))


def computer_move(view: View, level: int, seed: int) -> Move:
    played_as = STRONG if LADDER[level].simulation_budget else LADDER[level]
    return move_for(view, played_as, chunk_seed(seed), _InterpretedGame)


def best_moves(view: View, count: int) -> list[Move]:
    """The first moves of level 7's analysis."""
    game, mirrors = _InterpretedGame.of(view), mirrors_of(view.board)
    ranking = rank_moves(game, STRONG, count, None, mirrors)
    moves = game.decode(ranking.moves[ranking.order])
    return [moves[index] for index in distinct(moves, mirrors)[:count]]
