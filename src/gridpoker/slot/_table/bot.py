"""A table's messages as a strategy's views, and its actions as messages."""

from random import Random

from gridpoker._core.bot import Seen, Translator
from gridpoker.cards import Card, Cards
from gridpoker.errors import IllegalAction
from gridpoker.slot._rules.actions import CHECK, FOLD, Action, Choices, Move
from gridpoker.slot._rules.betting import Player
from gridpoker.slot._rules.notation import read_action
from gridpoker.slot._rules.outcome import settle
from gridpoker.slot._rules.view import View
from gridpoker.slot._table import wire
from gridpoker.slot._table.read import parse_options
from gridpoker.slot._table.show import show_action


class SlotTranslator(Translator[View]):
    takes = ("view", "rng")

    def view(self, seen: Seen) -> View:
        shown: wire.View = seen.view
        options, outcome = parse_options(shown["options"]), shown["outcome"]
        board = tuple(Card(card) if card else None for card in shown["board"])
        players = tuple(
            Player(p["seat"], p["stack"], p["bet"], p["paid"], p["folded"])
            for p in shown["players"]
        )
        holes = {each["seat"]: Cards(each["hole"]) for each in outcome["shown"]} if outcome else {}
        return View(
            options=options,
            seat=shown["seat"],
            hole=Cards(shown["hole"]),
            board=board,
            round=shown["round"],
            players=players,
            log=tuple(Move(*move) for move in shown["log"]),
            to_act=shown["to_act"],
            choices=_choices(shown["choices"]) if shown["choices"] else None,
            outcome=settle(options, players, holes, board) if outcome else None,
            by_clock=tuple(shown["by_clock"]),
        )

    def arguments(self, view: View, rng: Random) -> tuple[View, Random]:
        return view, rng

    def action(self, view: View, answer: object) -> wire.Action:
        action = read_action(answer) if isinstance(answer, str) else answer
        if not isinstance(action, Action):
            raise IllegalAction("That is not an action.")
        if type(action.to) is not int:
            raise IllegalAction(f"A raise is to an int, not a {type(action.to).__name__}.")
        return show_action(action)

    def fallback(self, view: View) -> Action:
        return FOLD if view.choices and view.choices.call else CHECK


def _choices(shown: wire.Choices) -> Choices:
    sizes = shown["raise"]
    return Choices(shown["call"], range(sizes["min"], sizes["max"] + 1) if sizes else range(0))


TRANSLATOR = SlotTranslator()
