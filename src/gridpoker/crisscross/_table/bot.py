"""A table's messages as a strategy's positions, and its bets as messages."""

from gridpoker._core.bot import Seen, Translator
from gridpoker._core.game import Json
from gridpoker.cards import Card
from gridpoker.crisscross._rules.bets import DEAREST_ROUND, FOLD
from gridpoker.crisscross._rules.limits import MAX_ANTE, MIN_ANTE, whole_number
from gridpoker.crisscross._rules.notation import parse_action
from gridpoker.crisscross._rules.options import Rules, unchecked_rules
from gridpoker.crisscross._rules.position import Position, dealt_position
from gridpoker.crisscross._rules.round import Round
from gridpoker.crisscross._rules.settlement import pay
from gridpoker.crisscross._rules.stakes import Stakes
from gridpoker.crisscross._rules.state import OVER, Player, State, clock_action
from gridpoker.crisscross._table import wire


class CrissCrossTranslator(Translator[Position]):
    takes = ("position",)

    def view(self, seen: Seen) -> Position:
        me, hole, cross = _own(seen.view)
        stakes = Stakes(me["seat"], seen.stack, me["ante"], me["spots"]["bonus"])
        return dealt_position((*hole, *cross), tuple(me["bets"]), stakes, _rules(seen.options))

    def ending(self, seen: Seen) -> Round:
        me, hole, cross = _own(seen.view)
        rules, ante, bonus = _rules(seen.options), me["ante"], me["spots"]["bonus"]
        bets = (*me["bets"], *[FOLD] * me["folded"])
        stakes = Stakes(0, DEAREST_ROUND * ante + bonus, ante, bonus)
        player = Player(stakes, hole, (), bets, pay(rules, hole, cross, ante, bets, bonus))
        return Round(State(rules, cross, (player,), OVER))

    def action(self, view: Position, answer: object) -> wire.Action:
        times = parse_action(answer)
        return {"type": "fold"} if times == FOLD else {"type": "bet", "times": times}

    def fallback(self, view: Position) -> int:
        return clock_action(view.hole, (*view.across, *view.down))

    def wagers(self, offer: Json, ante: int | None) -> wire.Wagers | None:
        most = max((each["ante"] for each in offer["largest"]), default=None)
        return None if most is None else {"ante": min(ante or MIN_ANTE, most)}

    def check_ante(self, ante: int) -> None:
        whole_number("The ante", ante, MIN_ANTE, MAX_ANTE)


def _own(view: wire.View) -> tuple[wire.Player, tuple[Card, ...], tuple[Card, ...]]:
    """The viewer, their hole, and the cross as far as it has turned."""
    you, cross = view["you"], view["cross"]
    [me] = [player for player in view["players"] if you and player["seat"] == you["seat"]]
    turned = (*cross["across"], *cross["down"], cross["middle"])
    return me, tuple(Card(c) for c in me["hole"] if c), tuple(Card(c) for c in turned if c)


def _rules(options: Json) -> Rules:
    maximum = None if options["max_payout"] == "none" else options["max_payout"]
    return unchecked_rules(options["pays"], options["bonus"], maximum)


TRANSLATOR = CrissCrossTranslator()
