"""A strategy at a live table. This is a client of the room, and runs on its owner's computer."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from gridpoker._core.entrants import name_of
from gridpoker._core.integers import plain
from gridpoker.errors import BadInput

# The room takes no longer name.
LONGEST_NAME = 24


def sit(
    url: str,
    strategy: Callable[..., Any],
    *,
    name: str | None = None,
    rounds: int | None = None,
    ante: int | None = None,
    seed: int | None = None,
) -> list[int]:
    """Play a strategy at the table with this link, until interrupted or for so many `rounds`.

    It then leaves, and returns its score in each. Started again under the same `name`, it goes back
    to its seat. It reports to the logger `gridpoker.sit`, and a strategy's faults are warnings.
    """
    from gridpoker._bot.connection import Connection
    from gridpoker._bot.identity import Identity
    from gridpoker._bot.link import read_link
    from gridpoker._bot.sitter import Sitter

    link = read_link(url)
    if not callable(strategy):
        raise BadInput("A strategy is a function, a class or an object that can be called.")
    rounds = plain(rounds)
    if rounds is not None and (type(rounds) is not int or rounds < 0):
        raise BadInput("The number of rounds is a whole number, 0 or more.")
    if name is None:
        name = name_of(strategy).replace("<lambda>", "Bot")[:LONGEST_NAME]
    with closing(Identity(link, name)) as identity, closing(Connection(link, identity)) as room:
        return Sitter(room, strategy, ante, seed).play(name, rounds)
