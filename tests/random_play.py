"""Seeded random rounds of any game, kept so that they can be played again with other cards."""

import json
import random
from dataclasses import dataclass, field
from functools import cache

from gridpoker._core.abilities import TakesWagers
from gridpoker._core.game import Entrant
from gridpoker.room.registry import GAMES
from tests.games import SAMPLES

BANKROLL = 5000


@dataclass
class Played:
    options: object
    entrants: list
    previous: object
    # Each seat with its action, each shuffle or draw, and what they led to.
    moves: list = field(default_factory=list)
    luck: list = field(default_factory=list)
    steps: list = field(default_factory=list)

    @property
    def viewers(self):
        return [None, *(entrant.seat for entrant in self.entrants)]


class Recording:
    def __init__(self, rng, luck):
        self._rng, self._luck = rng, luck

    def shuffle(self, items):
        self._rng.shuffle(items)
        self._luck.append([str(item) for item in items])

    def randrange(self, stop):
        self._luck.append(self._rng.randrange(stop))
        return self._luck[-1]


class Replaying:
    def __init__(self, luck):
        self._luck = iter(luck)

    def shuffle(self, items):
        by_name = {str(item): item for item in items}
        items[:] = [by_name[name] for name in next(self._luck)]

    def randrange(self, stop):
        return next(self._luck)


def through_json(data):
    return json.loads(json.dumps(data))


def shown(game, state, seat):
    return through_json(game.show(game.view(state, seat)))


def seat_players(name, options, rng):
    game, terms = GAMES[name], GAMES[name].terms(options)
    count = rng.randint(terms.min_players, terms.max_players)
    for seat in sorted(rng.sample(range(terms.max_players), count)):
        if isinstance(game, TakesWagers):
            entry = game.enter(options, BANKROLL, SAMPLES[name].wagers(rng))
            assert 0 < entry.stake <= BANKROLL
            yield Entrant(seat, entry.stake, through_json(entry.wagers))
        else:
            yield Entrant(seat, rng.randint(terms.min_stack, terms.buy_in) if terms.buy_in else 0)


@cache
def played(name):
    game, sample, rng, rounds, previous = GAMES[name], SAMPLES[name], random.Random(name), [], None
    for _ in range(sample.ROUNDS):
        options = game.parse_options(sample.options(rng))
        each = Played(options, list(seat_players(name, options, rng)), previous)
        chance = Recording(rng, each.luck)
        each.steps.append(game.start(options, each.entrants, previous, chance))
        while to_act := game.to_act(state := each.steps[-1].state):
            seat = rng.choice(sorted(to_act))
            each.moves.append((seat, sample.action(shown(game, state, seat), rng)))
            each.steps.append(game.apply(state, *each.moves[-1], chance))
        rounds.append(each)
        previous = state
    return rounds


def replay(game, each, moves, swap=None):
    """The steps of a round up to so many moves, with the cards that `swap` names exchanged."""
    chance = Replaying(swapped(each.luck, swap or {}))
    steps = [game.start(each.options, each.entrants, each.previous, chance)]
    for seat, action in swapped(each.moves[:moves], swap or {}):
        steps.append(game.apply(steps[-1].state, seat, action, chance))
    return steps


def swapped(data, swap):
    if isinstance(data, dict):
        return {key: swapped(value, swap) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [swapped(item, swap) for item in data]
    return swap.get(data, data)
