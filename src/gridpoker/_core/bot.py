"""What a bot's own computer needs of a game: from the room's messages to a strategy, and back."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from gridpoker._core.game import Json, View
from gridpoker.errors import BadInput


class Seen(NamedTuple):
    """A round as one seat is sent it, with its options and the chips that the seat began with."""

    view: Any
    options: Json
    stack: int = 0


class Translator(ABC, Generic[View]):
    # The names of the arguments that the game's strategies take.
    takes: ClassVar[tuple[str, ...]] = ("view",)

    @abstractmethod
    def view(self, seen: Seen) -> View:
        """What a strategy decides from, exactly as a match would give it."""

    def arguments(self, view: View, rng: Random) -> tuple[object, ...]:
        return (view,)

    def ending(self, seen: Seen) -> object:
        """What a strategy that remembers is shown of a finished round."""
        return self.view(seen)

    @abstractmethod
    def action(self, view: View, answer: Any) -> Json:
        """A strategy's answer as a message, or `BadInput`. The room says whether it is legal."""

    @abstractmethod
    def fallback(self, view: View) -> object:
        """The answer for a strategy that has failed. It is what the clock would play."""

    def wagers(self, offer: Json, ante: int | None) -> Json | None:
        """In a game that takes wagers: this ante, or else the most that the `offer` allows."""
        return None

    def check_ante(self, ante: int) -> None:
        raise BadInput("Only Criss Cross Poker takes an ante of your choosing.")
