"""The ranking of five-card poker hands."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from gridpoker.cards import RANKS, Card

WHEEL = (5, 4, 3, 2, 1)


class Category(IntEnum):
    """The kinds of poker hand, weakest first. A royal flush is the best straight flush."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class HandRank(NamedTuple):
    """The strength of a hand; the greater one wins.

    `values` are the five ranks, largest group first and then descending. A low ace is 1.
    """

    category: Category
    values: tuple[int, ...]

    @property
    def ranks(self) -> str:
        """The ranks as text: `JJJ66`, or `5432A` for the wheel."""
        return rank_letters(self.values)

    @property
    def is_royal(self) -> bool:
        return self.category is Category.STRAIGHT_FLUSH and self.values[0] == 14

    def __str__(self) -> str:
        """The hand as a dealer would call it, such as `full house, jacks over 6s`."""
        first, kind = self.values[0], self.category
        match kind:
            case _ if self.is_royal:
                return "royal flush"
            case Category.HIGH_CARD:
                return f"{rank_name(first)} high"
            case Category.PAIR:
                return f"pair of {rank_name(first)}s"
            case Category.TWO_PAIR:
                return f"two pair, {rank_name(first)}s and {rank_name(self.values[2])}s"
            case Category.FULL_HOUSE:
                return f"full house, {rank_name(first)}s over {rank_name(self.values[3])}s"
            case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
                return f"{kind!s}, {rank_name(first)} high"
            case _:
                return f"{kind!s}, {rank_name(first)}s"


_BY_GROUPS: dict[tuple[int, ...], Category] = {
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
    (5,): Category.FIVE_OF_A_KIND,
}


def rank_five(cards: Sequence[Card]) -> HandRank:
    """The strength of exactly five cards, none of them wild."""
    counts = Counter(card.rank for card in cards)
    values = tuple(sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True))
    if len(counts) < 5:
        return HandRank(_BY_GROUPS[tuple(sorted(counts.values(), reverse=True))], values)
    if values == (14, 5, 4, 3, 2):
        values = WHEEL
    straight = values[0] - values[4] == 4
    if len({card.suit for card in cards}) == 1:
        return HandRank(Category.STRAIGHT_FLUSH if straight else Category.FLUSH, values)
    return HandRank(Category.STRAIGHT if straight else Category.HIGH_CARD, values)


def rank_letters(values: Sequence[int]) -> str:
    """Ranks from 1 (a low ace) to 14, as letters."""
    return "".join(RANKS[value - 2] for value in values)


def rank_name(value: int) -> str:
    return {1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}.get(value, str(value))
