"""Moves that are the same but for a turn or a flip of the board."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.layout import Layout, Square
from gridpoker.crosscards._rules.move import Move

# A mirror says where each square goes.
Mirror = Mapping[Square, Square]


def mirrors_of(board: Board) -> list[Mirror]:
    """The turns and flips that leave the board and its cards as they are."""
    tiles = board.tiles
    return [
        mirror
        for mirror in _mirrors_of_layout(board.rules.layout)
        if all(board[mirror[square]] == tile for square, tile in tiles)
    ]


def images(move: Move, mirrors: Sequence[Mirror]) -> list[Move]:
    """The move, and each other one that it becomes in these mirrors."""
    seen = (Move(tuple((to[at], tile) for at, tile in move.placed), move.thrown) for to in mirrors)
    return list(dict.fromkeys([move, *seen]))


@lru_cache(16)
def _mirrors_of_layout(layout: Layout) -> tuple[Mirror, ...]:
    bottom, right = layout.height - 1, layout.width - 1
    candidates = [
        {
            at: Square(bottom - at.row if up else at.row, right - at.column if back else at.column)
            for at in layout.squares
        }
        for up in (False, True)
        for back in (False, True)
    ]
    if bottom == right:
        candidates += [{at: Square(*to[::-1]) for at, to in each.items()} for each in candidates]
    premiums = dict(zip(layout.squares, layout.premiums, strict=True))
    return tuple(
        mirror
        for mirror in candidates[1:]
        if mirror[layout.start] == layout.start
        and all(premiums[at] == premiums[to] for at, to in mirror.items())
    )
