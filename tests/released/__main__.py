"""Store what this version makes public, a line for each place."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from gridpoker import __version__
from gridpoker.room.registry import GAMES
from tests.released.tour import PARTS


def lines(facts):
    return ",\n".join(f"{json.dumps(place)}: {json.dumps(facts[place])}" for place in facts)


for game in GAMES.values():
    game.warm()
with TemporaryDirectory() as folder:
    parts = [f'"{name}": {{\n{lines(tour(Path(folder)))}\n}}' for name, tour in PARTS.items()]
with Path(__file__).with_name(f"{__version__}.json").open("x", encoding="utf-8") as file:
    file.write("{\n" + ",\n".join(parts) + "\n}\n")
