"""How a level thinks about a turn: at a glance, by simulation, or by searching the endgame."""

from dataclasses import replace

import numpy as np

from gridpoker.crosscards._engine.endgame import solve
from gridpoker.crosscards._engine.kernels.board import rack_pips
from gridpoker.crosscards._engine.kernels.choose import static_value
from gridpoker.crosscards._engine.kernels.state import MOVE, POINT, Array, Game
from gridpoker.crosscards._engine.levels import Level
from gridpoker.crosscards._engine.machine import Machine
from gridpoker.crosscards._engine.simulation import Asked, compare
from gridpoker.crosscards._engine.verdict import Verdict
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.view import View

_NONE = np.zeros(0, MOVE)
# Analysis shows runners-up, however far behind they are.
_WIDE_MARGIN = 10**6


def move_for(view: View, level: Level, seed: int) -> Move:
    machine = Machine.of(view)
    machine.seed(seed)
    return machine.decode(best_move(machine, level))[0]


def best_move(machine: Machine, level: Level) -> Array:
    """The level's move in the machine's game, as a list of one."""
    if _in_endgame(machine, level):
        verdict = solve(machine, _NONE, level.endgame, 1)
    else:
        candidates = _candidates(machine, level)
        if not level.simulation or len(candidates) == 1:
            return np.asarray(candidates[:1])
        verdict = compare(machine, candidates, level, None)
    return np.asarray(verdict.moves[verdict.order[:1]])


def weigh_up(
    machine: Machine, level: Level, count: int, played: tuple[Move, int] | None
) -> Verdict:
    """Values for at least the best `count` moves. A `played` move and score is listed first."""
    candidates = _candidates(machine, replace(level, margin=_WIDE_MARGIN))
    extra = _NONE if played is None else machine.encode(*played)
    if _in_endgame(machine, level):
        return solve(machine, extra, level.analysis, count)
    if played:
        extra["value"] = static_value(machine.mind, machine.game, extra[0])
        others = [move != played[0] for move in machine.decode(candidates)]
        candidates = np.concatenate([extra, candidates[others]])
    if level.simulation:
        return compare(machine, candidates, level, Asked(count, len(extra)))
    values = candidates["value"] / POINT
    return Verdict("static", candidates, values, np.argsort(-values, kind="stable"))


def _in_endgame(machine: Machine, level: Level) -> bool:
    return bool(level.endgame and machine.game["players"] == 2 and not machine.game["in_bag"])


def _candidates(machine: Machine, level: Level) -> Array:
    moves, game = machine.ranked(level), machine.game
    if not level.simulation:
        return moves
    moves = moves[: level.candidates]
    if game["passes"] == game["players"] - 1 and moves[0]["used"] and _may_stop(game):
        # A pass would end the game, which may be the surest way to win it.
        stop = np.zeros(1, MOVE)
        stop["value"] = moves["value"][-1]
        return np.concatenate([moves, stop])
    return moves


def _may_stop(game: Game) -> bool:
    """Simulation compares with the average rival, but with several only beating them all wins."""
    seat, scores = int(game["turn"]), game["scores"][: game["players"]].tolist()
    mine = scores.pop(seat) - rack_pips(game, seat)
    return len(scores) == 1 or bool(mine > max(scores))
