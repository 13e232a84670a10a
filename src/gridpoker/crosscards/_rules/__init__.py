"""The rules of CrossCards in plain Python: cards, boards, hands, scores, games and their text."""

from gridpoker.crosscards._rules.ending import counted
from gridpoker.crosscards._rules.layout import COLUMNS
from gridpoker.crosscards._rules.notation import write_move
from gridpoker.crosscards._rules.options import BONUSES
from gridpoker.crosscards._rules.position import layouts_beside, parse_position
from gridpoker.crosscards._rules.record import in_order
from gridpoker.crosscards._rules.tiles import labels

__all__ = [
    "BONUSES",
    "COLUMNS",
    "counted",
    "in_order",
    "labels",
    "layouts_beside",
    "parse_position",
    "write_move",
]
