"""What a player may do, what a player does, and how it is written down."""

from __future__ import annotations

from typing import Literal, NamedTuple

from gridpoker._core.fields import Fields
from gridpoker._core.game import Json
from gridpoker._core.text import amount, quote, tidy
from gridpoker.errors import BadInput

# Far above any stack, and still exact in a browser.
_MOST_CHIPS = 10**15


class Action(NamedTuple):
    """`FOLD`, `CHECK`, `CALL` (a check where there is nothing to call) or `raise_to(chips)`."""

    kind: Literal["fold", "check", "call", "raise"]
    to: int = 0

    def __str__(self) -> str:
        return f"raise to {self.to}" if self.kind == "raise" else self.kind


FOLD, CHECK, CALL = Action("fold"), Action("check"), Action("call")
_PLAIN: dict[str, Action] = {action.kind: action for action in (FOLD, CHECK, CALL)}


def raise_to(chips: int) -> Action:
    """Bet or raise, so that the player has this many chips out in this betting round."""
    return Action("raise", chips)


class Choices(NamedTuple):
    """What the player to act may do, besides folding."""

    # The chips that it costs to stay in; 0 is a check.
    call: int
    # Every total that a bet or raise may come to. Empty where the player may not raise.
    raises: range


MoveKind = Literal[
    "ante", "small_blind", "big_blind", "fold", "check", "call", "bet", "raise", "return"
]
FORCED = ("ante", "small_blind", "big_blind")


class Move(NamedTuple):
    """One line in the story of a hand. A `return` is an uncalled bet going back."""

    round: int
    seat: int
    kind: MoveKind
    # The chips that left the player's stack; negative for a `return`.
    chips: int
    # The player's bet in this round afterwards. An ante is no part of it.
    to: int
    all_in: bool = False


def read_action(text: str) -> Action:
    """An action from words: `fold`, `check`, `call`, `bet 4`, `raise 8` or `raise to 8`."""
    match tidy(text).lower().split():
        case ["fold" | "check" | "call" as kind]:
            return _PLAIN[kind]
        case ["bet" | "raise", "to", *size] | ["bet" | "raise", *size] if size:
            return raise_to(amount(" ".join(size)))
    raise BadInput(f"{quote(text)} is not an action. Write fold, check, call or raise to 8.")


def parse_action(data: object) -> Action:
    fields = Fields(data, "An action", ("type", "to"))
    kind = fields.choice("type", (*_PLAIN, "bet", "raise"))
    if kind in ("bet", "raise"):
        return raise_to(fields.whole("to", 1, _MOST_CHIPS))
    return read_action(kind)


def show_action(action: Action) -> Json:
    return {"type": "raise", "to": action.to} if action.kind == "raise" else {"type": action.kind}
