"""Wagers that are put down before a deal, and taken back."""

from gridpoker._core.abilities import TakesWagers
from gridpoker._core.game import Json
from gridpoker.room.model.change import Change
from gridpoker.room.model.play import deciding_seat
from gridpoker.room.model.seat import Attendance
from gridpoker.room.model.seating import return_wagers
from gridpoker.room.refusals import Refusal, Stale


def ready(change: Change, player: str, decision: int | None, wagers: Json) -> None:
    """Check the wagers for the next round, and set aside what it can cost."""
    table, bank = change.table, change.table.format.bank
    seat = table.seats[deciding_seat(table, player, decision)]
    if table.live_round:
        raise Refusal("A round is being played. Wait for the next one.")
    if not isinstance(table.game, TakesWagers):
        raise Refusal("This game takes no wagers before the deal.")
    if bank.uses_bankrolls:
        # Another table may have changed it since this one was read.
        table.profiles = table.profiles | {player: change.books.profile(player)}
    entry = table.game.enter(table.options, bank.available(table, seat), wagers)
    seat.wagers, seat.attendance = entry.wagers, Attendance.IN
    bank.stake(change, seat, entry.stake)
    bank.put_on_felt(change, seat, entry.wagered)


def unready(change: Change, number: int) -> None:
    if change.table.playing(number):
        raise Stale("The cards have already been dealt.")
    return_wagers(change, change.table.seats[number])
