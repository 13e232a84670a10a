"""The rules, in plain Python: options, the deal, betting, the best hands, pots and views."""

from gridpoker.slot._rules.layouts import Board
from gridpoker.slot._rules.notation import read_deal
from gridpoker.slot._rules.options import check_option, choose_options

__all__ = ["Board", "check_option", "choose_options", "read_deal"]
