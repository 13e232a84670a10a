"""What a route can ask for: who is calling, the room, and a place to do heavy work."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from gridpoker.room import Room
from gridpoker.server.analysis import Analysis
from gridpoker.server.limits import Limits

# These are coroutines so that FastAPI does not send them to a thread.


async def _player(connection: HTTPConnection) -> str:
    player: str = connection.state.player
    return player


async def _room(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


async def _limits(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


Player = Annotated[str, Depends(_player)]
TheRoom = Annotated[Room, Depends(_room)]
TheLimits = Annotated[Limits, Depends(_limits)]


async def _analyst(
    connection: HTTPConnection, player: Player, room: TheRoom, limits: TheLimits
) -> Analysis:
    return Analysis(connection.app.state.lab, room.advisers, limits, player)


Analyst = Annotated[Analysis, Depends(_analyst)]
