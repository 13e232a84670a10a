"""A match: one game at a time, started by the host, or by anyone as a rematch."""

from gridpoker.room.model.format import Format
from gridpoker.room.model.seat import Seat
from gridpoker.room.model.table import Table
from gridpoker.room.refusals import Stale


class Match(Format):
    name = "match"
    can_sit_out = False
    hurries = False

    def check_start(self, table: Table) -> None:
        if table.live_round and self.bank.has_chips:
            raise Stale("A round is being played for chips. Start the next when it is over.")

    def anyone_may_start(self, table: Table) -> bool:
        return table.round is not None and not table.round.live and not table.paused

    def ran_out_of_time(self, seat: Seat) -> None:
        """The turn is lost, and that is all: no deal is waiting."""
