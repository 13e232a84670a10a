"""CrossCards from Python: a strategy that picks from all legal moves, by arrays and by objects."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from benchmarks.timing import Row
from gridpoker.crosscards import PASS, Move, Play, View, legal_moves, match, move_array

TARGET = 100
# Jokers give a few positions most of all the moves, so it takes many games to meet a fair share.
GAMES, RELEASED_GAMES = 600, 6


def _by_array(view: View) -> Move:
    moves = move_array(view.position)
    return moves[moves.scores.argmax()] if moves else PASS


def _by_objects(view: View) -> Move | Play:
    return max(legal_moves(view.position), key=lambda play: play.score, default=PASS)


def _games_a_second(strategy: Callable[[View], Move | Play], games: int) -> float:
    """By processor time, with every move checked and scored by the plain rules."""
    with ThreadPoolExecutor(1) as thread:
        match(strategy, strategy, 2, seed=1, executor=thread)
        started = time.process_time()
        match(strategy, strategy, games, seed=1, executor=thread)
        return games / (time.process_time() - started)


def rows() -> list[Row]:
    arrays = _games_a_second(_by_array, GAMES)
    objects = _games_a_second(_by_objects, RELEASED_GAMES)
    return [
        Row(
            "A Python strategy that picks from `move_array`, one core",
            f"{arrays:,.0f} games/s",
            f"{arrays / objects:,.0f} times the {objects:.1f} of `legal_moves`",
            f"{TARGET} games/s",
            arrays >= TARGET,
        )
    ]
