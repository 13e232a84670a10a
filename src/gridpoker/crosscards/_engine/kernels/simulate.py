"""Playing candidate moves on against sampled racks and draws."""

from gridpoker._core.kernel_cache import kernel
from gridpoker.crosscards._engine.kernels.bits import copy, scramble
from gridpoker.crosscards._engine.kernels.board import drop_in_bag, play
from gridpoker.crosscards._engine.kernels.choose import choose
from gridpoker.crosscards._engine.kernels.state import POINT, Array, Game, Mind
from gridpoker.crosscards._engine.kernels.threat import threat


@kernel
def simulate(
    mind: Mind, games: Array, candidates: Array, plies: int, moves: Array, leads: Array
) -> None:
    """Fill `leads[sample, candidate]` with the mover's lead after `plies` more moves.

    `games[0]` is the position, and the next two are working space. The unseen cards are dealt
    afresh for each sample, and all candidates meet the same samples, so most luck cancels.
    """
    root, world, game = games[0], games[1], games[2]
    me = root.turn
    for sample in range(leads.shape[0]):
        _redeal(mind, world, root)
        for index in range(len(candidates)):
            copy(game, world)
            play(mind, game, candidates[index])
            kept = 0
            for _ in range(plies):
                if game.over:
                    break
                choose(mind, game, moves)
                kept += moves[0].kept * _share(game, game.turn, me)
                play(mind, game, moves[0])
            lead = 0
            for seat in range(game.players):
                lead += game.scores[seat] * POINT * _share(game, seat, me)
            if not game.over:
                lead += kept - threat(mind, game)
            leads[sample, index] = lead / (POINT * (game.players - 1))


@kernel
def _share(game: Game, seat: int, me: int) -> int:
    """A lead is over the average rival."""
    share: int = game.players - 1 if seat == me else -1
    return share


@kernel
def _redeal(mind: Mind, world: Game, root: Game) -> None:
    copy(world, root)
    world.in_bag, world.random = 0, mind.random
    for index in range(root.in_bag):
        drop_in_bag(world, root.bag[index] + 0)
    for seat in range(root.players):
        for slot in range(0 if seat == root.turn else root.held[seat]):
            drop_in_bag(world, root.racks[seat, slot] + 0)
    for seat in range(root.players):
        for slot in range(0 if seat == root.turn else root.held[seat]):
            world.in_bag -= 1
            world.racks[seat, slot] = world.bag[world.in_bag]
    mind.random = scramble(world.random) >> 1
