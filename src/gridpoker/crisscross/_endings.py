"""Playing out every deal of one starting hand, and counting how the rounds end."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from gridpoker.cards import DECK, Card
from gridpoker.crisscross._advice import payouts_of
from gridpoker.crisscross._bets import FOLD, FULL_BUDGET
from gridpoker.crisscross._grid import StartingHand
from gridpoker.crisscross._kernels.future import Future
from gridpoker.crisscross._kernels.hands import Ints
from gridpoker.crisscross._rules import Rules

# By the three actions and the two outcomes. After a fold, the later indexes are 0.
SHAPE = (4, 4, 4, 11, 11)


class Job(NamedTuple):
    hand: StartingHand
    rules: Rules
    ante: int | None
    seen: str | None


class Played(NamedTuple):
    endings: Ints
    # The value of each first action, or nothing where it depends on a seen card.
    ev: tuple[Fraction, ...]


def play_perfectly(job: Job) -> Played:
    """The endings of all deals of the starting hand, in any suits."""
    hole, pays = job.hand.hole, payouts_of(job.rules, job.ante)
    endings = np.zeros(SHAPE, np.int64)
    for future, copies in _futures(hole, job.seen):
        down_sums, picks = future.down_sums(pays, FULL_BUDGET)
        sums = future.across_sums(pays, down_sums)
        first = sums.index(max(sums))
        if first == FOLD:
            endings[FOLD, 0, 0, 0, 0] += copies * future.total
        else:
            seconds = down_sums[:, first - 1].argmax(axis=1)
            thirds = picks[np.arange(len(seconds)), first - 1, seconds - 1]
            endings[first] += copies * future.endings(seconds, thirds)
    ev = () if job.seen else tuple(Fraction(each, future.total * pays.ante) for each in sums)
    return Played(endings * job.hand.copies, ev)


def _futures(hole: tuple[Card, Card], seen: str | None) -> list[tuple[Future, int]]:
    """What may be known at the first decision, with the number of cards that play alike."""
    if seen is None:
        return [(Future(hole), 1)]
    suit = hole[0].suit if hole[0].suit == hole[1].suit else None
    kinds = {card: (card.rank, card.suit == suit) for card in DECK if card not in hole}
    one_of = {kind: card for card, kind in kinds.items()}
    copies = Counter(kinds.values())
    return [(Future(hole, **{seen: [one_of[kind]]}), copies[kind]) for kind in copies]
