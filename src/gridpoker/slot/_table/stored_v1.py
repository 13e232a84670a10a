"""Version 1 of the stored forms, rewritten as version 2.

It named its layout and kept its rows by position. What the names and positions meant is fixed
here, and must not follow any later change to the game.
"""

from collections.abc import Sequence
from typing import Any

from gridpoker._core.game import Json

_LAYOUTS: dict[str, Json] = {
    "slot_machine": {
        "squares": (0, 1, 2, 3, 4, 5, 6, 7, 8),
        "turns": ((0, 3, 6), (1, 4, 7), (2, 5, 8)),
        "lines": ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 4, 8), (6, 4, 2)),
    },
    "iron_cross": {
        "squares": (1, 3, 4, 5, 7),
        "turns": ((1, 3), (0, 4), (2,)),
        "lines": ((1, 2, 3), (0, 2, 4)),
    },
    "tic_tac_toe": {
        "squares": (0, 1, 2, 3, 4, 5, 6, 7, 8),
        "turns": ((0, 2, 6, 8), (1, 3, 5, 7), (4,)),
        "lines": (
            *((0, 1, 2), (3, 4, 5), (6, 7, 8)),
            *((0, 3, 6), (1, 4, 7), (2, 5, 8)),
            *((0, 4, 8), (6, 4, 2)),
        ),
    },
}
_WILD_RANKS = {"none": None} | {letter: rank for rank, letter in enumerate("23456789TJQKA", 2)}

_Rows = Sequence[Sequence[Any]]


def upgrade_options(data: Json) -> Json:
    name = data["layout"]
    layout = {"name": name, **_LAYOUTS[name], "wild": _WILD_RANKS[data["wild"]]}
    return {**data, "version": 2, "layout": layout}


def upgrade_hand(data: Json) -> Json:
    betting = data["betting"]
    return {
        "version": 2,
        "options": upgrade_options(data["options"]),
        "board": data["board"],
        "holes": {str(seat): hole for seat, hole in data["holes"]},
        "betting": {
            "players": _columns(betting["players"], "seat", "stack", "bet", "paid", "folded"),
            "log": _columns(betting["log"], "round", "seat", "kind", "chips", "to", "all_in"),
            "round": betting["round"],
            "turn": betting["turn"],
            "price": betting["price"],
            "last_full_bet": betting["level"],
            "raise_size": betting["step"],
            "full_bets": betting["bets"],
            "acted_at": betting["acted"],
        },
        "outcome": data["outcome"] and _upgrade_outcome(data["outcome"]),
        "by_clock": [],
    }


def _upgrade_outcome(data: Json) -> Json:
    return {
        "pots": [
            {"chips": chips, "seats": seats, "high": _shares(high), "low": _shares(low)}
            for chips, seats, high, low in data["pots"]
        ],
        "shown": [{"seat": seat, "high": high, "low": low} for seat, high, low in data["shown"]],
        "net": _shares(data["net"]),
    }


def _columns(rows: _Rows, *names: str) -> Json:
    return {name: [row[place] for row in rows] for place, name in enumerate(names)}


def _shares(rows: _Rows) -> list[Json]:
    return [{"seat": seat, "chips": chips} for seat, chips in rows]
