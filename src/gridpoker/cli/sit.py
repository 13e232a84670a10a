"""The command that seats a bot at a live table."""

import logging
import sys
from typing import Annotated

import typer

from gridpoker.cli.common import Seed


def sit(
    url: Annotated[str, typer.Argument(metavar="TABLE_URL", help="The table's link.")],
    strategy: Annotated[
        str, typer.Option(metavar="FILE.py:FUNCTION", help="Your player, as in a match.")
    ],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="the function's")
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="N",
            help="Leave after so many. 0 gives up a seat that was kept.",
            show_default="until stopped",
        ),
    ] = None,
    ante: Annotated[
        int | None, typer.Option(metavar="N", help="For Criss Cross Poker.", show_default="5")
    ] = None,
    seed: Seed = None,
) -> None:
    """Play your own strategy at a live table, as a bot. It runs on this computer."""
    import gridpoker
    from gridpoker._core.strategy_file import load_strategy

    log, news, faults = logging.getLogger("gridpoker.sit"), *map(_handler, (False, True))
    log.handlers, log.propagate = [news, faults], False
    log.setLevel(logging.INFO)
    try:
        gridpoker.sit(url, load_strategy(strategy), name=name, rounds=rounds, ante=ante, seed=seed)
    finally:
        log.handlers, log.propagate = [], True


def _handler(for_faults: bool) -> logging.Handler:
    handler = logging.StreamHandler(sys.stderr if for_faults else sys.stdout)
    handler.addFilter(lambda record: (record.levelno >= logging.WARNING) == for_faults)
    return handler
