"""A whole hand that fits what one seat knows."""

from dataclasses import replace
from random import Random

from gridpoker._core.text import quote
from gridpoker.cards import DECK, Cards
from gridpoker.errors import BadInput
from gridpoker.slot._rules.actions import CALL, FOLD, raise_to
from gridpoker.slot._rules.state import Hand, deal
from gridpoker.slot._rules.view import View


def sample(view: View, seed: int | None = None) -> Hand:
    """A hand that gives this view, whose hidden cards are dealt at random.

    Every deal that fits is as likely as any other, whatever the betting suggests.
    """
    if not isinstance(view, View):
        raise BadInput(f"{quote(view)} is not a View. Give one, such as hand.view(0).")
    known = {seat: held.hole for seat, held in view.outcome.shown.items()} if view.outcome else {}
    if view.seat is not None:
        known[view.seat] = view.hole
    unseen = sorted(set(DECK).difference(view.board, *known.values()))
    Random(seed).shuffle(unseen)
    stacks = {player.seat: player.stack + player.paid for player in view.players}
    start = deal(stacks, view.options, button=view.button, deck=DECK)
    holes = {
        seat: known.get(seat) or Cards(unseen.pop() for _ in hole)
        for seat, hole in start.holes.items()
    }
    board = Cards(card or unseen.pop() for card in view.board)
    actions = [
        FOLD
        if move.kind == "fold"
        else CALL
        if move.kind in ("check", "call")
        else raise_to(move.to)
        for move in view.log
        if move.kind in ("fold", "check", "call", "bet", "raise")
    ]
    return replace(start, board=board, holes=holes, by_clock=view.by_clock).play(*actions)
