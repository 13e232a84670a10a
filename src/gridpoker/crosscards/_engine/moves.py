"""Every placement in a position, from the compiled generator."""

from gridpoker.crosscards._engine.levels import Level
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.position import Play, Position
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack
from gridpoker.crosscards._rules.view import View
from gridpoker.errors import BadInput

MOST_MOVES = 1_000_000
# Up to here the kernel keeps its list in order, which lets it skip the moves that cannot enter.
_RANKED = 2_000
_ANY_MARGIN = 10**9


def legal_moves(position: Position, limit: int | None = None) -> list[Play]:
    """Every placement with its score, highest first; or only the first `limit` of them."""
    import numpy as np

    from gridpoker.crosscards._engine.kernels.generate import generate
    from gridpoker.crosscards._engine.kernels.state import MOVE
    from gridpoker.crosscards._engine.machine import Machine

    if limit is not None and limit < 1:
        raise BadInput(f"The number of moves to list must be at least 1, not {limit}.")
    machine = Machine.of(level_game(position))
    ranked = limit is not None and limit <= _RANKED
    for room in (limit,) if limit and ranked else (_RANKED, MOST_MOVES + 1):
        machine.adopt(Level("every move", margin=_ANY_MARGIN))
        style = machine.mind["style"]
        style["width"], style["every"], style["unranked"] = room, True, not ranked
        moves = np.zeros(room, MOVE)
        listed = generate(machine.mind, machine.game, moves)
        if ranked or listed < room:
            moves = moves[np.argsort(-moves["score"][:listed], kind="stable")[:limit]]
            found = zip(
                machine.decode(moves), machine.write(moves), moves["score"].tolist(), strict=True
            )
            # A single card is written with its longer hand, which the kernel does not know.
            plays = [
                Play(move, text if len(move.placed) > 1 else position.write(move), score)
                for move, text, score in found
            ]
            return sorted(plays, key=lambda play: (-play.score, play.text))
    raise BadInput(f"This position has over {MOST_MOVES:,} moves. List only the best of them.")


def gist(move: Move) -> object:
    """Equal for moves that differ only in the order of their cards, or in a joker's name."""
    return Rack(tile.in_rack for tile in move.tiles), *(square for square, _ in move.placed)


def level_game(position: Position) -> View:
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
