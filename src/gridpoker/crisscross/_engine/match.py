"""Trying strategies on random deals, through the real rules."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from gridpoker._core.entrants import for_one_seat, name_of, play_chunks, remind
from gridpoker._core.jobs import Progress, chunk_seed
from gridpoker._core.standings import Entrants, Samples, Standings, named, rank
from gridpoker._core.text import place
from gridpoker.crisscross._engine.computer import strategy_named
from gridpoker.crisscross._rules.limits import checked_ante, whole_number
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.round import Round, Strategy

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_ROUNDS = 100_000_000
_ROUNDS_PER_CHUNK = 500


class Estimate(NamedTuple):
    """A mean result in antes a round, and its standard error."""

    ev: float
    error: float


@dataclass(frozen=True)
class MatchResult:
    """Two strategies on the same cards. `lead` is the first's result less the second's.

    `results` has a row for each round, with the dollars that each won. If the match was asked to
    `keep` them, `kept` has the two finished rounds of each row.
    """

    first: Estimate
    second: Estimate
    lead: Estimate
    results: NDArray[np.int64] | None = field(default=None, compare=False, repr=False)
    kept: tuple[tuple[Round, Round], ...] = field(default=(), repr=False)


class _Played(NamedTuple):
    """A row for each round and a column for each strategy: the dollars won, and the rounds."""

    nets: NDArray[np.int64]
    kept: list[list[Round]]


def simulate(
    strategy: Strategy | str,
    rounds: int,
    *,
    ante: int = 5,
    rules: Rules = STANDARD,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Estimate:
    """A strategy's result over random deals. The same seed gives the same cards."""
    played = _run([strategy], rounds, ante, rules, False, seed, executor, progress)
    return _estimate(played.nets[:, 0], ante)


def match(
    first: Strategy | str,
    second: Strategy | str,
    rounds: int,
    *,
    ante: int = 5,
    rules: Rules = STANDARD,
    keep: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> MatchResult:
    """Play both strategies on the same deals, which takes most of the luck out of the lead."""
    played = _run([first, second], rounds, ante, rules, keep, seed, executor, progress)
    return _compare(played, 0, 1, ante)


def round_robin(
    entrants: Entrants[Strategy | str],
    rounds: int,
    *,
    ante: int = 5,
    rules: Rules = STANDARD,
    keep: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Standings[MatchResult]:
    """Rank strategies by their results on the same deals, each with its lead over the others."""
    players = named(entrants)
    seed = secrets.randbits(32) if seed is None else seed
    played = _run([*players.values()], rounds, ante, rules, keep, seed, executor, progress)
    pairs = combinations(enumerate(players), 2)
    matches = {(a, b): _compare(played, one, other, ante) for (one, a), (other, b) in pairs}

    def leads(result: MatchResult) -> tuple[Samples, Samples]:
        assert result.results is not None
        first, second = result.results.T / ante
        return first - second, second - first

    overall = dict(zip(players, played.nets.T / ante, strict=True))
    return rank(matches, leads, "antes a round", seed, overall)


def _run(
    players: Sequence[Strategy | str],
    rounds: int,
    ante: int,
    rules: Rules,
    keep: bool,
    seed: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> _Played:
    import numpy as np

    strategies = [*map(strategy_named, players)]
    rounds, ante = whole_number("The number of rounds", rounds, 2, MAX_ROUNDS), checked_ante(ante)
    seed = secrets.randbits(63) if seed is None else seed
    starts = range(0, rounds, _ROUNDS_PER_CHUNK)
    chunks = [range(start, min(start + _ROUNDS_PER_CHUNK, rounds)) for start in starts]
    work = partial(_play, [*map(for_one_seat, strategies)], ante, rules, keep, seed)
    parts = play_chunks(strategies, work, chunks, executor, progress)
    nets = np.concatenate([part.nets for part in parts])
    return _Played(nets, [row for part in parts for row in part.kept])


def _play(
    strategies: Sequence[Strategy], ante: int, rules: Rules, keep: bool, seed: int, numbers: range
) -> _Played:
    import numpy as np

    deals = (Round.deal(ante, rules=rules, seed=chunk_seed(seed, number)) for number in numbers)
    rows = [[_play_out(dealt, strategy) for strategy in strategies] for dealt in deals]
    nets = np.array([[each.settlement.net for each in row] for row in rows], np.int64)
    return _Played(nets, rows if keep else [])


def _play_out(dealt: Round, strategy: Strategy) -> Round:
    with place(f"{name_of(strategy)}, holding {dealt.hole}"):
        finished = dealt.play_out(strategy)
    remind(strategy, lambda: finished)
    return finished


def _compare(played: _Played, one: int, other: int, ante: int) -> MatchResult:
    results = played.nets[:, [one, other]]
    first, second = results.T
    kept = tuple((row[one], row[other]) for row in played.kept)
    lead = _estimate(first - second, ante)
    return MatchResult(_estimate(first, ante), _estimate(second, ante), lead, results, kept)


def _estimate(nets: NDArray[np.int64], ante: int) -> Estimate:
    """The sums are of Python's integers, which are exact at any size."""
    import numpy as np

    rounds, total, squares = len(nets), 0, 0
    for net, times in zip(*np.unique(nets, return_counts=True), strict=True):
        total += int(net) * int(times)
        squares += int(net) ** 2 * int(times)
    variance = (rounds * squares - total**2) / (rounds * (rounds - 1))
    return Estimate(total / rounds / ante, sqrt(variance / rounds) / ante)
