"""Reading what a browser sends to a table. Whatever does not fit is refused with `BadInput`."""

from collections.abc import Mapping
from typing import Literal

from typing_extensions import TypedDict

from gridpoker._core.reading import Reader
from gridpoker.crisscross._rules.bets import FOLD
from gridpoker.crisscross._rules.options import Rules, rules_from_json
from gridpoker.crisscross._study.report import show_limits
from gridpoker.crisscross._table import wire
from gridpoker.errors import BadInput


class _ActionType(TypedDict):
    type: Literal["bet", "fold", "turn"]


read_wagers: Reader[wire.Wagers] = Reader(wire.Wagers, "A round's entry")
read_question: Reader[wire.Question] = Reader(wire.Question, "A question")

# An action's type is read first, so that a refusal can name it and only its own fields are taken.
_read_type: Reader[_ActionType] = Reader(_ActionType, "An action", any_fields=True)
_ACTION_READERS: dict[str, Reader[wire.Action]] = {
    "bet": Reader(wire.BetAction, "A bet"),
    "fold": Reader(wire.FoldAction, "A fold"),
    "turn": Reader(wire.TurnAction, "A turn"),
}


def read_action(data: object) -> wire.Action:
    return _ACTION_READERS[_read_type(data)["type"]](data)


def antes_bet(action: wire.BetAction | wire.FoldAction) -> int:
    """A bet or a fold as the rules take it."""
    return action["times"] if action["type"] == "bet" else FOLD


def read_options(data: object) -> Rules:
    """The keys of a rules file. They may come back with the limits that they were shown with."""
    if not isinstance(data, Mapping):
        raise BadInput("The options must be a JSON object.")
    if "limits" in data and data["limits"] != show_limits():
        raise BadInput("The table's limits are fixed.")
    return rules_from_json({key: data[key] for key in data if key != "limits"}, in_words=True)
