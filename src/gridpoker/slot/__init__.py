"""Slot Machine: poker on a 3x3 grid of community cards, with pay lines and wild 7s."""

from gridpoker.slot._actions import CALL, CHECK, FOLD, Action, Choices, Move, raise_to
from gridpoker.slot._batch import describe, rate_high, rate_low
from gridpoker.slot._betting import Player
from gridpoker.slot._computer import Strategy, computer
from gridpoker.slot._equity import Equity, equity
from gridpoker.slot._evaluate import BestHand
from gridpoker.slot._hand import Hand, deal
from gridpoker.slot._layouts import IRON_CROSS, SLOT_MACHINE, TIC_TAC_TOE, Layout
from gridpoker.slot._match import MatchResult, match
from gridpoker.slot._options import Options
from gridpoker.slot._outcome import Holding, Outcome
from gridpoker.slot._pots import Pot
from gridpoker.slot._showdown import Shown, showdown
from gridpoker.slot._view import View

__all__ = [
    "CALL",
    "CHECK",
    "FOLD",
    "IRON_CROSS",
    "SLOT_MACHINE",
    "TIC_TAC_TOE",
    "Action",
    "BestHand",
    "Choices",
    "Equity",
    "Hand",
    "Holding",
    "Layout",
    "MatchResult",
    "Move",
    "Options",
    "Outcome",
    "Player",
    "Pot",
    "Shown",
    "Strategy",
    "View",
    "computer",
    "deal",
    "describe",
    "equity",
    "match",
    "raise_to",
    "rate_high",
    "rate_low",
    "showdown",
]
