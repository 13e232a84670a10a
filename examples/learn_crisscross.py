"""Learn Criss Cross Poker through its environment, and measure the result against perfect play.

This is fitted Q-iteration: play at random, then fit each action's value to some features of the
hand by least squares, from the last bet back to the first. It needs the extra `envs`.
"""

import numpy as np
from numpy.typing import NDArray

from gridpoker import crisscross
from gridpoker.envs import as_strategy, crisscross_env

ROUNDS, TEST_ROUNDS = 40_000, 1_000
Floats = NDArray[np.float32]
env = crisscross_env()


def hand_features(cards: Floats) -> Floats:
    """What some cards make or may make. Ranks count from 0, so a 6 is 4 and a jack is 9."""
    ranks, suits = cards.reshape(-1, 13, 4).sum(2), cards.reshape(-1, 13, 4).sum(1)
    low, middle, high = np.split(ranks, [4, 9], axis=1)
    held, unpaired = ranks.sum(1), ranks.max(1) == 1
    run = np.max([ranks[:, start : start + 5].sum(1) for start in range(9)], axis=0)
    made = [(band > 1).any(1) for band in (low, middle, high)] + [ranks.max(1) > 2]
    draws = [high.sum(1), middle.sum(1), suits.max(1) == held, run == held]
    return np.stack([*made, (ranks > 1).sum(1) > 1, *(each * unpaired for each in draws)], 1)


def features(observations: Floats) -> Floats:
    seen = env.split(observations)
    across, down = (hand_features(seen["hole"] + seen[arm]) for arm in ("across", "down"))
    hands = np.hstack([across, down, np.maximum(across, down), np.ones((len(across), 1))])
    # A hand is worth more for each ante that is already bet on it.
    return np.hstack([hands, hands * seen["bets"][:, :1], hands * seen["bets"][:, 1:2]])


def learn() -> Floats:
    """Weights for each spot, feature and action."""
    rng, steps = np.random.default_rng(1), []
    observation, _ = env.reset(seed=1)
    for _ in range(ROUNDS):
        over = False
        while not over:
            action = int(rng.choice(4, p=[0.04, 0.32, 0.32, 0.32]))
            after, reward, over, _, _ = env.step(action)
            steps.append((observation, action, reward, over))
            observation = env.reset()[0] if over else after
    observations, actions, targets, ended = map(np.array, zip(*steps, strict=True))
    inputs, spots = features(observations), env.split(observations)["spot"].argmax(1)
    weights = np.zeros((3, inputs.shape[1], 4), np.float32)
    for spot in (2, 1, 0):
        for action in range(4):
            rows = (spots == spot) & (actions == action)
            weights[spot, :, action] = np.linalg.lstsq(inputs[rows], targets[rows])[0]
        # A bet that led here is worth as much as the best action here.
        earlier = np.flatnonzero((spots == spot - 1) & ~ended)
        targets[earlier] = (inputs[earlier + 1] @ weights[spot]).max(1)
    return weights


def main() -> None:
    weights = learn()

    @as_strategy
    def learnt(observation: Floats, mask: NDArray[np.int8]) -> int:
        values = features(observation[None])[0] @ weights[env.split(observation)["spot"].argmax()]
        return int(np.where(mask, values, -np.inf).argmax())

    # The exact costs of a round's decisions add up, on average, to its distance from the optimum.
    costs = np.zeros(TEST_ROUNDS)
    for number in range(TEST_ROUNDS):
        hand = crisscross.Round.deal(seed=10**6 + number)
        while not hand.over:
            action = learnt(hand.position)
            costs[number] += float(crisscross.advise(hand.position).cost(action))
            hand = hand.play(action)
    best, error = float(crisscross.solve(ante=5).ev), costs.std(ddof=1) / TEST_ROUNDS**0.5
    print(f"Perfect play makes {best:.3f} antes a round.")
    print(f"After {ROUNDS:,} rounds the learner is {costs.mean():.3f} ± {error:.3f} short of that.")


if __name__ == "__main__":
    main()
