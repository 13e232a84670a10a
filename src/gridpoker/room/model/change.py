"""One step in a table's sequence, while it is being worked out. The store writes it whole."""

import random
from collections.abc import Callable, MutableSequence
from dataclasses import dataclass, field
from typing import Any

from gridpoker._core.chance import Chance
from gridpoker._core.game import Event
from gridpoker.room.model.round import Round
from gridpoker.room.model.seat import Seat
from gridpoker.room.model.table import Table
from gridpoker.room.players.profile import Profile, Transfer
from gridpoker.room.wire import RoomEvent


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
    """A copy of a table to work on, and what else has to be stored with it."""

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

    def announce(self, event: RoomEvent) -> None:
        self.table.events += (Event(event),)

    def next_number(self) -> int:
        self.table.counter += 1
        return self.table.counter
