"""Which runs of cards are hands.

Every hand is listed as a pattern: for each place in the run, the cards that may lie there. A set
of patterns is an integer with a bit for each, so matching a run is one AND a card.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import permutations

from gridpoker.crosscards._rules.tiles import JOKER, TILES, Tile

LONGEST_RUN = 5


class Hand(Enum):
    PAIR = "pair"
    THREE_OF_A_KIND = "three of a kind"
    TWO_PAIRS = "two pairs"
    FOUR_OF_A_KIND = "four of a kind"
    FULL_HOUSE = "full house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    FIVE_OF_A_KIND = "five of a kind"
    STRAIGHT_FLUSH = "straight flush"
    ROYAL_FLUSH = "royal flush"

    @property
    def bonus(self) -> int:
        return _BONUSES.get(self, 0)

    def __str__(self) -> str:
        return self.value


_BONUSES = {
    Hand.ROYAL_FLUSH: 100,
    Hand.STRAIGHT_FLUSH: 70,
    Hand.FIVE_OF_A_KIND: 50,
    Hand.STRAIGHT: 40,
    Hand.FLUSH: 30,
    Hand.FULL_HOUSE: 20,
}
_OF_A_KIND = {2: Hand.PAIR, 3: Hand.THREE_OF_A_KIND, 4: Hand.FOUR_OF_A_KIND, 5: Hand.FIVE_OF_A_KIND}
_RANKS = [range(4 * rank, 4 * rank + 4) for rank in range(13)]
_SUITS = [range(suit, 52, 4) for suit in range(4)]

_Pattern = tuple[Hand, list[range]]


class Patterns:
    """The hands of one length. `fits[place][tile]` is the set that allows that tile there."""

    def __init__(self, length: int, ace_low: bool) -> None:
        listed = sorted(_patterns(length, ace_low), key=lambda pattern: pattern[0].bonus)
        self._hands = [hand for hand, _ in listed]
        self.all = (1 << len(listed)) - 1
        self.fits = [[0] * len(TILES) for _ in range(length)]
        for bit, (_, places) in enumerate(listed):
            for fits, cards in zip(self.fits, places, strict=True):
                fits[JOKER] = self.all
                for card in cards:
                    fits[card] = fits[card + 52] = fits[card] | 1 << bit

    def matching(self, tiles: Sequence[Tile]) -> int:
        """The patterns that these fit. An unnamed joker fits any."""
        found = self.all
        for fits, tile in zip(self.fits, tiles, strict=True):
            found &= fits[tile]
        return found

    def best(self, found: int) -> Hand:
        """The hand with the largest bonus in a set of patterns."""
        return self._hands[found.bit_length() - 1]


patterns = cache(Patterns)


def hand_of(tiles: Sequence[Tile], ace_low: bool) -> Hand | None:
    """The best hand that a run makes, or could make once its jokers are named."""
    if not 2 <= len(tiles) <= LONGEST_RUN:
        return None
    table = patterns(len(tiles), ace_low)
    found = table.matching(tiles)
    return table.best(found) if found else None


def why_no_hand(tiles: Sequence[Tile], ace_low: bool) -> str:
    """What a player needs to know about a run that is no hand."""
    if len(tiles) > LONGEST_RUN:
        return "no run is longer than five"
    if len(tiles) < 4:
        return f"{'two' if len(tiles) == 2 else 'three'} cards must be of one rank"
    if hand_of(tiles, ace_low=True):
        return "the ace is high only"
    reordered = Counter(hand_of(order, ace_low) for order in permutations(tiles))
    if Hand.TWO_PAIRS in reordered:
        return "two pairs must lie pair by pair"
    if Hand.FULL_HOUSE in reordered:
        return "a full house must lie as three and two"
    if Hand.STRAIGHT in reordered:
        return "a straight must rise or fall in order"
    if len(tiles) == 4:
        return "four cards must be two pairs or four of a kind"
    return "five cards must be a straight, a flush, a full house or five of a kind"


def _patterns(length: int, ace_low: bool) -> Iterator[_Pattern]:
    for rank in _RANKS:
        yield _OF_A_KIND[length], [rank] * length
    for first, second in permutations(_RANKS, 2):
        if length == 4:
            yield Hand.TWO_PAIRS, [first] * 2 + [second] * 2
        elif length == 5:
            yield Hand.FULL_HOUSE, [first] * 3 + [second] * 2
            yield Hand.FULL_HOUSE, [first] * 2 + [second] * 3
    if length == 5:
        yield from ((Hand.FLUSH, [suit] * 5) for suit in _SUITS)
        yield from _straights(ace_low)


def _straights(ace_low: bool) -> Iterator[_Pattern]:
    # Rank -1 is the ace, counted from the end.
    for lowest in range(-1 if ace_low else 0, 9):
        rising = [_RANKS[rank] for rank in range(lowest, lowest + 5)]
        suited = Hand.ROYAL_FLUSH if lowest == 8 else Hand.STRAIGHT_FLUSH
        for ranks in (rising, rising[::-1]):
            yield Hand.STRAIGHT, ranks
            for suit in range(4):
                yield suited, [rank[suit : suit + 1] for rank in ranks]
