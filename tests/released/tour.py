"""Describing the whole of what is public today."""

from tests.live import LiveRoom, visitors
from tests.released import commands, library, messages, routes


def describe_library(folder):
    return library.describe().facts()


def describe_commands(folder):
    return commands.describe(folder).facts()


def describe_room(folder):
    room = LiveRoom(folder / "room.db", pace=1000, ready_seconds=1000)
    try:
        with visitors(room.url) as visitor:
            browsers = [visitor() for _ in range(3)]
            socket, tables = messages.describe(room, browsers)
            return socket.facts() | routes.describe(browsers[0], tables).facts()
    finally:
        room.stop()


PARTS = {"library": describe_library, "commands": describe_commands, "room": describe_room}
