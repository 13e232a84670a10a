"""The bodies of the server's own answers. Those that the room builds are in `room/wire.py`."""

from typing_extensions import TypedDict

from gridpoker.room.wire import RoundSummary


class Failure(TypedDict):
    error: str


class Health(TypedDict):
    warm: list[str]


class Created(TypedDict):
    id: str


class Invitation(TypedDict):
    url: str
    qr: list[str]
    local: bool


class RoundList(TypedDict):
    rounds: list[RoundSummary]
