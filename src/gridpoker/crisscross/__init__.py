"""Criss Cross Poker: play a round, value a decision, solve the game, or try a strategy.

An action is the bet in antes, 1 to 3, or `FOLD`, which is 0. Expected results are exact fractions
of one ante.
"""

from gridpoker.crisscross._engine.advice import Advice, advise
from gridpoker.crisscross._engine.bankroll import Outlook, Risk, bankroll_risk
from gridpoker.crisscross._engine.bonus import WithBonus, bonus_deviation, bonus_returns
from gridpoker.crisscross._engine.computer import card_play, perfect_play
from gridpoker.crisscross._engine.dataset import self_play
from gridpoker.crisscross._engine.match import Estimate, MatchResult, match, round_robin, simulate
from gridpoker.crisscross._engine.neighbours import NeighboursEdge, neighbours_edge
from gridpoker.crisscross._engine.results import ReturnLine
from gridpoker.crisscross._engine.solution import Solution
from gridpoker.crisscross._engine.solver import solve
from gridpoker.crisscross._engine.strategy_card import StrategyCard, strategy_card
from gridpoker.crisscross._rules.bets import FOLD
from gridpoker.crisscross._rules.options import Rules
from gridpoker.crisscross._rules.outcomes import Outcome
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.round import Round, Strategy
from gridpoker.crisscross._rules.sampling import sample
from gridpoker.crisscross._rules.settlement import Settlement, Wager, settle

__all__ = [
    "FOLD",
    "Advice",
    "Estimate",
    "MatchResult",
    "NeighboursEdge",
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
    "WithBonus",
    "advise",
    "bankroll_risk",
    "bonus_deviation",
    "bonus_returns",
    "card_play",
    "match",
    "neighbours_edge",
    "perfect_play",
    "round_robin",
    "sample",
    "self_play",
    "settle",
    "simulate",
    "solve",
    "strategy_card",
]
