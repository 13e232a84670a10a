"""Matches between computer players, in pairs of games on the same draws with the seats swapped."""

import math
import secrets
import statistics
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TypeAlias

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker._core.text import place, quote
from gridpoker.crosscards._engine.computer import Strategy
from gridpoker.crosscards._engine.levels import Level, LevelName, level_named
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.state import Game
from gridpoker.errors import BadInput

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
    """

    games: int
    win_rate: float
    error: float | None
    mean_spread: float
    spread_error: float | None
    mean_scores: tuple[float, float]
    seed: int


@dataclass(frozen=True)
class Pairs:
    """Some of a match's pairs of games."""

    sides: tuple[Side, Side]
    rules: Rules
    seed: int
    numbers: range


def match(
    first: LevelName | Strategy,
    second: LevelName | Strategy,
    games: int = 100,
    *,
    rules: Rules | None = None,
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
    chunks = (Pairs(sides, rules or Rules(), seed, numbers[n : n + size]) for n in numbers[::size])
    parts = run_chunks(play_pairs, chunks, executor, progress)
    return summarise([scores for part in parts for scores in part], seed)


def _side(player: LevelName | Strategy) -> Side:
    return player if callable(player) else level_named(player)


def summarise(scores: list[Scores], seed: int) -> MatchResult:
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
    )


def _paired_error(results: list[float]) -> float | None:
    pairs = [(one + other) / 2 for one, other in zip(results[::2], results[1::2], strict=True)]
    return statistics.stdev(pairs) / math.sqrt(len(pairs)) if len(pairs) > 1 else None


def play_pairs(pairs: Pairs) -> list[Scores]:
    from gridpoker.crosscards._engine.selfplay import SelfPlay

    a, b = pairs.sides
    self_play, scores = SelfPlay(pairs.rules), []
    for number in pairs.numbers:
        seed = chunk_seed(pairs.seed, number)
        for order in (1, -1):
            if isinstance(a, Level) and isinstance(b, Level):
                totals = self_play.game((a, b)[::order], seed)
            else:
                totals = _by_the_plain_rules((a, b)[::order], pairs.rules, seed)
            first, second = totals[::order]
            scores.append((first, second))
    return scores


def _by_the_plain_rules(sides: tuple[Side, ...], rules: Rules, seed: int) -> tuple[int, ...]:
    """A user's player is given views, and has its moves checked."""
    from gridpoker.crosscards._engine.thinking import move_for

    game = Game.new(len(sides), rules, seed)
    while game.to_move is not None:
        side, view = sides[game.to_move], game.view(game.to_move)
        if isinstance(side, Level):
            game = game.play(move_for(view, side, chunk_seed(seed, len(game.turns))))
        else:
            with place(f"{getattr(side, '__name__', 'The player')}, holding {view.rack}"):
                move: object = side(view)
                if not isinstance(move, Move | Play | str):
                    raise BadInput(f"{quote(move)} is not a Move, a Play or a move's notation.")
                game = game.play(move)
    return game.scores
