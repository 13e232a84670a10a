"""Random play of Criss Cross Poker. `tests/games.py` says what each name is for."""

from dataclasses import replace

from gridpoker.cards import DECK
from gridpoker.crisscross._rules.cross import FACE_UP
from gridpoker.crisscross._rules.state import OVER

ROUNDS = 60
TABLE_OPTIONS = {}
LEAST_WAGERS = {"ante": 5}
AGAINST_THE_HOUSE = True
LOOKALIKES = ()
NAMING_UNSEEN_CARDS = ("coach", "grade")


def options(rng):
    if rng.random() < 0.6:
        return {}
    return {
        "max_payout": rng.choice([100, 777, 50_000, "none"]),
        "pays": {"straight": rng.randint(0, 12), "high_pair": rng.randint(0, 2)},
        "bonus": {"flush": rng.randint(0, 20)},
    }


def wagers(rng):
    return {
        "ante": rng.choice([5, 5, 10, 25, 35, 100, 500]),
        "bonus": rng.choice([0, 0, 5, 100]),
        "slow_roll": rng.random() < 0.25,
    }


def action(view, rng):
    you = view["you"]
    if you["turn"]:
        return {"type": "turn", "card": rng.choice(you["turn"])}
    if rng.random() < 0.15:
        return {"type": "fold"}
    return {"type": "bet", "times": rng.choice(you["bets"])}


def questions(view):
    return [{"type": "hint"}, {"type": "coach", "action": {"type": "fold"}}, {"type": "grade"}]


def check_payouts(view, scores):
    for player in view["players"]:
        wagers, cut = player["settlement"]["wagers"], player["settlement"]["cut"]
        assert sum(wager["stake"] for wager in wagers) == player["staked"]
        assert sum(wager["net"] for wager in wagers) - cut == scores[player["seat"]]


def dealt(state):
    return [*state.cross, *(card for player in state.players for card in player.hole)]


def _visible(state, seat):
    cards = set(state.cross[: FACE_UP[state.stage]])
    for player in state.players:
        if state.stage == OVER or player.stakes.seat == seat:
            cards |= {card for n, card in enumerate(player.hole) if n not in player.face_down}
    return cards


def reshuffle(state, seat, rng):
    visible = _visible(state, seat)
    hidden = [card for card in DECK if card not in visible]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    players = tuple(replace(player, hole=swapped(player.hole)) for player in state.players)
    return replace(state, cross=swapped(state.cross), players=players)


def secrets(state, seat):
    return {str(card) for card in set(DECK) - _visible(state, seat)}
