"""A casino table: each player enters each round by putting wagers down."""

from gridpoker.room.model.change import Change
from gridpoker.room.model.format import Format
from gridpoker.room.model.seat import Seat
from gridpoker.room.model.table import Table
from gridpoker.room.refusals import Refusal


class Casino(Format):
    name = "casino"
    has_lobby = False

    def enters(self, table: Table, seat: Seat) -> bool:
        return seat.wagers is not None

    def deals_now(self, table: Table) -> bool:
        return all(seat.wagers is not None or seat.is_out for seat in table.seats.values())

    def wait_to_deal(self, change: Change) -> float:
        return change.house.ready_seconds

    def before_timed_deal(self, table: Table) -> None:
        for seat in table.seats.values():
            if seat.wagers is None and not seat.is_out:
                self.ran_out_of_time(seat)

    def deciding_between_rounds(self, table: Table) -> frozenset[int]:
        return frozenset(number for number, seat in table.seats.items() if seat.wagers is None)

    def check_start(self, table: Table) -> None:
        raise Refusal("A round starts when the players are ready.")
