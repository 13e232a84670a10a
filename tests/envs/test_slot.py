"""Slot Machine's actions and observations."""

from random import Random

import pytest

from gridpoker import IllegalAction, slot
from gridpoker.envs import as_strategy, slot_env
from tests.envs.episodes import final_rewards, marked, pick, random_steps


def is_legal(hand, action):
    try:
        return bool(hand.play(action))
    except IllegalAction:
        return False


@pytest.mark.parametrize("limit", ["fixed", "pot", "no"])
def test_the_mask_allows_just_the_legal_actions(limit):
    options = slot.Options(limit=limit, small_blind=0, big_blind=1, stack=12, ante=1)
    env, rng = slot_env(3, options), Random(1)
    actions = [slot.FOLD, slot.CALL, *map(slot.raise_to, range(15))]
    for seed in range(25):
        env.reset(seed=seed)
        for _ in random_steps(env, rng):
            hand, seen = env.game, env.last()[0]
            legal = [action for action in actions if is_legal(hand, action)]
            numbers = [number for action in legal for number in env.actions_for(action)]
            assert numbers == marked(seen["action_mask"])
            for action, number in zip(legal, numbers, strict=True):
                assert as_strategy(lambda *_, number=number: number)(env.view(), rng) == action
        for agent in env.agents:
            assert env.observation_space(agent).contains(env.observe(agent))
        assert final_rewards(env) == [env.game.outcome.net[seat] for seat in range(3)]


def test_the_observation_is_as_documented():
    env = slot_env(3, slot.Options(slot.IRON_CROSS, limit="no", stack=100))
    env.reset(seed=2)
    assert env.game == slot.deal(3, env.game.options, button=2, seed=2)
    # The button raises to 6, the small blind folds, and the big blind calls and then bets 4.
    for action in (7, 0, 1, 5):
        env.step(action)
    parts = env.split(env.observe("player_2")["observation"])
    assert marked(parts.pop("hole")) == sorted(env.game.holes[2])
    board = env.game.board
    assert [marked(cell) for cell in parts.pop("board")] == [[], [board[1]], [], [board[3]], []]
    nothing = [[0, 0, 0, 0]] * 3
    assert {name: part.tolist() for name, part in parts.items()} == {
        "round": [0, 1, 0, 0],
        "pot": [8.5],
        "choices": [2, 4, 47],
        "chips": [[47, 0, 3], [49.5, 0, 0.5], [45, 2, 5]],
        "players": [[0, 1, 1], [1, 0, 0], [0, 0, 0]],
        "history": [
            [[3, 0, 0, 1], [0.5, 0, 0, 0], [3, 0, 1, 0]],
            [[0, 0, 0, 0], [0, 0, 0, 0], [2, 0, 0, 1]],
            nothing,
            nothing,
        ],
    }
    env.step(0)
    assert final_rewards(env) == [-0.5, 3.5, -3]


def test_a_policy_enters_a_match():
    def caller(observation, mask):
        return 1

    options = slot.Options(limit="no")
    ours = slot.match(as_strategy(caller), "random", 20, options, seed=1)
    assert ours.chips == slot.match("always-call", "random", 20, options, seed=1).chips != 0


def test_a_policy_plays_a_stack_that_is_larger_than_its_environments():
    hand, rng = slot.deal([5000, 5000], slot.Options(limit="no"), seed=1), Random(1)
    strategy = as_strategy(lambda _, mask: marked(mask)[-1] if mask[2:].any() else pick(mask, rng))
    assert strategy(hand.view(hand.to_act), rng) == slot.raise_to(200)
    hand = hand.play(slot.raise_to(300))
    assert strategy(hand.view(hand.to_act), rng) in (slot.FOLD, slot.CALL)
