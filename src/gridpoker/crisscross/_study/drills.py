"""Finding decisions that are worth practising."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from gridpoker.crisscross._engine.advice import Advice, advice_for
from gridpoker.crisscross._rules.bets import FOLD, SPOTS
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.round import Round

# This ante is small enough that the maximum payout never applies.
DRILL_ANTE = 10
# A decision is close when the second-best action gives up no more antes than this.
CLOSE = {"across": 0.4, "down": 0.35, "middle": 0.25}
# Drills favour the Middle bet, where most decisions are close and most money is lost.
_SPOT_WEIGHTS = (2, 2, 6)
# 2x is left out: its value lies between those of 1x and 3x, so decisions would look too close.
_CHOICES = (FOLD, 1, 3)
# A drill looks at this many close decisions for one with the answer that it wants.
_TRIES = 8


def drill(count: int, spot: str | None, seed: int | None) -> list[Position]:
    """Close decisions that arise in perfect play."""
    rng = Random(seed)
    positions = []
    for _ in range(count):
        # The answer is chosen first. Most close decisions come out as 1x, and always guessing
        # that should not do well.
        wanted = rng.choice(_CHOICES)
        close = _close_decisions(rng, spot or rng.choices(SPOTS, _SPOT_WEIGHTS)[0])
        for advice in islice(close, _TRIES):
            if wanted in advice.best:
                break
        positions.append(advice.position)
    return positions


def _close_decisions(rng: Random, spot: str) -> Iterator[Advice]:
    while True:
        dealt = Round.deal(DRILL_ANTE, seed=rng.getrandbits(63))
        while not dealt.over:
            advice = advice_for(dealt.position)
            if advice.position.spot == spot:
                if 0 < sorted(map(advice.cost, _CHOICES))[1] <= CLOSE[spot]:
                    yield advice
                break
            dealt = dealt.play(advice.best[0])
