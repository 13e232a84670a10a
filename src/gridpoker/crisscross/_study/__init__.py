"""Learning the game: the coach, drills, statistics, and results as JSON."""

from gridpoker.crisscross._study.coach import judge
from gridpoker.crisscross._study.comparison import compare, hand_title
from gridpoker.crisscross._study.neighbours import neighbours_table
from gridpoker.crisscross._study.printout import report_html
from gridpoker.crisscross._study.report import (
    show_kept,
    show_limits,
    show_position,
    show_risk,
    show_rules,
    show_settlement,
    show_solution,
    show_strategy_card,
)
from gridpoker.crisscross._study.spreadsheet import comparison_csv, solution_csv
from gridpoker.crisscross._study.trainer.drills import drill
from gridpoker.crisscross._study.trainer.lessons import (
    LESSONS,
    PASS_MARK,
    deal_lesson,
    lesson_rules,
)
from gridpoker.crisscross._study.trainer.mistakes import mistake_name, mistake_position
from gridpoker.crisscross._study.trainer.statistics import Played, mistakes_made, performance
from gridpoker.crisscross._study.trainer.wire import (
    Drill,
    DrillAnswer,
    DueMistakes,
    Lesson,
    Lessons,
    Statistics,
)
from gridpoker.crisscross._study.understood import show_reading
from gridpoker.crisscross._study.wire import (
    Card,
    CheckedRules,
    Coaching,
    ComparedFigures,
    Comparison,
    Line,
    Neighbours,
    Report,
    Risk,
    Rules,
    Settlement,
    Solution,
    SolutionFigures,
    Understood,
    WithBonus,
)

__all__ = [
    "LESSONS",
    "PASS_MARK",
    "Card",
    "CheckedRules",
    "Coaching",
    "ComparedFigures",
    "Comparison",
    "Drill",
    "DrillAnswer",
    "DueMistakes",
    "Lesson",
    "Lessons",
    "Line",
    "Neighbours",
    "Played",
    "Report",
    "Risk",
    "Rules",
    "Settlement",
    "Solution",
    "SolutionFigures",
    "Statistics",
    "Understood",
    "WithBonus",
    "compare",
    "comparison_csv",
    "deal_lesson",
    "drill",
    "hand_title",
    "judge",
    "lesson_rules",
    "mistake_name",
    "mistake_position",
    "mistakes_made",
    "neighbours_table",
    "performance",
    "report_html",
    "show_kept",
    "show_limits",
    "show_position",
    "show_reading",
    "show_risk",
    "show_rules",
    "show_settlement",
    "show_solution",
    "show_strategy_card",
    "solution_csv",
]
