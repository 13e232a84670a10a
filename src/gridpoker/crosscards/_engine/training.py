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
from gridpoker.crosscards._engine.kernels.state import KEPT_TERMS, POINT, TERMS, THREAT_START, Array
from gridpoker.crosscards._engine.levels import LADDER
from gridpoker.crosscards._engine.selfplay import SelfPlay
from gridpoker.crosscards._rules.options import Rules

_GAMES_IN_CHUNK = 250
# Chunks are summed a few at a time, since each returns a large matrix.
_CHUNKS_AT_ONCE = 32
# A game ends, so a gain that is put off is worth less: twentieths for each turn.
_PATIENCE = 19
# Rare terms are drawn toward 0: those that are counted, and those that are summed over points.
_DOUBT_OF_COUNTS, _DOUBT_OF_POINTS = 30, 100_000
# How much of the sums from earlier rounds, with their weaker play, is carried on.
_MEMORY = 0.5

_IS_KEPT = np.arange(TERMS) < KEPT_TERMS
_IS_LAST = ~_IS_KEPT & (np.arange(TERMS) < THREAT_START)


@dataclass(frozen=True)
class Games:
    weights: Array
    seed: int
    numbers: range


def train(
    rounds: int,
    games: int,
    seed: int,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Array:
    """Weights learnt from nothing, in so many rounds of so many games of the standard game."""
    weights, sums = np.zeros(TERMS, np.int32), np.zeros((TERMS + 1, TERMS + 2))
    numbers = range(rounds * games)
    for first in numbers[::games]:
        this_round = numbers[first : first + games]
        sums *= _MEMORY
        for start in range(0, games, _GAMES_IN_CHUNK * _CHUNKS_AT_ONCE):
            batch = this_round[start : start + _GAMES_IN_CHUNK * _CHUNKS_AT_ONCE]
            chunks = [
                Games(weights, seed, batch[at : at + _GAMES_IN_CHUNK])
                for at in range(0, len(batch), _GAMES_IN_CHUNK)
            ]
            report = partial(_report, progress, batch, len(numbers))
            sums += sum(run_chunks(sum_equations, chunks, executor, report))
        doubt = np.where(
            (np.arange(TERMS) < SUIT_PIPS) | _IS_LAST, _DOUBT_OF_COUNTS, _DOUBT_OF_POINTS
        )
        solved = np.linalg.solve(sums[:, :-1] + 20 * np.diag([*doubt, 0]), sums[:, -1])
        weights = np.rint(solved[:TERMS] * POINT).astype(np.int32)
    return weights


def _report(progress: Progress | None, batch: range, games: int, done: int, chunks: int) -> None:
    if progress:
        progress(batch.start + len(batch) * done // chunks, games)


def sum_equations(games: Games) -> Array:
    """The normal equations of these games, in twentieths, with the scores as a last column."""
    self_play = SelfPlay(Rules(), weights=games.weights)
    causes, effects = [], []
    for number in games.numbers:
        lessons = self_play.lessons(LADDER[7], chunk_seed(games.seed, number))
        terms = lessons[:, :TERMS]
        turns = np.flatnonzero(lessons[2:, TERMS + 1]) + 2
        before = np.where(_IS_KEPT, terms[turns - 2], terms[turns - 1])
        after = np.where(_IS_KEPT, terms[turns], -terms[turns])
        usual = np.ones(len(turns), np.int32)
        causes.append(np.c_[before, usual])
        change = 20 * before - _PATIENCE * after
        effects.append(np.c_[change, 20 * usual, 20 * lessons[turns, TERMS]])

        turns = np.flatnonzero(terms[:, _IS_LAST].any(axis=1))
        first, second = self_play.machine.game["scores"][:2]
        side = 1 - 2 * (np.arange(len(lessons)) % 2)
        to_come = side * (first - second - np.cumsum(side * lessons[:, TERMS]))
        causes.append(np.c_[terms[turns], 0 * turns])
        effects.append(20 * np.c_[causes[-1], to_come[turns]])
    return np.asarray(np.vstack(causes).T.astype(float) @ np.vstack(effects).astype(float))
