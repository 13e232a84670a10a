"""Rating hands, and sharing pots by the ratings. A strength is `BestHand.strength`."""

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.slot._engine.kernels.lookup import (
    BIG_FIELD,
    BIG_SHIFT,
    EVERY_SUIT,
    RANK_BITS,
    SMALL_FIELD,
    SUIT_SHIFT,
    WILD_SHIFT,
    Lookup,
)

CardArray = NDArray[np.uint8]
Strengths = NDArray[np.int32]

_RANKS = (1 << RANK_BITS) - 1


@inlined
def _strength(word: int, bits: int, tables: Lookup) -> int:
    small, big = word & SMALL_FIELD, word >> BIG_SHIFT & BIG_FIELD
    best: int = tables.by_ranks[tables.small_index[small] + tables.big_index[big]]
    wilds, suited = word >> WILD_SHIFT & 7, bits & tables.suited_bits
    if wilds >= 3:
        # Only here can two suits make a flush.
        for suit in range(4):
            best = max(best, tables.by_suit[wilds << RANK_BITS | suited >> 16 * suit & _RANKS])
        return best
    # Adding three carries a count of five into the top bit of its four, and the product turns that
    # bit into its suit. A suit with no flush rates 0, which is cheaper to read than to branch on.
    flush = (word >> SUIT_SHIFT) + 3 * EVERY_SUIT & 8 * EVERY_SUIT
    suit = flush * 0x123 >> 15 & 3
    return max(best, int(tables.by_suit[wilds << RANK_BITS | suited >> 16 * suit & _RANKS]))


@inlined
def _count_bits(bits: int) -> int:
    # The compiler knows this loop, and makes it one instruction.
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@inlined
def _rate_hands(cards: CardArray, size: int, tables: Lookup, out: Strengths) -> int:
    for hand in range(len(out)):
        word = bits = 0
        for place in range(size):
            card = cards[np.uint64(hand * size + place)]
            word += tables.words[card]
            bits |= tables.bits[card]
        if _count_bits(bits) != size:
            return hand
        out[hand] = _strength(word, bits, tables)
    return -1


@kernel
def rate_hands(cards: CardArray, size: int, tables: Lookup, out: Strengths) -> int:
    """Rate hands laid end to end. Returns the first with a bad or repeated card, or else -1."""
    if size == 7:
        # A copy of the loop with a constant size is unrolled.
        return _rate_hands(cards, 7, tables, out)
    return _rate_hands(cards, size, tables, out)


@kernel
def rate_deals(
    deals: CardArray, lines: CardArray, picks: CardArray, tables: Lookup, out: Strengths
) -> None:
    """Each player's best strength on any line. A pick is the hole cards that may play together."""
    players = out.shape[1]
    first_hole = deals.shape[1] - 4 * players
    line_words, line_bits = np.empty(len(lines), np.int64), np.empty(len(lines), np.int64)
    for deal in range(len(deals)):
        for line in range(len(lines)):
            word = bits = 0
            for place in range(3):
                card = deals[deal, lines[line, place]]
                word += tables.words[card]
                bits |= tables.bits[card]
            line_words[line], line_bits[line] = word, bits
        for player in range(players):
            best = 0
            for pick in range(len(picks)):
                word = bits = 0
                for place in range(picks.shape[1]):
                    card = deals[deal, np.uint64(first_hole + 4 * player + picks[pick, place])]
                    word += tables.words[card]
                    bits |= tables.bits[card]
                for line in range(len(lines)):
                    found = _strength(word + line_words[line], bits | line_bits[line], tables)
                    best = max(best, found)
            out[deal, player] = best


@kernel
def share_pots(
    highs: Strengths, lows: Strengths, least_low: int, pot: int, out: NDArray[np.int64]
) -> None:
    """Add up each player's shares of the pot in `out[0]`, and their squares in `out[1]`."""
    players = highs.shape[1]
    for deal in range(len(highs)):
        high, low = 0, least_low
        for player in range(players):
            high, low = max(high, highs[deal, player]), max(low, lows[deal, player])
        high_winners = low_winners = 0
        for player in range(players):
            high_winners += highs[deal, player] == high
            low_winners += lows[deal, player] == low
        high_share = (pot // 2 if low_winners else pot) // high_winners
        low_share = pot // 2 // max(low_winners, 1)
        for player in range(players):
            share = high_share * (highs[deal, player] == high)
            share += low_share * (lows[deal, player] == low)
            out[0, player] += share
            out[1, player] += share * share


@kernel
def first_shares(
    highs: Strengths,
    lows: Strengths,
    least_low: int,
    stays: NDArray[np.bool_],
    out: NDArray[np.float64],
) -> None:
    """The first player's share of each pot, against those of the others who stay."""
    for deal in range(len(highs)):
        own_high, own_low = highs[deal, 0], lows[deal, 0]
        high, low, high_ties, low_ties = own_high, own_low, 1, 1
        for other in range(stays.shape[1]):
            their_high = highs[deal, other + 1] * stays[deal, other]
            their_low = lows[deal, other + 1] * stays[deal, other]
            high, high_ties = max(high, their_high), high_ties + (their_high == own_high)
            low, low_ties = max(low, their_low), low_ties + (their_low == own_low)
        out[deal] = (own_high == high) / high_ties
        if low >= least_low:
            out[deal] = (out[deal] + (own_low == low) / low_ties) / 2


@kernel
def add_standings(strengths: Strengths, rivals: int, out: NDArray[np.float64]) -> None:
    """For each row of hands on one board, add each hand's chance of beating two of the others.

    The last `rivals` of a row stand for all of it. A strength of 0 beats nothing.
    """
    hands = strengths.shape[1]
    for board in range(len(strengths)):
        others = strengths[board, hands - rivals :]
        for hand in range(hands):
            own, halves = strengths[board, hand], np.int32(0)
            for other in range(rivals):
                halves = np.int32(halves + (own > others[other]) + (own >= others[other]))
            out[hand] += (own > 0) * (halves / (2 * rivals)) ** 2
