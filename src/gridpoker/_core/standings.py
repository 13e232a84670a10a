"""Round robins: every entrant against every other on the same deals, and the table of results."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations, count
from math import sqrt
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from gridpoker._core.entrants import Player, name_of
from gridpoker._core.jobs import Progress
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Result = TypeVar("Result")
Entrants: TypeAlias = Mapping[str, Player] | Iterable[Player]
# One figure for each deal.
Samples: TypeAlias = "NDArray[np.float64]"

# Each match moves the progress of a round robin on by this many steps.
_STEPS_A_MATCH = 1000


class Standing(NamedTuple):
    """An entrant's `score` and its standard `error`, and the same two `against` each other one."""

    name: str
    score: float
    error: float
    against: Mapping[str, tuple[float, float]]


@dataclass(frozen=True, repr=False)
class Standings(Generic[Result]):
    """A round robin's `rows`, best first, and its `matches` by the two entrants' names."""

    rows: tuple[Standing, ...]
    matches: Mapping[tuple[str, str], Result]
    unit: str
    seed: int

    def __repr__(self) -> str:
        names = [row.name for row in self.rows]
        lines = [["", "Overall", *(f"v {place}" for place in range(1, len(names) + 1))]]
        for place, row in enumerate(self.rows, start=1):
            figures = [(row.score, row.error), *(row.against.get(name) for name in names)]
            cells = ("{:,.2f} ± {:,.2f}".format(*each) if each else "" for each in figures)
            # A bare number beside its place would read as one figure.
            name = f"level {row.name}" if str(row.name).isdigit() else row.name
            lines.append([f"{place} {name}", *cells])
        first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
        table = (
            "   ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
            for name, *cells in lines
        )
        return "\n".join([*table, f"In {self.unit}, ± one standard error; seed {self.seed}."])


def named(entrants: Entrants[Player]) -> dict[str, Player]:
    """The entrants by name. A name that comes again is numbered."""
    found: dict[str, Any] = {}
    if isinstance(entrants, Mapping):
        found = dict(entrants)
    elif not isinstance(entrants, str):
        for entrant in entrants:
            name = name_of(entrant)
            numbered = (f"{name} ({number})" for number in count(2))
            found[next(n for n in numbered if n not in found) if name in found else name] = entrant
    if len(found) < 2:
        raise BadInput("A round robin takes a list of two or more entrants.")
    return found


def play_all(
    players: Mapping[str, Player],
    play: Callable[[Player, Player, Progress | None], Result],
    progress: Progress | None,
) -> dict[tuple[str, str], Result]:
    """The match of each pair of players."""
    pairs = list(combinations(players, 2))
    matches: dict[tuple[str, str], Result] = {}

    def report(done: int, total: int) -> None:
        if progress:
            steps = _STEPS_A_MATCH * len(matches) + _STEPS_A_MATCH * done // total
            progress(steps, _STEPS_A_MATCH * len(pairs))

    for first, second in pairs:
        matches[first, second] = play(players[first], players[second], report)
    return matches


def rank(
    matches: Mapping[tuple[str, str], Result],
    samples: Callable[[Result], tuple[Samples, Samples]],
    unit: str,
    seed: int,
    overall: Mapping[str, Samples] | None = None,
) -> Standings[Result]:
    """The table. `samples` gives what each side of a match scored against the other, by deal.

    Unless `overall` says otherwise, an entrant's score is its mean over its opponents. The matches
    share their cards, so that mean is taken for each deal before its error is.
    """
    scored: dict[str, dict[str, Samples]] = {name: {} for pair in matches for name in pair}
    for (first, second), result in matches.items():
        scored[first][second], scored[second][first] = samples(result)
    rows = []
    for name, against in scored.items():
        some, *others = against.values()
        own = overall[name] if overall else sum(others, some) / len(against)
        estimates = {other: _estimate(each) for other, each in against.items()}
        rows.append(Standing(name, *_estimate(own), estimates))
    return Standings(tuple(sorted(rows, key=lambda row: -row.score)), matches, unit, seed)


def _estimate(samples: Samples) -> tuple[float, float]:
    return float(samples.mean()), float(samples.std(ddof=1)) / sqrt(len(samples))
