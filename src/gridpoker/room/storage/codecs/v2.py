"""Version 2 of a table, rewritten as version 3. Its round is left as it is."""

from gridpoker._core.game import Json


def upgrade_table(data: Json) -> Json:
    return {
        **data,
        "format": 3,
        "settings": {**data["settings"], "game_clock": None, "increment": 0},
        "seats": {number: {**seat, "time_left": None} for number, seat in data["seats"].items()},
    }
