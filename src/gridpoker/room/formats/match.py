"""A match: one game at a time, started by the host, or by anyone as a rematch."""

from gridpoker.room.model.format import Format
from gridpoker.room.model.seat import Seat
from gridpoker.room.model.table import Table


class Match(Format):
    name = "match"
    can_sit_out = False
    hurries = False

    def anyone_may_start(self, table: Table) -> bool:
        return table.round is not None and not table.round.live and not table.paused

    def ran_out_of_time(self, seat: Seat) -> None:
        """The turn is lost, and that is all: no deal is waiting."""
