"""The hints that a player may ask for at a table."""

from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.view import View
from gridpoker.crosscards._study.analysis import analyse

# This is the strongest level that answers without keeping the player waiting.
_HINT_LEVEL = 8
_HINTS = 3


def hints(view: View) -> list[Move]:
    """The best few moves for the player to move, best first."""
    return [choice.move for choice in analyse(view, count=_HINTS, level=_HINT_LEVEL).choices]
