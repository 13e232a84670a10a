"""Matches between two computer players, on duplicate deals."""

import secrets
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from gridpoker._core.jobs import Progress, chunk_seed, run_chunks
from gridpoker.errors import BadInput, IllegalAction
from gridpoker.slot._engine.computer import Strategy, computer
from gridpoker.slot._rules.actions import Action
from gridpoker.slot._rules.options import MAX_PLAYERS, MIN_PLAYERS, STANDARD, Options
from gridpoker.slot._rules.state import Hand, deal

MAX_DEALS = 1_000_000

# A deal takes longer the more seats it has, so a chunk is sized by its deals times their seats.
_SEATS_PER_CHUNK = 40


@dataclass(frozen=True, repr=False)
class MatchResult:
    """What the first player won from the second, in big blinds for each 100 hands of one seat."""

    bb_per_100: float
    # This is the standard error of `bb_per_100`.
    error: float
    deals: int
    # The chips are summed over both plays of every deal.
    chips: int
    seed: int

    def __repr__(self) -> str:
        return (
            f"<MatchResult {self.bb_per_100:+.1f} ± {self.error:.1f} bb/100, {self.deals:,} deals>"
        )


def match(
    first: Strategy | str,
    second: Strategy | str,
    deals: int = 1000,
    options: Options = STANDARD,
    *,
    seats: int = 2,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> MatchResult:
    """Play every deal twice, with the players changing seats, so that the cards' luck cancels.

    A player is a name that `computer` knows, or a function of a view and a `Random`. With more
    than two seats they sit alternately. Every hand starts from full stacks.
    """
    players = [each if callable(each) else computer(each) for each in (first, second)]
    if type(deals) is not int or not 2 <= deals <= MAX_DEALS:
        raise BadInput(f"A match takes from 2 to {MAX_DEALS:,} deals.")
    if type(seats) is not int or not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise BadInput(f"A match takes from {MIN_PLAYERS} to {MAX_PLAYERS} seats.")
    seed = secrets.randbits(32) if seed is None else seed
    size = _SEATS_PER_CHUNK // seats
    chunks = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    work = partial(_play_deals, players, options, seats, seed)
    won = [chips for part in run_chunks(work, chunks, executor, progress) for chips in part]
    # Over its two plays, a deal gives the first player every seat once.
    scale = 100 / (options.big_blind * seats)
    return MatchResult(fmean(won) * scale, stdev(won) / sqrt(deals) * scale, deals, sum(won), seed)


def _play_deals(
    players: list[Strategy], options: Options, seats: int, seed: int, numbers: range
) -> list[int]:
    """The chips that the first player wins on each deal."""
    won = []
    for number in numbers:
        deal_seed = chunk_seed(seed, number)
        hand, chips = deal(seats, options, button=number % seats, seed=deal_seed), 0
        for swap in (0, 1):
            seated = [players[(seat + swap) % 2] for seat in range(seats)]
            net = _play_out(hand, seated, deal_seed)
            chips += sum(net[swap::2])
        won.append(chips)
    return won


def _play_out(hand: Hand, seated: list[Strategy], seed: int) -> list[int]:
    turn = 0
    while (seat := hand.to_act) is not None:
        # A turn gets the same random numbers in both plays of a deal, so their luck cancels too.
        turn += 1
        action = seated[seat](hand.view(seat), Random(chunk_seed(seed, turn)))
        try:
            if not isinstance(action, Action | str):
                raise IllegalAction("That is not an action.")
            hand = hand.play(action)
        except BadInput as error:
            name = getattr(seated[seat], "__name__", type(seated[seat]).__name__)
            raise type(error)(f"{name} played {action}. {error}") from None
    assert hand.outcome
    return [hand.outcome.net[seat] for seat in range(len(seated))]
