"""What a look past a move finds."""

from typing import NamedTuple

from gridpoker.crosscards._rules.move import Move

# This is a move with its score.
Scored = tuple[Move, int]


class Sequel(NamedTuple):
    """The points that the mover and an average rival go on to make after a move.

    `moves` are the next player's reply in each sample, or in an endgame the line of play.
    """

    moves: tuple[Scored, ...]
    own: float
    rivals: float
