"""A strategy behind a guard: whatever it does wrong is reported, and play goes on."""

import logging
from collections.abc import Callable
from random import Random
from typing import Any

from gridpoker._core.bot import Seen, Translator
from gridpoker._core.entrants import name_of, remind
from gridpoker._core.game import Json
from gridpoker._core.integers import plain
from gridpoker._core.strategy_file import check_takes, own_traceback
from gridpoker._core.text import printable
from gridpoker.crisscross._table.bot import TRANSLATOR as CRISS_CROSS
from gridpoker.crosscards._table.bot import TRANSLATOR as CROSSCARDS
from gridpoker.errors import BadInput
from gridpoker.slot._table.bot import TRANSLATOR as SLOT_MACHINE

log = logging.getLogger("gridpoker.sit")

TRANSLATORS: dict[str, Translator[Any]] = {
    "crisscross": CRISS_CROSS,
    "crosscards": CROSSCARDS,
    "slot": SLOT_MACHINE,
}


class Player:
    def __init__(self, game: str, strategy: Callable[..., Any], seed: int | None) -> None:
        if game not in TRANSLATORS:
            raise BadInput("This table's game is from a newer release of gridpoker.")
        self.translator, self._name = TRANSLATORS[game], name_of(strategy)
        self._rng = Random(plain(seed))
        check_takes(strategy, self.translator.takes)
        try:
            self._strategy = strategy() if isinstance(strategy, type) else strategy
        except Exception as error:
            raise BadInput(f"{self._name}() failed.\n{own_traceback(error)}") from error
        self._answer: object = None

    def decide(self, seen: Seen) -> Json:
        view = self.translator.view(seen)
        try:
            self._answer = self._strategy(*self.translator.arguments(view, self._rng))
        except Exception as error:
            return self._instead(view, f"{self._name} failed.\n{own_traceback(error)}")
        try:
            return self.translator.action(view, self._answer)
        except Exception as error:
            return self.refused(seen, str(error))

    def refused(self, seen: Seen, reason: str) -> Json:
        """The action to send in place of the last answer, which was illegal."""
        fault = printable(f"{self._name} played {self._answer}. {reason}")
        return self._instead(self.translator.view(seen), fault)

    def remember(self, seen: Seen) -> None:
        try:
            remind(self._strategy, lambda: self.translator.ending(seen))
        except Exception as error:
            log.warning("%s.remember failed.\n%s", self._name, own_traceback(error))

    def _instead(self, view: object, fault: str) -> Json:
        action = self.translator.action(view, self.translator.fallback(view))
        log.warning("%s\nThe bot will %s instead.", fault, action["type"])
        return action
