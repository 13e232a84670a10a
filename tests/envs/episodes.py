"""Playing an environment at random."""

import numpy as np


def pick(mask, rng):
    return rng.choice(np.flatnonzero(mask).tolist())


def random_steps(env, rng):
    """Take legal actions to the end of a PettingZoo game, and stop before each."""
    while not any(env.terminations.values()):
        yield
        env.step(pick(env.last()[0]["action_mask"], rng))


def final_rewards(env):
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    return [rewards[agent] for agent in env.possible_agents]


def marked(array):
    return np.flatnonzero(array).tolist()
