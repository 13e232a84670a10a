"""What happens because time has passed: deals that are due, and time-outs."""

from dataclasses import replace

from gridpoker.room.model import play
from gridpoker.room.model.change import Change
from gridpoker.room.model.table import Table
from gridpoker.room.refusals import Stale


def run(change: Change) -> None:
    """Do what has come due, apart from computers' moves, which need thinking first."""
    table = change.table
    if table.starts_at is not None and table.starts_at <= change.now:
        play.deal(change)
        return
    for number, seat in table.seats.items():
        deadline = table.deadline(seat)
        if deadline is not None and deadline <= change.now and (seat.player or seat.departure):
            time_out(change, number)
            return
    raise Stale("Nothing is due.")


def time_out(change: Change, number: int) -> None:
    table = change.table
    seat = table.seats[number]
    assert table.round
    change.announce({"type": "timeout", "seat": number})
    for action in table.game.on_timeout(table.round.state, number):
        change.played.append({"seat": number, "action": action})
        play.apply(change, number, action)
    if seat.player:
        table.format.ran_out_of_time(seat)


def restart(change: Change) -> None:
    for seat in change.table.seats.values():
        if seat.decision:
            seat.decision = replace(seat.decision, since=change.now)


def let_computer_move(table: Table) -> None:
    if table.waiting_computer is None:
        raise Stale("No computer is waiting to move.")
    seat = table.seats[table.waiting_computer]
    assert seat.decision
    seat.decision = replace(seat.decision, go_ahead=True)
