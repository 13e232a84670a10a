"""Paying a finished round."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gridpoker.cards import Card, CardsLike, require_distinct
from gridpoker.crisscross._rules.bets import FOLD, SPOTS
from gridpoker.crisscross._rules.limits import checked_ante, checked_bonus
from gridpoker.crisscross._rules.notation import BetsLike, parse_bets, read_cards
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.outcomes import Outcome, hand_made, outcome_of
from gridpoker.errors import BadInput

WagerName = Literal["across_ante", "down_ante", "across", "down", "middle", "bonus"]
WagerResult = Literal["win", "push", "lose", "fold"]


class Wager(NamedTuple):
    """One settled wager. `result` is `win`, `push`, `lose` or `fold`."""

    name: WagerName
    stake: int
    result: WagerResult
    # This is before the maximum payout, which applies to the round as a whole.
    net: int
    # These five cards decided the wager.
    cards: tuple[Card, ...]
    outcome: Outcome


@dataclass(frozen=True)
class Settlement:
    """Each wager that was made. `cut` is the winnings withheld by the maximum payout."""

    wagers: tuple[Wager, ...]
    cut: int

    @property
    def net(self) -> int:
        """Dollars won, or lost if negative."""
        return sum(wager.net for wager in self.wagers) - self.cut


def settle(
    hole: CardsLike,
    *,
    across: CardsLike,
    down: CardsLike,
    middle: CardsLike | Card,
    ante: int,
    bets: BetsLike,
    bonus: int = 0,
    rules: Rules = STANDARD,
) -> Settlement:
    """Settle one player's round. `bets` is like `"1,1,3"`, `"1,fold"` or `[1, 1, 3]`."""
    held = read_cards("The hole", hole, 2)
    cross = (
        *read_cards("Across", across, 2),
        *read_cards("Down", down, 2),
        *read_cards("The middle", middle, 1),
    )
    require_distinct(held, cross)
    actions = parse_bets(bets)
    if len(actions) < len(SPOTS) and FOLD not in actions:
        raise BadInput("A finished round has three bets, like 1,1,3, or a fold, like 1,fold.")
    bonus = checked_bonus(bonus)
    return pay(rules, held, cross, checked_ante(ante), actions, bonus)


def pay(
    rules: Rules,
    hole: tuple[Card, ...],
    cross: tuple[Card, ...],
    ante: int,
    bets: tuple[int, ...],
    bonus: int,
) -> Settlement:
    """Settle a round that is known to be well formed."""
    across, down = (*hole, *cross[:2], cross[4]), (*hole, *cross[2:4], cross[4])
    # The Middle bet follows the hand with the higher odds. That need not be the higher hand,
    # since changed rules may pay a straight more than a flush.
    better = max(across, down, key=lambda cards: (rules.odds(outcome_of(cards)), hand_made(cards)))
    stakes: list[tuple[WagerName, int, tuple[Card, ...]]] = [
        ("across_ante", ante, across),
        ("down_ante", ante, down),
    ]
    for spot, times, cards in zip(SPOTS, bets, (across, down, better), strict=False):
        if times != FOLD:
            stakes.append((spot, times * ante, cards))

    wagers = []
    for name, stake, cards in stakes:
        outcome = outcome_of(cards)
        if FOLD in bets:
            wagers.append(Wager(name, stake, "fold", -stake, cards, outcome))
        else:
            even_money = name not in SPOTS and outcome.result == "win"
            net = stake if even_money else stake * rules.odds(outcome)
            wagers.append(Wager(name, stake, outcome.result, net, cards, outcome))
    if bonus:
        outcome = outcome_of(cross)
        result: WagerResult = "lose" if outcome is Outcome.NOTHING else "win"
        net = bonus * rules.bonus_odds(outcome)
        wagers.append(Wager("bonus", bonus, result, net, cross, outcome))

    winnings = sum(wager.net for wager in wagers if wager.net > 0)
    return Settlement(tuple(wagers), max(0, winnings - (rules.max_payout or winnings)))
