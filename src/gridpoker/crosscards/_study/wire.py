"""The messages about moves and their worth, for the routes and for `--json`.

A route's answer is written in the order of its type's fields, so that order is kept as released.
"""

from typing import Literal

from typing_extensions import TypedDict

from gridpoker.crosscards._engine.levels import Method

# Cards by square, such as {"H8": "7s", "I8": "?7h"}.
Cards = dict[str, str]
Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class ScoredHand(TypedDict):
    hand: str
    squares: list[str]
    arithmetic: str
    score: int


class ScoredMove(TypedDict):
    """What `crosscards score` prints."""

    score: int
    move: str
    hands: list[ScoredHand]


class ListedMove(TypedDict):
    move: str
    score: int


class MoveList(TypedDict):
    """What `crosscards moves` prints."""

    moves: list[ListedMove]


class Play(TypedDict):
    """A legal move, with the `cards` that it places or has `thrown` back."""

    move: str
    score: int
    hand: str | None
    cards: Cards
    thrown: list[str]


class Choice(Play):
    """A move, the points by which it is `behind` the best, and the chance that it `wins`."""

    keeps: list[str]
    behind: float
    wins: float | None


class Analysis(TypedDict):
    """The best moves in order, and the move `played` if one was asked about."""

    choices: list[Choice]
    played: Choice | None
    method: Method
    proven: bool


class GradedTurn(TypedDict):
    """The analysis of one turn, with the points that its move `lost` against the best.

    The clock's pass has no `grade`, and loses nothing.
    """

    player: int
    lost: float
    grade: Grade | None
    choices: list[Choice]
    played: Choice
    method: Method
    proven: bool


class Grades(TypedDict):
    """A reviewed game. `names` and `lost` are by player."""

    names: list[str]
    turns: list[GradedTurn]
    lost: list[float]


class MatchResult(TypedDict):
    """What `crosscards match` prints, about the first-named player."""

    games: int
    win_rate: float
    error: float | None
    mean_spread: float
    spread_error: float | None
    mean_scores: tuple[float, float]
    seed: int


class KeptGame(TypedDict):
    """A line of `crosscards match --keep`. The first-named player's score comes first."""

    deal: int
    result: list[int]
    record: str


class Training(TypedDict):
    """What `crosscards train` prints."""

    games: int
    weights: int
    same_as_built_in: bool
