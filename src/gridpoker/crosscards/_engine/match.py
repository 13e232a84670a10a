"""Matches between computer players, in pairs of games on the same draws with the seats swapped."""

from __future__ import annotations

import math
import secrets
import statistics
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from gridpoker._core.entrants import for_one_seat, name_of, play_chunks, remind
from gridpoker._core.jobs import Progress, chunk_seed
from gridpoker._core.standings import Entrants, Samples, Standings, named, play_all, rank
from gridpoker._core.text import place, quote
from gridpoker.crosscards._engine.computer import Strategy
from gridpoker.crosscards._engine.levels import LADDER, Level, LevelName, level_named
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.record import Record
from gridpoker.crosscards._rules.state import Game
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_GAMES = 10_000_000
# A chunk holds about a second's work or less, and games that run wholly in the kernels are quick.
_COMPILED_PAIRS, _PYTHON_PAIRS = 100, 2

Side: TypeAlias = Level | Strategy
# The scores of the first-named side and of the other.
Scores: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class MatchResult:
    """How the first-named player did. A tie counts as half a win.

    The errors are standard errors over the pairs of games, and are `None` for a single pair.
    `results` has a row for each game: the first-named player's score, and the other's. If the match
    was asked to `keep` them, `kept` has each row's record.
    """

    games: int
    win_rate: float
    error: float | None
    mean_spread: float
    spread_error: float | None
    mean_scores: tuple[float, float]
    seed: int
    results: NDArray[np.int64] | None = field(default=None, compare=False, repr=False)
    kept: tuple[Record, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Pairs:
    """Some of a match's pairs of games."""

    # The sides of a pair's first game and of its second, each in the order of play.
    seatings: tuple[tuple[Side, ...], ...]
    rules: Rules
    keep: bool
    seed: int
    numbers: range


def match(
    first: LevelName | Strategy,
    second: LevelName | Strategy,
    games: int = 100,
    *,
    rules: Rules | None = None,
    keep: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> MatchResult:
    """Play two sides: each a level, `"greedy"`, or a function from a view to a move.

    An odd number of games is rounded up, to complete the last pair.
    """
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"A match has from 1 to {MOST_GAMES:,} games, not {games:,}.")
    sides = (_side(first), _side(second))
    seed = secrets.randbelow(10**9) if seed is None else seed
    levels = [side for side in sides if isinstance(side, Level)]
    size = _COMPILED_PAIRS if len(levels) == 2 else _PYTHON_PAIRS
    size = 1 if any(level.simulation_budget for level in levels) else size
    numbers = range((games + 1) // 2)
    # One who remembered a pair's first game would know the draws of its second.
    seatings = tuple(tuple(map(for_one_seat, sides[::order])) for order in (1, -1))
    rules = rules or Rules()
    chunks = [Pairs(seatings, rules, keep, seed, numbers[n : n + size]) for n in numbers[::size]]
    parts = play_chunks(sides, play_pairs, chunks, executor, progress)
    result = summarise([scores for part, _ in parts for scores in part], seed)
    return replace(result, kept=tuple(record for _, part in parts for record in part))


def round_robin(
    entrants: Entrants[LevelName | Strategy],
    games: int = 100,
    *,
    rules: Rules | None = None,
    keep: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Standings[MatchResult]:
    """Rank players by a `match` between each two of them, all on the same draws."""
    players = named(entrants)
    for player in players.values():
        _side(player)
    if games <= 2:
        raise BadInput("A round robin takes at least 4 games a match, to measure its errors.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    play = partial(match, games=games, rules=rules, keep=keep, seed=seed, executor=executor)
    matches = play_all(players, lambda a, b, report: play(a, b, progress=report), progress)
    return rank(matches, _percent_won, "games won of 100", seed)


def _percent_won(result: MatchResult) -> tuple[Samples, Samples]:
    assert result.results is not None
    first, second = result.results.T
    won = 100 * ((first > second) + (first == second) / 2).reshape(-1, 2).mean(axis=1)
    return won, 100 - won


def _side(player: LevelName | Strategy) -> Side:
    return player if callable(player) else level_named(player)


def summarise(scores: list[Scores], seed: int) -> MatchResult:
    import numpy as np

    wins = [(a > b) + (a == b) / 2 for a, b in scores]
    spreads = [float(a - b) for a, b in scores]
    return MatchResult(
        games=len(scores),
        win_rate=statistics.fmean(wins),
        error=_paired_error(wins),
        mean_spread=statistics.fmean(spreads),
        spread_error=_paired_error(spreads),
        mean_scores=(
            statistics.fmean(a for a, _ in scores),
            statistics.fmean(b for _, b in scores),
        ),
        seed=seed,
        results=np.array(scores, np.int64),
    )


def _paired_error(results: list[float]) -> float | None:
    pairs = [(one + other) / 2 for one, other in zip(results[::2], results[1::2], strict=True)]
    return statistics.stdev(pairs) / math.sqrt(len(pairs)) if len(pairs) > 1 else None


def play_pairs(pairs: Pairs) -> tuple[list[Scores], list[Record]]:
    from gridpoker.crosscards._engine.selfplay import SelfPlay

    self_play, scores, kept = SelfPlay(pairs.rules), [], []
    for number in pairs.numbers:
        seed = chunk_seed(pairs.seed, number)
        for order, sides in zip((1, -1), pairs.seatings, strict=True):
            levels = [side for side in sides if isinstance(side, Level)]
            game: Game | None
            if len(levels) < len(sides):
                game = _by_the_plain_rules(sides, pairs.rules, seed)
            else:
                game = self_play.whole_game(levels, seed) if pairs.keep else None
            first, second = (game.scores if game else self_play.game(levels, seed))[::order]
            scores.append((first, second))
            if game and pairs.keep:
                kept.append(_record(game, sides))
    return scores, kept


def _record(game: Game, sides: tuple[Side, ...]) -> Record:
    names = tuple(side.name if isinstance(side, Level) else name_of(side) for side in sides)
    levels = (LADDER.index(s) if isinstance(s, Level) and s in LADDER else None for s in sides)
    return Record(game, names, tuple(levels))


def _by_the_plain_rules(sides: tuple[Side, ...], rules: Rules, seed: int) -> Game:
    """A user's player is given views, and has its moves checked."""
    from gridpoker.crosscards._engine.thinking import move_for

    game = Game.new(len(sides), rules, seed)
    while game.to_move is not None:
        side, view = sides[game.to_move], game.view(game.to_move)
        if isinstance(side, Level):
            game = game.play(move_for(view, side, chunk_seed(seed, len(game.turns))))
        else:
            with place(f"{name_of(side)}, holding {view.rack}"):
                move: object = side(view)
                if not isinstance(move, Move | Play | str):
                    raise BadInput(f"{quote(move)} is not a Move, a Play or a move's notation.")
                game = game.play(move)
    for player, side in enumerate(sides):
        remind(side, partial(game.view, player))
    return game
