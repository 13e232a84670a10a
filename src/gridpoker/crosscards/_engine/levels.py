"""What each computer player notices, weighs and spends."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from gridpoker._text import quote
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
    # Budgets for one move, in positions whose moves are generated.
    simulation: int = 0
    candidates: int = 16
    endgame: int = 0


GREEDY = Level("greedy")
_THRIFTY = Level("Shrewd", weighs_kept=True, exchanges=True)
_CAREFUL = replace(_THRIFTY, name="Strong", weighs_threat=True, width=24, margin=45)

LADDER = (
    Level("Novice", 0.12, 0.15, 0.10, 0.02, 0.15),
    Level("Beginner", 0.25, 0.25, 0.20, 0.10, 0.25),
    Level("Casual", 0.40, 0.35, 0.35, 0.20, 0.40),
    Level("Keen", 0.60, 0.50, 0.50, 0.40, 0.55),
    Level("Steady", 0.80, 0.75, 0.75, 0.70, 0.75),
    Level("Sharp"),
    _THRIFTY,
    _CAREFUL,
    replace(_CAREFUL, name="Master", width=48, margin=60, simulation=4_000, endgame=8_000),
    replace(_CAREFUL, name="Expert", width=48, margin=60, simulation=30_000, endgame=80_000),
)
LEVELS = tuple(level.name for level in LADDER)

# How both sides play inside a simulation.
ROLLOUT = replace(_THRIFTY, exchanges=False)


def level_named(name: object) -> Level:
    """A level from its number, also as text, or `greedy`."""
    word = str(name).strip().lower()
    if word == GREEDY.name:
        return GREEDY
    if word not in map(str, range(len(LADDER))):
        raise BadInput(f"{quote(name)} is not a player. Give a level from 0 to 9, or greedy.")
    return LADDER[int(word)]
