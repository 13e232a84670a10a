"""The commands that run the room."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from gridpoker.errors import BadInput

Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="GRIDPOKER_DB",
        help="A SQLite file, or a postgresql:// URL.",
        show_default="room.db in your data folder",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets your network in.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, show_default="8737, or the next free one")
    ] = None,
    db: Db = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The room's address behind a proxy.")
    ] = None,
) -> None:
    """Open the card room."""
    import threading
    import webbrowser

    from gridpoker.room import Database, House, Room, sqlite
    from gridpoker.server import addresses
    from gridpoker.server.launch import Server

    public_url = public_url and addresses.public_origin(public_url)

    def announce() -> None:
        url = addresses.own_url(listener)
        lines = [f"gridpoker is open at {url}"]
        if shared_url := public_url or addresses.network_url(listener):
            lines.append(f"Friends can join at {shared_url}")
        else:
            lines.append("Only this computer can reach it. To let friends in, add --host 0.0.0.0")
        print(*lines, "Press Ctrl-C to close it. Every table is kept.", sep="\n", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with addresses.listen(host, port) as listener, suppress(KeyboardInterrupt):
        room = Room(Database(db or sqlite.default_path()), House())
        Server(room, listener, public_url, announce).serve_forever()


def backup(
    target: Annotated[Path, typer.Argument(help="The new file to write.")],
    db: Db = None,
) -> None:
    """Copy a SQLite room safely, even while it is open."""
    from gridpoker.room import sqlite

    if db and db.startswith("postgres"):
        raise BadInput("This copies a SQLite room. For PostgreSQL, use pg_dump.")
    sqlite.backup(sqlite.path_of(db or sqlite.default_path()), target)
    print(f"Saved {target}. To restore it: gridpoker serve --db {target}")
