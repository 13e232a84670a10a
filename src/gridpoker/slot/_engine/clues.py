"""What the betting says about a player's hand.

Each action is taken to come from some part of the hands that the player could still hold: a bet
from the best of them or as a bluff, a check from all but the best. So raise after raise narrows
the range, with no table of thresholds for each layout or limit.
"""

from collections import defaultdict
from typing import NamedTuple

from gridpoker.slot._rules.layouts import ROUNDS
from gridpoker.slot._rules.view import View

# How often a hand that is good enough to bet is bet, and not played slowly.
_BETS_WHEN_GOOD = 0.85
# Most people bluff less often than they should.
_BLUFFS_OF_BALANCED = 0.6


class Clue(NamedTuple):
    """How likely an action is from a player's hands, ranked from 0 (worst) to 1 in that round."""

    round: int
    # The likelihood is `below` for hands under the `edge`, and `above` for the rest.
    edge: float
    below: float
    above: float
    # The likelihood from a reckless player, who raises whatever the cards.
    reckless: float


def staying_part(price: int, pot: int) -> float:
    """The part of their hands with which players pay `price` to play for `pot` and that price."""
    return max(0.2, 1 - 1.25 * price / (pot + price))


def clues(view: View) -> dict[int, list[Clue]]:
    """The clues that each seat has given so far, in order."""
    found: dict[int, list[Clue]] = defaultdict(list)
    pot, live, round, price = 0, len(view.players), 0, view.options.big_blind
    raisers: set[int] = set()
    for move in view.log:
        if move.round > round:
            round, price, raisers = move.round, 0, set()
        good = (1.1 if round == 0 else 0.85) / live * (0.5 if raisers else 1)
        if move.seat in raisers:
            good = 0.22
        if move.kind in ("bet", "raise"):
            increase = move.to - price
            size = increase / (pot + move.chips - increase)
            found[move.seat].append(_bet(round, good, size, live + len(raisers)))
            price = move.to
            raisers.add(move.seat)
        elif move.kind == "fold":
            live -= 1
        elif move.kind in ("check", "call"):
            if move.chips:
                found[move.seat].append(Clue(round, 1 - staying_part(move.chips, pot), 0.2, 1, 1))
            if not move.all_in:
                slow, reckless = (0.5, 0.4) if move.chips else (0.35, 0.1)
                found[move.seat].append(Clue(round, 1 - good, 1, slow, reckless))
        pot += move.chips
    return found


def _bet(round: int, good: float, size: float, resistance: int) -> Clue:
    """A larger bet needs a better hand, and goes with more bluffs; but few bluff into a crowd."""
    good *= min(1.15, max(0.4, (0.6 / size) ** 0.35))
    # At this share of bluffs, a hand that beats nothing else would gain nothing by calling.
    balanced = min(size / (1 + 2 * size), 0.3)
    bluffs = _BLUFFS_OF_BALANCED * (balanced + 0.04 * (ROUNDS - 1 - round)) * 2 / resistance
    below = _BETS_WHEN_GOOD * good / (1 - good) * bluffs / (1 - bluffs)
    return Clue(round, 1 - good, min(below, 0.5), _BETS_WHEN_GOOD, 0.95 if size <= 0.5 else 0.6)
