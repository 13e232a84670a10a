"""Criss Cross Poker as the room knows it."""

from collections.abc import Mapping, Sequence

from gridpoker._core.abilities import Entry, TakesWagers
from gridpoker._core.chance import Chance
from gridpoker._core.fields import Fields
from gridpoker._core.game import Entrant, Event, Game, Json, Result, Step, Terms
from gridpoker.crisscross._engine.advice import show_advice, value
from gridpoker.crisscross._rules.bets import FOLD, FULL_BUDGET, SPOTS
from gridpoker.crisscross._rules.cross import FACE_UP
from gridpoker.crisscross._rules.options import (
    CHEAPEST_ROUND,
    MAX_ANTE,
    MAX_BONUS,
    STANDARD,
    Rules,
    rules_from_json,
    rules_to_json,
)
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.state import (
    OVER,
    Stakes,
    State,
    deal,
    decide,
    dump_state,
    load_state,
    timeout_action,
    turn_card,
)
from gridpoker.crisscross._rules.view import View, show_view, view_of
from gridpoker.crisscross._study.coach import coach, grade
from gridpoker.errors import BadInput, IllegalAction

MIN_ANTE, MAX_PLAYERS, BUY_IN = 5, 6, 5000

_LIMITS = {
    "min_ante": MIN_ANTE,
    "max_ante": MAX_ANTE,
    "max_bonus": MAX_BONUS,
    "antes_to_cover": CHEAPEST_ROUND,
}
_ACTION_FIELDS = {"bet": ("type", "times"), "fold": ("type",), "turn": ("type", "card")}


class CrissCross(Game[Rules, State, View], TakesWagers[Rules]):
    name = "crisscross"

    def parse_options(self, data: object) -> Rules:
        if not isinstance(data, Mapping):
            raise BadInput("The options must be a JSON object.")
        if data.get("limits", _LIMITS) != _LIMITS:
            raise BadInput("The table's limits are fixed.")
        return rules_from_json({key: value for key, value in data.items() if key != "limits"})

    def show_options(self, options: Rules) -> Json:
        return {**rules_to_json(options), "limits": dict(_LIMITS)}

    def terms(self, options: Rules) -> Terms:
        standard = options == STANDARD
        return Terms(
            min_players=1,
            max_players=MAX_PLAYERS,
            start="ready",
            chips="bankroll" if standard else "table",
            buy_in=0 if standard else BUY_IN,
            min_stack=CHEAPEST_ROUND * MIN_ANTE,
            free_questions=frozenset({"grade"}),
        )

    def enter(self, options: Rules, chips: int, wagers: object) -> Entry:
        _, _, ante, bonus, slow_roll = _stakes(0, chips, wagers)
        checked = {"ante": ante, "bonus": bonus, "slow_roll": slow_roll}
        return Entry(checked, min(chips, (2 + FULL_BUDGET) * ante + bonus))

    def offer(self, options: Rules, chips: int) -> Json:
        # A wager is affordable if one of these is as large in both its ante and its bonus.
        least = max(MIN_ANTE, min(MAX_ANTE, (chips - MAX_BONUS) // CHEAPEST_ROUND))
        antes = range(least, min(MAX_ANTE, chips // CHEAPEST_ROUND) + 1)
        return {
            "largest": [
                {"ante": ante, "bonus": min(MAX_BONUS, chips - CHEAPEST_ROUND * ante)}
                for ante in antes
            ]
        }

    def start(
        self, options: Rules, entrants: Sequence[Entrant], previous: State | None, chance: Chance
    ) -> Step[State]:
        if not 1 <= len(entrants) <= MAX_PLAYERS:
            raise IllegalAction("Criss Cross Poker takes one to six players.")
        entries = sorted(_stakes(each.seat, each.stack, each.wagers) for each in entrants)
        dealt = Event({"type": "deal", "seats": [stakes.seat for stakes in entries]})
        return Step(deal(options, entries, chance), (dealt,))

    def to_act(self, state: State) -> frozenset[int]:
        return frozenset(p.stakes.seat for p in state.players if state.waits_for(p))

    def apply(self, state: State, seat: int, action: object, chance: Chance) -> Step[State]:
        kind, number = _action(action)
        if kind == "turn":
            turned = Event({"type": "turn", "seat": seat, "card": number})
            return Step(turn_card(state, seat, number), (turned,))
        after = decide(state, seat, number)
        event: Json = {"type": kind, "seat": seat}
        if kind == "bet":
            amount = number * state.player(seat).stakes.ante
            event |= {"spot": SPOTS[state.stage], "times": number, "amount": amount}
        events = [event]
        for stage in range(state.stage, after.stage):
            cards = [str(card) for card in state.cross[FACE_UP[stage] : FACE_UP[stage + 1]]]
            events.append({"type": "reveal", "spot": SPOTS[stage], "cards": cards})
        if after.stage == OVER:
            events.append({"type": "settle"})
        return Step(after, tuple(map(Event, events)))

    def on_timeout(self, state: State, seat: int) -> list[Json]:
        turns: list[Json] = [{"type": "turn", "card": n} for n in state.player(seat).face_down]
        times = timeout_action(state, seat)
        return [*turns, {"type": "fold"} if times == FOLD else {"type": "bet", "times": times}]

    def result(self, state: State) -> Result | None:
        nets = {p.stakes.seat: p.settlement.net for p in state.players if p.settlement}
        return Result(nets, frozenset(seat for seat in nets if nets[seat] > 0)) if nets else None

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def show(self, view: View) -> Json:
        return show_view(view)

    def ask(self, view: View, question: Json) -> Json:
        asked = Fields(question, "A question", ("type", "action"))
        match asked.choice("type", ("hint", "coach", "grade")):
            case "hint":
                return show_advice(value(view.position()))
            case "coach":
                kind, number = _action(asked.raw("action"))
                if kind == "turn":
                    raise BadInput("The coach judges a bet or a fold.")
                return coach(view.position(), number)
            case _:
                return grade(view)

    def dump(self, state: State) -> Json:
        return dump_state(state)

    def load(self, data: Json) -> State:
        return load_state(data)

    def dump_options(self, options: Rules) -> Json:
        return self.show_options(options)

    def load_options(self, data: Json) -> Rules:
        return self.parse_options(data)

    def warm(self) -> None:
        # The coach's reasons take in every kernel.
        coach(Position("As Kd", ante=MIN_ANTE))


def _stakes(seat: int, stack: int, wagers: object) -> Stakes:
    given = Fields(wagers, "A round's entry", ("ante", "bonus", "slow_roll"))
    ante, bonus = given.whole("ante", MIN_ANTE, MAX_ANTE), given.whole("bonus", 0, MAX_BONUS, 0)
    needed = CHEAPEST_ROUND * ante + bonus
    if stack < needed:
        wanted = "both antes, the bonus" if bonus else "both antes"
        raise IllegalAction(
            f"You need ${needed:,} to cover {wanted} and three 1x bets, and have ${stack:,}."
        )
    return Stakes(seat, stack, ante, bonus, given.flag("slow_roll", False))


def _action(action: object) -> tuple[str, int]:
    """An action's type, with the size of the bet or the place of the card."""
    kind = Fields(action, "An action").choice("type", _ACTION_FIELDS)
    given = Fields(action, f"A {kind}", _ACTION_FIELDS[kind])
    if kind == "turn":
        return kind, given.whole("card", 0, 1)
    return kind, given.whole("times", 1, 3) if kind == "bet" else FOLD


GAME = CrissCross()
