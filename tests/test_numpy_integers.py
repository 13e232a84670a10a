"""Seeds, counts and bets that come out of an array do what Python's own integers do."""

import numpy as np
import pytest

from gridpoker import crisscross, crosscards, slot
from gridpoker.envs import crisscross_env, crosscards_env, slot_env


def dealt(env, seed):
    env.reset(seed=seed)
    return env.game


CALLS = {
    "round": lambda n: crisscross.Round.deal(seed=n),
    "game": lambda n: crosscards.Game.new(n, seed=n),
    "hand": lambda n: slot.deal(n, seed=n),
    "raise": lambda n: slot.deal(2, seed=1).play(slot.raise_to(n)),
    "sampled round": lambda n: crisscross.sample(crisscross.Position("As Ks"), n),
    "sampled game": lambda n: crosscards.sample(crosscards.Game.new(seed=1).view(0), n),
    "sampled hand": lambda n: slot.sample(slot.deal(2, seed=1).view(0), n),
    "match": lambda n: slot.match("random", "random", n, seats=n, seed=1),
    "crisscross_env": lambda n: dealt(crisscross_env(), n),
    "crosscards_env": lambda n: dealt(crosscards_env(n), n),
    "slot_env": lambda n: dealt(slot_env(n), n),
}


@pytest.mark.parametrize("name", CALLS)
def test_the_library(name):
    assert CALLS[name](np.int64(4)) == CALLS[name](4)


def test_self_play(tmp_path):
    ours, theirs = (
        slot.self_play("random", tmp_path / type(n).__name__, n, seats=n, seed=n)
        for n in (3, np.int64(3))
    )
    assert ours.files[0].read_text() == theirs.files[0].read_text()
