"""CrossCards in the room: the game's protocol, its messages and its stored forms."""

from gridpoker.crosscards._table.game import GAME
from gridpoker.crosscards._table.read import parse_action, parse_cards, parse_rules
from gridpoker.crosscards._table.show import (
    preview,
    show_layout,
    show_record,
    show_replay,
    show_setup,
)
from gridpoker.crosscards._table.wire import (
    BoardFile,
    FinishedGame,
    FinishedGames,
    PositionText,
    Preview,
    Recorded,
    RecordFile,
    Setup,
)

__all__ = [
    "GAME",
    "BoardFile",
    "FinishedGame",
    "FinishedGames",
    "PositionText",
    "Preview",
    "RecordFile",
    "Recorded",
    "Setup",
    "parse_action",
    "parse_cards",
    "parse_rules",
    "preview",
    "show_layout",
    "show_record",
    "show_replay",
    "show_setup",
]
