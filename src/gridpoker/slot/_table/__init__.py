"""Slot Machine at the room's tables: the game protocol, its messages and its stored forms."""

from gridpoker.slot._table.game import GAME

__all__ = ["GAME"]
