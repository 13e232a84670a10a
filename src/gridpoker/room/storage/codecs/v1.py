"""Version 1 of a table and a round, rewritten as version 2. Fields not named here are the same."""

from gridpoker._core.game import AnyGame, Json

# Version 1 did not store a table's format. It followed from the game.
_FORMATS = {"crisscross": "casino", "crosscards": "match", "slot": "cash_game"}
_BANKS = {"bankroll": "bankrolls", "table": "table_chips", "none": "no_chips"}


def upgrade_table(game: AnyGame, data: Json) -> Json:
    chips = game.terms(game.load_options(data["options"])).chips
    return {
        **data,
        "format": 2,
        "played_as": {"format": _FORMATS[data["game"]], "bank": _BANKS[chips]},
        "settings": {**data["settings"], "solo_hints": False},
        "absent_hosts": [],
        "barred": [],
        "seats": {number: _upgrade_seat(seat) for number, seat in data["seats"].items()},
        "round": data["round"] and upgrade_round(data["round"]),
    }


def upgrade_round(data: Json) -> Json:
    participants = {seat: {**each, "hints": 0} for seat, each in data["participants"].items()}
    return {**data, "format": 2, "participants": participants}


def _upgrade_seat(seat: Json) -> Json:
    decision = {
        "id": seat["decision"],
        "since": seat["deciding_since"],
        "go_ahead": seat["told"],
        "called_until": None,
    }
    return {
        **seat,
        "attendance": "timed_out" if seat["timed_out"] else "sitting_out" if seat["out"] else "in",
        "departure": "left" if seat["leaving"] else None,
        "decision": None if seat["decision"] is None else decision,
        "staked_by": seat["purse"],
        "unbet": 0,
        "acted_at": 0.0,
        "hinted_at": None,
        "rebuy_due": seat["rebuying"],
    }
