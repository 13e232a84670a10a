"""Listing moves, the computer players, matches and training. The kernels load on first use."""

from gridpoker.crosscards._engine.levels import level_named
from gridpoker.crosscards._engine.weights_file import learn_weights

__all__ = ["learn_weights", "level_named"]
