"""The distribution of a bankroll in whole antes, carried forward a round at a time."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor, sqrt

import numpy as np

from gridpoker.crisscross._rules import CHEAPEST_ROUND
from gridpoker.errors import BadInput

# Bankrolls tracked times rounds: about half a minute of work.
_MOST_WORK = 700_000_000
_MOST_TRACKED = 2_000_000
# The tracked range leaves out wins so large that fewer sessions than this see one.
_RARE = 0.002
_DEVIATIONS = 7
_BARS = 24


class Walk:
    """`chances[n]` is the chance of holding `low + n` antes; the last also holds all above it."""

    def __init__(self, results: Mapping[Fraction, Fraction], start: int, rounds: int) -> None:
        steps: dict[int, float] = {}
        for net, chance in results.items():
            # A win cut to the maximum payout may fall between whole antes. Sharing it between
            # its neighbours keeps the mean.
            below = floor(net)
            for antes, share in ((below, 1 - (net - below)), (below + 1, net - below)):
                steps[antes] = steps.get(antes, 0) + float(chance * share)
        nets, odds = np.array(sorted(steps)), np.array([steps[net] for net in sorted(steps)])

        largest = int(nets[np.cumsum(odds[::-1])[::-1] * rounds >= _RARE][-1])
        usual = np.minimum(nets, largest)
        drift = float(odds @ usual)
        swing = abs(drift) * rounds + _DEVIATIONS * sqrt(rounds * (odds @ (usual - drift) ** 2))
        self._worst = -int(nets[0])
        self.low = max(0, start - self._worst * rounds)
        size = start - self.low + max(largest, 0) + ceil(swing) + CHEAPEST_ROUND
        if size > _MOST_TRACKED or size * rounds > _MOST_WORK:
            raise BadInput("Results under these rules spread too widely. Try fewer rounds.")

        self._start, self._ev = start, float(odds @ nets)
        self._stopped = max(0, CHEAPEST_ROUND - self.low)
        moves = np.bincount(np.minimum(nets, size) + self._worst, odds)
        self._length = _fast_length(size + len(moves))
        self._moves = np.fft.rfft(moves, self._length)
        self.chances = np.zeros(size)
        self.chances[start - self.low] = 1
        self.mean = float(start)

    def step(self) -> None:
        size, worst = len(self.chances), self._worst
        playing = self.chances.copy()
        playing[: self._stopped] = 0
        moved = np.fft.irfft(np.fft.rfft(playing, self._length) * self._moves, self._length)
        self.chances += moved[worst : worst + size] - playing
        self.chances[-1] += moved[worst + size :].sum()
        # Nobody loses more than they hold.
        self.chances[0] += moved[:worst].sum()
        self.mean += float(self._ev * playing.sum() + moved[:worst] @ np.arange(worst, 0, -1))

    @property
    def broke(self) -> float:
        return self._between(0, self._stopped)

    @property
    def ahead(self) -> float:
        return self._between(self._start - self.low + 1, None)

    def quantile(self, share: float) -> int:
        return self.low + int(np.argmax(np.cumsum(self.chances) >= share))

    def histogram(self) -> list[tuple[int, int | None, float]]:
        """Bars of a round width, from and below so many antes. The ends take in the tails."""
        first, last = self.quantile(0.001), self.quantile(0.98)
        widths = (digit * 10**power for power in range(9) for digit in (1, 2, 4, 5))
        width = next(width for width in widths if width * _BARS > last - first)
        edges = [self.low, *range((first // width + 1) * width, last + 1, width)]
        return [
            (low, high, self._between(low - self.low, high and high - self.low))
            for low, high in zip(edges, [*edges[1:], None], strict=True)
        ]

    def _between(self, start: int, stop: int | None) -> float:
        # Rounding drops the transform's noise, which could show as a chance below zero.
        return min(1.0, max(0.0, round(float(self.chances[start:stop].sum()), 10)))


def _fast_length(least: int) -> int:
    """A length that transforms quickly."""
    return min(odd << (ceil(least / odd) - 1).bit_length() for odd in (1, 3, 5, 9))
