"""Reading and writing tables. One transaction stores a change whole, or not at all."""

import time
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass
from functools import partial
from typing import TypeVar

import sqlalchemy as sa

from gridpoker._core.game import Json
from gridpoker.room import play, schema
from gridpoker.room.change import NEW_BANKROLL, Change, House, Profile
from gridpoker.room.database import Database
from gridpoker.room.refusals import NotFound, Unavailable
from gridpoker.room.schema import actions, chat, members, players, tables
from gridpoker.room.table import Table, dump_round, dump_table, load_table
from gridpoker.room.views import show_result

_T = TypeVar("_T")

CHANNEL = "gridpoker"
CHAT_LINES = 50

_ATTEMPTS = 8
_CLAIM_SECONDS = 6.0

# The statements of every action are built once: building costs more than running.
_THIS_TABLE = tables.c.id == sa.bindparam("table")
_SEQ_AND_DUPLICATE = sa.select(
    tables.c.seq,
    sa.exists().where(
        actions.c.table_id == sa.bindparam("table"),
        actions.c.player == sa.bindparam("player"),
        actions.c.request == sa.bindparam("request"),
    ),
).where(_THIS_TABLE)
_STORE_TABLE = tables.update().where(_THIS_TABLE, tables.c.seq == sa.bindparam("before"))
_LOG_ACTION = actions.insert()
_PROFILE = sa.select(*players.c["name", "bankroll", "staked", "refills"]).where(
    players.c.id == sa.bindparam("player")
)
_TRANSFER = (
    players.update()
    .where(players.c.id == sa.bindparam("player"), players.c.bankroll >= sa.bindparam("needed"))
    .values(
        {name: players.c[name] + sa.bindparam(f"add_{name}") for name in ("bankroll", "staked")}
    )
    .values(refills=players.c.refills + sa.bindparam("add_refills"))
)


@dataclass(frozen=True)
class Cause:
    """Why a table changed, for the log. A player's request is stored once, however often sent."""

    body: Json
    player: str | None = None
    request: str | None = None


@dataclass(frozen=True)
class ChatLine:
    id: int
    at: float
    player: str
    name: str
    text: str


class _Conflict(Exception):
    """Another server got there first."""


class Store:
    def __init__(self, database: Database, house: House) -> None:
        self.database = database
        self._house = house

    async def create(self, blank: Table, cause: Cause, work: Callable[[Change], None]) -> Table:
        def transaction(db: sa.Connection) -> Table:
            db.execute(tables.insert().values(id=blank.id, seq=0, said=0, changed_at=0, body={}))
            return self._change(db, blank, cause, work)

        return await self._until_stored(transaction)

    async def change(self, cached: Table, cause: Cause, work: Callable[[Change], None]) -> Table:
        """Apply `work` to the table as it is stored, and return it as it is then stored."""

        def transaction(db: sa.Connection) -> Table:
            request = {"table": cached.id, "player": cause.player, "request": cause.request}
            seq, duplicate = db.execute(_SEQ_AND_DUPLICATE, request).one()
            table = cached if seq == cached.seq else read_table(db, cached.id)
            return table if duplicate else self._change(db, table, cause, work)

        return await self._until_stored(transaction)

    async def load(self, table_id: str) -> Table:
        return await self.database.read(partial(read_table, table_id=table_id))

    async def marks(self, ids: Collection[str]) -> list[tuple[str, int, int]]:
        """For each table, how many changes and how many chat lines are stored."""
        query = sa.select(*tables.c["id", "seq", "said"]).where(tables.c.id.in_(ids))
        return await self.database.read(lambda db: [(i, s, c) for i, s, c in db.execute(query)])

    async def due(self, before: float) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.due_at <= before).order_by(tables.c.due_at)
        return await self.database.read(lambda db: list(db.scalars(query.limit(1000))))

    async def claim(self, table_id: str, decision: int) -> bool:
        """Whether this server may think about a computer's turn. Others keep off for a while."""
        if not self.database.shared:
            return True
        now = time.time()
        unclaimed = sa.or_(
            tables.c.claimed_decision.is_(None),
            tables.c.claimed_decision < decision,
            tables.c.claimed_until < now,
        )
        claim = tables.update().where(tables.c.id == table_id, unclaimed)
        claim = claim.values(claimed_decision=decision, claimed_until=now + _CLAIM_SECONDS)
        return await self.database.write(lambda db: db.execute(claim).rowcount == 1)

    async def set_name(self, player: str, name: str) -> None:
        def transaction(db: sa.Connection) -> None:
            _enrol(db, player)
            db.execute(players.update().where(players.c.id == player).values(name=name))

        await self._until_stored(transaction)

    async def say(self, table_id: str, player: str, request: str, name: str, text: str) -> None:
        line = {"table_id": table_id, "player": player, "request": request}

        def transaction(db: sa.Connection) -> None:
            if db.scalar(sa.select(chat.c.id).filter_by(**line)) is not None:
                return
            this = tables.c.id == table_id
            db.execute(tables.update().where(this).values(said=tables.c.said + 1))
            said = sa.select(tables.c.said).where(this).scalar_subquery()
            db.execute(chat.insert().values(id=said, at=time.time(), name=name, text=text, **line))
            self._wake_others(db, table_id)

        await self._until_stored(transaction)

    async def chat_since(self, table_id: str, said: int) -> list[ChatLine]:
        query = sa.select(*chat.c["id", "at", "player", "name", "text"])
        query = query.where(chat.c.table_id == table_id, chat.c.id > said)
        query = query.order_by(chat.c.id.desc()).limit(CHAT_LINES)
        return await self.database.read(lambda db: [ChatLine(*x) for x in db.execute(query)][::-1])

    async def _until_stored(self, transaction: Callable[[sa.Connection], _T]) -> _T:
        for _ in range(_ATTEMPTS):
            try:
                return await self.database.write(transaction)
            except (_Conflict, sa.exc.IntegrityError):
                continue
        raise Unavailable("The table is very busy. Trying again may help.")

    def _change(
        self, db: sa.Connection, before: Table, cause: Cause, work: Callable[[Change], None]
    ) -> Table:
        change = Change(before, self._house, time.time(), partial(read_profile, db))
        work(change)
        play.advance(change)
        table = change.table
        row: Json = {"seq": table.seq, "changed_at": change.now, "due_at": table.due_at}
        row |= {"table": table.id, "before": before.seq, "body": dump_table(table)}
        if db.execute(_STORE_TABLE, row).rowcount != 1:
            raise _Conflict
        logged = cause.body | {"played": change.played, "chance": change.chance.outcomes}
        db.execute(
            _LOG_ACTION,
            vars(cause)
            | {"table_id": table.id, "seq": table.seq, "at": change.now, "body": logged},
        )
        _write_members(db, change)
        _write_transfers(db, change)
        _write_history(db, change)
        if change.transfers or table.people != before.people:
            _read_bankrolls(db, table)
        self._wake_others(db, table.id)
        return table

    def _wake_others(self, db: sa.Connection, table_id: str) -> None:
        if self.database.shared:
            db.execute(sa.select(sa.func.pg_notify(CHANNEL, table_id)))


