"""What a player brings to a round, and what their chips can afford."""

from collections.abc import Iterable
from typing import NamedTuple

from gridpoker.crisscross._rules.bets import ANTES, CHEAPEST_ROUND, FULL_BUDGET
from gridpoker.crisscross._rules.limits import MAX_ANTE, MAX_BONUS, MIN_ANTE
from gridpoker.errors import IllegalAction


class Stakes(NamedTuple):
    """A seat's chips, and the wagers that it made from them before the deal."""

    seat: int
    stack: int
    ante: int
    bonus: int = 0
    slow_roll: bool = False

    @property
    def budget(self) -> int:
        """The antes that the stack leaves for the three bets."""
        return min(FULL_BUDGET, (self.stack - self.bonus) // self.ante - ANTES)

    def wagered(self, bets: Iterable[int] = ()) -> int:
        """The dollars on the felt: both antes, the bonus, and these bets."""
        return (ANTES + sum(bets)) * self.ante + self.bonus

    @property
    def at_risk(self) -> int:
        """The most that the round can cost, or the whole stack if that is less."""
        return min(self.stack, self.wagered([FULL_BUDGET]))


def require_affordable(chips: int, ante: int, bonus: int) -> None:
    """Refuse wagers that could force a player to fold for want of chips."""
    needed = CHEAPEST_ROUND * ante + bonus
    if chips < needed:
        wanted = "both antes, the bonus" if bonus else "both antes"
        raise IllegalAction(
            f"You need ${needed:,} to cover {wanted} and three 1x bets, and have ${chips:,}."
        )


def largest_bonuses(chips: int) -> dict[int, int]:
    """The largest affordable bonus for each ante, from the last ante that allows the full bonus."""
    first = max(MIN_ANTE, min(MAX_ANTE, (chips - MAX_BONUS) // CHEAPEST_ROUND))
    last = min(MAX_ANTE, chips // CHEAPEST_ROUND)
    return {ante: min(MAX_BONUS, chips - CHEAPEST_ROUND * ante) for ante in range(first, last + 1)}
