"""Learning the weights by self-play.

Before a player draws and moves, the cards that they kept (K) and the board that they face (B)
should predict what the move is worth: its score, plus the cards now kept, less the board now left.

    usual score + K(two turns ago) + B(last turn) = score + K(now) - B(now)

Both sides are linear in the weights. Each round plays games with the last round's weights, sums
this equation over their turns, and solves it (least-squares temporal differences). Once the bag
is empty, the cards kept are fitted straight to the points still to come. The sums are whole
numbers, so they do not depend on how the work is divided.
"""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import numpy as np

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker.crosscards._engine.kernels.rack import SUIT_PIPS
from gridpoker.crosscards._engine.kernels.records import Floats, Int32s
from gridpoker.crosscards._engine.kernels.state import (
    KEPT_TERMS,
    POINT,
    SCORE_COLUMN,
    TERMS,
    THREAT_START,
    USABLE_COLUMN,
)
from gridpoker.crosscards._engine.levels import STRONG
from gridpoker.crosscards._engine.selfplay import SelfPlay
from gridpoker.crosscards._rules.options import Rules

_GAMES_IN_CHUNK = 250
# Chunks are summed a few at a time, since each returns a large matrix.
_CHUNKS_AT_ONCE = 32
# A game ends, so a gain that comes a turn later is worth only `_DISCOUNT / _SCALE` as much. The
# equations are multiplied by `_SCALE` to keep them in whole numbers.
_DISCOUNT, _SCALE = 19, 20
# Ridge penalties draw the weights of rare terms toward 0. A term that sums points needs more.
_RIDGE_FOR_COUNTS, _RIDGE_FOR_POINTS = 30, 100_000
# Earlier rounds were played more weakly, so only this share of their sums is carried on.
_CARRIED_ON = 0.5

_IS_KEPT = np.arange(TERMS) < KEPT_TERMS
_IS_END = ~_IS_KEPT & (np.arange(TERMS) < THREAT_START)


@dataclass(frozen=True)
class Games:
    weights: Int32s
    seed: int
    numbers: range


def train(
    rounds: int,
    games: int,
    seed: int,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Int32s:
    """Weights learnt from nothing, in so many rounds of so many games of the standard game."""
    weights, sums = np.zeros(TERMS, np.int32), np.zeros((TERMS + 1, TERMS + 2))
    numbers = range(rounds * games)
    for first in numbers[::games]:
        this_round = numbers[first : first + games]
        sums *= _CARRIED_ON
        for start in range(0, games, _GAMES_IN_CHUNK * _CHUNKS_AT_ONCE):
            batch = this_round[start : start + _GAMES_IN_CHUNK * _CHUNKS_AT_ONCE]
            chunks = [
                Games(weights, seed, batch[at : at + _GAMES_IN_CHUNK])
                for at in range(0, len(batch), _GAMES_IN_CHUNK)
            ]
            report = partial(_report, progress, batch, len(numbers))
            sums += sum(run_chunks(sum_equations, chunks, executor, report))
        ridge = np.where(
            (np.arange(TERMS) < SUIT_PIPS) | _IS_END, _RIDGE_FOR_COUNTS, _RIDGE_FOR_POINTS
        )
        solved = np.linalg.solve(sums[:, :-1] + _SCALE * np.diag([*ridge, 0]), sums[:, -1])
        weights = np.rint(solved[:TERMS] * POINT).astype(np.int32)
    return weights


def _report(progress: Progress | None, batch: range, games: int, done: int, chunks: int) -> None:
    if progress:
        progress(batch.start + len(batch) * done // chunks, games)


def sum_equations(games: Games) -> Floats:
    """The normal equations of these games, times `_SCALE`, with the scores as a last column."""
    self_play = SelfPlay(Rules(), weights=games.weights)
    features, equations = [], []
    for number in games.numbers:
        examples = self_play.examples(STRONG, chunk_seed(games.seed, number))
        terms = examples[:, :TERMS]
        turns = np.flatnonzero(examples[2:, USABLE_COLUMN]) + 2
        before = np.where(_IS_KEPT, terms[turns - 2], terms[turns - 1])
        after = np.where(_IS_KEPT, terms[turns], -terms[turns])
        usual = np.ones(len(turns), np.int32)
        features.append(np.c_[before, usual])
        change = _SCALE * before - _DISCOUNT * after
        equations.append(np.c_[change, _SCALE * usual, _SCALE * examples[turns, SCORE_COLUMN]])

        turns = np.flatnonzero(terms[:, _IS_END].any(axis=1))
        first, second = self_play.compiled.game["scores"][:2]
        side = 1 - 2 * (np.arange(len(examples)) % 2)
        to_come = side * (first - second - np.cumsum(side * examples[:, SCORE_COLUMN]))
        features.append(np.c_[terms[turns], 0 * turns])
        equations.append(_SCALE * np.c_[features[-1], to_come[turns]])
    return np.asarray(np.vstack(features).T.astype(float) @ np.vstack(equations).astype(float))
