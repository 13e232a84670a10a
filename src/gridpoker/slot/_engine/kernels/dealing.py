"""Filling in the unknown cards of a deal: at random, in every way, or from likely hands."""

import numpy as np
from numpy.typing import NDArray

from gridpoker._core.kernel_cache import inlined, kernel

CardArray = NDArray[np.uint8]

# How often to look for a likely hand that is still in the deck, before mending one that is not.
_TRIES = 6


@inlined
def _draw(seed: int, count: int, stop: int) -> int:
    """The `count`th number below `stop` of a seed's sequence, by Steele's SplitMix64."""
    mixed = np.uint64(seed) + np.uint64(count) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((mixed >> np.uint64(32)) * np.uint64(stop) >> np.uint64(32)))


@kernel
def deal_at_random(deals: CardArray, gaps: CardArray, deck: CardArray, seed: int) -> None:
    """Fill the `gaps` of every deal from `deck`, which is left shuffled."""
    for deal in range(len(deals)):
        for gap in range(len(gaps)):
            place = np.uint64(gap + _draw(seed, deal * len(gaps) + gap, len(deck) - gap))
            card = deck[place]
            deck[place], deck[gap] = deck[gap], card
            deals[deal, gaps[gap]] = card


@kernel
def deal_in_order(
    deals: CardArray, gaps: CardArray, rising: CardArray, deck: CardArray, at: NDArray[np.int64]
) -> int:
    """Fill deals with the next ways of filling the gaps, and return how many there were.

    A `rising` gap takes only cards later in the deck than the gap before it. `at` holds each gap's
    place in the deck from call to call, and then the gap that moves next: 0 when all is done, as
    the first gap stays where the caller put it.
    """
    last, gap, used = len(gaps) - 1, at[len(gaps)], 0
    for earlier in range(gap):
        used |= 1 << at[earlier]
    made = 0
    while gap and made < len(deals):
        at[gap] += 1
        if at[gap] >= len(deck):
            gap -= 1
            used &= ~(1 << at[gap])
        elif used >> at[gap] & 1:
            continue
        elif gap < last:
            used |= 1 << at[gap]
            gap += 1
            at[gap] = at[gap - 1] if rising[gap] else -1
        else:
            for each in range(len(gaps)):
                deals[made, gaps[each]] = deck[np.uint64(at[each])]
            made += 1
    at[len(gaps)] = gap
    return made


@kernel
def deal_from_ranges(
    deals: CardArray,
    gaps: CardArray,
    ranges: CardArray,
    deck: CardArray,
    seed: int,
    drawn: NDArray[np.int64],
) -> None:
    """Give the last players of each deal a hand from their range, then fill the board's gaps.

    `drawn` is set to each hand's place in its range.
    """
    first_hole = deals.shape[1] - 4 * len(ranges)
    count = 0
    for deal in range(len(deals)):
        used = 0
        for player in range(len(ranges)):
            for _ in range(_TRIES):
                count += 1
                hand, bits = _draw(seed, count, ranges.shape[1]), 0
                for place in range(4):
                    bits |= 1 << ranges[player, hand, place]
                if not bits & used:
                    break
            drawn[deal, player], taken, used = hand, used, used | bits
            for place in range(4):
                card = ranges[player, hand, place]
                if taken >> card & 1:
                    while used >> card & 1:
                        count += 1
                        card = deck[_draw(seed, count, len(deck))]
                    used |= 1 << card
                deals[deal, first_hole + 4 * player + place] = card
        for gap in gaps:
            while True:
                count += 1
                card = deck[_draw(seed, count, len(deck))]
                if not used >> card & 1:
                    break
            used |= 1 << card
            deals[deal, gap] = card


@kernel
def deal_boards_to_all(
    deals: CardArray, gaps: CardArray, runouts: CardArray, hands: CardArray
) -> None:
    """Put every hand on every runout. Its last four cards stand in for any that the hand holds."""
    first_hole = deals.shape[1] - 4
    for runout in range(len(runouts)):
        for hand in range(len(hands)):
            deal, held, spare = runout * len(hands) + hand, 0, len(gaps)
            for place in range(4):
                deals[deal, first_hole + place] = hands[hand, place]
                held |= 1 << hands[hand, place]
            for gap in range(len(gaps)):
                card = runouts[runout, gap]
                while held >> card & 1:
                    card = runouts[runout, spare]
                    spare += 1
                deals[deal, gaps[gap]] = card
