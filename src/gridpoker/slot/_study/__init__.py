"""Help in understanding a hand: the coach, drills, the lab, statistics, and results as JSON."""

from gridpoker.slot._study.coach import judge
from gridpoker.slot._study.grades import is_mistake
from gridpoker.slot._study.guide import starting_hands
from gridpoker.slot._study.report import (
    equity_report,
    exploit_report,
    kept_report,
    line_cells,
    match_report,
    showdown_report,
    training_report,
)
from gridpoker.slot._study.review import PlayedHand, find_mistakes, latest_evening, show_evening
from gridpoker.slot._study.statistics import Tally, statistics, tally
from gridpoker.slot._study.trainer.drills import drill
from gridpoker.slot._study.trainer.mistakes import mistakes_made, named_position, position_name
from gridpoker.slot._study.wire import DrillAnswer, DrillGame, Evening, Guide, Statistics

__all__ = [
    "DrillAnswer",
    "DrillGame",
    "Evening",
    "Guide",
    "PlayedHand",
    "Statistics",
    "Tally",
    "drill",
    "equity_report",
    "exploit_report",
    "find_mistakes",
    "is_mistake",
    "judge",
    "kept_report",
    "latest_evening",
    "line_cells",
    "match_report",
    "mistakes_made",
    "named_position",
    "position_name",
    "show_evening",
    "showdown_report",
    "starting_hands",
    "statistics",
    "tally",
    "training_report",
]
