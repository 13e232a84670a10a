"""The protocol that every game meets, and all that the room knows of a game.

A game is functions over frozen values: no clock, no I/O and no global random state. A state is
one round, hand or game. Seats are the room's numbers, from 0, and may have gaps.
"""

from collections.abc import Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeVar

from gridpoker.errors import IllegalAction

Json = dict[str, Any]

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")


class Chance(Protocol):
    """Where a game gets its luck. `random.Random` is one."""

    def shuffle(self, items: MutableSequence[Any], /) -> None: ...

    def randrange(self, stop: int, /) -> int: ...


@dataclass(frozen=True)
class Terms:
    """How the room runs a table with a given set of options."""

    min_players: int
    max_players: int
    # "ready": each player enters each round. "auto": the host starts the first and the rest
    # follow by themselves. "host": the host starts each one.
    start: Literal["ready", "auto", "host"]
    # "bankroll": the player's own. "table": chips bought in at `buy_in`, kept in a ledger.
    chips: Literal["bankroll", "table", "none"]
    buy_in: int = 0
    # The fewest chips with which a player can enter a round.
    min_stack: int = 0
    # The names of the computer players, weakest first. A level is an index into this.
    levels: tuple[str, ...] = ()
    # The types of question that are answered even where the table allows no hints.
    free_questions: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Entry:
    """A player's checked wagers for the next round. Everyone at the table sees `wagers`."""

    wagers: Json
    # The chips to set aside: the most that the round can cost, or the whole stack if less.
    stake: int


@dataclass(frozen=True)
class Entrant:
    """One player at the start of a round."""

    seat: int
    stack: int = 0
    wagers: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Event:
    """Something that just happened, for animation: public, or for one seat `only`."""

    data: Json
    only: int | None = None


@dataclass(frozen=True)
class Step(Generic[State]):
    state: State
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Result:
    """How a round ended. A score is chips won or lost, or points in a game without chips."""

    scores: Mapping[int, int]
    winners: frozenset[int]


class Game(Protocol[Options, State, View]):
    """Methods that take an `object` read it from a browser, and raise `BadInput` to refuse it."""

    name: str

    def parse_options(self, data: object) -> Options:
        """Options from JSON, with defaults for whatever is left out."""

    def show_options(self, options: Options) -> Json:
        """Options as they are stored and shown. `parse_options` reads them back."""

    def terms(self, options: Options) -> Terms: ...

    def start(
        self, options: Options, entrants: Sequence[Entrant], previous: State | None, chance: Chance
    ) -> Step[State]:
        """Deal. `previous` is the table's last round, from which a button moves on."""

    def to_act(self, state: State) -> frozenset[int]:
        """The seats that may act now: none exactly when the round is over."""

    def apply(self, state: State, seat: int, action: object, chance: Chance) -> Step[State]: ...

    def on_timeout(self, state: State, seat: int) -> list[Json]:
        """The actions, in order, that are played for a seat whose time is up."""

    def result(self, state: State) -> Result | None: ...

    def view(self, state: State, seat: int | None) -> View:
        """All that a seat, or a spectator, may know. Built field by field.

        The view of a finished round is also its history, so it holds enough to replay it.
        """

    def show(self, view: View) -> Json:
        """A view as the browser gets it. Runs on every action, so it uses no kernel."""

    def ask(self, view: View, question: Json) -> Json:
        """Answer a read-only question, told apart by its `type`. May be slow."""

    def dump(self, state: State) -> Json:
        """The stored form, with a `version`. It holds outcomes, so loading applies no rules."""

    def load(self, data: Json) -> State: ...

    def warm(self) -> None:
        """Compile or load the kernels."""

    # The rest is for the games that have such a thing.

    def enter(self, options: Options, stack: int, wagers: object) -> Entry:
        """Check a player's wagers for a round that starts when the players are ready."""
        raise IllegalAction("This game takes no wagers before the deal.")

    def pause(self, state: State) -> float:
        """Seconds for people to take in this state, before a computer's move or the next deal."""
        return 0.0

    def think(self, view: View, level: int, seed: int) -> Json:
        """A computer player's action."""
        raise IllegalAction("This game has no computer players.")

    def take_back(self, state: State, seat: int, chance: Chance) -> Step[State]:
        """Go back to just before the seat's last move."""
        raise IllegalAction("This game has no take-backs.")

    def record(self, state: State, names: Mapping[int, str]) -> str:
        """The round as a text file. It may show every secret: the room decides who gets it."""
        raise IllegalAction("This game has no text record.")

    def resume(self, record: str, chance: Chance) -> tuple[Options, State, int]:
        """The options, state and number of players of a record, seated from 0 in its order."""
        raise IllegalAction("This game has no text record.")


AnyGame = Game[Any, Any, Any]
