"""Random play of the toy game. `tests/games.py` says what each name is for."""

from dataclasses import replace

from gridpoker.cards import DECK

ROUNDS = 60
TABLE_OPTIONS = {"ante": 2}
AGAINST_THE_HOUSE = False
LOOKALIKES = ()
NAMING_UNSEEN_CARDS = ()


def options(rng):
    return {"ante": rng.choice([1, 2, 25])}


def action(view, rng):
    return {"type": "fold" if rng.random() < 0.3 else "stay"}


def questions(view):
    return [{"type": "hint"}]


def dealt(state):
    return state.cards


def _hidden(state, seat):
    folds = state.stayed.count(False)
    showdown = len(state.stayed) == len(state.seats) > folds + 1
    seen = {
        card
        for place, card in enumerate(state.cards)
        if state.seats[place] == seat or (showdown and state.stayed[place])
    }
    return [card for card in DECK if card not in seen]


def reshuffle(state, seat, rng):
    hidden = _hidden(state, seat)
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    return replace(state, cards=tuple(swap.get(card, card) for card in state.cards))


def secrets(state, seat):
    return set(map(str, _hidden(state, seat)))
