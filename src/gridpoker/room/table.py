"""A table as the room knows it, and its stored form.

A stored `Table` is never altered: a `Change` works on a copy. Nothing in it grows with the
table's past.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from gridpoker._core.game import AnyGame, Event, Json, Terms
from gridpoker.room.refusals import Refusal
from gridpoker.room.registry import GAMES
from gridpoker.room.requests import Settings

FORMAT = 1

# Someone who has just run out of time is probably gone, so the others wait less for them.
_SHORT_CLOCK = 5


@dataclass
class Seat:
    # Tells one occupant of a seat from the next, who must not see the first one's cards.
    sitting: int
    name: str
    player: str | None = None
    level: int | None = None
    stack: int = 0
    # Chips bought in, or at a bankroll table the stake that `purse` put up for this round.
    bought: int = 0
    purse: str | None = None
    wagers: Json | None = None
    out: bool = False
    timed_out: bool = False
    leaving: bool = False
    rebuying: bool = False
    follows_profile: bool = False
    decision: int | None = None
    deciding_since: float = 0.0
    # For a computer that waits to be told to move.
    told: bool = False
    link_hash: str | None = None


@dataclass(frozen=True)
class Participant:
    sitting: int
    name: str
    player: str | None
    level: int | None


@dataclass(frozen=True)
class Round:
    number: int
    options: Json
    participants: dict[int, Participant]
    state: Any
    live: bool = True
    # Seconds for people to take in this state before the room moves on.
    rest: float = 0.0


@dataclass(frozen=True)
class TakeBack:
    seat: int
    waiting: list[int]


@dataclass
class Table:
    id: str
    game: AnyGame
    options: Any
    settings: Settings
    host: str
    seq: int = 0
    seats: dict[int, Seat] = field(default_factory=dict)
    round: Round | None = None
    # The last number given to a sitting or a decision.
    counter: int = 0
    host_left: bool = False
    started: bool = False
    paused: bool = False
    starts_at: float | None = None
    take_back: TakeBack | None = None
    # What the last change did, kept so that other servers can show it too.
    events: tuple[Event, ...] = ()
    # Read from the players' own rows, and not stored with the table.
    bankrolls: dict[str, int] = field(default_factory=dict)

    def copy(self) -> "Table":
        return replace(self, seats={number: replace(seat) for number, seat in self.seats.items()})

    @property
    def terms(self) -> Terms:
        return self.game.terms(self.options)

    @property
    def live_round(self) -> Round | None:
        return self.round if self.round and self.round.live else None

    @property
    def people(self) -> set[str]:
        return {seat.player for seat in self.seats.values() if seat.player}

    def seats_of(self, player: str) -> list[int]:
        return sorted(number for number, seat in self.seats.items() if seat.player == player)

    def dealt_in(self, number: int) -> bool:
        """Whether the seat's present occupant is in the live or last round."""
        participant = self.round.participants.get(number) if self.round else None
        return participant is not None and participant.sitting == self.seats[number].sitting

    def playing(self, number: int) -> bool:
        return self.live_round is not None and self.dealt_in(number)

    def deadline(self, seat: Seat) -> float | None:
        """When the room acts for this seat: a computer's move, or a time-out."""
        if self.paused or seat.decision is None or not (round_ := self.live_round):
            return None
        if seat.leaving or seat.told:
            return seat.deciding_since
        begins = seat.deciding_since + round_.rest
        if seat.player is None:
            return None if self.settings.computers_wait else begins
        if self.settings.clock is None:
            return None
        return begins + (_SHORT_CLOCK if seat.timed_out else self.settings.clock)

    @property
    def waiting_computer(self) -> int | None:
        """The seat of a computer that moves only when told to."""
        if self.settings.computers_wait and self.live_round:
            for number, seat in self.seats.items():
                if seat.player is None and seat.decision is not None and not seat.told:
                    return number
        return None

    @property
    def due_at(self) -> float | None:
        times = [self.starts_at, *map(self.deadline, self.seats.values())]
        return min((time for time in times if time is not None), default=None)


def dump_round(game: AnyGame, round_: Round) -> Json:
    participants = {str(number): vars(each) for number, each in round_.participants.items()}
    return vars(round_) | {"participants": participants, "state": game.dump(round_.state)}


def load_participants(data: Json) -> dict[int, Participant]:
    return {int(number): Participant(**each) for number, each in data.items()}


def load_round(game: AnyGame, data: Json) -> Round:
    participants = load_participants(data["participants"])
    fields: Json = data | {"participants": participants, "state": game.load(data["state"])}
    return Round(**fields)


def dump_table(table: Table) -> Json:
    data = vars(table) | {
        "format": FORMAT,
        "game": table.game.name,
        "options": table.game.show_options(table.options),
        "settings": table.settings.model_dump(),
        "seats": {str(number): vars(seat) for number, seat in table.seats.items()},
        "round": table.round and dump_round(table.game, table.round),
        "take_back": table.take_back and vars(table.take_back),
        "events": [vars(event) for event in table.events],
    }
    del data["bankrolls"]
    return data


def load_table(data: Json) -> Table:
    if data["format"] > FORMAT or data["game"] not in GAMES:
        raise Refusal("This table was stored by a newer release of gridpoker. Please upgrade.")
    game = GAMES[data["game"]]
    fields: Json = data | {
        "game": game,
        "options": game.parse_options(data["options"]),
        "settings": Settings(**data["settings"]),
        "seats": {int(number): Seat(**seat) for number, seat in data["seats"].items()},
        "round": data["round"] and load_round(game, data["round"]),
        "take_back": data["take_back"] and TakeBack(**data["take_back"]),
        "events": tuple(Event(**event) for event in data["events"]),
    }
    del fields["format"]
    return Table(**fields)
