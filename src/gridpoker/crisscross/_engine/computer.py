"""The two computer players. Each is a `Strategy`, for the library and its matches."""

from collections.abc import Sequence
from typing import Literal

from gridpoker._core.text import quote
from gridpoker.cards import Card
from gridpoker.crisscross._engine.advice import advice_for
from gridpoker.crisscross._engine.strategy_card_rules import read_facts, rule_for
from gridpoker.crisscross._rules.bets import DEAREST_ROUND
from gridpoker.crisscross._rules.options import Rules
from gridpoker.crisscross._rules.position import Position, dealt_position
from gridpoker.crisscross._rules.round import Strategy
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.errors import BadInput

# A standard is a way of playing that a person aims at.
Standard = Literal["perfect", "card"]


def perfect_play(position: Position) -> int:
    """The best action; of tied ones, the smallest."""
    return advice_for(position).best[0]


def card_play(position: Position) -> int:
    """The action that the strategy card gives, or the most that a short stack allows."""
    if position.spot == "across":
        action = grid_action(position.hole, position.rules, position.ante)
    else:
        facts = read_facts(position.hole, position.across, position.down)
        action = rule_for(position.spot, facts).action
    return min(action, position.legal[-1])


def grid_action(hole: Sequence[Card], rules: Rules, ante: int | None) -> int:
    """The first bet on the card for these rules. A card knows nothing of stacks or other cards."""
    if ante is None:
        return perfect_play(Position(hole, rules=rules))
    return perfect_play(dealt_position((*hole,), (), Stakes(0, DEAREST_ROUND * ante, ante), rules))


STRATEGIES: dict[Standard, Strategy] = {"perfect": perfect_play, "card": card_play}


def strategy_named(name: Strategy | str) -> Strategy:
    """A computer player. A function is its own strategy."""
    if callable(name):
        return name
    for standard, strategy in STRATEGIES.items():
        if standard == str(name).strip().lower():
            return strategy
    raise BadInput(f"{quote(name)} is not a player. Choose from {', '.join(STRATEGIES)}.")
