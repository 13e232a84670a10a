"""Computer players. They share one way of thinking, and differ in how well they do it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from gridpoker._core.text import quote
from gridpoker.errors import BadInput, IllegalAction
from gridpoker.slot._engine.clues import clues, staying_part
from gridpoker.slot._rules.actions import CALL, CHECK, FOLD, Action, Choices, raise_to
from gridpoker.slot._rules.layouts import ROUNDS
from gridpoker.slot._rules.view import View

Strategy = Callable[[View, Random], Action]
"""A computer player: the action for a view, on its turn, with any luck drawn from the `Random`."""

# The part of its winnings that a doubtful hand loses to each round of betting still to come.
_COST_OF_A_ROUND = {"fixed": 0.07, "pot": 0.13, "no": 0.13}


class Decision(NamedTuple):
    action: Action
    motive: Literal["value", "bluff", "trap", "price", "free", "beaten"]


@dataclass(frozen=True)
class Style:
    """A player's habits. A *return* is the chips that come back for each chip put in."""

    # The deals that it imagines for each decision.
    effort: int
    # How far it believes what the betting says, from 0 to 1.
    trust: float
    # It overrates its hand by this factor when it calls, and misjudges it by this much at random.
    optimism: float
    error: float
    # How much it minds the betting still to come, and acting before the others in it.
    foresight: float
    # The return, once called, that it needs for a bet; and the extra for each bet before its own.
    to_bet: float
    to_raise: float
    # The chances of a bluff where it would surely work, and of hiding a very strong hand.
    bluff: float
    trap: float
    # Its bets, as parts of the pot, from the smallest.
    sizes: tuple[float, ...]

    def __call__(self, view: View, rng: Random) -> Action:
        return self.decide(view, rng).action

    def decide(self, view: View, rng: Random) -> Decision:
        call, raises = _choices(view)
        prospects = _Prospects(view, self, rng)
        judgement = rng.lognormvariate(0, self.error)
        if raises and (decision := self._attack(view, prospects, judgement, rng)):
            return decision
        if not call:
            return Decision(CHECK, "free")
        worth = prospects.calling(call) * self.optimism * judgement
        if call < view.me.stack and any(player.stack for player in view.opponents):
            cost = _COST_OF_A_ROUND[view.options.limit] - 0.03 * _position(view)
            worth *= 1 - self.foresight * cost * (ROUNDS - 1 - view.round)
        return Decision(CALL, "price") if worth >= call else Decision(FOLD, "beaten")

    def _attack(
        self, view: View, prospects: _Prospects, judgement: float, rng: Random
    ) -> Decision | None:
        """A bet or raise, for value or as a bluff, or a trap in its place."""
        choices, more_cards = _choices(view), view.round < ROUNDS - 1
        position, bets = self.foresight * _position(view), _bets_so_far(view)
        # The size is drawn before the hand is weighed, so that it tells little.
        luck, to = rng.random(), _sized(view, choices, rng.choice(self.sizes))
        # Before the last round, a bet also denies the others a free card.
        needed = self.to_bet - 0.1 * more_cards + self.to_raise * min(bets, 2) - 0.03 * position
        called, returned = prospects.raising(to)
        if returned * judgement > needed:
            can_hide = more_cards and returned > needed + 0.5 and (choices.call or position < 0)
            if can_hide and luck < self.trap:
                return Decision(CALL if choices.call else CHECK, "trap")
            return Decision(raise_to(to), "value")
        smallest = _sized(view, choices, self.sizes[0])
        if smallest < to and prospects.raising(smallest)[1] * judgement > needed:
            return Decision(raise_to(smallest), "value")
        # Bluff with a hand that may yet improve or, at the end, with one that cannot win.
        fit = min(1.0, returned * 1.25) if more_cards else float(prospects.equity() < 0.2)
        nerve = (1 + 0.3 * position) * 0.25**bets
        if luck < self.bluff * (1 - called) * fit * nerve:
            return Decision(raise_to(to), "bluff")
        return None


