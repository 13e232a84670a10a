"""Finding decisions that are worth practising."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from gridpoker.crisscross._engine.advice import Advice, value
from gridpoker.crisscross._rules.bets import FOLD, SPOTS
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.round import Round

# Small enough that the maximum payout never applies.
DRILL_ANTE = 10
# A decision is close when the second-best action gives up no more antes than this.
CLOSE = {"across": 0.4, "down": 0.35, "middle": 0.25}
# The Middle bet is where most decisions are close, and most money is lost.
_MIX = (2, 2, 6)
# 2x lies between its neighbours, so it would make every decision look close.
_CHOICES = (FOLD, 1, 3)
_TRIES = 8


def drill(count: int, spot: str | None, seed: int | None) -> list[Position]:
    """Close decisions that arise in perfect play."""
    rng = Random(seed)
    positions = []
    for _ in range(count):
        # Most close decisions come out as 1x, and a drill should not reward guessing that.
        wanted = rng.choice(_CHOICES)
        for advice in islice(_close(rng, spot or rng.choices(SPOTS, _MIX)[0]), _TRIES):
            if wanted in advice.best:
                break
        positions.append(advice.position)
    return positions


def _close(rng: Random, spot: str) -> Iterator[Advice]:
    while True:
        dealt = Round.deal(DRILL_ANTE, seed=rng.getrandbits(63))
        while not dealt.over:
            advice = value(dealt.position)
            if advice.position.spot == spot:
                if 0 < sorted(map(advice.cost, _CHOICES))[1] <= CLOSE[spot]:
                    yield advice
                break
            dealt = dealt.play(advice.best[0])
