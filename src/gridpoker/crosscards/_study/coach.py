"""The hints that a player may ask for at a table."""

from gridpoker._core.compiling import NotCompiled
from gridpoker.crosscards._engine.levels import LADDER
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.view import View
from gridpoker.crosscards._study.choices import ranked

# This is the strongest level that answers without keeping the player waiting.
_HINT_LEVEL = 8
_HINTS = 3


def hints(view: View) -> tuple[list[Move], bool]:
    """The best few moves for the player to move, best first; and whether they are a stand-in's."""
    try:
        best = ranked(view, LADDER[_HINT_LEVEL], _HINTS, None, seed=0, followed=_HINTS)
        return [choice.move for choice in best.choices], False
    except NotCompiled:
        from gridpoker.crosscards._engine import stand_in

        return stand_in.best_moves(view, _HINTS), True
