"""A whole game that fits what one player knows, with a past that could have happened.

The game is played again with its hidden cards face down, and each is named when it comes into
sight. Those that never do are dealt from the unseen.
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from gridpoker._core.integers import plain
from gridpoker._core.text import quote
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.notation import write_move
from gridpoker.crosscards._rules.state import Game, shuffled
from gridpoker.crosscards._rules.thrown_cards import routes
from gridpoker.crosscards._rules.tiles import Rack, Tile
from gridpoker.crosscards._rules.traffic import BAG, Fate, Pile, events_of, first_sizes, rack_of
from gridpoker.crosscards._rules.view import Resignation, Turn, View
from gridpoker.errors import BadInput


@dataclass(eq=False, slots=True)
class _Card:
    tile: Tile | None = None
    # A card that the viewer threw back has its fate at each event settled beforehand.
    fates: dict[int, Fate] = field(default_factory=dict)


def sample(view: View, seed: int | None = None) -> Game:
    """A game that gives this view, whose hidden cards are dealt at random.

    The other players' earlier racks and exchanges are made up too, so it can be written as a
    record. No guess is made from how well they played.
    """
    if not isinstance(view, View):
        raise BadInput(f"{quote(view)} is not a View. Give one, such as game.view(0).")
    chance = Random(plain(seed))
    if view.ending:
        return shuffled(Game.of(view), chance)
    events = events_of(view)
    thrown = routes(view, events, chance)
    piles = {pile: [_Card() for _ in range(size)] for pile, size in first_sizes(view).items()}
    past = []
    for at, event in enumerate(events):
        held = list(piles.get(rack_of(event.what.player), ()))
        gone = [
            each
            for pile, fates in event.leaving.items()
            for each in _take(piles[pile], list(fates), at, pile, chance)
        ]
        for card, fate in gone:
            if isinstance(fate, str):
                piles[fate].append(card)
            else:
                card.tile = fate
        for number, tile in enumerate(event.thrown):
            piles[BAG].append(_Card(tile, {leg.at: leg.fate for leg in thrown[at, number]}))
        past.append((event.what, held, [card for card, fate in gone if fate == BAG]))

    _name_the_rest([card for pile in piles.values() for card in pile], view, chance)
    racks = tuple(
        view.rack if player == view.player else _rack(piles[rack_of(player)])
        for player in range(len(view.rack_sizes))
    )
    told = [_in_full(view, *each) for each in past]
    turns = tuple(each for each in told if isinstance(each, Turn))
    resignations = tuple(each for each in told if isinstance(each, Resignation))
    game = Game(view.board, racks, _rack(piles[BAG]), view.seats, turns, None, resignations)
    return shuffled(game, chance)


def _take(
    cards: list[_Card], fates: list[Fate], at: int, pile: Pile, chance: Random
) -> list[tuple[_Card, Fate]]:
    """Take a card out of a pile for each fate: first those that are bound for one, then any."""
    taken = [(card, card.fates[at]) for card in cards if card.fates and card.fates[at] != pile]
    for _, fate in taken:
        fates.remove(fate)
    free = [card for card in cards if not card.fates]
    taken += zip(chance.sample(free, len(fates)), fates, strict=True)
    for card, _ in taken:
        cards.remove(card)
    return taken


def _name_the_rest(hidden: list[_Card], view: View, chance: Random) -> None:
    named = Counter(card.tile for card in hidden if card.tile)
    unseen = list((Counter(view.unseen) - named).elements())
    if len(unseen) + named.total() != len(hidden):
        raise BadInput("No game fits this view: its turns do not agree with its board.")
    chance.shuffle(unseen)
    for card in hidden:
        card.tile = card.tile or unseen.pop()


def _rack(cards: list[_Card]) -> Rack:
    return Rack(card.tile for card in cards if card.tile)


def _in_full(
    view: View, what: Turn | Resignation, held: list[_Card], returned: list[_Card]
) -> Turn | Resignation:
    """A turn or a resignation, with the cards that the viewer did not see."""
    if what.player == view.player:
        return what
    if isinstance(what, Resignation) or not returned:
        return replace(what, rack=_rack(held))
    move = Move(thrown=_rack(returned))
    return replace(what, rack=_rack(held), move=move, text=write_move(view.board, move))
