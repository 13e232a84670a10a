"""How cards have moved between the bag and the hidden racks, as far as one player can tell."""

from typing import NamedTuple, TypeAlias

from gridpoker.crosscards._rules.tiles import RACK_SIZE, Tile
from gridpoker.crosscards._rules.view import Resignation, Turn, View

# A pile is the bag or another player's rack.
Pile: TypeAlias = str
BAG: Pile = "bag"
# A card that leaves a pile goes to another, or else comes into sight as that tile.
Fate: TypeAlias = Pile | Tile


class Event(NamedTuple):
    what: Turn | Resignation
    # For each pile that it touches, this has the fate of each card that leaves.
    leaving: dict[Pile, list[Fate]]
    # These are the sizes of the piles before it.
    sizes: dict[Pile, int]
    # The viewer put these into the bag, after any draw.
    thrown: tuple[Tile, ...]


def rack_of(player: int) -> Pile:
    return f"rack {player}"


def first_sizes(view: View) -> dict[Pile, int]:
    players = range(len(view.rack_sizes))
    racks = {rack_of(player): RACK_SIZE for player in players if player != view.player}
    return racks | {BAG: len(view.rules.layout.deck) - RACK_SIZE * len(players)}


def events_of(view: View) -> list[Event]:
    happened: list[Turn | Resignation] = list(view.turns)
    for resignation in reversed(view.resignations):
        happened.insert(resignation.turn, resignation)
    sizes, events = first_sizes(view), []
    for at, what in enumerate(happened):
        leaving: dict[Pile, list[Fate]] = {}
        thrown: tuple[Tile, ...] = ()
        rack = rack_of(what.player)
        if what.rack is not None and isinstance(what, Resignation):
            thrown = what.rack
        elif what.rack is not None and isinstance(what, Turn):
            later = (each.rack for each in happened[at + 1 :] if each.player == what.player)
            after = next(later, None) or view.rack
            leaving[BAG] = list(after.without(what.rack.without(what.move.tiles)))
            thrown = what.move.thrown
        elif isinstance(what, Resignation):
            leaving[rack] = [BAG] * sizes[rack]
        elif what.move.placed or what.thrown_count:
            used: list[Fate] = [tile.in_rack for tile in what.move.tiles]
            used += [BAG] * what.thrown_count
            drawn = min(RACK_SIZE - sizes[rack] + len(used), sizes[BAG])
            leaving = {rack: used, BAG: [rack] * drawn}
        events.append(Event(what, leaving, dict(sizes), thrown))
        sizes[BAG] += len(thrown)
        for pile, fates in leaving.items():
            sizes[pile] -= len(fates)
            for fate in fates:
                if isinstance(fate, str):
                    sizes[fate] += 1
    return events
