"""What is kept beside a table and belongs to its people: profiles, and who left with what."""

import sqlalchemy as sa

from gridpoker.room.model.change import Change
from gridpoker.room.model.seat import Seat
from gridpoker.room.players.profile import Profile
from gridpoker.room.storage.players.profiles import read_profile
from gridpoker.room.storage.schema import departures


class StoredBooks:
    def __init__(self, db: sa.Connection) -> None:
        self._db = db

    def profile(self, player: str) -> Profile:
        return read_profile(self._db, player)

    def departures(self, table_id: str) -> list[Seat]:
        query = sa.select(departures).filter_by(table_id=table_id).order_by("sitting")
        return [
            Seat(row.sitting, row.name, row.player, bot=row.bot, stack=row.stack, bought=row.bought)
            for row in self._db.execute(query)
        ]

    def write_departures(self, change: Change) -> None:
        table_id = change.table.id
        for old, new in change.moved:
            # A seat that moves to another device takes its person's whole line along.
            mine = departures.update().filter_by(table_id=table_id, player=old)
            self._db.execute(mine.values(player=new))
        for seat in change.departed:
            row = {
                "sitting": seat.sitting,
                "player": seat.player,
                "name": seat.name,
                "bot": seat.bot,
            }
            chips = {"bought": seat.bought, "stack": seat.stack}
            self._db.execute(departures.insert(), {"table_id": table_id, **row, **chips})
