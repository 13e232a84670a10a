"""Listing moves, the computer players, matches and training. The kernels load on first use."""

from gridpoker.crosscards._engine.weights import learn_weights

__all__ = ["learn_weights"]
