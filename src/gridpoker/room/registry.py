"""The games that the room offers. No other part of the room names one."""

from gridpoker._core.game import AnyGame
from gridpoker.crisscross._table import GAME as CRISS_CROSS
from gridpoker.crosscards._table import GAME as CROSSCARDS
from gridpoker.slot._table import GAME as SLOT_MACHINE

GAMES: dict[str, AnyGame] = {
    CRISS_CROSS.name: CRISS_CROSS,
    CROSSCARDS.name: CROSSCARDS,
    SLOT_MACHINE.name: SLOT_MACHINE,
}
