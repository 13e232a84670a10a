"""Finding decisions that are worth practising."""

from random import Random

from gridpoker.crisscross._advice import value
from gridpoker.crisscross._bets import FOLD, SPOTS
from gridpoker.crisscross._position import Position
from gridpoker.crisscross._round import Round

# Small enough that the maximum payout never applies.
DRILL_ANTE = 10
# A decision is close when the second-best action gives up no more antes than this.
CLOSE = {"across": 0.4, "down": 0.35, "middle": 0.25}
# The Middle bet is where most decisions are close, and most money is lost.
_MIX = (2, 2, 6)


def close_decision(rng: Random, spot: str | None = None) -> Position:
    """A close decision that arises in perfect play."""
    spot = spot or rng.choices(SPOTS, _MIX)[0]
    while True:
        dealt = Round.deal(DRILL_ANTE, seed=rng.getrandbits(63))
        while not dealt.over:
            advice = value(dealt.position)
            if advice.position.spot == spot:
                # 2x lies between its neighbours, so it would make every decision look close.
                _, gap, _ = sorted(advice.cost(action) for action in (FOLD, 1, 3))
                if 0 < gap <= CLOSE[spot]:
                    return advice.position
                break
            dealt = dealt.play(advice.best[0])


def drill(count: int, spot: str | None, seed: int | None) -> list[Position]:
    rng = Random(seed)
    return [close_decision(rng, spot) for _ in range(count)]
