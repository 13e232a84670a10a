"""Criss Cross Poker's observations and rewards."""

import re
import runpy
from random import Random

import pytest

from gridpoker import Cards, IllegalAction, crisscross
from gridpoker.envs import as_strategy, crisscross_env
from tests.envs.episodes import marked
from tests.test_docs import ROOT


def test_an_episode_is_the_librarys_round():
    rules, rng = crisscross.Rules(max_payout=2000), Random(1)
    env = crisscross_env(rules, ante=500)
    for seed in range(60):
        env.reset(seed=seed)
        round_, rewards = crisscross.Round.deal(500, rules=rules, seed=seed), []
        while not round_.over:
            round_ = round_.play(action := rng.choice([0, 1, 2, 3, 3, 3]))
            _, reward, over, cut_short, info = env.step(action)
            rewards.append(reward)
            assert (over, cut_short) == (round_.over, False)
            assert info["action_mask"].tolist() == env.action_masks().tolist() == [not over] * 4
        assert rewards[-1] == sum(rewards) == round_.settlement.net / 500
    with pytest.raises(IllegalAction, match="reset"):
        env.step(1)


def test_the_observation_is_as_documented():
    env = crisscross_env(render_mode="ansi")
    env.reset(seed=3)
    observation = env.step(2)[0]
    assert marked(observation) == [*Cards("8h As"), *(52 + c for c in Cards("5d 9c")), 208, 212]
    env.step(1)
    parts = {name: marked(part) for name, part in env.split(env.step(0)[0]).items()}
    assert parts == {
        "hole": [*Cards("8h As")],
        "across": [*Cards("5d 9c")],
        "down": [*Cards("2s 6s")],
        "middle": [*Cards("9d")],
        "bets": [0, 1],
        "spot": [],
    }
    assert env.render() == "   2s\n5d 9d 9c\n   6s\nHole: 8h As\nBets: 2x 1x fold\nResult: -5 antes"


def test_a_policy_is_given_a_short_stacks_mask():
    boldest = as_strategy(lambda _, mask: marked(mask)[-1])
    assert boldest(crisscross.Position("As Ad")) == 3
    assert boldest(crisscross.Position("As Ad", budget=4)) == 2
    with pytest.raises(IllegalAction, match="The mask allows 0, 1, 2"):
        as_strategy(lambda *_: 3)(crisscross.Position("As Ad", budget=4))


@pytest.mark.long
def test_the_example_learns_to_come_near_the_optimum(capsys):
    runpy.run_path(str(ROOT / "examples/learn_crisscross.py"), run_name="__main__")
    best, short, error = map(float, re.findall(r"-?\d\.\d+", capsys.readouterr().out))
    assert best == pytest.approx(crisscross.solve(ante=5).ev, abs=0.001)
    # Always betting 1x is over an ante short.
    assert 0 < error < short < 0.25
