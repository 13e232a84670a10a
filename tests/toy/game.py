"""High Card, a fourth game that exists to show that the room and the shared suites take any game.

Everyone antes and gets one card. In turn each folds or stays for a second ante, and the highest
card that stayed takes the pot. No real game has its mix of terms and abilities: the host starts
each round, the chips are the table's, a move can be taken back, and there are no computers.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from gridpoker import BadInput, Card, IllegalAction
from gridpoker._core.abilities import HasTakeBacks
from gridpoker._core.game import Event, Game, Result, Step, Terms
from gridpoker._core.reading import Reader, Whole
from gridpoker.cards import DECK

ANTES_BOUGHT = 5
VERSION = 1


class Options(TypedDict):
    ante: NotRequired[Annotated[int, Whole(1, 100)]]


class Action(TypedDict):
    type: Literal["stay", "fold"]


class Question(TypedDict):
    type: Literal["hint"]


read_options = Reader(Options, "The options")
read_action = Reader(Action, "An action")
read_question = Reader(Question, "A question")


@dataclass(frozen=True)
class Round:
    """A round, or with `None` for each hidden card, one seat's view of it."""

    ante: int
    seats: tuple[int, ...]
    cards: tuple[Card | None, ...]
    # Whether each player stayed, for those who have decided.
    stayed: tuple[bool, ...] = ()
    viewer: int | None = None

    @property
    def still_in(self):
        folded = {seat for seat, stayed in zip(self.seats, self.stayed, strict=False) if not stayed}
        return [seat for seat in self.seats if seat not in folded]

    @property
    def turn(self):
        over = len(self.stayed) == len(self.seats) or len(self.still_in) == 1
        return None if over else self.seats[len(self.stayed)]

    def card(self, seat):
        return self.cards[self.seats.index(seat)]


class HighCard(Game, HasTakeBacks):
    name = "toy"

    def parse_options(self, data):
        return read_options(data).get("ante", 1)

    def show_options(self, options) -> dict:
        return {"ante": options}

    def terms(self, options):
        return Terms(2, 4, "host", "table", buy_in=ANTES_BOUGHT * options, min_stack=2 * options)

    def start(self, options, entrants, previous, chance):
        deck, seats = list(DECK), tuple(sorted(entrant.seat for entrant in entrants))
        chance.shuffle(deck)
        state = Round(options, seats, tuple(deck[: len(seats)]))
        dealt = (Event({"type": "card", "card": str(state.card(n))}, only=n) for n in seats)
        return Step(state, (Event({"type": "deal"}), *dealt))

    def to_act(self, state):
        return frozenset({state.turn} - {None})

    def apply(self, state, seat, action, chance, *, by_clock=False):
        if seat != state.turn:
            raise IllegalAction("It is not your turn.")
        kind = read_action(action)["type"]
        after = replace(state, stayed=(*state.stayed, kind == "stay"))
        return Step(after, (Event({"type": kind, "seat": seat}),))

    def on_timeout(self, state, seat):
        return [{"type": "fold"}]

    def take_back(self, state, seat, chance):
        if state.turn is None or seat not in state.seats[: len(state.stayed)]:
            raise IllegalAction("You have no move to take back.")
        return Step(replace(state, stayed=state.stayed[: state.seats.index(seat)]))

    def result(self, state):
        if state.turn is not None:
            return None
        scores = dict.fromkeys(state.seats, -state.ante)
        for seat, stayed in zip(state.seats, state.stayed, strict=False):
            scores[seat] -= stayed * state.ante
        winner = max(state.still_in, key=state.card)
        scores[winner] -= sum(scores.values())
        return Result(scores, frozenset({winner}))

    def view(self, state, seat):
        showdown = state.turn is None and len(state.still_in) > 1
        shown = [seat, *(state.still_in if showdown else ())]
        cards = tuple(state.card(each) if each in shown else None for each in state.seats)
        return Round(state.ante, state.seats, cards, state.stayed, seat)

    def show(self, view) -> dict:
        cards = [card and str(card) for card in view.cards]
        return {"seats": view.seats, "cards": cards, "stayed": view.stayed, "turn": view.turn}

    def ask(self, view, question) -> dict:
        read_question(question)
        if view.viewer not in view.seats:
            raise IllegalAction("You are not in this round.")
        return {"higher_cards": sum(card > view.card(view.viewer) for card in DECK)}

    def dump(self, state):
        return self.dump_options(state.ante) | {
            "seats": list(state.seats),
            "cards": [str(card) for card in state.cards],
            "stayed": list(state.stayed),
        }

    def load(self, data):
        ante, cards = self.load_options(data), tuple(map(Card, data["cards"]))
        return Round(ante, tuple(data["seats"]), cards, tuple(data["stayed"]))

    def dump_options(self, options):
        return {"version": VERSION, "ante": options}

    def load_options(self, data):
        if data.get("version", 1) > VERSION:
            raise BadInput("This was stored by a newer release.")
        return data["ante"]

    def warm(self):
        """The game has no kernels."""


GAME = HighCard()
