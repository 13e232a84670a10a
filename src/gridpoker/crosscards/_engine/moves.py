"""Every placement in a position, from the compiled generator."""

from gridpoker.crosscards._engine.levels import ANY_MARGIN, Level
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

    from gridpoker.crosscards._engine.compiled_game import CompiledGame
    from gridpoker.crosscards._engine.kernels.generate import generate
    from gridpoker.crosscards._engine.kernels.state import MOVE

    if limit is not None and limit < 1:
        raise BadInput(f"The number of moves to list must be at least 1, not {limit}.")
    compiled = CompiledGame.of(as_even_game(position))
    ranked = limit is not None and limit <= _MOST_RANKED
    for capacity in (limit,) if limit and ranked else (_MOST_RANKED, MOST_MOVES + 1):
        compiled.set_level(Level("every move", margin=ANY_MARGIN))
        style = compiled.work["style"]
        style["width"], style["every"], style["unranked"] = capacity, True, not ranked
        moves = np.zeros(capacity, MOVE)
        listed = generate(compiled.work, compiled.game, moves)
        if ranked or listed < capacity:
            moves = moves[np.argsort(-moves["score"][:listed], kind="stable")[:limit]]
            scores = moves["score"].tolist()
            found = zip(compiled.decode(moves), compiled.write(moves), scores, strict=True)
            # A single card is written with its longer hand, which the kernel does not know.
            plays = [
                Play(move, text if len(move.placed) > 1 else position.write(move), score)
                for move, text, score in found
            ]
            return sorted(plays, key=lambda play: (-play.score, play.text))
    raise BadInput(f"This position has over {MOST_MOVES:,} moves. List only the best of them.")


def cards_and_squares(move: Move) -> object:
    """A key that ignores the order of a move's cards and the names of its jokers."""
    return Rack(tile.in_rack for tile in move.tiles), *(square for square, _ in move.placed)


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
