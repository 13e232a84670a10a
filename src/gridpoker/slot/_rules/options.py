"""What the host chooses for a table."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from gridpoker._core.text import quote
from gridpoker.errors import BadInput
from gridpoker.slot._rules.layouts import LAYOUTS, SLOT_MACHINE, Layout

MIN_PLAYERS, MAX_PLAYERS = 2, 10
MAX_CHIPS = 1_000_000
LOW_QUALIFIER = 8
_BIG_BLINDS_IN_A_STACK = 100
# In fixed limit, bets double from this betting round on, counted from 0.
_FIRST_BIG_BET_ROUND = 2

Limit = Literal["fixed", "pot", "no"]
HoleCards = Literal["any", "exactly_two"]

# A refusal calls each option what a player would.
OPTION_NAMES = {
    "layout": "The layout",
    "wild": "The wild rank",
    "hilo": "The choice of high-low",
    "hole_cards": "The rule for hole cards",
    "limit": "The betting limit",
    "small_blind": "The small blind",
    "big_blind": "The big blind",
    "ante": "The ante",
    "stack": "The starting stack",
}
_CHOICES = {"layout": tuple(LAYOUTS), "hole_cards": get_args(HoleCards), "limit": get_args(Limit)}
_LEAST_CHIPS = {"small_blind": 0, "big_blind": 1, "ante": 0, "stack": 1}


@dataclass(frozen=True)
class Options:
    """The rules of a table. The defaults are Slot Machine for high, fixed limit, blinds 1/2."""

    layout: Layout = SLOT_MACHINE
    hilo: bool = False
    # Under `hilo`, a low must be five different ranks, none above 8.
    eight_or_better: bool = False
    hole_cards: HoleCards = "any"
    limit: Limit = "fixed"
    small_blind: int = 1
    big_blind: int = 2
    ante: int = 0
    stack: int = 200

    def __post_init__(self) -> None:
        if not isinstance(self.layout, Layout):
            raise BadInput(f"'layout' is {quote(self.layout)}. Give a Layout, like IRON_CROSS.")
        for key in ("hole_cards", "limit", *_LEAST_CHIPS):
            check_option(key, getattr(self, key), name=f"'{key}'")
        if self.small_blind > self.big_blind:
            raise BadInput("The small blind cannot be more than the big blind.")
        if self.stack < self.big_blind + self.ante:
            raise BadInput("The starting stack must cover the big blind and the ante.")

    def least_bet(self, round: int) -> int:
        """The size of a full bet in a betting round, counted from 0."""
        return self.big_blind * (
            2 if self.limit == "fixed" and round >= _FIRST_BIG_BET_ROUND else 1
        )


def check_option(key: str, value: object, *, name: str = "") -> None:
    """Refuse a value that is none of an option's choices, or is outside its range of chips."""
    name = name or OPTION_NAMES[key]
    if key in _CHOICES:
        if value not in _CHOICES[key]:
            raise BadInput(f"{name} is {quote(value)}. Choose from {', '.join(_CHOICES[key])}.")
    elif type(value) is not int or not _LEAST_CHIPS[key] <= value <= MAX_CHIPS:
        raise BadInput(f"{name} must be a whole number from {_LEAST_CHIPS[key]} to {MAX_CHIPS:,}.")


STANDARD = Options()


def choose_options(
    layout: str = STANDARD.layout.name,
    wild: int | str | None = None,
    big_blind: int = STANDARD.big_blind,
    small_blind: int | None = None,
    stack: int | None = None,
    **others: Any,
) -> Options:
    """Options as a form or the command line gives them, with the layout by name.

    Unless they are given, the wild rank is the layout's own, and the small blind and the stack
    follow the big blind.
    """
    check_option("layout", layout)
    chosen = LAYOUTS[layout] if wild is None else LAYOUTS[layout].with_wild(wild)
    check_option("big_blind", big_blind)
    if small_blind is None:
        small_blind = big_blind // 2
    if stack is None:
        stack = min(_BIG_BLINDS_IN_A_STACK * big_blind, MAX_CHIPS)
    return Options(chosen, small_blind=small_blind, big_blind=big_blind, stack=stack, **others)
