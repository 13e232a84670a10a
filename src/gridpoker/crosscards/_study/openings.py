"""Finding the square that a move hands to the next player, and a likely reply on it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, repeat

from gridpoker.crosscards._engine.sequel import Scored, Sequel
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.layout import MULTIPLIERS, Square
from gridpoker.crosscards._rules.move import PASS, Move
from gridpoker.crosscards._rules.notation import write_move
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.scoring import score_play
from gridpoker.crosscards._study.comparison import Comparison
from gridpoker.errors import IllegalAction

# A smaller difference between two moves' replies may be the luck of the samples.
NOTICEABLE = 3
# A multiplier is named in place of a plain square if it has this share of that square's gain.
_MULTIPLIER_SHARE = 0.6
# A square is blamed only if it is used in this share of the replies.
_LEAST_SHARE = 0.04
# It is not looked for unless what the move opens is this share of the loss's largest part.
_LEAST_PART = 0.25


@dataclass(frozen=True)
class Opening:
    """A `share` of the replies cover the `square`, and the best move would not allow this `reply`.

    It `is_new` if the move made the reply possible, and did not just leave it.
    """

    square: Square
    reply: Play
    share: float
    is_new: bool


def opening_of(comparison: Comparison) -> Opening | None:
    """The square on which the replies gain most over those that the best move allows."""
    before, loss = comparison.view.board, comparison.loss
    if loss.opened < max(NOTICEABLE, _LEAST_PART * max(loss)):
        return None
    after, after_best = (_replies(comparison, sequel) for sequel in comparison.sequels())
    # No square is to blame if the best move allows as much elsewhere.
    if max(comparison.conceded, average(after) - average(after_best)) < NOTICEABLE:
        return None
    best_board = before.placing(comparison.best.move.placed)
    # Each pair of replies is from the same rack. A move that ends the game has none.
    pairs = zip(after, chain(after_best, repeat((PASS, 0))), strict=False)
    higher = [(reply, reply[1] - other) for reply, (_, other) in pairs if reply[1] > other]
    denied = {reply for reply in dict(higher) if _score_on(best_board, reply[0]) < reply[1]}
    gains: Counter[Square] = Counter()
    for reply, gain in higher:
        if reply in denied:
            gains.update({square: gain for square, _ in reply[0].placed})
    if not gains or max(gains.values()) < NOTICEABLE * len(after):
        return None

    def claim(square: Square) -> tuple[bool, bool, int, int, int]:
        by_card, by_hand = MULTIPLIERS[before.rules.layout.premium(square)]
        return by_card * by_hand > 1, bool(best_board[square]), by_hand, by_card, gains[square]

    least = _MULTIPLIER_SHARE * max(gains.values())
    square = max((at for at, gain in gains.items() if gain >= least), key=claim)
    using = sorted((r for r in after if square in dict(r[0].placed)), key=lambda reply: reply[1])
    if len(using) < _LEAST_SHARE * len(after):
        return None
    move, score = _typical([reply for reply in using if reply in denied])
    play = Play(move, write_move(before.placing(comparison.played.move.placed), move), score)
    return Opening(square, play, len(using) / len(after), _score_on(before, move) < score)


def _typical(by_score: list[Scored]) -> Scored:
    """The middle reply, of those without a joker unless most have one."""
    natural = [reply for reply in by_score if not any(tile.is_joker for tile in reply[0].tiles)]
    listed = natural if 2 * len(natural) >= len(by_score) else by_score
    return listed[len(listed) // 2]


def _replies(comparison: Comparison, sequel: Sequel) -> tuple[Scored, ...]:
    """The next player's replies, of which an endgame has only one."""
    return sequel.moves[:1] if comparison.horizon == "endgame" else sequel.moves


def average(moves: tuple[Scored, ...]) -> float:
    return sum(score for _, score in moves) / max(len(moves), 1)


def _score_on(board: Board, move: Move) -> int:
    with suppress(IllegalAction):
        return score_play(board, move.placed).total
    return 0
