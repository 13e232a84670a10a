"""The pay-table line of five cards. `outcome_of` in the rules gives the same in plain Python."""

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crisscross._engine.kernels.arrays import Int8s, Int64s

# These are the values of `Outcome`, repeated because a kernel may use only its own folder's names.
NOTHING, MIDDLE_PAIR, HIGH_PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT = range(6)
FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH, ROYAL_FLUSH = range(6, 11)
OUTCOMES = 11

# A set of ranks has one bit for each, from bit 2 for a deuce to bit 14 for an ace.
_SIX, _JACK = 1 << 6, 1 << 11
_WHEEL, _BROADWAY = 1 << 14 | 0b1111 << 2, 0b11111 << 10


@inlined
def _outcome(ranks: tuple[int, int, int, int, int], flush: bool) -> int:
    # These are the sets of ranks that are held at least once, twice and three times.
    once = twice = thrice = 0
    for rank in ranks:
        bit = 1 << rank
        if thrice & bit:
            return FOUR_OF_A_KIND
        thrice |= twice & bit
        twice |= once & bit
        once |= bit
    if thrice:
        return THREE_OF_A_KIND if twice == thrice else FULL_HOUSE
    if twice & (twice - 1):
        return TWO_PAIR
    if twice:
        # A pair rises from NOTHING to MIDDLE_PAIR at 6s, and to HIGH_PAIR at jacks.
        return int(twice >= _SIX) + int(twice >= _JACK)
    lowest = once & -once
    straight = once == _WHEEL or once == 0b11111 * lowest
    if flush and straight:
        return ROYAL_FLUSH if once == _BROADWAY else STRAIGHT_FLUSH
    return FLUSH if flush else STRAIGHT if straight else NOTHING


@kernel
def fill_outcomes(
    high: int, low: int, rank: Int64s, suited: Int64s, arms: Int64s, middles: Int64s, out: Int8s
) -> None:
    """Fill `out[middle, arm]` with the outcomes for a hole of the ranks `high` and `low`."""
    for m in range(len(middles)):
        for arm in range(len(arms)):
            i, j, k = arms[arm, 0], arms[arm, 1], middles[m]
            flush = suited[i] + suited[j] + suited[k] == 3
            out[m, arm] = _outcome((high, low, rank[i], rank[j], rank[k]), flush)
