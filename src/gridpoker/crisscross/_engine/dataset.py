"""One strategy's rounds, written out for training."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from gridpoker._core.dataset import Dataset, write_dataset
from gridpoker._core.entrants import for_one_seat
from gridpoker._core.jobs import Progress
from gridpoker.crisscross._engine.computer import strategy_named
from gridpoker.crisscross._engine.match import _play_out
from gridpoker.crisscross._rules.bets import SPOTS
from gridpoker.crisscross._rules.limits import checked_ante
from gridpoker.crisscross._rules.options import STANDARD, Rules
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.round import Round, Strategy
from gridpoker.crisscross._rules.view import view_of

if TYPE_CHECKING:
    from gridpoker.crisscross._engine.encoding import RoundEncoding


def self_play(
    player: Strategy | str,
    folder: str | PathLike[str],
    rounds: int,
    *,
    ante: int = 5,
    rules: Rules = STANDARD,
    arrays: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Dataset:
    """Write the rounds of a strategy, `"perfect"` or `"card"`, as records or as `arrays`."""
    strategy = strategy_named(player)
    games = _Rounds(for_one_seat(strategy), checked_ante(ante), rules)
    return write_dataset(games, strategy, folder, rounds, arrays, seed, executor, progress)


@dataclass(frozen=True)
class _Rounds:
    strategy: Strategy
    ante: int
    rules: Rules
    in_a_chunk = 2_000
    usual_actions = len(SPOTS)

    def encoding(self) -> RoundEncoding:
        from gridpoker.crisscross._engine.encoding import RoundEncoding

        return RoundEncoding()

    def play(self, seed: int) -> Round:
        return _play_out(Round.deal(self.ante, rules=self.rules, seed=seed), self.strategy)

    def record(self, game: Round) -> Mapping[str, object]:
        hole, cross = ([str(card) for card in cards] for cards in (game.hole, game.cross))
        return {"result": game.settlement.net, "hole": hole, "cross": cross, "bets": game.bets}

    def decisions(self, game: Round) -> Iterator[tuple[int, Position, int]]:
        return ((0, position, bet) for position, bet in view_of(game._state, 0).decisions())

    def rewards(self, game: Round) -> list[float]:
        return [game.settlement.net / self.ante]
