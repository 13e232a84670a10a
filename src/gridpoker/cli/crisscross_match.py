"""The Criss Cross Poker command that tries strategies: match."""

from typing import Annotated

import typer

from gridpoker.cli.common import JsonFlag, Scheduler, Seed, Workers, long_work
from gridpoker.cli.crisscross import Ante, RulesFile, _amount, _rules
from gridpoker.cli.matches import (
    OWN_PLAYER,
    Keep,
    More,
    Second,
    entrants,
    print_standings,
    write_kept,
)


def match(
    first: Annotated[str, typer.Argument(metavar="A", help=f"perfect or card. {OWN_PLAYER}")],
    second: Second,
    more: More = None,
    rounds: Annotated[str, typer.Option(metavar="N", help="Rounds that each plays.")] = "10,000",
    ante: Ante = "5",
    rules: RulesFile = None,
    keep: Keep = None,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: JsonFlag = False,
) -> None:
    """Play strategies on the same cards, and rank them."""
    from gridpoker import crisscross
    from gridpoker.crisscross._engine import strategy_named
    from gridpoker.crisscross._study import show_kept

    count, stake, terms = _amount("--rounds", rounds), _amount("--ante", ante), _rules(rules)
    with (
        entrants([first, second, *(more or ())], strategy_named, ["position"], keep) as players,
        long_work("Playing", workers, scheduler) as (executor, progress),
    ):
        standings = crisscross.round_robin(
            players,
            count,
            ante=stake,
            rules=terms,
            keep=bool(keep),
            seed=seed,
            executor=executor,
            progress=progress,
        )
    write_kept(keep, standings.matches, show_kept)
    print_standings(standings, as_json)
