"""What each computer player notices, weighs and spends."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from gridpoker._core.text import quote
from gridpoker.errors import BadInput

LevelName: TypeAlias = int | Literal["greedy"]


@dataclass(frozen=True)
class Level:
    name: str
    # The chance of noticing a place to play. The next four multiply it: for each crossing hand,
    # for a five-card hand, for one that is all from the rack, and for a move with a joker.
    sees: float = 1
    sees_cross: float = 1
    sees_long: float = 1
    sees_five: float = 1
    sees_joker: float = 1
    weighs_kept: bool = False
    weighs_threat: bool = False
    exchanges: bool = False
    # The moves that are compared: so many, within so many points of the best.
    width: int = 1
    margin: int = 0
    # Budgets, in positions whose moves are generated: to play a move, and to analyse a turn.
    simulation: int = 0
    endgame: int = 0
    analysis: int = 0
    # The moves that are simulated, and the standard errors by which one must trail to be dropped.
    candidates: int = 0
    sureness: float = 0


GREEDY = Level("greedy")
# How both sides play inside a simulation or a search.
ROLLOUT = Level("rollout", weighs_kept=True)
_STRONG = Level("Strong", weighs_kept=True, weighs_threat=True, exchanges=True, width=24, margin=45)

LADDER = (
    Level("Novice", 0.02, 0.08, 0.04, 0.01, 0.10),
    Level("Beginner", 0.20, 0.22, 0.18, 0.06, 0.20),
    Level("Casual", 0.36, 0.33, 0.33, 0.18, 0.36),
    Level("Keen", 0.58, 0.50, 0.50, 0.38, 0.55),
    Level("Steady", 0.78, 0.72, 0.72, 0.65, 0.75),
    Level("Sharp", 0.98, 0.94, 0.94, 0.94, 0.94),
    Level("Shrewd", 0.98, 0.94, 0.94, 0.94, 0.94, weighs_kept=True, exchanges=True),
    _STRONG,
    replace(
        _STRONG,
        name="Master",
        simulation=2_000,
        endgame=3_000,
        analysis=16_000,
        candidates=12,
        sureness=2.0,
    ),
    replace(
        _STRONG,
        name="Expert",
        width=80,
        margin=80,
        simulation=180_000,
        endgame=180_000,
        analysis=120_000,
        candidates=32,
        sureness=3.5,
    ),
)
LEVELS = tuple(level.name for level in LADDER)


def level_named(name: object) -> Level:
    """A level from its number, also as text, or `greedy`."""
    word = str(name).strip().lower()
    if word == GREEDY.name:
        return GREEDY
    if word not in map(str, range(len(LADDER))):
        raise BadInput(f"{quote(name)} is not a player. Give a level from 0 to 9, or greedy.")
    return LADDER[int(word)]
