"""The players' own rows: names and bankrolls."""

from collections.abc import Iterable
from dataclasses import asdict

import sqlalchemy as sa

from gridpoker.room.players.profile import NEW_BANKROLL, Profile, Transfer
from gridpoker.room.storage.database import Conflict
from gridpoker.room.storage.schema import players

# The statements of every action are built once: building costs more than running.
_PROFILE = sa.select(*players.c["name", "bankroll", "staked", "refills"]).where(
    players.c.id == sa.bindparam("player")
)
_TRANSFER = (
    players.update()
    .where(players.c.id == sa.bindparam("player"), players.c.bankroll >= sa.bindparam("needed"))
    .values(
        bankroll=players.c.bankroll + sa.bindparam("add_bankroll"),
        staked=players.c.staked + sa.bindparam("add_staked"),
        refills=players.c.refills + sa.bindparam("add_refills"),
    )
)


def read_profile(db: sa.Connection, player: str) -> Profile:
    row = db.execute(_PROFILE, {"player": player}).first()
    return Profile(row.name, row.bankroll, row.staked, row.refills) if row else Profile()


def enrol(db: sa.Connection, player: str) -> None:
    """Give a player a row, if they have none. A visitor who only looks never gets one."""
    if db.execute(_PROFILE, {"player": player}).first() is None:
        db.execute(players.insert().values(id=player, **asdict(Profile())))


def set_name(db: sa.Connection, player: str, name: str) -> None:
    enrol(db, player)
    db.execute(players.update().where(players.c.id == player).values(name=name))


def write_transfers(db: sa.Connection, transfers: Iterable[Transfer]) -> None:
    # Every table takes players in the same order, so that two cannot deadlock on two players.
    for transfer in sorted(transfers, key=lambda each: each.player):
        values = {
            "player": transfer.player,
            "needed": -transfer.bankroll,
            "add_bankroll": transfer.bankroll,
            "add_staked": transfer.staked,
            "add_refills": transfer.refills,
        }
        if db.execute(_TRANSFER, values).rowcount != 1:
            raise Conflict
        if transfer.refills and read_profile(db, transfer.player).bankroll != NEW_BANKROLL:
            raise Conflict
