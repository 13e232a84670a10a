"""One step in a table's sequence, while it is being worked out. The store writes it whole."""

import random
from collections.abc import Callable, MutableSequence
from dataclasses import dataclass, field
from typing import Any

from gridpoker._core.chance import Chance
from gridpoker._core.game import Event
from gridpoker.room.table import Round, Seat, Table

NEW_BANKROLL = 5000
UNNAMED = "Guest"


@dataclass(frozen=True)
class Profile:
    name: str | None = None
    bankroll: int = NEW_BANKROLL
    # Chips taken from the bankroll for rounds that are not settled yet.
    staked: int = 0
    refills: int = 0


@dataclass(frozen=True)
class Transfer:
    """Amounts to add to a player's profile."""

    player: str
    bankroll: int
    staked: int = 0
    refills: int = 0


@dataclass(frozen=True)
class House:
    """How the room paces its tables, and where their luck comes from."""

    chance: Chance = field(default_factory=random.SystemRandom)
    # Scales the pauses that let people follow the play.
    pace: float = 1.0
    ready_seconds: float = 15.0
    # How long a host may be gone before a player who is there gets the role.
    host_seconds: float = 120.0


class RecordedChance:
    """Keeps each outcome, to be stored with the action that drew it."""

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.outcomes: list[int | list[str]] = []

    def shuffle(self, items: MutableSequence[Any], /) -> None:
        self._source.shuffle(items)
        self.outcomes.append([str(item) for item in items])

    def randrange(self, stop: int, /) -> int:
        outcome = self._source.randrange(stop)
        self.outcomes.append(outcome)
        return outcome


class Change:
    def __init__(
        self, before: Table, house: House, now: float, profile: Callable[[str], Profile]
    ) -> None:
        self.before = before
        self.table = before.copy()
        self.table.seq += 1
        self.table.events = ()
        self.house = house
        self.now = now
        self.profile = profile
        self.chance = RecordedChance(house.chance)
        self.transfers: list[Transfer] = []
        self.finished: list[Round] = []
        self.departed: list[Seat] = []
        # What the room played for others, for the log: computers' moves and time-outs.
        self.played: list[dict[str, Any]] = []

    def announce(self, *events: Event) -> None:
        self.table.events += events

    def next_number(self) -> int:
        self.table.counter += 1
        return self.table.counter
