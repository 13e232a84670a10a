"""Help in understanding a hand: hints, reviews, replays, and results as JSON."""

from gridpoker.slot._study.report import equity_report, line_cells, match_report, showdown_report

__all__ = ["equity_report", "line_cells", "match_report", "showdown_report"]
