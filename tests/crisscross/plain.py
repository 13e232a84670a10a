"""The kernels' plain twin: every unseen card in turn, paid by the rules themselves."""

from fractions import Fraction
from itertools import combinations

from gridpoker.cards import DECK
from gridpoker.crisscross import FOLD, Position, Rules
from gridpoker.crisscross._rules.outcomes import outcome_of
from gridpoker.crisscross._rules.settlement import pay

_paid = {}


def values(position):
    """The value of each legal action at the Down or the Middle bet, in antes."""
    unseen = [card for card in DECK if card not in position.cards]
    ev = {FOLD: Fraction(-2 - sum(position.bets))}
    for bet in position.legal[1:]:
        bets = (*position.bets, bet)
        if position.spot == "middle":
            results = [net(position, middle, bets) for middle in unseen]
        else:
            later = (turned(position, down, bets) for down in combinations(unseen, 2))
            results = [max(values(each).values()) for each in later]
        ev[bet] = sum(results) / len(results)
    return ev


def turned(position, down, bets):
    return Position(**vars(position) | {"down": down, "bets": bets})


def net(position, middle, bets):
    hole, across, down, ante = position.hole, position.across, position.down, position.ante
    # Two rounds with the same bets and the same two outcomes pay the same, so pay one of them.
    outcomes = outcome_of((*hole, *across, middle)), outcome_of((*hole, *down, middle))
    key = (position.rules, ante, bets, outcomes)
    if key not in _paid:
        rules = position.rules if ante else Rules(pays=position.rules.pays, max_payout=None)
        settlement = pay(rules, hole, (*across, *down, middle), ante or 1, bets, 0)
        _paid[key] = Fraction(settlement.net, ante or 1)
    return _paid[key]
