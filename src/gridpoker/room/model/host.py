"""Who the host is, as people come and go."""

from gridpoker.room.model.change import Change
from gridpoker.room.model.table import Table
from gridpoker.room.refusals import Stale


def after_sitting(table: Table, player: str) -> None:
    if table.host_left:
        table.host, table.host_left = player, False


def after_leaving(table: Table) -> None:
    """The host has given up a seat, and keeps the role only if they hold another."""
    staying = [seat.player for seat in table.seats.values() if seat.player and not seat.departure]
    if not staying:
        table.host_left, table.paused = True, False
    elif table.host not in staying:
        table.host = staying[0]


def replace_absent(change: Change, absent: str, heir: str) -> None:
    if change.table.host != absent or heir not in change.table.people:
        raise Stale("The role has already moved.")
    change.table.host = heir
