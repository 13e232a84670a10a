"""Telling what kind of thing a move overlooked."""

from gridpoker.crosscards._rules.hands import LONGEST_RUN
from gridpoker.crosscards._rules.scoring import Score
from gridpoker.crosscards._study.comparison import Comparison
from gridpoker.crosscards._study.wire import Miss

MISSES: dict[Miss, str] = {
    "five_cards": "five-card hands",
    "crossing": "crossing hands",
    "joker": "jokers",
    "exchange": "exchanges",
    "opening": "openings",
    "kept": "cards kept",
    "score": "higher scores",
    "endgame": "endgames",
}
# The score names the miss if its part of the loss is this share of the largest part.
_SCORE_SHARE = 0.5


def kind_of_miss(comparison: Comparison) -> Miss:
    """A better score that went unseen comes first. Otherwise the loss's largest part decides."""
    loss = comparison.loss
    if comparison.best.move.thrown:
        return "exchange"
    if loss.score >= _SCORE_SHARE * max(loss) and (unseen := _unseen(comparison)):
        return unseen
    if comparison.played.move.thrown:
        return "exchange"
    if loss.score == max(loss):
        return "score"
    if comparison.horizon == "endgame":
        return "endgame"
    if loss.opened > loss.kept:
        return "opening"
    return "joker" if comparison.jokers_spent > 0 else "kept"


def _unseen(comparison: Comparison) -> Miss | None:
    own, better = comparison.scoring(comparison.played), comparison.scoring(comparison.best)
    if _five_cards(better) > _five_cards(own):
        return "five_cards"
    if comparison.jokers_spent < 0:
        return "joker"
    return "crossing" if len(better.hands) > max(len(own.hands), 1) else None


def _five_cards(score: Score) -> tuple[bool, bool]:
    """Whether a move earns a bonus, and whether it makes a hand of five at all."""
    hands = score.hands
    return any(h.bonus for h in hands), any(len(h.tiles) == LONGEST_RUN for h in hands)
