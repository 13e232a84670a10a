"""Whole blocks of deals, from the kernels that make them to those that settle them."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from gridpoker.cards import DECK, Card
from gridpoker.hands import Category, HandRank
from gridpoker.slot._engine.kernels import dealing, rating
from gridpoker.slot._engine.kernels.lookup import lookup
from gridpoker.slot._engine.kernels.rating import CardArray, Strengths
from gridpoker.slot._rules.best_hand import low_strength
from gridpoker.slot._rules.layouts import HOLE_CARDS
from gridpoker.slot._rules.options import Options
from gridpoker.slot._rules.showdown import EVEN_POT

# A deal with None for each unknown card.
Known = Sequence[Card | None]
# For each player: the sum of their shares of `EVEN_POT`, and below it the sum of the squares.
Totals = NDArray[np.int64]

# Few enough deals to stay in the processor's cache from one kernel to the next.
_BLOCK = 8192
_PICKS = {
    "any": np.array([range(HOLE_CARDS)], np.uint8),
    "exactly_two": np.array(list(combinations(range(HOLE_CARDS), 2)), np.uint8),
}
_WORST_EIGHT = low_strength(HandRank(Category.HIGH_CARD, (8, 7, 6, 5, 4)))
_NO_LOW = 1 << 30


def copies(known: Known, count: int) -> CardArray:
    row = bytearray(card or 0 for card in known)
    return np.frombuffer(row * count, np.uint8).reshape(count, len(known))


def gaps_in(known: Known) -> CardArray:
    return np.array([place for place, card in enumerate(known) if card is None], np.uint8)


def deck_without(known: Known) -> CardArray:
    return np.array(sorted(set(DECK).difference(known)), np.uint8)


def least_low(options: Options) -> int:
    """The strength that a low needs to take half the pot."""
    return _NO_LOW if not options.hilo else _WORST_EIGHT if options.eight_or_better else 1


def strengths(options: Options, deals: CardArray, *, low: bool = False) -> Strengths:
    layout, picks = options.layout, _PICKS[options.hole_cards]
    found = np.empty((len(deals), (deals.shape[1] - layout.size) // HOLE_CARDS), np.int32)
    tables = lookup(picks.shape[1] + len(layout.lines[0]), layout.wild, low=low)
    rating.rate_deals(deals, np.array(layout.lines, np.uint8), picks, tables, found)
    return found


def settle(options: Options, deals: CardArray) -> Totals:
    highs = strengths(options, deals)
    lows = strengths(options, deals, low=True) if options.hilo else highs
    totals = np.zeros((2, highs.shape[1]), np.int64)
    rating.share_pots(highs, lows, least_low(options), EVEN_POT, totals)
    return totals


def sample(options: Options, known: Known, count: int, seed: int) -> Totals:
    """Settle `count` random deals."""
    deals, gaps, deck = copies(known, min(count, _BLOCK)), gaps_in(known), deck_without(known)
    totals = settle(options, deals[:0])
    starts = range(0, count, _BLOCK)
    seeds = np.random.SeedSequence(seed).generate_state(len(starts), np.uint64).view(np.int64)
    for start, block_seed in zip(starts, seeds, strict=True):
        block = deals[: count - start]
        dealing.deal_at_random(block, gaps, deck, block_seed)
        totals += settle(options, block)
    return totals


def exhaust(options: Options, known: Known, groups: Sequence[Sequence[int]], part: range) -> Totals:
    """Settle every deal whose first gap takes its card from this `part` of the deck.

    `groups` are the gaps; those of one group are alike, and take each set of cards only once.
    """
    deals, deck = copies(known, _BLOCK), deck_without(known)
    gaps = np.array([gap for group in groups for gap in group], np.uint8)
    rising = np.array([gap != group[0] for group in groups for gap in group], np.uint8)
    if not groups:
        return settle(options, deals[:1])
    if len(gaps) == 1:
        deals[: len(part), gaps] = deck[part, None]
        return settle(options, deals[: len(part)])
    totals = settle(options, deals[:0])
    for first in part:
        at = np.zeros(len(gaps) + 1, np.int64)
        at[0], at[1], at[-1] = first, first if rising[1] else -1, 1
        while at[-1]:
            made = dealing.deal_in_order(deals, gaps, rising, deck, at)
            totals += settle(options, deals[:made])
    return totals
