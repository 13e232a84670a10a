"""What a player may do, what a player does, and the line that it leaves in the hand's log."""

from __future__ import annotations

from typing import Literal, NamedTuple

from gridpoker._core.integers import plain


class Action(NamedTuple):
    """`FOLD`, `CHECK`, `CALL` (a check where there is nothing to call) or `raise_to(chips)`."""

    kind: Literal["fold", "check", "call", "raise"]
    to: int = 0

    def __str__(self) -> str:
        return f"raise to {self.to}" if self.kind == "raise" else self.kind


FOLD, CHECK, CALL = Action("fold"), Action("check"), Action("call")


def raise_to(chips: int) -> Action:
    """Bet or raise, so that the player has this many chips out in this betting round."""
    return Action("raise", plain(chips))


class Choices(NamedTuple):
    """What the player to act may do, besides folding."""

    # It costs this much to stay in, and 0 is a check.
    call: int
    # A bet or raise may come to any of these totals. There are none if the player may not raise.
    raises: range


MoveKind = Literal[
    "ante", "small_blind", "big_blind", "fold", "check", "call", "bet", "raise", "return"
]
FORCED_BETS = ("ante", "small_blind", "big_blind")


class Move(NamedTuple):
    """One line in the story of a hand. A `return` is an uncalled bet going back."""

    round: int
    seat: int
    kind: MoveKind
    # These chips left the player's stack, so for a `return` they are negative.
    chips: int
    # This is the player's bet in the round after the move. An ante is no part of it.
    to: int
    all_in: bool = False
