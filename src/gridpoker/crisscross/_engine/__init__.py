"""Exact values, whole-game solves, the strategy card, computer players and their matches."""
