"""Why a move is behind the best: how its loss splits into score, cards kept and what it opens."""

from dataclasses import dataclass
from functools import cache

from gridpoker.crosscards._engine.sequel import Sequel
from gridpoker.crosscards._rules.hands import LONGEST_RUN
from gridpoker.crosscards._rules.layout import Square
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.view import View
from gridpoker.crosscards._study.choices import Choice
from gridpoker.crosscards._study.comparison import Comparison, Horizon, Loss, whole
from gridpoker.crosscards._study.misses import kind_of_miss
from gridpoker.crosscards._study.openings import opening_of
from gridpoker.crosscards._study.sentences import explained
from gridpoker.crosscards._study.wire import Miss


@dataclass(frozen=True)
class Explanation:
    """The points lost in `score`, in cards `kept` and in what was `opened`, and the same as `text`.

    They add up to the move's loss, and one is negative where the move is better than the best.
    Where the next player gains from one `square` above all, `reply` is a likely move on it.
    """

    score: int
    kept: int
    opened: float
    miss: Miss
    text: str
    square: Square | None = None
    reply: Play | None = None

    def __str__(self) -> str:
        return self.text


def explain(
    view: View,
    played: Choice,
    best: Choice,
    seed: int,
    lines: tuple[Sequel, Sequel] | None,
    *,
    looked_ahead: bool,
) -> Explanation:
    """In an endgame, `lines` are the play after each of the two moves."""
    from gridpoker.crosscards._engine.outlook import kept_worth, sampled_sequel

    moves = [(played.move, played.score), (best.move, best.score)]
    players = len(view.scores) - len(view.resignations)
    # With a bag this low, the cards kept are worth what they make of the rest of the game.
    near_the_end = looked_ahead and view.bag <= LONGEST_RUN * (players + 1)
    horizon: Horizon = "endgame" if lines else "end" if near_the_end else "round"

    @cache
    def sequels() -> tuple[Sequel, Sequel]:
        if lines:
            return lines
        own, better = (sampled_sequel(view, move, seed, to_the_end=near_the_end) for move in moves)
        return own, better

    score = best.score - played.score
    rest = played.behind - score
    if played.keeps == best.keeps:
        kept = 0.0
    elif played.move.placed == best.move.placed:
        kept = rest
    elif horizon == "round":
        own, best_own = kept_worth(view, moves)
        kept = best_own - own
    else:
        after, after_best = sequels()
        kept = rest - (after.rivals - after_best.rivals)
    loss = Loss(score, whole(kept), round(rest - whole(kept), 1))
    comparison = Comparison(view, played, best, loss, horizon, sequels)
    opening = opening_of(comparison)
    miss, text = kind_of_miss(comparison), explained(comparison, opening)
    if opening is None:
        return Explanation(*loss, miss, text)
    return Explanation(*loss, miss, text, opening.square, opening.reply)
