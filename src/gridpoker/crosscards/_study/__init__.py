"""Getting better at CrossCards: hints, the analysis of a position and the review of a game."""

from gridpoker.crosscards._engine.levels import thinking_length
from gridpoker.crosscards._study.analysis import MOST_CHOICES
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
from gridpoker.crosscards._study.review import GRADES, review_turn
from gridpoker.crosscards._study.setups import board_from, position_from, topped_up
from gridpoker.crosscards._study.wire import Analysis, GradedTurn, Grades

__all__ = [
    "GRADES",
    "MOST_CHOICES",
    "Analysis",
    "GradedTurn",
    "Grades",
    "board_from",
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
    "thinking_length",
    "topped_up",
]
