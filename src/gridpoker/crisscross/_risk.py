"""What becomes of a bankroll over many rounds."""

from dataclasses import dataclass
from typing import NamedTuple

from gridpoker._jobs import Progress
from gridpoker.crisscross._rules import CHEAPEST_ROUND, whole
from gridpoker.crisscross._solution import Solution
from gridpoker.errors import BadInput

MAX_BANKROLL, MAX_ROUNDS = 10_000_000, 10_000
PERCENTILES = (5, 25, 50, 75, 95)
_CHECKPOINTS = 50


class Outlook(NamedTuple):
    """A bankroll after some rounds. `percentiles` maps 5, 25, 50, 75 and 95 to dollars."""

    rounds: int
    broke: float
    ahead: float
    mean: float
    percentiles: dict[int, int]


@dataclass(frozen=True, repr=False)
class Risk:
    """`path` runs from the start to the last round. `spread` is the final bankroll's histogram:
    dollars from, dollars below (None for the last bar) and probability."""

    path: tuple[Outlook, ...]
    spread: tuple[tuple[int, int | None, float], ...]

    @property
    def end(self) -> Outlook:
        return self.path[-1]

    def __repr__(self) -> str:
        return f"<Risk: {self.end.broke:.2%} broke, {self.end.ahead:.2%} ahead>"


def check_session(bankroll: int | str, ante: int, rounds: int | str) -> tuple[int, int]:
    bankroll = whole("The bankroll", bankroll, 0, MAX_BANKROLL)
    if bankroll < CHEAPEST_ROUND * ante:
        raise BadInput(f"A round at a ${ante} ante needs a bankroll of ${CHEAPEST_ROUND * ante:,}.")
    return bankroll, whole("The number of rounds", rounds, 1, MAX_ROUNDS)


def bankroll_risk(
    solution: Solution, bankroll: int, rounds: int, *, progress: Progress | None = None
) -> Risk:
    """Carry the exact distribution of a round's results through a session at the solution's ante.

    A player is broke, and stops, on falling below five antes. Until then they bet as usual.
    """
    ante = solution.ante
    if ante is None:
        raise BadInput("A bankroll's risk depends on the ante, so solve with one.")
    bankroll, rounds = check_session(bankroll, ante, rounds)
    from gridpoker.crisscross._walk import Walk

    start, change = divmod(bankroll, ante)
    walk = Walk(solution.distribution, start, rounds)

    def outlook(played: int) -> Outlook:
        percentiles = {p: walk.quantile(p / 100) * ante + change for p in PERCENTILES}
        return Outlook(played, walk.broke, walk.ahead, walk.mean * ante + change, percentiles)

    path = [outlook(0)]
    checkpoints = {rounds * n // _CHECKPOINTS for n in range(1, _CHECKPOINTS + 1)}
    for played in range(1, rounds + 1):
        walk.step()
        if played in checkpoints:
            path.append(outlook(played))
            if progress:
                progress(played, rounds)
    spread = tuple(
        (low * ante + change, None if high is None else high * ante + change, chance)
        for low, high, chance in walk.histogram()
    )
    return Risk(tuple(path), spread)
