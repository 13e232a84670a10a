"""Who sits where: joining, sitting out, leaving, computers, and moving a seat to another device."""

from dataclasses import replace

from gridpoker.room.model import host
from gridpoker.room.model.change import Change
from gridpoker.room.model.seat import Attendance, Departure, Seat
from gridpoker.room.model.table import Table
from gridpoker.room.players.keys import secret_hash
from gridpoker.room.players.names import UNNAMED, computer_name, unique_name
from gridpoker.room.refusals import Forbidden, Refusal


def own_seat(table: Table, player: str, number: int | None = None) -> int:
    """The named seat if it is the player's, or else their first."""
    held = table.seats_of(player)
    if not held:
        raise Forbidden("You have no seat at this table.")
    if number is not None and number not in held:
        raise Forbidden("That is not your seat.")
    return held[0] if number is None else number


def sit(change: Change, player: str, number: int | None, name: str | None) -> None:
    table = change.table
    held = table.seats_of(player)
    if leaving := [each for each in held if table.seats[each].departure]:
        table.seats[leaving[0]].departure = None
    else:
        _check_may_take_a_seat(table, player)
        seat = _take(change, number, name or change.profile(player).name or UNNAMED)
        seat.player = player
        seat.follows_profile = name is None and not held
    host.after_sitting(table, player)


def add_computer(change: Change, level: int, number: int | None) -> None:
    """Seat a computer, or change the level of the one in that seat."""
    table = change.table
    levels = table.terms.levels
    if not levels:
        raise Refusal("This game has no computer players.")
    if not 0 <= level < len(levels):
        raise Refusal(f"A computer's level runs from 0 to {len(levels) - 1}.")
    if number is not None and number in table.seats and table.seats[number].player is None:
        table.seats[number].level = level
    else:
        _take(change, number, computer_name(s.name for s in table.seats.values())).level = level


def sit_out(change: Change, number: int, out: bool) -> None:
    seat = change.table.seats[number]
    seat.attendance = Attendance.SITTING_OUT if out else Attendance.IN
    if out and not change.table.playing(number):
        return_wagers(change, seat)


def return_wagers(change: Change, seat: Seat) -> None:
    seat.wagers = None
    change.table.format.bank.release(change, seat)


def depart(change: Change, number: int, departure: Departure) -> None:
    """Mark the seat. It is cleared as soon as it is in no live round."""
    table = change.table
    if number not in table.seats:
        raise Refusal("Nobody is in that seat.")
    table.seats[number].departure = departure
    if table.seats[number].player == table.host:
        host.after_leaving(table)


def clear_departed(change: Change) -> None:
    table = change.table
    for number, seat in list(table.seats.items()):
        if seat.departure and not table.playing(number):
            return_wagers(change, seat)
            if seat.bought:
                change.departed.append(seat)
            del table.seats[number]


def claim(change: Change, player: str, token: str) -> None:
    """Give the player the seat whose link they have opened."""
    table = change.table
    linked = [n for n, seat in table.seats.items() if seat.link_hash == secret_hash(token)]
    if not linked:
        raise Forbidden("This seat link has been used or replaced. Make a new one.")
    seat = table.seats[linked[0]]
    if seat.player != player:
        _check_may_take_a_seat(table, player)
    previous, seat.player, seat.link_hash = seat.player, player, None
    if previous == table.host and not table.seats_of(table.host):
        table.host = player
    _update_participant(table, linked[0])


def rename(change: Change, player: str, name: str) -> None:
    table = change.table
    for number in table.seats_of(player):
        seat = table.seats[number]
        if seat.follows_profile:
            seat.name = unique_name(name, (s.name for s in table.seats.values() if s is not seat))
            _update_participant(table, number)


def _check_may_take_a_seat(table: Table, player: str) -> None:
    if table.seats_of(player) and not table.terms.shares_screen:
        raise Refusal("You already have a seat at this table.")


def _take(change: Change, number: int | None, name: str) -> Seat:
    table = change.table
    free = [each for each in range(table.terms.max_players) if each not in table.seats]
    if not free:
        raise Refusal("The table is full. You can still watch.")
    if number is not None and number not in free:
        raise Refusal("That seat is not free.")
    seat = Seat(change.next_number(), unique_name(name, (s.name for s in table.seats.values())))
    table.seats[free[0] if number is None else number] = seat
    table.format.bank.buy_in(table, seat)
    return seat


def _update_participant(table: Table, number: int) -> None:
    if table.round and table.playing(number):
        seat, participants = table.seats[number], table.round.participants
        updated = replace(participants[number], name=seat.name, player=seat.player)
        table.round = replace(table.round, participants=participants | {number: updated})
