"""What one player, or a spectator, may know of a game."""

from dataclasses import dataclass, field
from typing import Literal

from gridpoker._core.game import Forfeit
from gridpoker.crosscards._rules.board import Board, draw
from gridpoker.crosscards._rules.hands import Hand
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Position
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack

EXCHANGE_MINIMUM = RACK_SIZE


def allows_exchange(bag: int) -> bool:
    return bag >= EXCHANGE_MINIMUM


EndReason = Literal["out", "passes", "idle", "resigned", "removed", "lost_on_time", "abandoned"]


@dataclass(frozen=True)
class Turn:
    """A move that was made, and the `rack` that it was made from.

    Until the game ends the other players see no rack, and of an exchange only `thrown_count`.
    """

    player: int
    rack: Rack | None
    move: Move
    text: str
    score: int
    thrown_count: int = 0
    # The hand along the line of the cards that were placed.
    hand: Hand | None = None
    # Whether this is the pass that the clock made for a player whose time was up.
    by_clock: bool = False
    # What a record says about this turn.
    note: str = field(default="", compare=False)


@dataclass(frozen=True)
class Resignation:
    """A player went out of the game when `turn` turns had been played, and `how` says why.

    Their `rack` went back into the bag. Until the game ends the other players do not see it.
    """

    player: int
    turn: int
    rack: Rack | None
    how: Forfeit = "resigned"

    @property
    def removed(self) -> bool:
        return self.how == "removed"


@dataclass(frozen=True)
class Ending:
    """Why a game ended, the racks that were left, and what they added to each score.

    The reason is `out` when a player has no cards left, `passes` when all pass in a row, and
    `idle` after six rounds with no card placed. No rack is counted in a game that is cut short:
    `abandoned`, or left with one player when the last opponent has `resigned`, been `removed` or
    `lost_on_time`.
    """

    reason: EndReason
    racks: tuple[Rack, ...]
    adjustments: tuple[int, ...]


@dataclass(frozen=True, repr=False)
class View:
    """Players are numbered in the order of play, from 0. A spectator's `player` is `None`."""

    board: Board
    player: int | None
    rack: Rack
    to_move: int | None
    scores: tuple[int, ...]
    rack_sizes: tuple[int, ...]
    bag: int
    turns: tuple[Turn, ...]
    # Turns in a row that were passes, and turns since a card was last placed.
    passes: int
    idle: int
    ending: Ending | None
    # Where each player sits at a table in the room.
    seats: tuple[int, ...]
    resignations: tuple[Resignation, ...] = ()
    # A record's note on the whole game may tell of any rack, so it shows only at the end.
    note: str = field(default="", compare=False)

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def position(self) -> Position:
        return Position(self.board, self.rack)

    @property
    def unseen(self) -> Rack:
        """The cards in the bag and in the other racks, together."""
        return self.board.rest_of_deck(self.rack)

    @property
    def can_exchange(self) -> bool:
        return allows_exchange(self.bag)

    def __repr__(self) -> str:
        return f"<View: player {self.player}, scores {self.scores}, {self.bag} in the bag>"

    def _repr_svg_(self) -> str:
        return draw(self.board, self.rack)
