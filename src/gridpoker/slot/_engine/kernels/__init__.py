"""Slot Machine's compiled loops and their tables. Importing these loads NumPy and Numba.

A *deal* is a row of card numbers: the board, and then four cards for each player.
"""
