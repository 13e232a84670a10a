"""Solving the two-player endgame: ever wider searches, until one is complete or the budget ends.

The first searches try one order and one joker name for each set of cards. A last one tries every
legal move and the pass, and only that one can prove the answer.
"""

from dataclasses import replace

import numpy as np

from gridpoker.crosscards._engine.kernels.board import play
from gridpoker.crosscards._engine.kernels.endgame import (
    COMPLETE,
    INFINITE,
    OUT_OF_BUDGET,
    key_after,
    search,
)
from gridpoker.crosscards._engine.kernels.generate import generate
from gridpoker.crosscards._engine.kernels.state import MOVE, PLY, RACK, SEEN, Array
from gridpoker.crosscards._engine.levels import ROLLOUT
from gridpoker.crosscards._engine.machine import Machine
from gridpoker.crosscards._engine.moves import gist
from gridpoker.crosscards._engine.verdict import Verdict

_LEVEL = replace(ROLLOUT, margin=10**9)
_MOST_MOVES = 600
_FIRST_CHOICES = 150
# Each card may be played alone, with a pass before it, and two passes end the game.
_MOST_PLIES = 4 * RACK + 3
_REMEMBERED = 1 << 16
_ROOT_KEY = 0x2545_F491_4F6C_DD1D
_UNLIMITED = 1 << 60


def solve(machine: Machine, extra: Array, budget: int, exact: int) -> Verdict:
    """The final lead after each move, exact for the best `exact` of them and for those in `extra`.

    The `extra` moves come first in the verdict. The values of all the others are upper bounds.
    """
    solver = _Solver(machine, budget, exact, len(extra))
    moves, _ = solver.first_moves(extra, every=False)
    verdict, width = None, 1
    while True:
        order = np.arange(len(moves)) if verdict is None else verdict.order
        # The narrowest search always finishes, so that there is an answer.
        wider = solver.search(moves, order, width, finish=verdict is None)
        if wider is None:
            assert verdict is not None
            return replace(verdict, proven=False)
        verdict, width = wider, width * 2
        if verdict.proven or width > _MOST_MOVES:
            break

    leaders = verdict.order[:exact]
    known = np.concatenate([extra, moves[leaders[leaders >= len(extra)]]])
    moves, whole = solver.first_moves(known, every=True)
    proof = solver.search(moves, np.arange(len(moves)), _UNLIMITED, finish=False)
    return replace(proof or verdict, proven=whole and proof is not None and proof.proven)


class _Solver:
    def __init__(self, machine: Machine, budget: int, exact: int, forced: int) -> None:
        self._machine, self._exact, self._forced = machine, exact, forced
        self._limit = int(machine.mind["positions"]) + budget
        self._plies = np.zeros(_MOST_PLIES, PLY)
        self._moves = np.empty((_MOST_PLIES, _MOST_MOVES + 1), MOVE)
        self._seen = np.zeros(_REMEMBERED, SEEN)
        self._searches = 0

    def first_moves(self, known: Array, *, every: bool) -> tuple[Array, bool]:
        """The known moves, the mover's placements and the pass; and whether none is left out."""
        machine, room = self._machine, _MOST_MOVES if every else _FIRST_CHOICES
        machine.adopt(_LEVEL)
        machine.mind["style"]["every"], machine.mind["style"]["width"] = every, room
        moves = np.zeros(room + 1, MOVE)
        listed = generate(machine.mind, machine.game, moves)
        moves[listed] = 0
        return np.concatenate([known, moves[: listed + 1]]), listed < room

    def search(self, moves: Array, order: Array, width: int, *, finish: bool) -> Verdict | None:
        """One search of all the first moves. Here `proven` means that no reply was left out."""
        self._searches += 1
        values, complete = np.zeros(len(moves)), True
        leaders: dict[object, int] = {}
        for index in order.tolist():
            tops = sorted(leaders.values())[-self._exact :]
            floor = tops[0] if len(tops) == self._exact and index >= self._forced else -INFINITE
            value, outcome = self._lead_after(moves[index], floor, width, finish)
            if outcome == OUT_OF_BUDGET:
                return None
            values[index] = value
            complete &= outcome == COMPLETE
            if value > floor:
                key = gist(self._machine.decode(moves[index : index + 1])[0])
                leaders[key] = max(value, leaders.get(key, value))
        # A bound may equal the best value, so of equals the one that was searched first leads.
        order = order[np.argsort(-values[order], kind="stable")]
        return Verdict("endgame", moves, values, order, np.sign(values) / 2 + 0.5, complete)

    def _lead_after(self, move: Array, floor: int, width: int, finish: bool) -> tuple[int, int]:
        mind, game, ply = self._machine.mind, self._machine.game, self._plies[0]
        seat, key = int(game["turn"]), key_after(_ROOT_KEY, game, move)
        ply["game"] = game
        after = ply["game"]
        play(mind, after, move)
        lead = int(after["scores"][seat] - after["scores"][1 - seat])
        if after["over"]:
            return lead, COMPLETE
        ply["key"], ply["alpha"], ply["beta"], ply["width"] = key, -INFINITE, lead - floor, width
        limit = _UNLIMITED if finish else self._limit
        lost, outcome = search(mind, self._plies, self._moves, self._seen, self._searches, limit)
        return lead - lost, outcome
