"""A database of each format version opens whole, and play goes on from it.

`python -m tests.room.test_old_rooms N` stores a room as version N, with what its players saw.
The files of a released version are never written again.
"""

import json
import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import sqlalchemy as sa
from alembic import command

from gridpoker.room import sqlite
from gridpoker.room.storage.database import database
from tests.live import LiveRoom, visitors
from tests.reference import DATA
from tests.room.crowd import next_request, plans

# These depend on the moment, and on who is connected.
PASSING = ("now", "warm", "events", "spectators", "present", "hurry", "can_call_clock_at")
# From version 3, a room knows when it stopped, and gives the time since then back in a change.
GIVEN_BACK = ("seq", "can_abandon_at")


def play(tabs, rng, until):
    while not until(tabs[0].sync()):
        for tab in tabs:
            if (request := next_request(tab.sync(), rng)) and not until(tab.table):
                tab.send(request.pop("type"), **request)


def seen_by(browser):
    seen = {"me": browser.get("/api/me")}
    for table in seen["me"]["tables"]:
        tab, path = browser.watch(table["id"]), f"/api/tables/{table['id']}"
        seen[table["game"]] = {
            "table": tab.sync(),
            "chat": tab.chat,
            "first round": browser.get(f"{path}/rounds/1"),
            "ledger": browser.http.get(f"{path}/ledger").json().get("players"),
        }
    return seen


def assert_kept(old, new, place="", passing=PASSING):
    """Later releases may add fields, and computers after the others."""
    if isinstance(old, dict):
        for key in old.keys() - passing:
            assert_kept(old[key], new[key], f"{place}/{key}", passing)
    elif isinstance(old, list):
        kept = new[: len(old)] if place.endswith("/terms/levels") else new
        for each, other in zip(old, kept, strict=True):
            assert_kept(each, other, place, passing)
    else:
        assert old == new, place


def in_postgres(postgres, sample):
    """A database with the sample's schema and rows, as its release would have left it."""
    url = postgres.new_database()
    source = sa.create_engine(f"sqlite:///{sample}")
    target = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with source.connect() as old, target.begin() as new:
        config = database._alembic()
        config.attributes.update(connection=new, version_table="gridpoker_version")
        command.upgrade(config, old.scalar(sa.text("SELECT * FROM gridpoker_version")))
        schema = sa.MetaData()
        schema.reflect(old, only=lambda name, _: name != "gridpoker_version")
        for table in schema.sorted_tables:
            if rows := [row._asdict() for row in old.execute(table.select())]:
                copy = sa.Table(table.name, sa.MetaData(), autoload_with=new)
                # A migration may have put in a row of its own.
                new.execute(copy.delete())
                new.execute(copy.insert(), rows)
    source.dispose()
    target.dispose()
    return url


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_stored_room_opens_whole_and_plays_on(request, tmp_path, warm_kernels, version, kind):
    stored = json.loads((DATA / f"room-{version}.json").read_text("utf-8"))
    db = shutil.copy(DATA / f"room-{version}.db", tmp_path)
    if kind == "postgres":
        db = in_postgres(request.getfixturevalue("postgres"), db)
    room, passing = LiveRoom(db, pace=0), PASSING + (GIVEN_BACK if version >= 3 else ())
    with visitors(room.url) as visitor:
        north, south = (visitor(secret=secret) for secret in stored)
        for browser, seen in zip((north, south), stored.values(), strict=True):
            assert_kept(seen, seen_by(browser), passing=passing)

        # One goes on from a second device, and the other is merged into a new player.
        browsers = [visitor().become(north), visitor()]
        browsers[0].sign_out(north)
        south.become(browsers[1])
        for browser, seen in zip(browsers, stored.values(), strict=True):
            assert_kept(seen, seen_by(browser), passing=(*passing, "seq"))
        for tabs in zip(*(browser.sockets for browser in browsers), strict=True):
            number = tabs[0].table["round"]["number"]
            play(tabs, random.Random(1), lambda t, n=number: t["round"]["number"] > n)
            assert browsers[0].get(f"/api/tables/{tabs[0].id}/rounds/{number}")["result"]
    room.stop()


def waits_in_a_later_round(table):
    waits = any(seat["to_act"] and seat["level"] is None for seat in table["seats"])
    return waits and table["round"]["number"] > 1


def store(version, folder):
    room, rng = LiveRoom(folder / "room.db", pace=0), random.Random(version)
    with visitors(room.url) as visitor:
        browsers = [visitor("North"), visitor("Söuth")]
        for game, plan in plans():
            tabs = [browsers[0].open(game, **plan)]
            passer_by = visitor().watch(tabs[0].id)
            passer_by.do("sit", bot=True)
            tabs.append(browsers[1].join(tabs[0].id))
            passer_by.do("leave")
            tabs[1].do("chat", text="Good luck ♠")
            play(tabs, rng, waits_in_a_later_round)
        seen = {browser.secret: seen_by(browser) for browser in browsers}
    room.stop()
    sqlite.backup(room.db, DATA / f"room-{version}.db")
    (DATA / f"room-{version}.json").write_text(json.dumps(seen) + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        store(int(sys.argv[1]), Path(temporary))
