"""Each game with its sample, for the suites that cover them all.

Those suites name no game. They go by its `Terms`, its abilities, and these names in its sample.py:

- `ROUNDS`: how many random rounds make a fair trial of the rules.
- `TABLE_OPTIONS`: options for a short round at a real table.
- `options(rng)` and `action(view, rng)`: random legal input. A view is as the browser gets it.
- `questions(view)`: one question of each type.
- `wagers(rng)` and `LEAST_WAGERS`, if the game takes wagers.
- `AGAINST_THE_HOUSE`: false if players win only from each other. If it is true,
  `check_payouts(view, scores)` holds the scores to a spectator's view of a finished round.
- `dealt(state)`: the cards in play, face up or not.
- `secrets(state, seat)`: the names of the cards that the seat has not seen.
- `reshuffle(state, seat, rng)`: the state with those cards dealt again.
- `LOOKALIKES`: patterns of text that reads as cards and is something else.
- `NAMING_UNSEEN_CARDS`: the types of question whose answers rightly list unseen cards.
"""

from contextlib import contextmanager
from unittest.mock import patch

from gridpoker.room.registry import GAMES
from tests.crisscross import sample as crisscross
from tests.crosscards import sample as crosscards
from tests.slot import sample as slot
from tests.toy import sample as toy
from tests.toy.game import GAME as TOY

SAMPLES = {"crisscross": crisscross, "crosscards": crosscards, "slot": slot}
NAMES = [*SAMPLES, TOY.name]

assert SAMPLES.keys() == GAMES.keys()


@contextmanager
def toy_added():
    """The toy game is registered only inside this, so every other test sees the real games."""
    with patch.dict(GAMES, {TOY.name: TOY}), patch.dict(SAMPLES, {TOY.name: toy}):
        yield
