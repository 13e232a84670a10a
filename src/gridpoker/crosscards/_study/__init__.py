"""Getting better at CrossCards: hints, analysis, a game's review and a player's statistics."""

from gridpoker.crosscards._engine.levels import thinking_length
from gridpoker.crosscards._study.analysis import MOST_CHOICES
from gridpoker.crosscards._study.comparison import whole
from gridpoker.crosscards._study.misses import MISSES
from gridpoker.crosscards._study.report import (
    show_analysis,
    show_graded_turn,
    show_kept,
    show_match,
    show_move_list,
    show_review,
    show_scored_move,
    show_training,
)
from gridpoker.crosscards._study.review import CHOICES_SHOWN, GRADES, is_slip, review_turn, view_at
from gridpoker.crosscards._study.setups import board_from, position_from, topped_up
from gridpoker.crosscards._study.statistics import Findings, OwnGame, findings_in, summed_up
from gridpoker.crosscards._study.wire import Analysis, GradedTurn, Grades, Statistics

__all__ = [
    "CHOICES_SHOWN",
    "GRADES",
    "MISSES",
    "MOST_CHOICES",
    "Analysis",
    "Findings",
    "GradedTurn",
    "Grades",
    "OwnGame",
    "Statistics",
    "board_from",
    "findings_in",
    "is_slip",
    "position_from",
    "review_turn",
    "show_analysis",
    "show_graded_turn",
    "show_kept",
    "show_match",
    "show_move_list",
    "show_review",
    "show_scored_move",
    "show_training",
    "summed_up",
    "thinking_length",
    "topped_up",
    "view_at",
    "whole",
]
