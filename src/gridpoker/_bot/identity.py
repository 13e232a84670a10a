"""The cookie by which a room knows a bot again. It is kept for each table and name."""

import hashlib
import sqlite3

from platformdirs import user_data_path

from gridpoker._bot.link import Link
from gridpoker._core.text import printable, quote
from gridpoker.errors import BadInput


class Identity:
    """The file is SQLite's, whose lock works on every system and ends with its process."""

    def __init__(self, link: Link, name: str) -> None:
        folder = user_data_path("gridpoker", appauthor=False) / "bots"
        # The room's address is part of the key, so that no other room is ever sent the secret.
        key = hashlib.sha256(repr((*link, name)).encode()).hexdigest()[:32]
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(folder / f"{key}.db", timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise BadInput(f"Cannot keep a seat in {printable(str(folder))}: {error}.") from None
        try:
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;"
                "CREATE TABLE IF NOT EXISTS cookie (secret TEXT); COMMIT;"
            )
        except sqlite3.Error as error:
            self.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise BadInput(
                    f"A bot called {quote(name)} is already playing at this table from this "
                    "computer. Stop it, or give this one another name."
                ) from None
            raise BadInput(f"Cannot use {printable(str(folder / key))}.db: {error}.") from None

    @property
    def secret(self) -> str:
        row = self._db.execute("SELECT secret FROM cookie").fetchone()
        return str(row[0]) if row else ""

    def keep(self, secret: str) -> None:
        if secret != self.secret:
            self._db.execute("REPLACE INTO cookie (rowid, secret) VALUES (1, ?)", [secret])

    def close(self) -> None:
        self._db.close()
