"""Options, actions and questions from the browser, checked and turned into values."""

from typing import Any

from gridpoker._core.reading import Reader
from gridpoker.slot._rules.actions import Action, raise_to
from gridpoker.slot._rules.options import OPTION_NAMES, Options, choose_options
from gridpoker.slot._table import wire

_options = Reader[wire.OptionsRequest](
    wire.OptionsRequest, "Slot Machine's options", names=OPTION_NAMES
)
_action = Reader[wire.Action](wire.Action, "An action", names={"to": "A bet"})
parse_question = Reader[wire.Question](wire.Question, "A question", any_fields=True)


def parse_options(data: object) -> Options:
    asked: dict[str, Any] = {**_options(data)}
    asked.pop("usual_wilds", None)
    return choose_options(**asked)


def parse_action(data: object) -> Action:
    action = _action(data)
    match action["type"]:
        case "bet" | "raise":
            return raise_to(action["to"])
        case kind:
            return Action(kind)
