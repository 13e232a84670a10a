"""The two-player endgame: alpha-beta search, with the bag empty and so both racks known.

Every line is followed to the end of the game. A search of a given width tries that many moves at
its first ply and half as many at each later one, down to the one that looks best.
"""

from gridpoker._core.kernel_cache import inlined, kernel
from gridpoker.crosscards._engine.kernels.bits import copy, scramble
from gridpoker.crosscards._engine.kernels.board import play
from gridpoker.crosscards._engine.kernels.generate import generate
from gridpoker.crosscards._engine.kernels.state import SIDE, Array, Game, Mind, Move

INFINITE = 1 << 30
COMPLETE, PARTIAL, OUT_OF_BUDGET = 0, 1, 2


@kernel
def search(
    mind: Mind, plies: Array, moves: Array, seen: Array, number: int, limit: int
) -> tuple[int, int]:
    """The points that the mover gains on the other from `plies[0]` on, and how sure that is.

    The caller sets that ply's game, key, window and width. `seen` holds bounds from calls with the
    same `number`, and best moves from any. The search stops when `mind.positions` reaches `limit`.
    """
    depth, entering, outcome, value = 0, True, COMPLETE, 0
    while True:
        ply = plies[depth]
        entry = seen[ply.key % len(seen)]
        known = entry.key == ply.key
        if entering:
            if mind.positions >= limit:
                return 0, OUT_OF_BUDGET
            ply.best, ply.tried, ply.listed, ply.partial = -INFINITE, 0, 0, False
            if known and entry.search == number and entry.width >= ply.width:
                if entry.low >= ply.beta or entry.low == entry.high:
                    ply.best = entry.low
                elif entry.high <= ply.alpha:
                    ply.best = entry.high
            if ply.best == -INFINITE:
                _list_moves(mind, ply, moves[depth], entry.move if known else 0)
            entering = False
        elif value > ply.best:
            ply.best, ply.best_move = value, _tag(moves[depth, ply.tried - 1])

        if ply.tried < ply.listed and ply.best < ply.beta:
            move, child = moves[depth, ply.tried], plies[depth + 1]
            ply.tried += 1
            copy(child.game, ply.game)
            play(mind, child.game, move)
            seat = ply.game.turn
            value = _lead(child.game, seat) - _lead(ply.game, seat)
            if not child.game.over:
                child.key = key_after(ply.key, ply.game, move)
                child.alpha, child.beta = value - ply.beta, value - max(ply.alpha, ply.best)
                child.width = max(ply.width // 2, 1)
                depth, entering = depth + 1, True
            continue

        if ply.listed:
            if ply.partial and ply.best < ply.beta:
                outcome = PARTIAL
            entry.key, entry.move, entry.search = ply.key, ply.best_move, number
            entry.width = min(ply.width, INFINITE)
            entry.low = ply.best if ply.best > ply.alpha else -INFINITE
            entry.high = ply.best if ply.best < ply.beta else INFINITE
        if not depth:
            return ply.best, outcome
        depth -= 1
        value = moves[depth, plies[depth].tried - 1].score - ply.best


@kernel
def _lead(game: Game, seat: int) -> int:
    lead: int = game.scores[seat] - game.scores[1 - seat]
    return lead


@kernel
def _tag(move: Move) -> int:
    tag: int = ((move.cards * 64 + move.line) * 32 + move.start) * 8 + move.length + 1
    return tag


@kernel
def key_after(key: int, game: Game, move: Move) -> int:
    """A position's key tells who put which card where, whose turn it is, and of a pass."""
    key ^= 1 if move.length and not game.passes else 3
    for offset in range(move.length):
        square = move.start + offset
        if not game.filled[move.line] >> square & 1:
            row, column = (
                (move.line + 0, square) if move.line < SIDE else (square, move.line - SIDE)
            )
            card = move.cards >> 8 * offset & 127
            key ^= scramble(((row * 32 + column) * 128 + card) * 2 + game.turn + 1)
    return key


@inlined
def _list_moves(mind: Mind, ply: Game, moves: Array, best_before: int) -> None:
    mind.style.width = min(ply.width, len(moves) - 1)
    ply.listed = generate(mind, ply.game, moves)
    ply.partial = ply.listed == mind.style.width
    if not ply.partial:
        move = moves[ply.listed]
        move.length = move.score = move.cards = move.line = move.start = move.used = 0
        ply.listed += 1
    for index in range(1, ply.listed):
        if _tag(moves[index]) == best_before:
            copy(mind.found, moves[index])
            for place in range(index, 0, -1):
                copy(moves[place], moves[place - 1])
            copy(moves[0], mind.found)
            break
