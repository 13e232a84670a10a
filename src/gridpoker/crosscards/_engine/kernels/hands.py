"""Poker hands as bit masks.

The shape of a set of cards has a bit for each rank in it and a flag for each suit. The AND of the
shapes of several squares then tells at once which ranks and suits they could all share.
"""

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.state import (
    ALL_CARDS,
    FACE,
    JOKER,
    LANES,
    RANKS,
    SUIT_FLAGS,
)

# A five-card hand is known by its bonus.
ROYAL_FLUSH, STRAIGHT_FLUSH, FIVE_OF_A_KIND = 100, 70, 50
STRAIGHT, FLUSH, FULL_HOUSE = 40, 30, 20

_TEN = 1 << 9


@kernel
def pips_of(card: int) -> int:
    return 0 if card >= JOKER else (card & 15) + 1


@kernel
def shape_of(cards: int, ace_low: int) -> int:
    ranks = cards | cards >> 32
    ranks = (ranks | ranks >> 16) & RANKS
    return ranks | (ranks >> 13 & ace_low) | ((cards + 0x3FFF * LANES) & SUIT_FLAGS)


@kernel
def rising(a: int, b: int, c: int, d: int, e: int) -> int:
    """The ranks at which a straight over these five shapes may start."""
    return a & b >> 1 & c >> 2 & d >> 3 & e >> 4 & 0x3FF


@kernel
def _shapes(run: int, gap: int, ace_low: int) -> tuple[int, int, int, int, int]:
    return (
        shape_of(ALL_CARDS if gap == 0 else 1 << (run & FACE), ace_low),
        shape_of(ALL_CARDS if gap == 1 else 1 << (run >> 8 & FACE), ace_low),
        shape_of(ALL_CARDS if gap == 2 else 1 << (run >> 16 & FACE), ace_low),
        shape_of(ALL_CARDS if gap == 3 else 1 << (run >> 24 & FACE), ace_low),
        shape_of(ALL_CARDS if gap == 4 else 1 << (run >> 32 & FACE), ace_low),
    )


@kernel
def completing(run: int, length: int, gap: int, ace_low: int) -> int:
    """The cards that make a hand of a run (a byte for each card) when put in its gap."""
    a, b, c, d, e = _shapes(run, gap, ace_low)
    if length < 4:
        return (a & b & (c if length == 3 else -1) & RANKS) * LANES
    e = e if length == 5 else -1
    ranks = 0
    if a & b & RANKS and c & d & e & RANKS:
        ranks |= a & b if gap < 2 else c & d & e
    if length == 4:
        return (ranks & RANKS) * LANES
    if a & b & c & RANKS and d & e & RANKS:
        ranks |= a & b & c if gap < 3 else d & e
    ends = rising(a, b, c, d, e) << gap | rising(e, d, c, b, a) << (4 - gap)
    ranks |= ends | (ends & 1) << 13
    return (ranks & RANKS) * LANES | ((a & b & c & d & e & SUIT_FLAGS) >> 14) * RANKS


@kernel
def bonus_of(hand: int, ace_low: int) -> int:
    """The bonus of five cards that are known to be a hand."""
    a, b, c, d, e = _shapes(hand, -1, ace_low)
    shared = a & b & c & d & e
    if shared & RANKS:
        return FIVE_OF_A_KIND
    low_end = rising(a, b, c, d, e) | rising(e, d, c, b, a)
    if not shared & SUIT_FLAGS:
        return STRAIGHT if low_end else FULL_HOUSE
    if low_end:
        return ROYAL_FLUSH if low_end == _TEN else STRAIGHT_FLUSH
    return FLUSH
