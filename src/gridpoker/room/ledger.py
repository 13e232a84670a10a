"""Who bought in for what at a table, and who owes whom."""

from dataclasses import dataclass

import sqlalchemy as sa

from gridpoker.room.refusals import NotFound
from gridpoker.room.schema import departures
from gridpoker.room.seating import unique_name
from gridpoker.room.store import read_table


@dataclass
class Line:
    name: str
    bought: int = 0
    stack: int = 0
    net: int = 0
    seated: bool = False


@dataclass(frozen=True)
class Debt:
    payer: str
    payee: str
    amount: int


@dataclass(frozen=True)
class Ledger:
    players: list[Line]
    debts: list[Debt]


def read_ledger(db: sa.Connection, table_id: str) -> Ledger:
    """The ledger as of the last finished hand."""
    table = read_table(db, table_id)
    if table.terms.chips != "table":
        raise NotFound("Only a table with chips of its own keeps a ledger.")
    gone = db.execute(sa.select(departures).filter_by(table_id=table_id).order_by("sitting"))
    # Someone may leave between the two reads, and must not be counted twice.
    sittings = {each.sitting: each for each in (*gone, *table.seats.values())}
    seated = {seat.sitting for seat in table.seats.values()}
    lines: dict[str, Line] = {}
    for each in sittings.values():
        line = lines.setdefault(each.player or each.name, Line(each.name))
        line.name, line.seated = each.name, each.sitting in seated
        line.bought += each.bought
        line.stack += each.stack
        line.net = line.stack - line.bought
    names: list[str] = []
    for line in lines.values():
        line.name = unique_name(line.name, names)
        names.append(line.name)
    ranked = sorted(lines.values(), key=lambda line: -line.net)
    return Ledger(ranked, settle_up(ranked))


def settle_up(lines: list[Line]) -> list[Debt]:
    """Payments that square everyone: the biggest loser pays the biggest winner, and so on."""
    nets = [line.net for line in lines]
    debts = []
    while nets and (amount := min(max(nets), -min(nets))) > 0:
        payer, payee = nets.index(min(nets)), nets.index(max(nets))
        debts.append(Debt(lines[payer].name, lines[payee].name, amount))
        nets[payer] += amount
        nets[payee] -= amount
    return debts
