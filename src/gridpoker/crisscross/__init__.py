"""Criss Cross Poker: play a round, value a decision, solve the game, or try a strategy.

An action is the bet in antes, 1 to 3, or `FOLD`, which is 0. Expected results are exact fractions
of one ante.
"""

from gridpoker.crisscross._advice import Advice, advise, perfect_play
from gridpoker.crisscross._bets import FOLD
from gridpoker.crisscross._card import StrategyCard, strategy_card
from gridpoker.crisscross._card_rules import card_play
from gridpoker.crisscross._match import Estimate, MatchResult, match, simulate
from gridpoker.crisscross._outcomes import Outcome
from gridpoker.crisscross._position import Position
from gridpoker.crisscross._risk import Outlook, Risk, bankroll_risk
from gridpoker.crisscross._round import Round, Strategy
from gridpoker.crisscross._rules import Rules
from gridpoker.crisscross._settlement import Settlement, Wager, settle
from gridpoker.crisscross._solution import ReturnLine, Solution
from gridpoker.crisscross._solver import bonus_returns, solve

__all__ = [
    "FOLD",
    "Advice",
    "Estimate",
    "MatchResult",
    "Outcome",
    "Outlook",
    "Position",
    "ReturnLine",
    "Risk",
    "Round",
    "Rules",
    "Settlement",
    "Solution",
    "Strategy",
    "StrategyCard",
    "Wager",
    "advise",
    "bankroll_risk",
    "bonus_returns",
    "card_play",
    "match",
    "perfect_play",
    "settle",
    "simulate",
    "solve",
    "strategy_card",
]
