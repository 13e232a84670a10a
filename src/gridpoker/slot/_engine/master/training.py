"""Learning all of Master's books from nothing."""

from collections.abc import Collection, Iterator
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import get_args

import numpy as np

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker.slot._engine.master import spots
from gridpoker.slot._engine.master.books import Kind, Shelf, Subject
from gridpoker.slot._engine.master.dealt import Dealt, deal_boards
from gridpoker.slot._engine.master.kernels.betting import Spots
from gridpoker.slot._engine.master.kernels.playing import Deals
from gridpoker.slot._engine.master.learner import Learner, steps_for
from gridpoker.slot._rules.layouts import IRON_CROSS, SLOT_MACHINE, TIC_TAC_TOE
from gridpoker.slot._rules.options import HoleCards, Limit, Options
from gridpoker.slot._rules.state import deal

# These are for high, and for high-low.
BUCKETS = {False: 40, True: 80}
BOARDS = 16_000
_HANDS_WITH_WILDS = {
    Subject(hilo=False, fixed=True, two_handed=True): 32_000_000,
    Subject(hilo=False, fixed=True, two_handed=False): 16_000_000,
    Subject(hilo=False, fixed=False, two_handed=True): 24_000_000,
    Subject(hilo=False, fixed=False, two_handed=False): 12_000_000,
    Subject(hilo=True, fixed=True, two_handed=True): 12_000_000,
    Subject(hilo=True, fixed=True, two_handed=False): 3_000_000,
    Subject(hilo=True, fixed=False, two_handed=True): 8_000_000,
    Subject(hilo=True, fixed=False, two_handed=False): 4_000_000,
}
# Games without wild cards get this part of the boards and hands.
_PART_WITHOUT_WILDS = 0.25
HANDS = _HANDS_WITH_WILDS | {
    subject._replace(kind=kind): round(_PART_WITHOUT_WILDS * hands)
    for kind in get_args(Kind)[1:]
    for subject, hands in _HANDS_WITH_WILDS.items()
}
# Only this book is near enough to an equilibrium to trade some safety for winnings.
CARELESS = {Subject(hilo=False, fixed=True, two_handed=True): 0.1}
# Where raises are cheap or hands are close, a crowd would otherwise raise Master out of its pots.
RECKLESS = {
    subject: 0.03
    for subject in HANDS
    if not subject.two_handed and (subject.fixed or subject.kind == "exactly-two")
}

_FEWEST_BOARDS, _FEWEST_HANDS = 16, 1000
_TABLES, _BIG_BLIND = 2000, 100
_SEATS = {3: 2, 4: 2, 5: 6, 6: 6, 7: 1, 8: 1, 9: 1}
_PART_WITH_ANTES = 0.1
# Outside fixed limit, this part of the tables has uneven stacks, between so many big blinds.
_PART_UNEVEN, _SHORTEST, _DEEPEST = 0.4, 8, 300


def train(
    effort: float,
    seed: int,
    executor: Executor | None = None,
    progress: Progress | None = None,
    subjects: Collection[Subject] = tuple(HANDS),
) -> Shelf:
    """The executor must share this process's memory. The progress starts again at each stage."""
    boards, steps = max(_FEWEST_BOARDS, round(BOARDS * min(effort, 1))), steps_for(effort)
    centres, learners = {}, {}
    for cards, first in {subject.cards: subject for subject in subjects}.items():
        dealt = _dealt(first, boards, seed, executor, progress)
        centres[cards] = dealt.centres(BUCKETS[first.hilo], seed)
        buckets = dealt.buckets(centres[cards])
        deals = Deals(buckets, buckets, dealt.textures, dealt.strengths)
        for subject in (each for each in subjects if each.cards == cards):
            own_seed, hands = chunk_seed(seed, str(subject)), hands_for(subject, effort)
            starts = np.concatenate(
                list(_openings(subject, min(boards, _TABLES), Random(own_seed)))
            )
            careless, reckless = CARELESS.get(subject, 0), RECKLESS.get(subject, 0)
            learners[subject] = Learner(
                starts, deals, hands, steps, own_seed, careless=careless, reckless=reckless
            )
    for step in range(1, steps + 1):
        run_chunks(partial(Learner.take_step, step=step), learners.values(), executor)
        if progress:
            progress(step, steps)
    return Shelf.holding(centres, {subject: each.packed() for subject, each in learners.items()})


def hands_for(subject: Subject, effort: float) -> int:
    return max(_FEWEST_HANDS, round(HANDS[subject] * effort))


def _dealt(
    subject: Subject, boards: int, seed: int, executor: Executor | None, progress: Progress | None
) -> Dealt:
    """Deals of Slot Machine or, without wild cards, of every layout and rule for low."""
    hilo, seed = subject.hilo, chunk_seed(seed, subject.hilo)
    if subject.kind == "wild":
        return deal_boards(Options(hilo=hilo), boards, seed, executor, progress)
    hole_cards: HoleCards = "any" if subject.kind == "natural" else "exactly_two"
    games = [
        Options(layout, hilo, qualifier, hole_cards)
        for layout in (SLOT_MACHINE.with_wild(None), IRON_CROSS, TIC_TAC_TOE)
        for qualifier in sorted({False, hilo})
    ]
    each = max(1, round(_PART_WITHOUT_WILDS * boards / len(games)))
    return Dealt.joined(
        deal_boards(game, each, chunk_seed(seed, number), executor, progress)
        for number, game in enumerate(games)
    )


def _openings(subject: Subject, count: int, rng: Random) -> Iterator[Spots]:
    """Hands after their blinds, at the tables that this book may meet."""
    for _ in range(count):
        seats = 2 if subject.two_handed else rng.choices(list(_SEATS), list(_SEATS.values()))[0]
        ante = rng.choice((10, 25, 50, 100)) * (rng.random() < _PART_WITH_ANTES)
        limit: Limit = "fixed" if subject.fixed else "no"
        options = Options(
            limit=limit, small_blind=50, big_blind=_BIG_BLIND, ante=ante, stack=10_000
        )
        stacks = [options.stack] * seats
        if not subject.fixed and rng.random() < _PART_UNEVEN:
            blinds = (_SHORTEST * (_DEEPEST / _SHORTEST) ** rng.random() for _ in stacks)
            stacks = [round(_BIG_BLIND * each) for each in blinds]
        yield spots.opening(deal(stacks, options, seed=0).view())
