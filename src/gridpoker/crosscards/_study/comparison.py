"""All that is known of a move beside the best one, from which its explanation is made."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridpoker.crosscards._engine.sequel import Sequel
from gridpoker.crosscards._rules.scoring import Score
from gridpoker.crosscards._rules.view import View
from gridpoker.crosscards._study.choices import Choice

# Two moves are followed for a round, to the end against sampled racks, or along an endgame's line.
Horizon = Literal["round", "end", "endgame"]


class Loss(NamedTuple):
    """Only the last part has a fraction, so the parts still add up when they are rounded."""

    score: int
    kept: int
    opened: float


@dataclass(frozen=True)
class Comparison:
    view: View
    played: Choice
    best: Choice
    loss: Loss
    horizon: Horizon
    # Sampling takes time and many explanations do without it, so it waits until it is needed.
    sequels: Callable[[], tuple[Sequel, Sequel]]

    @property
    def after(self) -> Sequel:
        return self.sequels()[0]

    @property
    def after_best(self) -> Sequel:
        return self.sequels()[1]

    @property
    def conceded(self) -> float:
        """How much more an opponent goes on to make than after the best move."""
        return self.after.rivals - self.after_best.rivals

    def scoring(self, choice: Choice) -> Score:
        return self.view.position.score(choice.move)

    @property
    def jokers_spent(self) -> int:
        """How many more jokers leave the rack than in the best move."""
        own, best = (sum(t.is_joker for t in c.move.tiles) for c in (self.played, self.best))
        return own - best


def whole(points: float) -> int:
    """A half is rounded up, as the browser rounds it."""
    return math.floor(points + 0.5)
