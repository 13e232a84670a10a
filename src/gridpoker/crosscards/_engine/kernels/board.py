"""Cards going on to the board, and the turn-by-turn course of a game."""

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.bits import highest, lowest, scramble
from gridpoker.crosscards._engine.kernels.hands import completing, pips_of
from gridpoker.crosscards._engine.kernels.state import (
    CARD,
    FACE,
    IDLE_ROUNDS,
    RACK,
    SIDE,
    Game,
    Move,
    Workspace,
)

# The step of the SplitMix64 generator, cut to 62 bits.
_RANDOM_STEP = 0x1E37_79B9_7F4A_7C15


@kernel
def next_random(state: int) -> int:
    """The next state of a generator. Its random number is `scramble(state)`."""
    return (state + _RANDOM_STEP) & ((1 << 62) - 1)


@kernel
def crossing(line: int, square: int) -> tuple[int, int]:
    """The line that crosses at this square, and the square's number in that line."""
    return (square + SIDE, line) if line < SIDE else (square, line - SIDE)


@kernel
def run_around(filled: int, square: int) -> tuple[int, int]:
    """The first and last square of the run that a card on this square would be part of."""
    return highest(~filled & ((1 << square) - 1)) + 1, square + lowest(~filled >> (square + 1))


@kernel
def openings(filled: int, free: int, anchors: int, length: int) -> int:
    """The squares of a line at which a new hand of this length may start."""
    starts, touching, gaps = ~(filled << 1) & ~(filled >> length), 0, 0
    for step in range(length):
        starts &= free >> step
        touching |= anchors >> step
        gaps |= ~filled >> step
    return starts & touching & gaps


@kernel
def read_run(game: Game, line: int, gap: int) -> tuple[int, int, int, int]:
    """The run through an empty square: its first five cards, pips, length and gap's offset."""
    first, last = run_around(game.filled[line], gap)
    run = pips = 0
    for square in range(first, min(last + 1, first + 5)):
        if square != gap:
            run |= game.cards[line, square] << 8 * (square - first)
            pips += pips_of(game.cards[line, square] + 0)
    return run, pips, last - first + 1, gap - first


@kernel
def _update_hook(work: Workspace, game: Game, line: int, gap: int) -> None:
    """Work out what a run in this line allows in the empty square at its end."""
    run, pips, length, place = read_run(game, line, gap)
    fits = completing(run, length, place, work.ace_low) if length <= 5 else 0
    other, square = crossing(line, gap)
    game.fits[other, square] = fits
    game.cross_pips[other, square] = pips
    game.hooks[other] |= 1 << square
    game.five_hooks[other] |= (length == 5) << square
    game.stale |= 1 << other


@kernel
def _update_hooks(work: Workspace, game: Game, line: int, square: int) -> None:
    first, last = run_around(game.filled[line], square)
    if first > 0:
        _update_hook(work, game, line, first - 1)
    if last + 1 < work.lengths[line]:
        _update_hook(work, game, line, last + 1)


@kernel
def _put(game: Game, line: int, square: int, card: int) -> None:
    game.cards[line, square] = card
    game.fits[line, square] = 1 << (card & FACE)
    game.filled[line] |= 1 << square
    game.hooks[line] &= ~(1 << square)
    game.stale |= 1 << line


@kernel
def lay(work: Workspace, game: Game, move: Move) -> None:
    """Put a move's cards on the board."""
    line, start = move.line + 0, move.start + 0
    for square in range(start, start + move.length):
        if not game.filled[line] >> square & 1:
            card = move.cards >> 8 * (square - start) & CARD
            other, place = crossing(line, square)
            _put(game, line, square, card)
            _put(game, other, place, card)
            _update_hooks(work, game, other, place)
    if move.length:
        _update_hooks(work, game, line, start)
        if not game.opened:
            game.opened, game.stale = True, -1


@kernel
def rack_pips(game: Game, seat: int) -> int:
    pips = 0
    for slot in range(game.held[seat]):
        pips += pips_of(game.racks[seat, slot])
    return pips


@kernel
def refill(game: Game, seat: int) -> None:
    while game.held[seat] < RACK and game.in_bag:
        game.in_bag -= 1
        game.racks[seat, game.held[seat]] = game.bag[game.in_bag]
        game.held[seat] += 1


@kernel
def drop_in_bag(game: Game, card: int) -> None:
    """Add a card at a random place, which keeps a shuffled bag shuffled."""
    game.random = next_random(game.random)
    place = scramble(game.random) % (game.in_bag + 1)
    game.bag[game.in_bag] = game.bag[place]
    game.bag[place] = card
    game.in_bag += 1


@kernel
def play(work: Workspace, game: Game, move: Move) -> None:
    """Play a move whose `used` slots refer to the rack as it is now, and end the turn."""
    seat = game.turn
    lay(work, game, move)
    kept = thrown = 0
    for slot in range(game.held[seat]):
        if move.used >> slot & 1:
            thrown = thrown << 8 | (game.racks[seat, slot] + 1)
        else:
            game.racks[seat, kept] = game.racks[seat, slot]
            kept += 1
    game.held[seat] = kept
    refill(game, seat)
    while thrown and not move.length:
        drop_in_bag(game, (thrown & 255) - 1)
        thrown >>= 8
    game.scores[seat] += move.score
    game.passes = 0 if move.used else game.passes + 1
    game.idle = 0 if move.length else game.idle + 1
    game.turn = seat + 1 if seat + 1 < game.players else 0
    out = game.held[seat] == 0
    if out or game.passes == game.players or game.idle >= IDLE_ROUNDS * game.players:
        game.over = True
        for other in range(game.players):
            pips = rack_pips(game, other)
            game.scores[other] -= pips
            game.scores[seat] += pips if out else 0
