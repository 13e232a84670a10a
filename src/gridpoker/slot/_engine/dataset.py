"""One player's hands against itself, written out for training."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from gridpoker._core.dataset import Dataset, write_dataset
from gridpoker._core.entrants import for_one_seat
from gridpoker._core.jobs import Progress
from gridpoker.slot._engine.computer import Strategy
from gridpoker.slot._engine.match import _play_out, _player
from gridpoker.slot._rules.actions import Action
from gridpoker.slot._rules.episode import actions_in, deal_episode, require_decisions, rewound
from gridpoker.slot._rules.notation import card_names
from gridpoker.slot._rules.options import STANDARD, Options
from gridpoker.slot._rules.state import Hand
from gridpoker.slot._rules.view import View

if TYPE_CHECKING:
    from gridpoker.slot._engine.encoding import HandEncoding

# A hand takes longer the more seats it has, so a chunk is sized by its hands times their seats.
_SEATS_IN_A_CHUNK = 500


def self_play(
    player: Strategy | str,
    folder: str | PathLike[str],
    deals: int,
    options: Options = STANDARD,
    *,
    seats: int = 2,
    arrays: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Dataset:
    """Write the hands of a computer or a strategy in every seat, as records or as `arrays`."""
    strategy = _player(player)
    require_decisions(seats, options)
    hands = _Hands([for_one_seat(strategy) for _ in range(seats)], options)
    return write_dataset(hands, strategy, folder, deals, arrays, seed, executor, progress)


@dataclass(frozen=True)
class _Hands:
    seated: list[Strategy]
    options: Options

    @property
    def in_a_chunk(self) -> int:
        return _SEATS_IN_A_CHUNK // len(self.seated)

    @property
    def usual_actions(self) -> int:
        """Each seat acts about twice in each betting round."""
        return 2 * len(self.seated) * (len(self.options.layout.turns) + 1)

    def encoding(self) -> HandEncoding:
        from gridpoker.slot._engine.encoding import HandEncoding

        return HandEncoding(self.options, len(self.seated))

    def play(self, seed: int) -> Hand:
        return _play_out(deal_episode(len(self.seated), self.options, seed), self.seated, seed)

    def record(self, game: Hand) -> Mapping[str, object]:
        assert game.outcome
        view = game.view()
        return {
            "result": [game.outcome.net[seat] for seat in game.holes],
            "board": card_names(game.board),
            "holes": [card_names(hole) for hole in game.holes.values()],
            "button": view.button,
            "actions": [str(action) for action in actions_in(view)],
        }

    def decisions(self, game: Hand) -> Iterator[tuple[int, View, Action]]:
        end = game.view()
        hand = rewound(end, game.board, game.holes)
        for action in actions_in(end):
            assert hand.to_act is not None
            yield hand.to_act, hand.view(hand.to_act), action
            hand = hand.play(action)

    def rewards(self, game: Hand) -> list[float]:
        from gridpoker.slot._engine.encoding import rewards

        assert game.outcome
        return rewards(self.options, game.outcome)
