"""Whole games between levels, played on the kernels' own records."""

from collections.abc import Sequence

import numpy as np

from gridpoker._core.jobs import chunk_seed
from gridpoker.crosscards._engine.kernels.choose import play_out
from gridpoker.crosscards._engine.kernels.state import MOVE, STYLE, TERMS, Array
from gridpoker.crosscards._engine.levels import LADDER, Level
from gridpoker.crosscards._engine.machine import Machine, style_of
from gridpoker.crosscards._engine.thinking import best_move
from gridpoker.crosscards._rules.options import Rules

_NO_LESSONS = np.zeros((0, TERMS + 2), np.int32)
_MOST_TURNS = 200


class SelfPlay:
    def __init__(self, rules: Rules, players: int = 2, weights: Array | None = None) -> None:
        self.machine = Machine(rules, players, weights)
        self._moves = np.zeros(max(level.width for level in LADDER) + 1, MOVE)

    def game(self, levels: Sequence[Level], seed: int) -> tuple[int, ...]:
        """The final scores of a game with these levels in the order of play."""
        machine, game = self.machine, self.machine.game
        if any(level.simulation or level.endgame for level in levels):
            self._deal(seed)
            while not game["over"]:
                machine.play(best_move(machine, levels[game["turn"]])[0])
        else:
            self._play_out(levels, seed, _NO_LESSONS)
        return tuple(game["scores"][: len(levels)].tolist())

    def lessons(self, level: Level, seed: int) -> Array:
        """A row for each turn of a game of one level against itself: see `play_out`."""
        lessons = np.empty((_MOST_TURNS, TERMS + 2), np.int32)
        return lessons[: self._play_out((level, level), seed, lessons)]

    def _deal(self, seed: int) -> None:
        self.machine.deal(seed)
        self.machine.seed(chunk_seed(seed))

    def _play_out(self, levels: Sequence[Level], seed: int, lessons: Array) -> int:
        self._deal(seed)
        styles = np.frombuffer(b"".join(style_of(level).tobytes() for level in levels), STYLE)
        return play_out(self.machine.mind, self.machine.game, styles, self._moves, lessons)
