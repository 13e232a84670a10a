"""The 169 starting hands, laid out as players chart them."""

from typing import NamedTuple

from gridpoker.cards import RANKS, Card


class StartingHand(NamedTuple):
    name: str
    hole: tuple[Card, Card]
    # This many of the 1,326 holes play the same.
    copies: int


def _hand(row: int, column: int) -> StartingHand:
    high, low = RANKS[max(row, column)], RANKS[min(row, column)]
    suited = row > column
    mark, copies = ("", 6) if row == column else ("s", 4) if suited else ("o", 12)
    hole = Card(high + "s"), Card(low + ("s" if suited else "h"))
    return StartingHand(high + low + mark, hole, copies)


# The chart runs row by row from aces down, with suited hands above the diagonal of pairs.
STARTING_HANDS = tuple(_hand(row, column) for row in range(13)[::-1] for column in range(13)[::-1])
