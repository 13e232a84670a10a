"""The `gridpoker` command. Private as Python: only the commands and their flags are kept stable.

Commands import their engines when they run, so that `--help` is instant.
"""

import atexit
import gc
import inspect
import sys
from typing import Annotated

import typer

from gridpoker import __version__
from gridpoker.cli import (
    crisscross,
    crisscross_match,
    crisscross_tables,
    crosscards,
    prune,
    room,
    self_play,
    sit,
    slot,
)
from gridpoker.errors import BadInput

__all__: list[str] = []

app = typer.Typer(
    help="A card room for three poker games played on a grid. With no command, opens the room.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(room.serve)
app.command()(room.backup)
app.command()(prune.prune)
app.command()(sit.sit)
crisscross.app.command("rules")(crisscross_tables.show_rules)
crisscross.app.command()(crisscross_tables.compare)
crisscross.app.command()(crisscross_tables.report)
crisscross.app.command()(crisscross_match.match)
crisscross.app.command("self-play")(self_play.crisscross)
crosscards.app.command("self-play")(self_play.crosscards)
slot.app.command("self-play")(self_play.slot)
app.add_typer(crisscross.app, name="crisscross")
app.add_typer(crosscards.app, name="crosscards")
app.add_typer(slot.app, name="slot")


@app.callback(invoke_without_command=True)
def _root(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        print(f"gridpoker {__version__}")
        raise typer.Exit


def _serve_flags() -> tuple[str, ...]:
    """The flags of `serve`, which may be given without the command's name."""
    return tuple(f"--{name.replace('_', '-')}" for name in inspect.signature(room.serve).parameters)


def main(arguments: list[str] | None = None) -> None:
    # Collecting Numba's objects on the way out would take a quarter of a short command's time.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A pipe in a legacy code page has no suit symbols.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or arguments[0].startswith(_serve_flags()):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="gridpoker")
    except BadInput as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
