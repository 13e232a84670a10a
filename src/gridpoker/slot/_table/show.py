"""Views and events as the browser gets them."""

from collections.abc import Iterable, Mapping

from gridpoker._core.game import Event, Json
from gridpoker.cards import DECK, Card
from gridpoker.slot._rules.actions import Choices
from gridpoker.slot._rules.best_hand import BestHand
from gridpoker.slot._rules.betting import Player
from gridpoker.slot._rules.options import show_options
from gridpoker.slot._rules.outcome import Holding, Outcome, holding
from gridpoker.slot._rules.pots import build_pots
from gridpoker.slot._rules.view import View
from gridpoker.slot._study.replay import moments

_NAMES: dict[Card | None, str | None] = {card: str(card) for card in DECK}


def show(view: View) -> Json:
    layout, best = view.options.layout, view.best
    gathered = [Player(p.seat, p.stack + p.bet, 0, p.paid - p.bet, p.folded) for p in view.players]
    return {
        "options": show_options(view.options),
        "layout": {
            "squares": list(layout.squares),
            "turns": list(map(list, layout.turns)),
            "lines": list(map(list, layout.lines)),
        },
        "seat": view.seat,
        "hole": _names(view.hole),
        "best": best and _holding(best),
        "earlier": _earlier(view) if view.outcome and view.hole else [],
        "board": _names(view.board),
        "round": view.round,
        "button": view.button,
        "players": [player._asdict() for player in view.players],
        "pot": view.pot,
        "pots": [pot.chips for pot in build_pots(gathered)],
        "log": list(map(list, view.log)),
        "to_act": view.to_act,
        "choices": view.choices and _choices(view, view.choices),
        "outcome": view.outcome and _outcome(view.outcome),
    }


def replay(view: View) -> Json:
    """Every moment of the hand. Each gives the length of its log, not a copy of it."""
    return {"moments": [show(moment) | {"log": len(moment.log)} for moment in moments(view)]}


def events(before: View | None, after: View) -> tuple[Event, ...]:
    """What happened between two spectator's views of a hand."""
    played, round = (len(before.log), before.round) if before else (0, 0)
    happened: list[Json] = [] if before else [{"type": "deal"}]
    happened += [{"type": "move", **move._asdict()} for move in after.log[played:]]
    happened += [{"type": "turn", "round": turn + 1} for turn in range(round, after.round)]
    if after.outcome:
        happened.append({"type": "end"})
    return tuple(map(Event, happened))


def _names(cards: Iterable[Card | None]) -> list[str | None]:
    return [_NAMES.get(card) for card in cards]


def _choices(view: View, choices: Choices) -> Json:
    raises = choices.raises
    if not raises:
        return {"call": choices.call, "raise": None}
    called, pot = view.me.bet + choices.call, view.pot + choices.call

    def sized(share: int) -> int:
        return min(max(called + share, raises[0]), raises[-1])

    sizes = {"min": raises[0], "half_pot": sized(pot // 2), "pot": sized(pot), "max": raises[-1]}
    return {"call": choices.call, "raise": sizes}


def _earlier(view: View) -> list[Json]:
    """The best hand in each earlier round, to show while an all-in board runs out."""
    boards = (view.options.layout.face_up(view.board, turns) for turns in range(view.round))
    return [_holding(holding(view.options, view.hole, board)) for board in boards]


def _holding(held: Holding) -> Json:
    return {"high": _best(held.high), "low": held.low and _best(held.low)}


def _best(best: BestHand) -> Json:
    # The mark tells a role from a card: the real one may be in somebody's hand.
    roles = zip(best.cards, best.plays_as, strict=True)
    return {
        "name": str(best),
        "category": str(best.rank.category),
        "ranks": best.rank.ranks,
        "cards": _names(best.cards),
        "plays_as": [None if card == role else f"?{role}" for card, role in roles],
        "line": best.line,
    }


def _outcome(outcome: Outcome) -> Json:
    return {
        "pots": [
            {
                "chips": pot.chips,
                "seats": list(pot.seats),
                "high": _by_seat(pot.high),
                "low": _by_seat(pot.low),
            }
            for pot in outcome.pots
        ],
        "shown": [
            {"seat": seat, "hole": _names(held.hole), **_holding(held)}
            for seat, held in outcome.shown.items()
        ],
        "net": _by_seat(outcome.net),
    }


def _by_seat(chips: Mapping[int, int]) -> list[Json]:
    return [{"seat": seat, "chips": amount} for seat, amount in chips.items()]
