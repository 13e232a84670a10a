"""Criss Cross Poker as the room knows it: the game protocol, its messages and its stored forms."""

from gridpoker.crisscross._table.game import BUY_IN, GAME

__all__ = ["BUY_IN", "GAME"]
