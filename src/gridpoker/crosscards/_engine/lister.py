"""The compiled generator, kept at the last position that it was asked about.

Laying out a whole board takes longer than listing its moves, and the next position is usually the
last with a few more cards. So each thread keeps its own generator, and lays only those.
"""

import sys
import threading
from itertools import compress
from operator import is_not

import numpy as np

from gridpoker.crosscards._engine.compiled_game import CompiledGame, codes_of_rack
from gridpoker.crosscards._engine.kernels.entries import generate_first, lay_first
from gridpoker.crosscards._engine.kernels.records import RecordArray
from gridpoker.crosscards._engine.kernels.state import MOVE
from gridpoker.crosscards._engine.levels import ANY_MARGIN, Level
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Position

# A thread keeps room for this many moves, which all but a few positions with jokers fit in.
_ROOM = 1 << 17
# A longer list is tried again in this many times the room.
_GROWTH = 8

_threads = threading.local()


class Lister(CompiledGame):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.set_level(Level("every move", margin=ANY_MARGIN))
        self.board = Board.empty(rules)
        self._style = self.work["style"]
        self._rack, self._held = self.game["racks"][0], self.game["held"]
        self._room = np.empty(_ROOM, MOVE)

    def go_to(self, position: Position) -> None:
        rack, board = codes_of_rack(position.rack), position.board
        old, new, squares = self.board.cells, board.cells, board.rules.layout.squares
        changed = list(compress(range(len(squares)), map(is_not, old, new)))
        if any(old[at] for at in changed):
            self.games[0] = self.empty
            self.lay(board.tiles)
        else:
            self.lay(tuple((squares[at], tile) for at in changed if (tile := new[at])))
        self.board = board
        self._rack[: len(rack)], self._held[0] = rack, len(rack)

    def _lay_first(self, moves: RecordArray) -> None:
        lay_first(self._works, self.games, moves)

    def listed(self, most: int | None, *, ranked: bool = False, every: bool = True) -> RecordArray:
        """Up to `most` placements: the highest scores if `ranked`, and else the first found.

        Without `every`, a set of cards comes only in its best order and names for each hand.
        """
        style, room, most = self._style, self._room, most or sys.maxsize
        style["every"], style["unranked"] = every, not ranked
        while True:
            width = style["width"] = min(most, len(room))
            count = generate_first(self._works, self.games, room)
            if count < width or width == most:
                # NumPy copies bytes many times faster than records.
                return room[:count].view(np.uint8).copy().view(MOVE)
            room = np.empty(min(most, _GROWTH * len(room)), MOVE)


def lister_at(position: Position) -> Lister:
    """This thread's generator, which stays at the position until the thread's next call."""
    # While its board changes the thread does not hold it, so an interruption leaves none half laid.
    lister: Lister | None = vars(_threads).pop("lister", None)
    if lister is None or lister.board.rules != position.rules:
        lister = Lister(position.rules)
    lister.go_to(position)
    _threads.lister = lister
    return lister
