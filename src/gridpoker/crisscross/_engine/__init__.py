"""Exact values, whole-game solves, the strategy card, computer players and their matches."""

from gridpoker.crisscross._engine.computer import Standard, strategy_named
from gridpoker.crisscross._engine.neighbours import MAX_NEIGHBOURS, USUAL_SAMPLES, check_sampling
from gridpoker.crisscross._engine.session import check_session
from gridpoker.crisscross._engine.solver import checked_bonus_beside, stage_progress

__all__ = [
    "MAX_NEIGHBOURS",
    "USUAL_SAMPLES",
    "Standard",
    "check_sampling",
    "check_session",
    "checked_bonus_beside",
    "stage_progress",
    "strategy_named",
]
