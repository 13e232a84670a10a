"""Paying a finished round."""

from dataclasses import dataclass
from typing import NamedTuple

from gridpoker._core.game import Json
from gridpoker.cards import Card, Cards, CardsLike, require_distinct
from gridpoker.crisscross._rules.bets import FOLD, SPOTS, BetsLike, parse_bets
from gridpoker.crisscross._rules.cross import read_cards
from gridpoker.crisscross._rules.options import MAX_BONUS, STANDARD, Rules, checked_ante, whole
from gridpoker.crisscross._rules.outcomes import Outcome, made, outcome_of
from gridpoker.errors import BadInput

WAGER_LABELS = {
    "across_ante": "Across ante",
    "down_ante": "Down ante",
    "across": "Across bet",
    "down": "Down bet",
    "middle": "Middle bet",
    "bonus": "5 Card Bonus",
}


class Wager(NamedTuple):
    """One settled wager. `result` is `win`, `push`, `lose` or `fold`."""

    name: str
    stake: int
    result: str
    # Before the maximum payout, which applies to the round as a whole.
    net: int
    # The five cards that decided it, and what they make.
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
    bonus = whole("The bonus wager", bonus, 0, MAX_BONUS)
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
    # By odds before rank, as a changed table may pay a straight more than a flush.
    better = max(across, down, key=lambda cards: (rules.odds(outcome_of(cards)), made(cards)))
    stakes = [("across_ante", ante, across), ("down_ante", ante, down)]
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
        result = "lose" if outcome is Outcome.NOTHING else "win"
        net = bonus * rules.bonus_odds(outcome)
        wagers.append(Wager("bonus", bonus, result, net, cross, outcome))

    winnings = sum(wager.net for wager in wagers if wager.net > 0)
    return Settlement(tuple(wagers), max(0, winnings - (rules.max_payout or winnings)))


def show_settlement(settlement: Settlement) -> Json:
    wagers = [
        {
            "wager": wager.name,
            "label": WAGER_LABELS[wager.name],
            "stake": wager.stake,
            "result": wager.result,
            "odds": wager.net // wager.stake if wager.result == "win" else None,
            "net": wager.net,
            "cards": [str(card) for card in wager.cards],
            "hand": str(made(wager.cards)),
            "outcome": wager.outcome.key,
        }
        for wager in settlement.wagers
    ]
    return {"net": settlement.net, "cut": settlement.cut, "wagers": wagers}


def dump_settlement(settlement: Settlement) -> Json:
    wagers = [
        [w.name, w.stake, w.result, w.net, " ".join(map(str, w.cards)), w.outcome.key]
        for w in settlement.wagers
    ]
    return {"wagers": wagers, "cut": settlement.cut}


def load_settlement(data: Json) -> Settlement:
    wagers = (
        Wager(name, stake, result, net, Cards(cards.split()), Outcome[outcome.upper()])
        for name, stake, result, net, cards, outcome in data["wagers"]
    )
    return Settlement(tuple(wagers), data["cut"])
