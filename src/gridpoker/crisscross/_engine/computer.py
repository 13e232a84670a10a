"""The two computer players. Each is a `Strategy`, for the library and its matches."""

from gridpoker.crisscross._engine.advice import advice_for
from gridpoker.crisscross._engine.strategy_card_rules import CARD_RULES, Facts, read_hand
from gridpoker.crisscross._rules.position import Position


def perfect_play(position: Position) -> int:
    """The best action; of tied ones, the smallest."""
    return advice_for(position).best[0]


def card_play(position: Position) -> int:
    """The action that the strategy card gives, or the most that a short stack allows."""
    if position.spot == "across":
        return perfect_play(position)
    hands = (
        read_hand(tuple(sorted(card.rank for card in cards)), len({c.suit for c in cards}) == 1)
        for cards in ((*position.hole, *arm) for arm in ((), position.across, position.down))
    )
    facts = Facts(*hands)
    rule = next(r for r in CARD_RULES if r.spot == position.spot and r.applies(facts))
    return min(rule.action, position.legal[-1])
