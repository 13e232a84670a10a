"""Two searches of all that a game sends a seat, for what the seat may not know.

`named_cards` reads the messages. `dependences` plays the round again with the unseen cards
exchanged, and compares: that finds a leak in any code at all, card numbers included.
"""

import random
from collections import Counter, defaultdict
from itertools import islice
from typing import NamedTuple

from gridpoker import BadInput
from tests.card_finder import cards_in
from tests.random_play import Played, replay, shown, through_json

PLACES = ("view", "events", "refusals", "answers")
NONSENSE = {"type": "bet", "times": 9, "cards": ["x"]}
# A comparison replays a round, and an answer may run an engine, so both are rationed.
COMPARISONS = 300
FREE_ANSWERS, HINTS = 30, 4


class Moment(NamedTuple):
    """One seat, or a spectator, after so many moves of a round."""

    round: Played
    moves: int
    step: object
    seat: int | None


def named_cards(game, sample, rounds, place):
    """Describe each message that names a card that its reader has not seen."""
    for moment, request, received in _messages(game, sample, rounds, place):
        if "answer" in received and request["type"] in sample.NAMING_UNSEEN_CARDS:
            continue
        # A refusal may repeat the cards that it was asked about.
        named = cards_in(received, sample.LOOKALIKES) - cards_in(request)
        if leaked := named and named & sample.secrets(moment.step.state, moment.seat):
            yield f"Seat {moment.seat} is told {sorted(leaked)} in {received}"


def dependences(game, sample, rounds, place):
    """Describe each message that changes when only cards that its reader has not seen do."""
    rng, compared = random.Random(0), 0
    for moment, request, received in islice(_messages(game, sample, rounds, place), COMPARISONS):
        swap = _swap(moment.round, sample.secrets(moment.step.state, moment.seat), rng)
        twin = replay(game, moment.round, moment.moves, swap)[-1]
        compared += twin.state != moment.step.state
        if (other := _receive(game, place, twin, moment.seat, request)) != received:
            yield f"Seat {moment.seat} is sent {received}, but with other hidden cards {other}"
    assert compared, "The hidden cards never changed."


def _swap(each, hidden, rng):
    """A random exchange of hidden cards. Each is swapped for one that the deck holds as often."""
    deck = Counter(next(luck for luck in each.luck if isinstance(luck, list)))
    alike = defaultdict(list)
    for name in sorted(hidden & deck.keys()):
        alike[deck[name]].append(name)
    return {
        name: other
        for names in alike.values()
        for name, other in zip(names, rng.sample(names, len(names)), strict=True)
    }


def _messages(game, sample, rounds, place):
    """What seats are sent in one place, each with its moment and the request that it answers."""
    rng = random.Random(0)
    moments = [
        Moment(each, moves, step, seat)
        for each in rounds
        for moves, step in enumerate(each.steps)
        for seat in each.viewers
    ]
    # One deal comes first, since a deal hides the most and a ration might not reach any.
    deal = moments[: len(rounds[0].viewers)]
    rng.shuffle(moments)
    if place == "answers":
        yield from _answers(game, sample, moments)
        return
    for moment in deal + moments[: len(moments) // 2 if place == "view" else None]:
        requests = _attempts(moment, rng) if place == "refusals" else [None]
        for request in requests:
            yield moment, request, _receive(game, place, moment.step, moment.seat, request)


def _attempts(moment, rng):
    """An action from elsewhere in the round is well formed, so it gets as far as the rules."""
    if moment.seat is None:
        return []
    moves = moment.round.moves
    return [NONSENSE, *(action for _, action in rng.sample(moves, min(1, len(moves))))]


def _answers(game, sample, moments):
    """Every reply, as each type of question is asked until it has been answered often enough."""
    free, wanted = game.terms(moments[0].round.options).free_questions, {}
    for moment in moments:
        for question in sample.questions(shown(game, moment.step.state, moment.seat)):
            kind = question["type"]
            if wanted.setdefault(kind, FREE_ANSWERS if kind in free else HINTS):
                received = _receive(game, "answers", moment.step, moment.seat, question)
                wanted[kind] -= "answer" in received
                yield moment, question, received
        if not any(wanted.values()):
            return
    raise AssertionError(f"Some questions were answered too seldom: {wanted}")


def _receive(game, place, step, seat, request):
    if place == "view":
        return {"view": shown(game, step.state, seat)}
    if place == "events":
        events = [event.data for event in step.events if event.only in (None, seat)]
        return {"events": through_json(events)}
    try:
        if place == "answers":
            return {"answer": through_json(game.ask(game.view(step.state, seat), request))}
        game.apply(step.state, seat, request, random.Random(0))
    except BadInput as refusal:
        return {"refusal": str(refusal)}
    return {}
