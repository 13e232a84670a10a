"""Who sits where: joining, leaving, computers, and moving a seat to another device."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from gridpoker.room import chips
from gridpoker.room.change import UNNAMED, Change
from gridpoker.room.refusals import Forbidden, Refusal
from gridpoker.room.table import Seat, Table

_COMPUTER_NAMES = (
    *("Clover", "Domino", "Ember", "Jinx", "Maple"),
    *("Nova", "Pixel", "Quill", "Rook", "Tango"),
)


def secret_hash(secret: str) -> str:
    """Cookies and seat links are stored only as this."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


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
    if leaving := [each for each in held if table.seats[each].leaving]:
        table.seats[leaving[0]].leaving = False
    elif held and table.terms.chips != "none":
        raise Refusal("You already have a seat at this table.")
    else:
        seat = _take(change, number, name or change.profile(player).name or UNNAMED)
        seat.player = player
        seat.follows_profile = name is None and not held
    if table.host_left:
        table.host, table.host_left = player, False


def add_computer(change: Change, level: int, number: int | None) -> None:
    table = change.table
    levels = table.terms.levels
    if not levels:
        raise Refusal("This game has no computer players.")
    if not 0 <= level < len(levels):
        raise Refusal(f"A computer's level runs from 0 to {len(levels) - 1}.")
    if number is not None and number in table.seats and table.seats[number].player is None:
        table.seats[number].level = level
        return
    taken = {seat.name for seat in table.seats.values()}
    name = next((name for name in _COMPUTER_NAMES if name not in taken), _COMPUTER_NAMES[0])
    _take(change, number, name).level = level


def leave(change: Change, number: int) -> None:
    """Mark the seat. It is cleared as soon as it is in no live round."""
    table = change.table
    if number not in table.seats:
        raise Refusal("Nobody is in that seat.")
    table.seats[number].leaving = True
    if table.seats[number].player != table.host:
        return
    staying = [seat.player for seat in table.seats.values() if seat.player and not seat.leaving]
    if not staying:
        table.host_left, table.paused = True, False
    elif table.host not in staying:
        table.host = staying[0]


def clear_leavers(change: Change) -> None:
    table = change.table
    for number, seat in list(table.seats.items()):
        if seat.leaving and not table.playing(number):
            chips.release(change, seat)
            if seat.bought:
                change.departed.append(seat)
            del table.seats[number]


def claim(change: Change, player: str, token: str) -> None:
    table = change.table
    linked = [n for n, seat in table.seats.items() if seat.link_hash == secret_hash(token)]
    if not linked:
        raise Forbidden("This seat link has been used or replaced. Make a new one.")
    seat = table.seats[linked[0]]
    if seat.player != player and table.seats_of(player) and table.terms.chips != "none":
        raise Refusal("You already have a seat at this table.")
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


def _take(change: Change, number: int | None, name: str) -> Seat:
    table = change.table
    free = [each for each in range(table.terms.max_players) if each not in table.seats]
    if not free:
        raise Refusal("The table is full. You can still watch.")
    if number is not None and number not in free:
        raise Refusal("That seat is not free.")
    seat = Seat(change.next_number(), unique_name(name, (s.name for s in table.seats.values())))
    table.seats[free[0] if number is None else number] = seat
    if table.terms.chips == "table":
        chips.top_up(table, seat)
    return seat


def unique_name(name: str, others: Iterable[str]) -> str:
    taken = {other.casefold() for other in others}
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(each for each in names if each.casefold() not in taken)


def _update_participant(table: Table, number: int) -> None:
    if table.round and table.playing(number):
        seat, participants = table.seats[number], table.round.participants
        updated = replace(participants[number], name=seat.name, player=seat.player)
        table.round = replace(table.round, participants=participants | {number: updated})
