"""One player's games against itself, written out for training."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from gridpoker._core.dataset import Dataset, write_dataset
from gridpoker._core.entrants import for_one_seat
from gridpoker._core.jobs import Progress
from gridpoker.crosscards._engine.computer import Strategy
from gridpoker.crosscards._engine.levels import Level, LevelName
from gridpoker.crosscards._engine.match import Side, _by_the_plain_rules, _record, _side
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.view import View

if TYPE_CHECKING:
    from gridpoker.crosscards._engine.encoding import GameEncoding

_GAMES_IN_A_CHUNK = 50


def self_play(
    player: LevelName | Strategy,
    folder: str | PathLike[str],
    games: int,
    *,
    players: int = 2,
    rules: Rules | None = None,
    arrays: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Dataset:
    """Write the games of a level or a strategy in every seat, as records or as `arrays`."""
    side, dealt = _side(player), Game.new(players, rules)
    played = _Games(tuple(for_one_seat(side) for _ in dealt.racks), dealt.rules)
    return write_dataset(played, side, folder, games, arrays, seed, executor, progress)


@dataclass(frozen=True)
class _Games:
    sides: tuple[Side, ...]
    rules: Rules

    @property
    def in_a_chunk(self) -> int:
        looks_ahead = isinstance(self.sides[0], Level) and self.sides[0].simulation_budget
        return 1 if looks_ahead else _GAMES_IN_A_CHUNK

    @property
    def usual_actions(self) -> int:
        """There is one for each card, and a turn of about three cards takes one more."""
        return len(self.rules.layout.deck) * 4 // 3

    def encoding(self) -> GameEncoding:
        from gridpoker.crosscards._engine.encoding import GameEncoding

        return GameEncoding(self.rules, len(self.sides))

    def play(self, seed: int) -> Game:
        from gridpoker.crosscards._engine.selfplay import SelfPlay

        if levels := [side for side in self.sides if isinstance(side, Level)]:
            return SelfPlay(self.rules, len(levels)).whole_game(levels, seed)
        return _by_the_plain_rules(self.sides, self.rules, seed)

    def record(self, game: Game) -> Mapping[str, object]:
        return {"result": game.scores, "record": str(_record(game, self.sides))}

    def decisions(self, game: Game) -> Iterator[tuple[int, View, Move]]:
        for number, turn in enumerate(game.turns):
            yield turn.player, game.before(number).view(turn.player), turn.move

    def rewards(self, game: Game) -> list[float]:
        from gridpoker.crosscards._engine.encoding import rewards

        return rewards(game)
