"""Rounds with chosen cards."""

from gridpoker import Cards
from gridpoker._core.game import Entrant
from gridpoker.crisscross._table import GAME
from tests.live import Luck


def deal(cross, *holes, stack=5000, options=None, **wagers):
    """The cross is left, right, top, bottom, middle. Seats are 0, 2, 4."""
    luck = Luck(0)
    luck.top = Cards(" ".join([cross, *holes]))
    entrants = [Entrant(2 * n, stack, {"ante": 10} | wagers) for n in range(len(holes))]
    return GAME.start(GAME.parse_options(options or {}), entrants, None, luck).state


def bet(times):
    return {"type": "bet", "times": times} if times else {"type": "fold"}


def play(state, *bets, seat=0):
    for times in bets:
        state = GAME.apply(state, seat, bet(times), None).state
    return state


def time_out(state, seat=0):
    for action in GAME.on_timeout(state, seat):
        state = GAME.apply(state, seat, action, None, by_clock=True).state
    return state


def shown(state, seat=0):
    return GAME.show(GAME.view(state, seat))


def ask(state, kind, seat=0, **fields):
    return GAME.ask(GAME.view(state, seat), {"type": kind, **fields})
