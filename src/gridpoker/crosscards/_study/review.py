"""Grading each move of a game against the engine, with only what its player could see."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._study.analysis import Analysis, Choice, analyse, require_analysis_level
from gridpoker.crosscards._study.wire import Grade
from gridpoker.errors import BadInput

# Each grade is given from this many points lost. An average turn scores about 38.
GRADES: dict[Grade, float] = {"best": 0, "good": 2, "inaccuracy": 10, "mistake": 25, "blunder": 50}
_CHOICES_SHOWN = 3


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


@dataclass(frozen=True)
class Review:
    """Every turn in order, and the points that each player `lost` in all."""

    turns: tuple[TurnReview, ...]
    lost: tuple[float, ...]


def review(
    game: Game,
    *,
    level: int = 8,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Review:
    """Grade the turns played so far, by level 7, 8 or 9."""
    require_analysis_level(level)
    work = partial(review_turn, game, level=level, seed=seed)
    turns = tuple(run_chunks(work, range(len(game.turns)), executor, progress))
    players = range(len(game.racks))
    return Review(
        turns, tuple(round(sum(t.lost for t in turns if t.player == p), 1) for p in players)
    )


def review_turn(
    game: Game, number: int, instead: Move | None = None, *, level: int = 8, seed: int = 0
) -> TurnReview:
    """Grade one turn, counted from 0; or a move tried `instead` of the one that was played."""
    if not 0 <= number < len(game.turns):
        raise BadInput(f"The game has {len(game.turns)} turns, so it has no turn {number + 1}.")
    turn = game.turns[number]
    view = game.before(number).view(turn.player)
    move = instead or turn.move
    analysis = analyse(view, move, count=_CHOICES_SHOWN, level=level, seed=chunk_seed(seed, number))
    assert analysis.played is not None
    return TurnReview(turn.player, analysis.played, analysis, turn.by_clock and instead is None)
