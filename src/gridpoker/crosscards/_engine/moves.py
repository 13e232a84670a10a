"""Every placement in a position, from the compiled generator."""

from collections.abc import Sequence

from gridpoker.crosscards._rules.mirrors import Mirror, images
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.position import Play, Position
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack
from gridpoker.crosscards._rules.view import View
from gridpoker.errors import BadInput

MOST_MOVES = 1_000_000
# Up to here the kernel keeps its list in order, which lets it skip the moves that cannot enter.
_MOST_RANKED = 2_000


def legal_moves(position: Position, limit: int | None = None) -> list[Play]:
    """Every placement with its score, highest first; or only the first `limit` of them."""
    import numpy as np

    from gridpoker.crosscards._engine.lister import lister_at

    if limit is not None and limit < 1:
        raise BadInput(f"The number of moves to list must be at least 1, not {limit}.")
    lister = lister_at(position)
    if limit is not None and limit <= _MOST_RANKED:
        moves = lister.listed(limit, ranked=True)
    elif len(moves := lister.listed(MOST_MOVES + 1)) > MOST_MOVES:
        raise BadInput(f"This position has over {MOST_MOVES:,} moves. List only the best of them.")
    moves = moves[np.argsort(-moves["score"], kind="stable")[:limit]]
    found = zip(lister.decode(moves), lister.write(moves), moves["score"].tolist(), strict=True)
    # A single card is written with its longer hand, which the kernel does not know.
    plays = [
        Play(move, text if len(move.placed) > 1 else position.write(move), score)
        for move, text, score in found
    ]
    return sorted(plays, key=lambda play: (-play.score, play.text))


def cards_and_squares(move: Move) -> object:
    """A key that ignores the order of a move's cards and the names of its jokers."""
    return Rack(tile.in_rack for tile in move.tiles), *(square for square, _ in move.placed)


def distinct(moves: Sequence[Move], mirrors: Sequence[Mirror]) -> list[int]:
    """The indexes of the moves whose cards and squares no earlier one has, in any mirror."""
    seen: set[object] = set()
    firsts = []
    for index, move in enumerate(moves):
        if cards_and_squares(move) not in seen:
            seen.update(map(cards_and_squares, images(move, mirrors)))
            firsts.append(index)
    return firsts


def as_even_game(position: Position) -> View:
    """A position as the turn of the first of two players, whose scores are level."""
    unseen = len(position.board.rest_of_deck(position.rack))
    rival = min(unseen, RACK_SIZE)
    return View(
        board=position.board,
        player=0,
        rack=position.rack,
        to_move=0,
        scores=(0, 0),
        rack_sizes=(len(position.rack), rival),
        bag=unseen - rival,
        turns=(),
        passes=0,
        idle=0,
        ending=None,
        seats=(0, 1),
    )
