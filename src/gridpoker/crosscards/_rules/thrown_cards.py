"""Where the cards that a player threw back may have gone since.

They are the only hidden cards of which that player knows something. Each is in the bag at first,
can reach a rack only by a draw, and must end where the view has room for it: played, drawn again,
or among the unseen. Each is given a random route, and those that crowd a draw or a pile are given
another until none does.
"""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gridpoker.crosscards._rules.tiles import Tile
from gridpoker.crosscards._rules.traffic import BAG, Event, Fate, Pile
from gridpoker.crosscards._rules.view import View
from gridpoker.errors import BadInput

# A real view takes far fewer, so one that takes this many was not made by a game.
_MOST_REROUTES = 100_000
# A leg that is full is taken this much less often, which lets a card push another out. It
# grows rarer each time that it is fought over, so that the cards try others.
_CROWDED = 0.001
_NO_GAME = "No game fits this view: its turns do not agree with its cards."


class Leg(NamedTuple):
    """What one event does with a card in a pile. An unseen card has one more, after them all."""

    at: int
    pile: Pile
    fate: Fate


def routes(view: View, events: list[Event], chance: Random) -> dict[tuple[int, int], list[Leg]]:
    """The legs of each thrown card, by its event and its number among the cards of that event."""
    cards = {(at, n): tile for at, e in enumerate(events) for n, tile in enumerate(e.thrown)}
    if not cards:
        return {}
    room: Counter[Leg] = Counter(Leg(len(events), BAG, tile) for tile in view.unseen)
    for at, event in enumerate(events):
        for pile, fates in event.leaving.items():
            room.update(Leg(at, pile, fate) for fate in fates)
            room[Leg(at, pile, pile)] = event.sizes[pile] - len(fates)
    room = +room
    fights: Counter[Leg] = Counter()

    def weight(leg: Leg) -> float:
        if leg not in room:
            return 0
        return room[leg] if room[leg] > 0 else _CROWDED / (1 + fights[leg]) ** 2

    found: dict[tuple[int, int], list[Leg]] = {}
    for card, tile in cards.items():
        found[card] = _route(tile, card[0] + 1, events, weight, chance)
        room.subtract(found[card])
    for _ in range(_MOST_REROUTES):
        crowding = [card for card, legs in found.items() if any(room[leg] < 0 for leg in legs)]
        if not crowding:
            return found
        card = chance.choice(crowding)
        fights.update(leg for leg in found[card] if room[leg] < 0)
        room.update(found[card])
        found[card] = _route(cards[card], card[0] + 1, events, weight, chance)
        room.subtract(found[card])
    raise BadInput(_NO_GAME)


def _route(
    tile: Tile, start: int, events: list[Event], weight: Callable[[Leg], float], chance: Random
) -> list[Leg]:
    """Draw a route from the bag, each as likely as blind draws make it."""
    last = Leg(len(events), BAG, tile)
    # Going backward, this is the chance of a fitting end for the card in each pile.
    ends = dict.fromkeys(events[0].sizes, weight(last))
    ways: dict[tuple[int, Pile], dict[Leg, float]] = {}
    for at in range(len(events) - 1, start - 1, -1):
        after = dict(ends)
        for pile, fates in events[at].leaving.items():
            onward = [fate for fate in (pile, *fates) if isinstance(fate, str)]
            legs = {Leg(at, pile, fate): after[fate] for fate in onward} | {Leg(at, pile, tile): 1}
            ways[at, pile] = {leg: weight(leg) * end for leg, end in legs.items()}
            ends[pile] = sum(ways[at, pile].values()) / max(events[at].sizes[pile], 1)
    if not ends[BAG]:
        raise BadInput(_NO_GAME)
    route: list[Leg] = []
    where: Fate = BAG
    for at in range(start, len(events)):
        if isinstance(where, str) and (choices := ways.get((at, where))):
            route += chance.choices(list(choices), list(choices.values()))
            where = route[-1].fate
    if isinstance(where, str):
        route.append(last)
    return route
