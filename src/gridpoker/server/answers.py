"""The bodies of the room's routes, as the OpenAPI description shows them."""

from typing import Any

from pydantic import BaseModel

from gridpoker.room.history import PastRound
from gridpoker.room.views import show_participants


class Refused(BaseModel):
    error: str


class Outcome(BaseModel):
    scores: dict[str, int]
    winners: list[int]


class RoundSummary(BaseModel):
    table: str
    game: str
    number: int
    at: float
    players: dict[str, str]
    levels: dict[str, int | None]
    seat: int | None
    result: Outcome

    @classmethod
    def of(cls, past: PastRound) -> "RoundSummary":
        return cls(
            table=past.table,
            game=past.game.name,
            number=past.number,
            at=past.at,
            seat=past.seat,
            result=Outcome(**past.result),
            **show_participants(past.participants),
        )


class RoundList(BaseModel):
    rounds: list[RoundSummary]


class RoundInFull(RoundSummary):
    options: dict[str, Any]
    view: dict[str, Any]


class TableSummary(BaseModel):
    id: str
    game: str
    players: list[str]
    live: bool
    your_turn: bool
    at: float


class Me(BaseModel):
    name: str
    named: bool
    bankroll: int
    refills: int
    tables: list[TableSummary]
    results: list[RoundSummary]


class Created(BaseModel):
    id: str


class Invitation(BaseModel):
    url: str
    qr: list[str]
    local: bool
