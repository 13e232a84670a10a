"""Who bought in for what at a table, and who owes whom."""

from collections.abc import Iterable

from gridpoker.room.model.seat import Seat
from gridpoker.room.model.table import Table
from gridpoker.room.players.names import unique_name
from gridpoker.room.wire import Debt, Ledger, LedgerLine


def ledger(table: Table, departed: Iterable[Seat]) -> Ledger:
    """The ledger as of the last finished hand."""
    # Someone who left after the table was read is in both, and must not be counted twice.
    sittings = {seat.sitting: seat for seat in (*departed, *table.seats.values())}
    seated = {seat.sitting for seat in table.seats.values()}
    by_person: dict[str, list[Seat]] = {}
    for seat in sittings.values():
        by_person.setdefault(seat.player or seat.name, []).append(seat)
    lines: list[LedgerLine] = []
    for seats in by_person.values():
        bought, stack = sum(seat.bought for seat in seats), sum(seat.stack for seat in seats)
        lines.append(
            {
                "name": unique_name(seats[-1].name, (line["name"] for line in lines)),
                "bought": bought,
                "stack": stack,
                "net": stack - bought,
                "seated": seats[-1].sitting in seated,
            }
        )
    lines.sort(key=lambda line: -line["net"])
    return {"players": lines, "debts": settle_up(lines)}


def settle_up(lines: list[LedgerLine]) -> list[Debt]:
    """Payments that square everyone: the biggest loser pays the biggest winner, and so on."""
    nets = [line["net"] for line in lines]
    debts: list[Debt] = []
    while nets and (amount := min(max(nets), -min(nets))) > 0:
        payer, payee = nets.index(min(nets)), nets.index(max(nets))
        debts.append(Debt(payer=lines[payer]["name"], payee=lines[payee]["name"], amount=amount))
        nets[payer] += amount
        nets[payee] -= amount
    return debts
