"""One player's round, for scripts and notebooks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from gridpoker._core.integers import plain
from gridpoker.cards import Cards
from gridpoker.crisscross._rules.bets import DEAREST_ROUND
from gridpoker.crisscross._rules.cross import draw
from gridpoker.crisscross._rules.limits import checked_ante, checked_bonus
from gridpoker.crisscross._rules.notation import parse_action
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.settlement import Settlement
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.crisscross._rules.state import OVER, State, deal, decide
from gridpoker.crisscross._rules.view import view_of
from gridpoker.errors import IllegalAction

# A strategy is a computer player. Given a position, it returns 0 to fold, or its bet in antes.
Strategy = Callable[[Position], int]


@dataclass(frozen=True, repr=False)
class Round:
    """A round for one player. It never changes: `play` returns the round that follows."""

    _state: State

    @classmethod
    def deal(
        cls, ante: int = 5, *, bonus: int = 0, rules: Rules = STANDARD, seed: int | None = None
    ) -> Round:
        ante, bonus = checked_ante(ante), checked_bonus(bonus)
        stakes = Stakes(0, DEAREST_ROUND * ante + bonus, ante, bonus)
        return cls(deal(rules, [stakes], Random(plain(seed))))

    @property
    def over(self) -> bool:
        return self._state.stage == OVER

    @property
    def hole(self) -> Cards:
        return Cards(self._state.players[0].hole)

    @property
    def cross(self) -> Cards:
        """The community cards that are face up: Across, then Down, then the middle."""
        return Cards(view_of(self._state, 0).cross)

    @property
    def bets(self) -> tuple[int, ...]:
        return self._state.players[0].bets

    @property
    def position(self) -> Position:
        """The decision to make now."""
        return view_of(self._state, 0).position()

    @property
    def settlement(self) -> Settlement:
        settlement = self._state.players[0].settlement
        if settlement is None:
            raise IllegalAction("The round is not over yet.")
        return settlement

    def play(self, action: int | str) -> Round:
        """Bet 1, 2 or 3 antes, or fold with 0 or `"fold"`."""
        return Round(decide(self._state, 0, parse_action(action)))

    def play_out(self, strategy: Strategy) -> Round:
        """Let a strategy make every decision that is left."""
        return self if self.over else self.play(strategy(self.position)).play_out(strategy)

    def __repr__(self) -> str:
        cards = f"{self.hole} | {self.cross}" if self.cross else self.hole
        return f"<Round: {cards}, {self._status}>"

    def _repr_svg_(self) -> str:
        return draw(self.hole, self.cross, self._status)

    @property
    def _status(self) -> str:
        if not self.over:
            return f"{self.position.spot.title()} bet to make"
        net = self.settlement.net
        return f"{'won' if net > 0 else 'lost'} ${abs(net):,}" if net else "broke even"
