"""Each environment passes its library's own checks, and works with that library's tools."""

import copy
import pickle
import subprocess
import sys
import warnings
from functools import partial
from importlib.metadata import version

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from packaging.version import Version

from gridpoker import BadInput, IllegalAction, crisscross, crosscards, slot
from gridpoker.envs import crisscross_env, crosscards_env, slot_env

with warnings.catch_warnings():
    # PettingZoo's tests import one of its own games in a way that it has deprecated.
    warnings.simplefilter("ignore")
    from pettingzoo import test as checks

pytestmark = pytest.mark.filterwarnings("error")
if Version(version("pettingzoo")) < Version("1.28"):
    # Older releases excuse a dict with a mask only in their own games, by name.
    pytestmark = pytest.mark.filterwarnings(
        "error", "ignore:Observation is not a NumPy array", "ignore:Observation space for each"
    )

TURN_BASED = {
    "crosscards": crosscards_env,
    "four quick": partial(crosscards_env, 4, crosscards.Rules(crosscards.QUICK, ace_low=True)),
    "slot": slot_env,
    "no limit": partial(slot_env, 6, slot.Options(slot.IRON_CROSS, hilo=True, limit="no", ante=1)),
}


@pytest.mark.parametrize(
    "arguments", [{}, {"rules": crisscross.Rules(pays={"flush": 6}), "ante": 500}]
)
def test_gymnasium_accepts_criss_cross(arguments):
    check_env(crisscross_env(**arguments))


@pytest.mark.parametrize("name", TURN_BASED)
def test_pettingzoo_accepts_the_others(name):
    checks.api_test(TURN_BASED[name](), num_cycles=100)
    checks.seed_test(TURN_BASED[name], num_cycles=30)
    checks.render_test(TURN_BASED[name])


def test_gymnasium_makes_it_by_name_and_in_batches():
    envs = gymnasium.make_vec("gridpoker.envs:gridpoker/CrissCross-v0", 3, ante=25)
    observations, _ = envs.reset(seed=7)
    assert (observations[1] == crisscross_env().reset(seed=8)[0]).all()
    _, rewards, over, _, _ = envs.step(np.array([0, 1, 0]))
    assert (rewards.tolist(), over.tolist()) == ([-2, 0, -2], [True, False, True])


@pytest.mark.parametrize("make", [crisscross_env, crosscards_env, slot_env])
def test_one_seed_fixes_the_later_deals_and_a_copy_goes_on_alike(make):
    def deals(env):
        for _ in range(3):
            env.reset()
        return env.game

    env, other = make(), make()
    env.reset(seed=3)
    first = env.game
    other.reset(seed=3)
    copies = [other, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    later = deals(env)
    assert later != first
    assert [deals(each) for each in copies] == [later] * 3


@pytest.mark.parametrize("make", [crisscross_env, crosscards_env, slot_env])
def test_misuse_is_named_and_changes_nothing(make):
    env = make()
    with pytest.raises(gymnasium.error.ResetNeeded, match="reset"):
        env.step(1)
    env.reset(seed=1)
    game = env.game
    for action in (None, 1.0, "call", True, [1], np.array([1, 2])):
        with pytest.raises(BadInput, match="one whole number"):
            env.step(action)
    for action in (-1, 10_000):
        with pytest.raises(IllegalAction, match=f"Action {action} is not legal now. The mask"):
            env.step(action)
    with pytest.raises(BadInput, match="render_mode='ansi'"):
        env.render()
    with pytest.raises(BadInput, match="'game' takes"):
        env.reset(options={"game": "As Ks"})
    with pytest.raises(BadInput, match="not a dict"):
        env.split({"observation": 1})
    with pytest.raises(BadInput, match="Choose from human, ansi"):
        make(render_mode="rgb_array")
    assert env.game is game


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: crisscross_env(25), "crisscross.Rules"),
        (lambda: crisscross_env(ante=0), "The ante"),
        (lambda: crosscards_env(5), "from 2 to 4"),
        (lambda: crosscards_env(2, crosscards.QUICK), "crosscards.Rules"),
        (lambda: slot_env(slot.Options()), "from 2 to 10"),
        (lambda: slot_env(2, slot.Options(small_blind=2, stack=2)), "nothing to decide"),
        (lambda: slot_env().reset(options={"game": slot.deal(3)}), "other seats"),
        (lambda: slot_env().reset(options={"game": slot.deal([9, 999])}), "No stack"),
        (lambda: crosscards_env().reset(options={"game": crosscards.Game.new(3)}), "other"),
        (lambda: crisscross_env().reset(options={"game": crisscross.Round.deal(9)}), "ante"),
    ],
)
def test_bad_arguments_are_named(make, message):
    with pytest.raises(BadInput, match=message):
        make()


WITHOUT_THE_EXTRA = """
import importlib, pkgutil, sys
sys.modules.update(gymnasium=None, pettingzoo=None)
import gridpoker
for module in pkgutil.walk_packages(gridpoker.__path__, "gridpoker.", lambda name: None):
    if module.name.split(".")[1] not in ("envs", "__main__") and "migrations" not in module.name:
        importlib.import_module(module.name)
print("all the rest")
import gridpoker.envs
"""


@pytest.mark.long
def test_nothing_else_needs_the_extra_and_the_error_names_it():
    run = subprocess.run([sys.executable, "-c", WITHOUT_THE_EXTRA], capture_output=True, text=True)
    assert run.stdout == "all the rest\n", run.stderr
    assert "install gridpoker's extra 'envs'" in run.stderr.splitlines()[-1]
