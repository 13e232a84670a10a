"""The three decisions of a round. An action is the bet in antes, and 0 is a fold."""

import re
from collections.abc import Iterable
from typing import Literal

from gridpoker._core.text import quote, tidy
from gridpoker.errors import BadInput

Spot = Literal["across", "down", "middle"]
ActionName = Literal["fold", "1x", "2x", "3x"]

FOLD = 0
ACTIONS = (FOLD, 1, 2, 3)
ACTION_NAMES: tuple[ActionName, ...] = ("fold", "1x", "2x", "3x")
SPOTS: tuple[Spot, ...] = ("across", "down", "middle")
# The most antes that the three bets can come to.
FULL_BUDGET = 9
# A round begins with two equal antes, on Across and on Down.
ANTES = 2
# The least and the most that a round played to its end can stake, in antes.
CHEAPEST_ROUND, DEAREST_ROUND = ANTES + len(SPOTS), ANTES + FULL_BUDGET

BetsLike = str | Iterable[int | str]

_WORDS = {"fold": FOLD, "f": FOLD} | {f"{n}{x}": n for n in (1, 2, 3) for x in ("", "x", "×")}


def parse_action(action: object) -> int:
    if isinstance(action, str):
        if (word := action.strip().lower()) in _WORDS:
            return _WORDS[word]
    elif not isinstance(action, bool) and action in ACTIONS:
        return ACTIONS.index(action)
    raise BadInput(f"{quote(action)} is not a bet. Write 1, 2, 3 or fold.")


def parse_bets(bets: BetsLike) -> tuple[int, ...]:
    """Bets from `"1,1,3"`, `"1x fold"` or `[1, 1, 3]`."""
    words = re.findall(r"[^\s,;]+", tidy(bets)) if isinstance(bets, str) else bets
    actions = tuple(map(parse_action, words))
    if len(actions) > len(SPOTS):
        raise BadInput(f"A round has three bets, not {len(actions)}.")
    if FOLD in actions[:-1]:
        raise BadInput("A fold ends the round, so no bet can follow it.")
    return actions


def legal_actions(bets: tuple[int, ...], budget: int) -> tuple[int, ...]:
    """A fold, and each bet that leaves enough of the budget for 1x at every later decision."""
    most = budget - sum(bets) - (len(SPOTS) - 1 - len(bets))
    return ACTIONS[: most + 1]
