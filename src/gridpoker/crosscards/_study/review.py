"""Grading each move of a game against the engine, with only what its player could see."""

import math
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.view import View
from gridpoker.crosscards._study.analysis import AS_GOOD, Analysis, analyse_turn, require_analysis
from gridpoker.crosscards._study.choices import Choice
from gridpoker.crosscards._study.explanation import Explanation
from gridpoker.crosscards._study.wire import Grade, Miss
from gridpoker.errors import BadInput

# Each grade is given from this many points lost. An average turn scores about 38.
GRADES: dict[Grade, float] = {
    "best": 0,
    "good": AS_GOOD,
    "inaccuracy": 10,
    "mistake": 25,
    "blunder": 50,
}
CHOICES_SHOWN = 3
# A move's accuracy halves with each loss of this many points.
_HALVING = 25


@dataclass(frozen=True)
class TurnReview:
    """The move that was `played`, beside the engine's `analysis` of that turn.

    A pass `by_clock` was not the player's choice, so it has no grade and loses nothing.
    """

    player: int
    played: Choice
    analysis: Analysis
    by_clock: bool = False

    @property
    def best(self) -> Choice:
        return self.analysis.choices[0]

    @property
    def lost(self) -> float:
        """The points given away: in score, cards kept and openings together."""
        return 0.0 if self.by_clock else self.played.behind

    @property
    def grade(self) -> Grade | None:
        if self.by_clock:
            return None
        return [grade for grade, least in GRADES.items() if self.lost >= least][-1]

    @property
    def why(self) -> Explanation | None:
        """What the points were lost on, for any grade but best."""
        return None if self.by_clock else self.analysis.why


@dataclass(frozen=True)
class Review:
    """Every turn in order, and the points that each player `lost` in all."""

    turns: tuple[TurnReview, ...]
    lost: tuple[float, ...]

    @property
    def accuracy(self) -> tuple[float | None, ...]:
        """From 0 to 100 for each player, or None for one who had no move to choose."""
        players = range(len(self.lost))
        return tuple(accuracy_of(t for t in self.turns if t.player == p) for p in players)

    @property
    def misses(self) -> tuple[dict[Miss, int], ...]:
        """How many of each player's slips were of each kind, commonest first."""
        slips = [(turn.player, turn.why.miss) for turn in self.turns if turn.why and is_slip(turn)]
        return tuple(
            dict(Counter(miss for by, miss in slips if by == player).most_common())
            for player in range(len(self.lost))
        )


def accuracy_of(turns: Iterable[TurnReview]) -> float | None:
    """The average over the turns on which the player had a choice and made it."""
    chosen = (t for t in turns if not t.by_clock and (t.best.move.tiles or t.analysis.choices[1:]))
    marks = [100 * math.exp2(-turn.lost / _HALVING) for turn in chosen]
    return round(sum(marks) / len(marks), 1) if marks else None


def is_slip(turn: TurnReview) -> bool:
    return turn.lost >= GRADES["inaccuracy"]


def review(
    game: Game,
    *,
    level: int = 8,
    count: int = CHOICES_SHOWN,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Review:
    """Grade the turns played so far, by level 7, 8 or 9, and list `count` moves for each."""
    require_analysis(level, count)
    work = partial(review_turn, game, level=level, count=count, seed=seed)
    turns = tuple(run_chunks(work, range(len(game.turns)), executor, progress))
    players = range(len(game.racks))
    return Review(
        turns, tuple(round(sum(t.lost for t in turns if t.player == p), 1) for p in players)
    )


def view_at(game: Game, number: int) -> View:
    """What the player saw on a turn, counted from 0."""
    if not 0 <= number < len(game.turns):
        raise BadInput(f"The game has {len(game.turns)} turns, so it has no turn {number + 1}.")
    return game.before(number).view(game.turns[number].player)


def review_turn(
    game: Game,
    number: int,
    instead: Move | None = None,
    *,
    level: int = 8,
    count: int = CHOICES_SHOWN,
    seed: int = 0,
) -> TurnReview:
    """Grade one turn, counted from 0; or a move tried `instead` of the one that was played."""
    view, turn = view_at(game, number), game.turns[number]
    move = instead or turn.move
    analysis = analyse_turn(
        view, move, count, level, chunk_seed(seed, number), followed=CHOICES_SHOWN
    )
    assert analysis.played is not None
    return TurnReview(turn.player, analysis.played, analysis, turn.by_clock and instead is None)
