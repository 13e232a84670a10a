"""Exact values, whole-game solves, the strategy card, computer players and their matches."""

from gridpoker.crisscross._engine.bankroll import check_session

__all__ = ["check_session"]