def read_table(db: sa.Connection, table_id: str) -> Table:
    query = sa.select(tables.c.body).where(tables.c.id == table_id)
    body = db.scalar(query) if table_id.isascii() and table_id.isalnum() else None
    if body is None:
        raise NotFound("There is no such table. Check the link.")
    table = load_table(body)
    _read_bankrolls(db, table)
    return table


def read_profile(db: sa.Connection, player: str) -> Profile:
    row = db.execute(_PROFILE, {"player": player}).first()
    return Profile(*row) if row else Profile()


def _read_bankrolls(db: sa.Connection, table: Table) -> None:
    if table.terms.chips == "bankroll":
        table.bankrolls = {player: read_profile(db, player).bankroll for player in table.people}


def _enrol(db: sa.Connection, player: str) -> None:
    if db.execute(_PROFILE, {"player": player}).first() is None:
        db.execute(players.insert().values(id=player, **asdict(Profile())))


def _write_members(db: sa.Connection, change: Change) -> None:
    table = change.table
    for player in table.people - change.before.people:
        _enrol(db, player)
        db.execute(members.insert().values(player=player, table_id=table.id))
    for player in change.before.people - table.people:
        db.execute(members.delete().filter_by(player=player, table_id=table.id))


def _write_transfers(db: sa.Connection, change: Change) -> None:
    # In one order for everyone, so that two tables cannot deadlock on two players.
    for transfer in sorted(change.transfers, key=lambda each: each.player):
        values = {
            f"add_{name}": value for name, value in vars(transfer).items() if name != "player"
        }
        values |= {"player": transfer.player, "needed": -transfer.bankroll}
        if db.execute(_TRANSFER, values).rowcount != 1:
            raise _Conflict
        if transfer.refills and read_profile(db, transfer.player).bankroll != NEW_BANKROLL:
            raise _Conflict


def _write_history(db: sa.Connection, change: Change) -> None:
    table = change.table
    for round_ in change.finished:
        key = {"table_id": table.id, "number": round_.number, "game": table.game.name}
        key["at"] = change.now
        result = show_result(table.game.result(round_.state))
        body = dump_round(table.game, round_)
        db.execute(schema.rounds.insert(), key | {"result": result, "body": body})
        if people := {each.player for each in round_.participants.values() if each.player}:
            db.execute(schema.played.insert(), [key | {"player": each} for each in people])
    for seat in change.departed:
        line = {
            name: getattr(seat, name) for name in ("sitting", "player", "name", "bought", "stack")
        }
        db.execute(schema.departures.insert(), line | {"table_id": table.id})
