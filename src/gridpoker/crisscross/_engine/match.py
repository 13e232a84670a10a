"""Trying strategies on random deals, through the real rules."""

import secrets
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import NamedTuple

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker.crisscross._rules.limits import checked_ante, whole_number
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.round import Round, Strategy

MAX_ROUNDS = 100_000_000
_ROUNDS_PER_CHUNK = 500


class Estimate(NamedTuple):
    """A mean result in antes a round, and its standard error."""

    ev: float
    error: float


@dataclass(frozen=True)
class MatchResult:
    """Two strategies on the same cards. `lead` is the first's result less the second's."""

    first: Estimate
    second: Estimate
    lead: Estimate


def simulate(
    strategy: Strategy,
    rounds: int,
    *,
    ante: int = 5,
    rules: Rules = STANDARD,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Estimate:
    """A strategy's result over random deals. The same seed gives the same cards."""
    return _run((strategy,), rounds, ante, rules, seed, executor, progress)[0]


def match(
    first: Strategy,
    second: Strategy,
    rounds: int,
    *,
    ante: int = 5,
    rules: Rules = STANDARD,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> MatchResult:
    """Play both strategies on the same deals, which takes most of the luck out of the lead."""
    return MatchResult(*_run((first, second), rounds, ante, rules, seed, executor, progress))


def _run(
    strategies: tuple[Strategy, ...],
    rounds: int,
    ante: int,
    rules: Rules,
    seed: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> list[Estimate]:
    rounds, ante = whole_number("The number of rounds", rounds, 2, MAX_ROUNDS), checked_ante(ante)
    seed = secrets.randbits(63) if seed is None else seed
    starts = range(0, rounds, _ROUNDS_PER_CHUNK)
    chunks = [range(start, min(start + _ROUNDS_PER_CHUNK, rounds)) for start in starts]
    parts = run_chunks(partial(_play, strategies, ante, rules, seed), chunks, executor, progress)
    estimates = []
    for sums in zip(*parts, strict=True):
        total, squares = map(sum, zip(*sums, strict=True))
        variance = (rounds * squares - total**2) / (rounds * (rounds - 1))
        estimates.append(Estimate(total / rounds / ante, sqrt(variance / rounds) / ante))
    return estimates


def _play(
    strategies: tuple[Strategy, ...], ante: int, rules: Rules, seed: int, numbers: range
) -> list[tuple[int, int]]:
    """The sum of results and of their squares: for each strategy, then for the lead."""
    rows = []
    for number in numbers:
        dealt = Round.deal(ante, rules=rules, seed=chunk_seed(seed, number))
        nets = [dealt.play_out(strategy).settlement.net for strategy in strategies]
        rows.append((*nets, nets[0] - nets[-1]))
    return [(sum(nets), sum(net * net for net in nets)) for nets in zip(*rows, strict=True)]
