"""What the host chooses for a table."""

from dataclasses import dataclass
from typing import Literal, get_args

from gridpoker._core.fields import Fields
from gridpoker._core.game import Json
from gridpoker._core.text import quote
from gridpoker.errors import BadInput
from gridpoker.hands import rank_letters
from gridpoker.slot._rules.layouts import LAYOUTS, SLOT_MACHINE, Layout

MIN_PLAYERS, MAX_PLAYERS = 2, 10
MAX_CHIPS = 1_000_000

Limit = Literal["fixed", "pot", "no"]
HoleCards = Literal["any", "exactly_two"]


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
        fields = Fields(vars(self), "The options")
        fields.choice("hole_cards", get_args(HoleCards))
        fields.choice("limit", get_args(Limit))
        for name, least in (("small_blind", 0), ("big_blind", 1), ("ante", 0), ("stack", 1)):
            chips = getattr(self, name)
            if type(chips) is not int or not least <= chips <= MAX_CHIPS:
                raise BadInput(f"'{name}' must be a whole number from {least} to {MAX_CHIPS:,}.")
        if self.small_blind > self.big_blind:
            raise BadInput("The small blind cannot be more than the big blind.")
        if self.stack < self.big_blind + self.ante:
            raise BadInput("The starting stack must cover the big blind and the ante.")

    def least_bet(self, round: int) -> int:
        """The size of a full bet in a betting round, counted from 0."""
        return self.big_blind * (2 if self.limit == "fixed" and round >= 2 else 1)


_DEFAULT = Options()


def parse_options(data: object) -> Options:
    fields = Fields(data, "Slot Machine's options", [*vars(_DEFAULT), "wild"])
    layout = LAYOUTS[fields.choice("layout", LAYOUTS, SLOT_MACHINE.name)]
    if "wild" in fields:
        wild = fields.raw("wild")
        layout = layout.with_wild(wild if type(wild) is int else fields.text("wild"))
    big_blind = fields.whole("big_blind", 1, MAX_CHIPS, _DEFAULT.big_blind)
    return Options(
        layout=layout,
        hilo=fields.flag("hilo", False),
        eight_or_better=fields.flag("eight_or_better", False),
        hole_cards=fields.choice("hole_cards", get_args(HoleCards), _DEFAULT.hole_cards),
        limit=fields.choice("limit", get_args(Limit), _DEFAULT.limit),
        small_blind=fields.whole("small_blind", 0, MAX_CHIPS, big_blind // 2),
        big_blind=big_blind,
        ante=fields.whole("ante", 0, MAX_CHIPS, _DEFAULT.ante),
        stack=fields.whole("stack", 1, MAX_CHIPS, min(100 * big_blind, MAX_CHIPS)),
    )


def show_options(options: Options) -> Json:
    wild = options.layout.wild
    return {
        **vars(options),
        "layout": options.layout.name,
        "wild": rank_letters([wild]) if wild else "none",
    }
