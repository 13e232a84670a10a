"""The lines of the pay table, and which one a hand makes."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Literal

from gridpoker.cards import Card
from gridpoker.hands import Category, HandRank, rank_five

HandResult = Literal["win", "push", "lose"]

# A pair of 6s is the lowest hand that pushes, and a pair of jacks the lowest that wins.
LOWEST_PUSH, LOWEST_WIN = 6, 11

_RESULTS: tuple[HandResult, ...] = ("lose", "push", "win")


class Outcome(IntEnum):
    """What a hand comes to, weakest first."""

    NOTHING = 0
    MIDDLE_PAIR = 1
    HIGH_PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10

    @property
    def key(self) -> str:
        """Its name in rules files and JSON, such as `full_house`."""
        return self.name.lower()

    @property
    def result(self) -> HandResult:
        """What it does for an ante: `win`, `push` or `lose`."""
        return _RESULTS[min(self, Outcome.HIGH_PAIR)]

    def __str__(self) -> str:
        names = ("anything else", "pair of 6s to 10s", "pair of jacks or better")
        return names[self] if self < len(names) else self.key.replace("_", " ")


# Fewer than five cards are ranked by the sizes of their groups of equal rank.
_PARTIAL = {
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (4,): Category.FOUR_OF_A_KIND,
    (2,): Category.PAIR,
    (): Category.HIGH_CARD,
}


@lru_cache(maxsize=8192)
def hand_made(cards: tuple[Card, ...]) -> HandRank:
    """The hand that five cards make, or that fewer have made so far."""
    if len(cards) == 5:
        return rank_five(cards)
    counts = Counter(card.rank for card in cards)
    values = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    return HandRank(_PARTIAL[tuple(n for n in counts.values() if n > 1)], tuple(values))


def outcome_of(cards: Sequence[Card]) -> Outcome:
    hand = hand_made(tuple(cards))
    if hand.category is Category.HIGH_CARD:
        return Outcome.NOTHING
    if hand.category is Category.PAIR:
        return Outcome((hand.values[0] >= LOWEST_PUSH) + (hand.values[0] >= LOWEST_WIN))
    return Outcome.ROYAL_FLUSH if hand.is_royal else Outcome(hand.category + 1)