class _Prospects:
    """What a call or a raise would bring, if the others answer as players usually do."""

    def __init__(self, view: View, style: Style, rng: Random) -> None:
        from gridpoker.slot._engine.kernels.ranges import Outlook

        self._view, self._opponents = view, view.opponents
        self._outlook = Outlook(view, clues(view), style.trust, style.effort, rng)

    def equity(self) -> float:
        outlook = self._outlook
        return float(outlook.shares(outlook.staying([1] * len(self._opponents))).mean())

    def calling(self, chips: int) -> float:
        """The chips that come back on average."""
        own = self._view.me.paid + chips
        paid = [p.paid for p in (*self._opponents, *(p for p in self._view.players if p.folded))]
        full = [min(own, p.paid + p.stack) for p in self._opponents]
        stays = self._outlook.staying(self._staying_parts(chips))
        return self._outlook.winnings(stays, own, paid, full)

    def raising(self, to: int) -> tuple[float, float]:
        """How often the pot is not won at once, and the return on the raise when it is called."""
        parts = self._staying_parts(to - self._view.me.bet)
        can_call = [bool(player.stack) for player in self._opponents]
        called, returned = self._outlook.when_called(self._outlook.staying(parts) & can_call)
        return called if all(can_call) else 1.0, returned

    def _staying_parts(self, chips: int) -> list[float]:
        view = self._view
        to, pot = view.me.bet + chips, view.pot + chips
        # In a crowd, each player needs a better hand to go on.
        crowd = 2 / (len(self._opponents) + 1)
        prices = [max(0, min(to - player.bet, player.stack)) for player in self._opponents]
        return [staying_part(price, pot) * crowd**0.25 if price else 1 for price in prices]


def _choices(view: View) -> Choices:
    if view.choices is None:
        raise IllegalAction("A computer player acts only on its turn.")
    return view.choices


def _bets_so_far(view: View) -> int:
    return sum(move.round == view.round and move.kind in ("bet", "raise") for move in view.log)


def _position(view: View) -> float:
    """From -1, where everybody acts later in the rounds to come, to 1, where nobody does."""
    own = view.players.index(view.me)
    later = sum(not player.folded and not player.all_in for player in view.players[own + 1 :])
    return 1 - 2 * later / len(view.opponents)


def _sized(view: View, choices: Choices, part_of_pot: float) -> int:
    """The legal raise nearest to this size: a round number, or all-in if little would be left."""
    most = choices.raises[-1]
    to = view.me.bet + choices.call + round(part_of_pot * (view.pot + choices.call))
    if to >= 0.7 * (view.me.bet + view.me.stack):
        return most
    unit = 10 ** max(0, len(str(to)) - 2) * (5 if str(to)[:2] >= "25" and to > 9 else 1)
    return max(choices.raises[0], min(round(to / unit) * unit, most))


TOURIST = Style(
    effort=500,
    trust=0.2,
    optimism=1.5,
    error=0.25,
    foresight=0.3,
    to_bet=1.55,
    to_raise=0.25,
    bluff=0.35,
    trap=0.3,
    sizes=(0.3, 0.5, 0.5, 1.0),
)
REGULAR = Style(
    effort=800,
    trust=0.6,
    optimism=1.05,
    error=0.15,
    foresight=0.6,
    to_bet=1.25,
    to_raise=0.2,
    bluff=0.5,
    trap=0.2,
    sizes=(0.5, 0.66),
)
SHARK = Style(
    effort=1500,
    trust=1.0,
    optimism=1.0,
    error=0.0,
    foresight=1.0,
    to_bet=1.05,
    to_raise=0.15,
    bluff=0.7,
    trap=0.1,
    sizes=(0.5, 0.75, 0.75, 1.0),
)
_STYLES = {"Tourist": TOURIST, "Regular": REGULAR, "Shark": SHARK}
LEVELS = tuple(_STYLES)


def _always_call(view: View, rng: Random) -> Action:
    return CALL


def _always_raise(view: View, rng: Random) -> Action:
    raises = _choices(view).raises
    return raise_to(raises[0]) if raises else CALL


def _random(view: View, rng: Random) -> Action:
    call, raises = _choices(view)
    actions = [CALL, FOLD] if call else [CHECK]
    if raises:
        actions.append(raise_to(rng.choice(raises)))
    return rng.choice(actions)


STRATEGIES: dict[str, Strategy] = {
    **{name.lower(): style for name, style in _STYLES.items()},
    "always-call": _always_call,
    "always-raise": _always_raise,
    "random": _random,
}


def computer(name: str) -> Strategy:
    """`tourist`, `regular` or `shark`; or a yardstick: `always-call`, `always-raise`, `random`."""
    numbered = {str(level): name.lower() for level, name in enumerate(LEVELS, start=1)}
    key = "-".join(str(name).lower().replace("_", " ").split())
    if (strategy := STRATEGIES.get(numbered.get(key, key))) is None:
        raise BadInput(f"{quote(name)} is not a player. Choose from {', '.join(STRATEGIES)}.")
    return strategy


def think(view: View, level: int, seed: int) -> Action:
    """The action of the computer at this index of `LEVELS`."""
    return _STYLES[LEVELS[level]](view, Random(seed))
