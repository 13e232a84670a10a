"""Solving the whole game."""

from concurrent.futures import Executor
from fractions import Fraction
from math import comb
from typing import TYPE_CHECKING

from gridpoker._core.jobs import Progress, run_chunks
from gridpoker._core.text import quote
from gridpoker.crisscross._engine.solution import Ending, ReturnLine, Solution
from gridpoker.crisscross._engine.starting_hands import STARTING_HANDS
from gridpoker.crisscross._rules.bets import FOLD, FULL_BUDGET, SPOTS
from gridpoker.crisscross._rules.limits import checked_ante
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.outcomes import LOWEST_PUSH, LOWEST_WIN, Outcome
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    from gridpoker.crisscross._engine.kernels.arrays import Int64s


def solve(
    rules: Rules = STANDARD,
    *,
    ante: int | None = None,
    seen: str | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Solution:
    """Play every deal perfectly. With no `ante` there is no maximum payout.

    `seen` is `middle`, `across` or `down`: one card of that place is known from the start.
    """
    return solve_within(FULL_BUDGET, rules, ante, seen, executor, progress)


def solve_within(
    budget: int,
    rules: Rules,
    ante: int | None,
    seen: str | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Solution:
    """Solve for a player whose three bets may come to `budget` antes at most."""
    if seen is not None and seen not in SPOTS:
        raise BadInput(f"The seen card is middle, across or down, not {quote(seen)}.")
    ante = None if ante is None else checked_ante(ante)
    from gridpoker.crisscross._engine.endings import HandJob, play_perfectly

    jobs = [HandJob(hand, rules, ante, seen, budget) for hand in STARTING_HANDS]
    played = run_chunks(play_perfectly, jobs, executor, progress)
    first_bets = {job.hand.name: p.ev for job, p in zip(jobs, played, strict=True) if p.ev}
    return Solution(rules, ante, seen, first_bets, list_endings([p.endings for p in played]))


def stage_progress(progress: Progress | None, number: int, stages: int) -> Progress | None:
    """The progress of one of several stages, numbered from 0, as part of the whole."""
    if progress is None:
        return None
    return lambda done, total: progress(number * total + done, stages * total)


def list_endings(parts: "list[Int64s]") -> tuple[Ending, ...]:
    """Add up the starting hands' counts, and list the endings that ever happen."""
    counts = sum(parts[1:], parts[0])
    outcomes, endings = list(Outcome), []
    places = counts.nonzero()
    columns = (*(axis.tolist() for axis in places), counts[places].tolist())
    for *actions, across, down, deals in zip(*columns, strict=True):
        bets = actions[: actions.index(FOLD) + 1] if FOLD in actions else actions
        endings.append(Ending(tuple(bets), outcomes[across], outcomes[down], deals))
    return tuple(endings)


def bonus_returns(rules: Rules = STANDARD) -> tuple[ReturnLine, ...]:
    """The return table of the 5 Card Bonus, for each dollar bet and with no maximum payout."""
    total, straights, rank_sets = comb(52, 5), 10, comb(13, 5)
    pair_of_a_rank = comb(4, 2) * comb(12, 3) * 4**3
    hands = {
        Outcome.ROYAL_FLUSH: 4,
        Outcome.STRAIGHT_FLUSH: 4 * (straights - 1),
        Outcome.FOUR_OF_A_KIND: 13 * 48,
        Outcome.FULL_HOUSE: 13 * 4 * 12 * comb(4, 2),
        Outcome.FLUSH: 4 * (rank_sets - straights),
        Outcome.STRAIGHT: straights * (4**5 - 4),
        Outcome.THREE_OF_A_KIND: 13 * 4 * comb(12, 2) * 4**2,
        Outcome.TWO_PAIR: comb(13, 2) * comb(4, 2) ** 2 * 44,
        Outcome.HIGH_PAIR: (15 - LOWEST_WIN) * pair_of_a_rank,
        Outcome.MIDDLE_PAIR: (LOWEST_WIN - LOWEST_PUSH) * pair_of_a_rank,
    }
    hands[Outcome.NOTHING] = total - sum(hands.values())
    return tuple(
        ReturnLine(str(hand), n, Fraction(n, total), Fraction(n * rules.bonus_odds(hand), total))
        for hand, n in hands.items()
    )
