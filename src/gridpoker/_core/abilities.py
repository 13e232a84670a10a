"""What only some games can do. A game inherits each of these that it meets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic

from gridpoker._core.chance import Chance
from gridpoker._core.game import Json, Options, State, Step, View


@dataclass(frozen=True)
class Entry:
    """A player's checked wagers for the next round. Everyone at the table sees `wagers`."""

    wagers: Json
    # The chips to set aside: the most that the round can cost, or the whole stack if less.
    stake: int


class TakesWagers(ABC, Generic[Options]):
    """Each player puts wagers down before the deal."""

    @abstractmethod
    def enter(self, options: Options, chips: int, wagers: object) -> Entry:
        """Check the wagers of a player who has this many chips."""

    @abstractmethod
    def offer(self, options: Options, chips: int) -> Json:
        """The wagers that this many chips can afford, for the browser to offer."""


class HasComputers(ABC, Generic[View]):
    """The game has the computer players that `Terms.levels` names."""

    @abstractmethod
    def think(self, view: View, level: int, seed: int) -> Json:
        """A computer player's action."""


class HasTakeBacks(ABC, Generic[State]):
    @abstractmethod
    def take_back(self, state: State, seat: int, chance: Chance) -> Step[State]:
        """Go back to just before the seat's last move."""


class HasRecords(ABC, Generic[Options, State]):
    """A round can be saved as text, and played on from it."""

    @abstractmethod
    def record(self, state: State, names: Mapping[int, str]) -> str:
        """The round as a text file. It may show every secret: the room decides who gets it."""

    @abstractmethod
    def resume(self, record: str, chance: Chance) -> tuple[Options, State, int]:
        """The options, state and number of players of a record, seated from 0 in its order."""
