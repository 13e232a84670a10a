"""CrossCards as the room plays it. The room has seats; the rules have players in order of play."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gridpoker._core import game as protocol
from gridpoker._core.abilities import HasComputers, HasRecords, HasTakeBacks
from gridpoker._core.chance import Chance
from gridpoker._core.fields import Fields
from gridpoker._core.game import Entrant, Event, Json, Result, Step, Terms
from gridpoker.crosscards import _json, _stored
from gridpoker.crosscards._engine import analysis, players
from gridpoker.crosscards._engine.levels import LEVELS
from gridpoker.crosscards._generator import legal_plays
from gridpoker.crosscards._layout import Rules
from gridpoker.crosscards._move import write_move
from gridpoker.crosscards._record import Record
from gridpoker.crosscards._state import MAX_PLAYERS, MIN_PLAYERS, Game, deal, shuffled
from gridpoker.crosscards._view import View
from gridpoker.errors import IllegalAction

_FREE_QUESTIONS = ("score", "unseen", "choices")
_HINT_LEVEL, _HINTS = 8, 3


class CrossCards(
    protocol.Game[Rules, Game, View],
    HasComputers[View],
    HasTakeBacks[Game],
    HasRecords[Rules, Game],
):
    name = "crosscards"

    def parse_options(self, data: object) -> Rules:
        return _json.parse_rules(data)

    def show_options(self, options: Rules) -> Json:
        return _json.show_rules(options)

    def terms(self, options: Rules) -> Terms:
        return Terms(
            MIN_PLAYERS,
            MAX_PLAYERS,
            start="host",
            chips="none",
            levels=LEVELS,
            free_questions=frozenset(_FREE_QUESTIONS),
            shares_screen=True,
        )

    def start(
        self, options: Rules, entrants: Sequence[Entrant], previous: Game | None, chance: Chance
    ) -> Step[Game]:
        seats = sorted(entrant.seat for entrant in entrants)
        first = chance.randrange(len(seats))
        game = deal(options, seats[first:] + seats[:first], chance)
        return Step(game, (Event({"type": "deal", "first": seats[first]}),))

    def to_act(self, state: Game) -> frozenset[int]:
        return frozenset(() if state.to_move is None else [state.seats[state.to_move]])

    def apply(self, state: Game, seat: int, action: object, chance: Chance) -> Step[Game]:
        if seat not in self.to_act(state):
            raise IllegalAction("The game is over." if state.over else "It is not your turn.")
        game = state.play(_json.parse_action(state.board, action), chance)
        return Step(game, (Event({"type": "move", "seat": seat, "turn": len(state.turns)}),))

    def on_timeout(self, state: Game, seat: int) -> list[Json]:
        return [{"type": "pass"}]

    def result(self, state: Game) -> Result | None:
        if not state.over:
            return None
        scores = dict(zip(state.seats, state.scores, strict=True))
        return Result(scores, frozenset(state.seats[player] for player in state.winners))

    def view(self, state: Game, seat: int | None) -> View:
        return state.view(state.seats.index(seat) if seat in state.seats else None)

    def show(self, view: View) -> Json:
        return _json.show_view(view)

    def ask(self, view: View, question: Json) -> Json:
        fields = Fields(question, "A question", ("type", "cards"))
        kind = fields.choice("type", (*_FREE_QUESTIONS, "hint"))
        if kind == "unseen":
            return {"unseen": Counter(map(str, view.unseen))}
        if view.player is None or view.ending:
            raise IllegalAction("Only a player in a live game can ask that.")
        if kind == "score":
            placed = _json.parse_cards(fields.raw("cards"))
            view.rack.without(tile for _, tile in placed)
            return _json.preview(view.board, placed)
        if kind == "choices":
            return {"play": any(legal_plays(view.board, view.rack)), "exchange": view.can_exchange}
        if view.to_move != view.player:
            raise IllegalAction("Hints are for your own turn.")
        choices = analysis.analyse(view, count=_HINTS, level=_HINT_LEVEL).choices
        return {"moves": [_json.show_play(view.board, choice.move) for choice in choices]}

    def dump(self, state: Game) -> Json:
        return _stored.dump(state)

    def load(self, data: Json) -> Game:
        return _stored.load(data)

    def dump_options(self, options: Rules) -> Json:
        return self.show_options(options)

    def load_options(self, data: Json) -> Rules:
        return self.parse_options(data)

    def warm(self) -> None:
        players.warm()

    def pause(self, state: Game) -> float:
        return 1.2

    def think(self, view: View, level: int, seed: int) -> Json:
        move = players.computer_move(view, level, seed)
        return {"type": "notation", "move": write_move(view.board, move)}

    def take_back(self, state: Game, seat: int, chance: Chance) -> Step[Game]:
        if state.over:
            raise IllegalAction("The game is over.")
        mine = [at for at, turn in enumerate(state.turns) if state.seats[turn.player] == seat]
        if not mine:
            raise IllegalAction("You have no move to take back.")
        event = Event({"type": "take_back", "seat": seat, "turn": mine[-1]})
        return Step(shuffled(state.before(mine[-1]), chance), (event,))

    def record(self, state: Game, names: Mapping[int, str]) -> str:
        return str(Record(state, tuple(names.get(seat, "") for seat in state.seats)))

    def resume(self, record: str, chance: Chance) -> tuple[Rules, Game, int]:
        game = Record.parse(record).game
        return game.rules, shuffled(game, chance), len(game.seats)


GAME = CrossCards()
