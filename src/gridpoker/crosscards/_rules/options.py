"""The choices that are made before a game: its layout, and two variations of the rules."""

from dataclasses import dataclass
from typing import Literal

from gridpoker._core.text import quote
from gridpoker.crosscards._rules.grid_text import Line
from gridpoker.crosscards._rules.layout import STANDARD, Layout
from gridpoker.errors import BadInput

Bonus = Literal["rack", "hand"]
BONUSES: tuple[Bonus, ...] = ("rack", "hand")


@dataclass(frozen=True)
class Rules:
    """`ace_low` also allows the straight A-2-3-4-5. `bonus` is paid for five cards from the
    `rack` in one move, or for every five-card `hand` that a move completes."""

    layout: Layout = STANDARD
    ace_low: bool = False
    bonus: Bonus = "rack"

    def __post_init__(self) -> None:
        if self.bonus not in BONUSES:
            raise BadInput(f"'bonus' is {quote(self.bonus)}. Choose from {', '.join(BONUSES)}.")


def rules_from(header: dict[str, Line], layout: Layout) -> Rules:
    """The rules given by the `ace_low` and `bonus` lines of a position or a record."""
    number, ace_low = header.get("ace_low", (0, "no"))
    yes, no = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
    if ace_low.lower() not in yes + no:
        raise BadInput(f"line {number}: 'ace_low' is {quote(ace_low)}. Write true or false.")
    number, value = header.get("bonus", (0, "rack"))
    for bonus in BONUSES:
        if bonus == value.lower():
            return Rules(layout, ace_low.lower() in yes, bonus)
    raise BadInput(f"line {number}: 'bonus' is {quote(value)}. Choose from {', '.join(BONUSES)}.")
