"""Version 3 of a table, and versions 2 and 3 of a round, rewritten as version 4."""

from gridpoker._core.game import Json


def upgrade_table(data: Json) -> Json:
    return {
        **data,
        "format": 4,
        "seats": {number: {**seat, "bot": False} for number, seat in data["seats"].items()},
        "round": data["round"] and upgrade_round(data["round"]),
    }


def upgrade_round(data: Json) -> Json:
    participants = {seat: {**each, "bot": False} for seat, each in data["participants"].items()}
    # A round from before there were ratings kept no note of its take-backs or of every hint.
    return {"unrated": "before_ratings", **data, "format": 4, "participants": participants}
