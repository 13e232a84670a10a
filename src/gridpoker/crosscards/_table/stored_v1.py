"""Version 1 of the stored forms, converted to version 2. Nothing here may ever change."""

from gridpoker._core.game import Json

# The built-in boards as they were when version 1 stored only their names.
_BOARDS = {
    "standard": """\
decks: 2
jokers: 4
start: H8
.  .  .  .  3h .  .  3c .  .  3h .  .  .  .
.  3c .  2c .  .  .  .  .  .  .  2c .  3c .
.  .  .  .  .  2h .  .  .  2h .  .  .  .  .
.  2c .  2h .  .  .  2c .  .  .  2h .  2c .
3h .  .  .  .  3c .  .  .  3c .  .  .  .  3h
.  .  2h .  3c .  .  .  .  .  3c .  2h .  .
.  .  .  .  .  .  2c .  2c .  .  .  .  .  .
3c .  .  2c .  .  .  .  .  .  .  2c .  .  3c
.  .  .  .  .  .  2c .  2c .  .  .  .  .  .
.  .  2h .  3c .  .  .  .  .  3c .  2h .  .
3h .  .  .  .  3c .  .  .  3c .  .  .  .  3h
.  2c .  2h .  .  .  2c .  .  .  2h .  2c .
.  .  .  .  .  2h .  .  .  2h .  .  .  .  .
.  3c .  2c .  .  .  .  .  .  .  2c .  3c .
.  .  .  .  3h .  .  3c .  .  3h .  .  .  .
""",
    "quick": """\
decks: 1
jokers: 2
start: F6
3h .  .  .  .  2h .  .  .  .  3h
.  .  .  3c .  .  .  3c .  .  .
.  .  2h .  .  2c .  .  2h .  .
.  3c .  .  .  .  .  .  .  3c .
.  .  .  .  2c .  2c .  .  .  .
2h .  2c .  .  .  .  .  2c .  2h
.  .  .  .  2c .  2c .  .  .  .
.  3c .  .  .  .  .  .  .  3c .
.  .  2h .  .  2c .  .  2h .  .
.  .  .  3c .  .  .  3c .  .  .
3h .  .  .  .  2h .  .  .  .  3h
""",
}
_TURN_FIELDS = ("player", "rack", "squares", "cards", "text", "score", "hand")


def upgrade_options(data: Json) -> Json:
    """A `board` that is not a name is the lines `decks`, `jokers` and `start`, then the rows."""
    board: str = data["board"]
    lines = _BOARDS.get(board, board).splitlines()
    header, rows = dict(line.split(": ") for line in lines[:3]), lines[3:]
    layout = {
        "name": board if board in _BOARDS else "custom",
        "height": len(rows),
        "width": len(rows[0].split()),
        "premiums": " ".join(rows),
        "start": header["start"],
        "decks": int(header["decks"]),
        "jokers": int(header["jokers"]),
    }
    return {"version": 2, "layout": layout, "ace_low": data["ace_low"], "bonus": data["bonus"]}


def upgrade_game(data: Json) -> Json:
    ending = data["ending"]
    return {
        "version": 2,
        "options": upgrade_options(data["rules"]),
        "seats": data["seats"],
        "racks": data["racks"],
        "bag": data["bag"],
        "turns": [dict(zip(_TURN_FIELDS, turn, strict=True)) for turn in data["turns"]],
        "ending": ending and {"reason": ending[0], "adjustments": ending[1]},
    }
