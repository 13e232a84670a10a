"""The pay-table line of five cards. The plain twin is `outcome_of`."""

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.kernel_cache import inlined, kernel

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]

# One bit a rank, from bit 2 for a deuce to bit 14 for an ace.
_SIXES_UP, _JACKS_UP = 1 << 6, 1 << 11
_WHEEL, _BROADWAY = 1 << 14 | 0b1111 << 2, 0b11111 << 10


@inlined
def _outcome(ranks: tuple[int, int, int, int, int], flush: bool) -> int:
    """The value of an `Outcome`."""
    once = twice = thrice = 0
    for rank in ranks:
        bit = 1 << rank
        if thrice & bit:
            return 8
        thrice |= twice & bit
        twice |= once & bit
        once |= bit
    if thrice:
        return 4 if twice == thrice else 7
    if twice & (twice - 1):
        return 3
    if twice:
        return int(twice >= _SIXES_UP) + int(twice >= _JACKS_UP)
    straight = once == _WHEEL or once == 0b11111 * (once & -once)
    if flush and straight:
        return 10 if once == _BROADWAY else 9
    return 6 if flush else 5 if straight else 0


@kernel
def fill_outcomes(
    high: int, low: int, rank: Ints, suited: Ints, arms: Ints, middles: Ints, outcomes: Bytes
) -> None:
    """Fill `outcomes[middle, arm]` for a hole of these two ranks."""
    for m in range(len(middles)):
        for arm in range(len(arms)):
            i, j, k = arms[arm, 0], arms[arm, 1], middles[m]
            flush = suited[i] + suited[j] + suited[k] == 3
            outcomes[m, arm] = _outcome((high, low, rank[i], rank[j], rank[k]), flush)
