"""The command that seats a bot at a live table."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer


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
    seed: Annotated[
        int | None, typer.Option(help="For a Slot Machine strategy's rng.", show_default="random")
    ] = None,
) -> None:
    """Play your own strategy at a live table, as a bot. It runs on this computer."""
    import gridpoker
    from gridpoker._bot import LONGEST_NAME
    from gridpoker._core.strategy_file import load_strategy

    player, (file, _, function) = load_strategy(strategy), strategy.rpartition(":")
    if name is None:
        # Many files call their function `play`, which is no name for a player.
        name = (Path(file).stem if function == "play" else function)[:LONGEST_NAME]
    log = logging.getLogger("gridpoker.sit")
    log.handlers, log.propagate = [_handler(for_faults=False), _handler(for_faults=True)], False
    log.setLevel(logging.INFO)
    try:
        gridpoker.sit(url, player, name=name, rounds=rounds, ante=ante, seed=seed)
    finally:
        log.handlers, log.propagate = [], True


def _handler(*, for_faults: bool) -> logging.Handler:
    handler = logging.StreamHandler(sys.stderr if for_faults else sys.stdout)
    handler.addFilter(lambda record: (record.levelno >= logging.WARNING) == for_faults)
    return handler
