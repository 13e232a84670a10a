"""How well a player has played, from their finished rounds."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from gridpoker.crisscross._engine.advice import advice_for
from gridpoker.crisscross._engine.computer import perfect_play
from gridpoker.crisscross._rules.bets import ACTION_NAMES, SPOTS
from gridpoker.crisscross._rules.options import STANDARD
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.state import OVER, Player, State, decide
from gridpoker.crisscross._rules.view import View, view_of
from gridpoker.crisscross._study import wire
from gridpoker.crisscross._study.report import show_position

MOST_MISTAKES = 50


class SoloRound(NamedTuple):
    """One seat's round as it was dealt, with its bets and its result."""

    dealt: State
    bets: tuple[int, ...]
    by_clock: tuple[int, ...]
    net: int


class Decision(NamedTuple):
    position: Position
    action: int
    best: int
    cost_dollars: float


class Graded(NamedTuple):
    decisions: tuple[Decision, ...]
    net: int
    # Perfect play would have netted this with the same cards, ante and bonus.
    perfect_net: int


def performance(views: Sequence[View]) -> wire.Performance:
    """Figures over one player's rounds, oldest first.

    Rounds under changed rules are left out, since they are not played for the bankroll.
    The clock's decisions are not graded, but what their rounds won or lost is counted.
    """
    solos = [solo for view in views if (solo := _as_solo_round(view))]
    rounds = [_graded(solo) for solo in solos]
    decisions = [decision for graded in rounds for decision in graded.decisions]
    mistakes = {(d.position, d.action): d for d in decisions if d.cost_dollars}
    worst = sorted(mistakes.values(), key=lambda mistake: mistake.cost_dollars, reverse=True)
    return {
        "rounds": len(rounds),
        "left_out": len(views) - len(rounds),
        **_accuracy(decisions),
        "spots": {
            spot: _accuracy([d for d in decisions if d.position.spot == spot]) for spot in SPOTS
        },
        "actual": list(accumulate((graded.net for graded in rounds), initial=0)),
        "perfect": list(accumulate((graded.perfect_net for graded in rounds), initial=0)),
        "mistakes": [
            {
                "position": show_position(mistake.position),
                "action": ACTION_NAMES[mistake.action],
                "best": ACTION_NAMES[mistake.best],
                "cost_dollars": round(mistake.cost_dollars, 2),
            }
            for mistake in worst[:MOST_MISTAKES]
        ],
    }


def _accuracy(decisions: list[Decision]) -> wire.Accuracy:
    return {
        "decisions": len(decisions),
        "right": sum(not decision.cost_dollars for decision in decisions),
        "cost_dollars": round(sum(decision.cost_dollars for decision in decisions), 2),
    }


def _as_solo_round(view: View) -> SoloRound | None:
    you = view.you
    if view.rules != STANDARD or you is None or you.settlement is None:
        return None
    dealt = State(view.rules, view.cross, (Player(you.stakes._replace(seat=0), you.known),))
    return SoloRound(dealt, you.bets, you.by_clock, you.settlement.net)


@lru_cache(maxsize=10_000)
def _graded(solo: SoloRound) -> Graded:
    decisions: list[Decision] = []
    state = perfect = solo.dealt
    for stage, action in enumerate(solo.bets):
        if stage not in solo.by_clock:
            advice = advice_for(view_of(state, 0).position())
            cost = float(advice.cost(action) * state.players[0].stakes.ante)
            decisions.append(Decision(advice.position, action, advice.best[0], cost))
        state = decide(state, 0, action)
        # Perfect play copies the player until their first mistake. Otherwise a player who chose
        # the other of two tied actions would seem to differ from it.
        if not any(decision.cost_dollars for decision in decisions):
            perfect = state
    # The clock acts for perfect play too, so that no gap between the two is the clock's doing.
    forced = {stage: solo.bets[stage] for stage in solo.by_clock}
    while perfect.stage != OVER:
        position = view_of(perfect, 0).position()
        action = forced[perfect.stage] if perfect.stage in forced else perfect_play(position)
        perfect = decide(perfect, 0, action)
    settlement = perfect.players[0].settlement
    assert settlement is not None
    return Graded(tuple(decisions), solo.net, settlement.net)
