"""Tables, seats, clocks, computer turns and the store. Private: use the routes instead."""

from gridpoker.room.refusals import NotFound
from gridpoker.room.requests import Strict
from gridpoker.room.views import catalog

__all__ = ["NotFound", "Strict", "catalog"]
