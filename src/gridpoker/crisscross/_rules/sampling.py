"""A whole round that fits what its player knows."""

from random import Random

from gridpoker._core.integers import plain
from gridpoker._core.text import quote
from gridpoker.cards import DECK, Card
from gridpoker.crisscross._rules.bets import ANTES
from gridpoker.crisscross._rules.limits import MIN_ANTE
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.round import Round
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.crisscross._rules.state import Player, State
from gridpoker.errors import BadInput

_CARDS_IN_PLACE = (2, 2, 1)


def sample(position: Position, seed: int | None = None) -> Round:
    """A round at this decision, whose unknown cards are dealt at random.

    Seen cards lie in their places, and no dead card is dealt. With no ante, it is played for $5.
    """
    if not isinstance(position, Position):
        raise BadInput(f"{quote(position)} is not a Position. Give one, such as round.position.")
    unseen = sorted(set(DECK) - set(position.cards))
    Random(plain(seed)).shuffle(unseen)
    cross: list[Card] = []
    for known, size in zip(position.known, _CARDS_IN_PLACE, strict=True):
        cross += [*known, *(unseen.pop() for _ in range(size - len(known)))]
    ante = position.ante or MIN_ANTE
    stakes = Stakes(0, (ANTES + position.budget) * ante, ante)
    player = Player(stakes, tuple(position.hole), bets=position.bets)
    return Round(State(position.rules, tuple(cross), (player,), len(position.bets)))
