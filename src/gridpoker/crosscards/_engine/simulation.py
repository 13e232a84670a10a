"""Telling the best candidates apart by playing each on against the same sampled racks."""

import math
from typing import NamedTuple

import numpy as np

from gridpoker.crosscards._engine.kernels.simulate import simulate
from gridpoker.crosscards._engine.kernels.state import MOVE, POINT, Array
from gridpoker.crosscards._engine.levels import ROLLOUT, Level
from gridpoker.crosscards._engine.machine import Machine
from gridpoker.crosscards._engine.verdict import Verdict

_FIRST_BATCH = 24
# A move is dropped once it surely cannot gain this much on the best.
_WORTH_KNOWING = 0.3
# A few samples may agree by luck, so the squared differences start from this sum.
_FIRST_DOUBT = 3000
# The static value counts as this many samples.
_STATIC_SAMPLES = 24
# The most cards that a turn takes from the bag; and the most turns that a playout needs.
_MOST_PLAYED, _TO_THE_END = 5, 64
# The spread still to come is about logistic, with this scale for each root of a card unplayed.
_SWING = 16.0
_SWING_AT_END = 12.0
# Points count a little beside the chance of winning, so a won or lost game is still played well.
_POINTS_SHARE = 0.15


class Asked(NamedTuple):
    """An analysis follows so many `best` moves to the last sample, and so many `first`."""

    best: int
    first: int


def compare(machine: Machine, candidates: Array, level: Level, asked: Asked | None) -> Verdict:
    """Simulate until one candidate is left or the level's budget is spent.

    To play, moves are ranked by their chance of winning; when `asked` for analysis, by points.
    """
    mind, game = machine.mind, machine.game
    players, in_bag = int(game["players"]), int(game["in_bag"])
    if in_bag > _MOST_PLAYED * (players + 1):
        plies, swing = players, _SWING * math.sqrt(in_bag)
    else:
        plies, swing = _TO_THE_END, _SWING_AT_END
    # After a pass that ends the game there is no swing to come.
    last_pass = (candidates["used"] == 0) & (game["passes"] == players - 1)
    swings = np.where(last_pass, _SWING_AT_END, swing)
    machine.adopt(ROLLOUT)
    scratch = np.zeros(ROLLOUT.width + 1, MOVE)
    static = (candidates["value"] - candidates["value"].max()) / POINT
    budget = level.analysis if asked else level.simulation
    limit = int(mind["positions"]) + budget

    alive, batch = np.arange(len(candidates)), _FIRST_BATCH
    leads = np.zeros((0, len(alive)))
    behind, samples = np.zeros(len(alive)), np.zeros(len(alive))
    while True:
        before = int(mind["positions"])
        fresh = np.zeros((batch, len(alive)))
        simulate(mind, machine.games, candidates[alive], plies, scratch, fresh)
        leads = np.vstack([leads, fresh])
        worth = leads if asked else _utility(leads, swings[alive], swing)
        means = (worth.sum(axis=0) + _STATIC_SAMPLES * static[alive]) / (
            len(worth) + _STATIC_SAMPLES
        )
        best = int(means.argmax())
        behind[alive], samples[alive] = means[best] - means, len(worth)
        best_leads = leads[:, best]
        spread = (worth - worth[:, [best]]).var(axis=0) + _FIRST_DOUBT / len(worth)
        errors = np.sqrt(spread / (len(worth) + _STATIC_SAMPLES))
        going_on = behind[alive] + _WORTH_KNOWING < level.sureness * errors
        going_on[best] = True
        if asked:
            going_on[np.argsort(-means)[: asked.best]] = True
            going_on |= alive < asked.first
        cost = max(int(mind["positions"]) - before, 1) / fresh.size
        alive, leads = alive[going_on], leads[:, going_on]
        batch = min(len(leads) // 2, int((limit - mind["positions"]) / (cost * len(alive))))
        # Moves that end the game cost no positions, so the samples have a limit of their own.
        if len(alive) == 1 or batch < 4 or leads.size >= budget:
            break

    values = best_leads.mean() - behind
    wins = None
    if players == 2 and asked:
        wins = _chance(best_leads[:, None] - behind, swings).mean(axis=0)
    return Verdict("simulation", candidates, values, np.lexsort((-samples, behind)), wins)


def _chance(leads: Array, swings: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(leads / (2 * swings)))


def _utility(leads: Array, swings: Array, swing: float) -> Array:
    """Mostly the chance of winning, scaled so that near the typical lead a point is worth 1."""
    chance = _chance(leads, swings)
    slope = (chance * (1 - chance)).mean() * 4 + _POINTS_SHARE
    return np.asarray((4 * swing * chance + _POINTS_SHARE * leads) / slope)
