"""The three decisions of a round. An action is the bet in antes, and 0 is a fold."""

from typing import Literal

Spot = Literal["across", "down", "middle"]
ActionName = Literal["fold", "1x", "2x", "3x"]

FOLD = 0
ACTIONS = (FOLD, 1, 2, 3)
ACTION_NAMES: tuple[ActionName, ...] = ("fold", "1x", "2x", "3x")
SPOTS: tuple[Spot, ...] = ("across", "down", "middle")
# A budget is the most antes that the three bets may come to. This one allows 3x each time.
FULL_BUDGET = 9
# A round begins with two equal antes, on Across and on Down.
ANTES = 2
# A round that is played to its end stakes between these two numbers of antes.
CHEAPEST_ROUND, DEAREST_ROUND = ANTES + len(SPOTS), ANTES + FULL_BUDGET


def legal_actions(bets: tuple[int, ...], budget: int) -> tuple[int, ...]:
    """A fold, and each bet that leaves enough of the budget for 1x at every later decision."""
    most = budget - sum(bets) - (len(SPOTS) - 1 - len(bets))
    return ACTIONS[: most + 1]
