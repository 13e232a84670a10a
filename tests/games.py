"""Each game with its random play, for the suites that cover them all."""

from gridpoker.room.registry import GAMES
from tests.crisscross import sample as crisscross
from tests.crosscards import sample as crosscards
from tests.slot import sample as slot

SAMPLES = {"crisscross": crisscross, "crosscards": crosscards, "slot": slot}

assert SAMPLES.keys() == GAMES.keys()


def words(data):
    """Every string in some JSON, keys included."""
    if isinstance(data, str):
        return {data}
    if isinstance(data, dict):
        return words([*data, *data.values()])
    return set().union(*map(words, data)) if isinstance(data, list | tuple) else set()
