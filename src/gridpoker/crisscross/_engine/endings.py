"""Playing out every deal of one starting hand, and counting how the rounds end."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from gridpoker.cards import DECK, Card
from gridpoker.crisscross._engine.advice import payouts_of
from gridpoker.crisscross._engine.kernels.outcomes import Bytes, Ints
from gridpoker.crisscross._engine.kernels.runouts import Future
from gridpoker.crisscross._engine.starting_hands import StartingHand
from gridpoker.crisscross._engine.strategy_card_rules import CARD_RULES, Facts, Hand, read_hand
from gridpoker.crisscross._rules.bets import FOLD
from gridpoker.crisscross._rules.options import Rules

# By the three actions and the two outcomes. After a fold, the later indexes are 0.
SHAPE = (4, 4, 4, 11, 11)


class Job(NamedTuple):
    hand: StartingHand
    rules: Rules
    ante: int | None
    seen: str | None
    budget: int


class Played(NamedTuple):
    endings: Ints
    # The value of each first action, or nothing where it depends on a seen card.
    ev: tuple[Fraction, ...]


def play_perfectly(job: Job) -> Played:
    """The endings of all deals of the starting hand, in any suits."""
    hole, pays = job.hand.hole, payouts_of(job.rules, job.ante)
    endings = np.zeros(SHAPE, np.int64)
    for future, copies in _futures(hole, job.seen):
        down_sums, picks = future.down_sums(pays, job.budget)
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


def play_by_card(job: tuple[StartingHand, int]) -> Ints:
    """The endings of a starting hand, given its first action and the strategy card's rules."""
    hand, first = job
    future, endings = Future(hand.hole), np.zeros(SHAPE, np.int64)
    if first == FOLD:
        endings[FOLD, 0, 0, 0, 0] = future.total
    else:
        endings[first] = future.endings(*card_decisions(future))
    return endings * hand.copies


def card_decisions(future: Future) -> tuple[Ints, Bytes]:
    """The card's Down action for each Across arm, and its Middle action for each two arms."""
    ranks, arms = [card.rank for card in future.hole], future.deals.across
    hands = [
        read_hand(tuple(sorted(ranks + more)), all(suited))
        for more, suited in zip(
            future.rank[arms].tolist(), future.suited[arms].tolist(), strict=True
        )
    ]
    fields = [np.array(field) for field in zip(*hands, strict=True)]
    fields[0] = fields[0].astype(np.int16)
    hole, arm = read_hand(tuple(sorted(ranks)), False), Hand(*fields)
    seconds = _follow("down", Facts(hole, arm, hole), (len(arms),))
    crossed = Facts(hole, Hand(*(field[:, None] for field in fields)), arm)
    thirds = _follow("middle", crossed, (len(arms), len(arms)))
    return seconds, thirds.astype(np.int8)


def _follow(spot: str, facts: Facts, shape: tuple[int, ...]) -> Ints:
    rules = [rule for rule in CARD_RULES if rule.spot == spot]
    applies = [np.broadcast_to(rule.applies(facts), shape) for rule in rules]
    return np.select(applies, [rule.action for rule in rules]).astype(np.int64)


def _futures(hole: tuple[Card, Card], seen: str | None) -> list[tuple[Future, int]]:
    """What may be known at the first decision, with the number of cards that play alike."""
    if seen is None:
        return [(Future(hole), 1)]
    suit = hole[0].suit if hole[0].suit == hole[1].suit else None
    kinds = {card: (card.rank, card.suit == suit) for card in DECK if card not in hole}
    one_of = {kind: card for card, kind in kinds.items()}
    copies = Counter(kinds.values())
    return [(Future(hole, **{seen: [one_of[kind]]}), copies[kind]) for kind in copies]
