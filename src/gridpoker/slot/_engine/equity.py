"""Each hand's expected share of the pot, if nobody folds."""

import secrets
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import comb, sqrt

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker._core.text import quote
from gridpoker.cards import DECK
from gridpoker.errors import BadInput
from gridpoker.slot._rules.layouts import HOLE_CARDS, Board
from gridpoker.slot._rules.notation import PartlyKnown, read_deal
from gridpoker.slot._rules.options import MAX_PLAYERS, MIN_PLAYERS, STANDARD, Options
from gridpoker.slot._rules.showdown import EVEN_POT

SAMPLES = 1_000_000
MAX_SAMPLES = 10_000_000_000

# Work is counted in hands rated, so that every machine makes the same choice between counting and
# sampling. This much takes one core about a second.
_SECOND_OF_WORK = 250_000_000
_CHUNK_OF_WORK = _SECOND_OF_WORK // 20
_MOST_CHUNKS = 5_000
# An exact answer to a quick question is worth this many times the work of a sampled one.
_WORTH_OF_EXACT = 3

# The first row sums each player's shares of the pot, and the second the squares of the shares.
_Totals = list[list[int]]


@dataclass(frozen=True, repr=False)
class Equity:
    """The pot share of each hand that was given, over `deals` ways for the cards to fall."""

    fractions: tuple[Fraction, ...]
    # These are standard errors, and are 0 where every deal was counted.
    errors: tuple[float, ...]
    exact: bool
    deals: int
    # This many unknown hands share the rest of the pot.
    opponents: int

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(map(float, self.fractions))

    @property
    def error(self) -> float:
        """The largest of the standard errors."""
        return max(self.errors)

    def __repr__(self) -> str:
        shares = ", ".join(f"{share:.2%}" for share in self.shares)
        return f"<Equity {shares} ({'exact' if self.exact else f'± {self.error:.2%}'})>"


def equity(
    hands: Iterable[PartlyKnown],
    board: PartlyKnown | None = None,
    options: Options = STANDARD,
    *,
    opponents: int | None = None,
    samples: int = SAMPLES,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Equity:
    """The hands' pot shares against each other and against `opponents` unknown hands.

    A lone hand meets one opponent unless told otherwise. Any card may be `?`. Every deal is counted
    where that takes about a second, or no longer than sampling would; or else `samples` are drawn.
    """
    cells, holes = read_deal(options.layout, board, hands)
    if opponents is None:
        opponents = int(len(holes) == 1)
    if not holes:
        raise BadInput("Give at least one hand.")
    if type(opponents) is not int or opponents < 0:
        raise BadInput(f"The number of opponents cannot be {quote(opponents)}.")
    if not MIN_PLAYERS <= (players := len(holes) + opponents) <= MAX_PLAYERS:
        raise BadInput(
            f"Hands and opponents must come to between {MIN_PLAYERS} and {MAX_PLAYERS}, "
            f"not {players}."
        )
    if type(samples) is not int or not 2 <= samples <= MAX_SAMPLES:
        raise BadInput(f"The number of samples must be from 2 to {MAX_SAMPLES:,}.")
    spot = _Spot(options, cells, holes, opponents)
    if spot.ways <= max(samples, _SECOND_OF_WORK // spot.work_per_deal):
        parts = run_chunks(partial(_exhaust, spot), spot.parts_of_deck(), executor, progress)
        return spot.summary(parts, spot.ways, exact=True)
    seed = secrets.randbits(63) if seed is None else seed
    size = max(_CHUNK_OF_WORK // spot.work_per_deal, samples // _MOST_CHUNKS)
    chunks = [(min(size, samples - at), chunk_seed(seed, at)) for at in range(0, samples, size)]
    parts = run_chunks(partial(_sample, spot), chunks, executor, progress)
    return spot.summary(parts, samples, exact=False)


def quick_equity(
    options: Options, board: Board, holes: Sequence[Board], opponents: int, samples: int
) -> Equity:
    """Equity for cards that are already checked, worked out on this thread with a fixed seed."""
    spot = _Spot(options, board, holes, opponents)
    if spot.ways <= _WORTH_OF_EXACT * samples:
        return spot.summary([_exhaust(spot, range(spot.unseen))], spot.ways, exact=True)
    return spot.summary([_sample(spot, (samples, 0))], samples, exact=False)


class _Spot:
    """The cards that are known, as one row: the board and then each hand, with None in the gaps."""

    def __init__(
        self, options: Options, board: Board, holes: Sequence[Board], opponents: int
    ) -> None:
        self.options, self.given, self.players = options, len(holes), len(holes) + opponents
        self.known = (
            *board,
            *(c for hole in holes for c in hole),
            *[None] * HOLE_CARDS * opponents,
        )
        self.unseen = len(DECK) - sum(card is not None for card in self.known)
        # The order of the cards does not matter within a hand, nor among cells on the same lines.
        alike: dict[object, list[int]] = {}
        for gap in (gap for gap, card in enumerate(self.known) if card is None):
            lines = tuple(gap in line for line in options.layout.lines)
            owner = lines if gap < len(board) else (gap - len(board)) // HOLE_CARDS
            alike.setdefault(owner, []).append(gap)
        self.groups = list(alike.values())

    @property
    def ways(self) -> int:
        """The number of different ways to fill the gaps."""
        ways, left = 1, self.unseen
        for group in self.groups:
            ways, left = ways * comb(left, len(group)), left - len(group)
        return ways

    @property
    def work_per_deal(self) -> int:
        options, lines = self.options, len(self.options.layout.lines)
        picks = comb(HOLE_CARDS, 2) if options.hole_cards == "exactly_two" else 1
        rating = lines + self.players * picks * (lines + 1)
        return rating * (1 + options.hilo) + self.players + self.known.count(None)

    def parts_of_deck(self) -> list[range]:
        """The chunks of an exact count, split by the card that fills the first gap."""
        if self.ways * self.work_per_deal <= _CHUNK_OF_WORK:
            return [range(self.unseen)]
        return [range(first, first + 1) for first in range(self.unseen)]

    def summary(self, parts: Sequence[_Totals], deals: int, *, exact: bool) -> Equity:
        means, errors = [], []
        for hand in range(self.given):
            total, squares = (sum(part[row][hand] for part in parts) for row in (0, 1))
            means.append(Fraction(total, deals * EVEN_POT))
            spread = Fraction(squares, deals * EVEN_POT**2) - means[-1] ** 2
            errors.append(0.0 if exact else sqrt(spread / (deals - 1)))
        return Equity(tuple(means), tuple(errors), exact, deals, self.players - self.given)


def _exhaust(spot: _Spot, part: range) -> _Totals:
    from gridpoker.slot._engine.kernels import showdowns

    totals: _Totals = showdowns.exhaust(spot.options, spot.known, spot.groups, part).tolist()
    return totals


def _sample(spot: _Spot, chunk: tuple[int, int]) -> _Totals:
    from gridpoker.slot._engine.kernels import showdowns

    totals: _Totals = showdowns.sample(spot.options, spot.known, *chunk).tolist()
    return totals
