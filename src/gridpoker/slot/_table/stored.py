"""A hand as the room stores it. The outcome is kept as it was settled, never worked out again."""

from gridpoker._core.game import Json
from gridpoker.cards import Card, Cards
from gridpoker.errors import BadInput
from gridpoker.hands import Category, HandRank
from gridpoker.slot._rules.actions import Move
from gridpoker.slot._rules.best_hand import BestHand
from gridpoker.slot._rules.betting import Betting, Player
from gridpoker.slot._rules.outcome import Holding, Outcome
from gridpoker.slot._rules.pots import Pot
from gridpoker.slot._rules.state import Hand
from gridpoker.slot._table.read import parse_options
from gridpoker.slot._table.show import show_options

VERSION = 1


def dump(hand: Hand) -> Json:
    betting = hand._betting
    return {
        "version": VERSION,
        "options": show_options(hand.options),
        "board": str(hand.board),
        "holes": [[seat, str(hole)] for seat, hole in hand.holes.items()],
        "betting": {
            **betting._asdict(),
            "players": list(map(list, betting.players)),
            "log": list(map(list, betting.log)),
            "acted": list(betting.acted),
        },
        "outcome": hand.outcome and _dump_outcome(hand.outcome),
    }


def load(data: Json) -> Hand:
    if data.get("version") != VERSION:
        raise BadInput("This Slot Machine hand was saved by a newer release of gridpoker.")
    stored = data["betting"]
    betting = Betting(**stored)._replace(
        players=tuple(map(Player._make, stored["players"])),
        log=tuple(map(Move._make, stored["log"])),
        acted=tuple(stored["acted"]),
    )
    holes = {seat: _cards(hole) for seat, hole in data["holes"]}
    outcome = data["outcome"] and _load_outcome(data["outcome"], holes)
    return Hand(parse_options(data["options"]), _cards(data["board"]), holes, betting, outcome)


def _cards(text: str) -> Cards:
    return Cards(text.split())


def _dump_outcome(outcome: Outcome) -> Json:
    return {
        "pots": [
            [pot.chips, list(pot.seats), *(list(map(list, won.items())) for won in pot[2:])]
            for pot in outcome.pots
        ],
        "shown": [
            [seat, _dump_best(held.high), held.low and _dump_best(held.low)]
            for seat, held in outcome.shown.items()
        ],
        "net": list(map(list, outcome.net.items())),
    }


def _load_outcome(data: Json, holes: dict[int, Cards]) -> Outcome:
    pots = (
        Pot(chips, tuple(seats), dict(high), dict(low)) for chips, seats, high, low in data["pots"]
    )
    shown = {
        seat: Holding(holes[seat], _load_best(high, False), low and _load_best(low, True))
        for seat, high, low in data["shown"]
    }
    return Outcome(tuple(pots), shown, dict(data["net"]))


def _dump_best(best: BestHand) -> Json:
    return {
        "category": int(best.rank.category),
        "values": list(best.rank.values),
        "cards": " ".join(map(str, best.cards)),
        "plays_as": " ".join(map(str, best.plays_as)),
        "line": best.line,
    }


def _load_best(data: Json, is_low: bool) -> BestHand:
    cards, plays_as = (tuple(map(Card, data[key].split())) for key in ("cards", "plays_as"))
    rank = HandRank(Category(data["category"]), tuple(data["values"]))
    return BestHand(rank, cards, plays_as, data["line"], is_low)
