"""One round, hand or game at a table, and who was dealt into it."""

from dataclasses import dataclass, replace
from typing import Any

from gridpoker.room.wire import Unrated


@dataclass(frozen=True)
class Participant:
    sitting: int
    name: str
    player: str | None
    level: int | None
    # How many hints they have taken, in a round between people.
    hints: int = 0
    bot: bool = False


@dataclass(frozen=True)
class Round:
    number: int
    # The game's options as they were at the deal, and its state.
    options: Any
    state: Any
    participants: dict[int, Participant]
    live: bool = True
    # Seconds for people to take in this state before the room moves on.
    rest: float = 0.0
    # The first thing that happened in it which keeps it from being rated.
    unrated: Unrated | None = None

    def unrated_by(self, reason: Unrated) -> "Round":
        return replace(self, unrated=self.unrated or reason)

    def with_participant(self, seat: int, participant: Participant) -> "Round":
        return replace(self, participants=self.participants | {seat: participant})


@dataclass(frozen=True)
class TakeBack:
    """A seat's request to take its last move back, and the seats that have yet to agree."""

    seat: int
    waiting: list[int]
