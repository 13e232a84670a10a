"""Who bought in for what at a table: one line for each person, whatever their sittings."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from gridpoker.room.model.debts import settle_up
from gridpoker.room.model.seat import Seat
from gridpoker.room.players.names import unique_name
from gridpoker.room.wire import Ledger, LedgerLine


def ledger(seats: Collection[Seat], departed: Iterable[Seat]) -> Ledger:
    """The ledger as of the last finished hand."""
    seated = {seat.sitting for seat in seats}
    # Someone who left after the table was read is in both, and must not be counted twice.
    gone = [seat for seat in departed if seat.sitting not in seated]
    people = sittings_by_person([*gone, *seats]).values()
    lines = [_line(held, held[-1].sitting in seated) for held in people]
    names: list[str] = []
    # Those who are seated choose first, so that the ledger calls them what the table does.
    for line in sorted(lines, key=lambda line: not line["seated"]):
        line["name"] = unique_name(line["name"], names)
        names.append(line["name"])
    lines.sort(key=lambda line: -line["net"])
    return {"players": lines, "debts": settle_up({line["name"]: line["net"] for line in lines})}


def sittings_by_person(seats: Iterable[Seat]) -> dict[str, list[Seat]]:
    """A person is known by their player id, and a computer by its name."""
    people: dict[str, list[Seat]] = {}
    for seat in seats:
        people.setdefault(seat.player or seat.name, []).append(seat)
    return people


def _line(seats: list[Seat], seated: bool) -> LedgerLine:
    # Chips that were brought back to the table were neither cashed out nor bought again.
    carried = sum(min(before.stack, after.bought) for before, after in pairwise(seats))
    bought, stack = sum(seat.bought for seat in seats), sum(seat.stack for seat in seats)
    return {
        "name": seats[-1].name,
        "bought": bought - carried,
        "stack": stack - carried,
        "net": stack - bought,
        "seated": seated,
        "bot": any(seat.bot for seat in seats),
    }
