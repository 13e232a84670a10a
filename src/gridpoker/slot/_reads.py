"""What the betting says about a player's hand.

Each action is taken to come from some part of the hands that the player could still hold: a bet
from the best of them or as a bluff, a check from all but the best. So raise after raise narrows
the range, with no table of thresholds for each layout or limit.
"""

from collections import defaultdict
from typing import NamedTuple

from gridpoker.slot._actions import FORCED
from gridpoker.slot._view import View


class Clue(NamedTuple):
    """How likely an action is from a player's hands, ranked from 0 (worst) to 1 in that round."""

    round: int
    # The likelihood is `below` for hands under the `edge`, and `above` for the rest.
    edge: float
    below: float
    above: float


def staying_part(price: int, pot: int) -> float:
    """The part of their hands with which players pay `price` to play for `pot` and that price."""
    return 1 - 1.25 * price / (pot + price) if price else 1.0


def clues(view: View) -> dict[int, list[Clue]]:
    """The clues that each seat has given so far, in order."""
    found: dict[int, list[Clue]] = defaultdict(list)
    pot, live, round, price, raises = 0, len(view.players), 0, view.options.big_blind, 0
    for move in view.log:
        if move.round > round:
            round, price, raises = move.round, 0, 0
        betting = (1.1 if round == 0 else 0.9) / live * (0.55 if raises else 1)
        if move.kind in ("bet", "raise"):
            increase = move.to - price
            size = increase / (pot + move.chips - increase)
            betting *= min(1.15, max(0.4, (0.6 / size) ** 0.35))
            found[move.seat].append(Clue(round, 1 - betting, 0.3 * betting, 0.85))
            price, raises = move.to, raises + 1
        elif move.kind == "fold":
            live -= 1
        elif move.kind not in (*FORCED, "return"):
            if move.chips:
                found[move.seat].append(Clue(round, 1 - staying_part(move.chips, pot), 0.2, 1))
            if not move.all_in:
                found[move.seat].append(Clue(round, 1 - betting, 1, 0.5 if move.chips else 0.35))
        pot += move.chips
    return found
