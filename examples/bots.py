"""A player for each game, to enter in a match or to seat at a table.

gridpoker crisscross match examples/bots.py:pairs card
gridpoker crosscards match examples/bots.py:thrifty greedy 5
gridpoker sit TABLE_URL --strategy examples/bots.py:Adapts
"""

from collections import Counter
from random import Random

from gridpoker import Category, crisscross, crosscards, slot


def pairs(position: crisscross.Position) -> int:
    """Criss Cross Poker: the most with a pair of 6s or better in the hole, and else the least."""
    first, second = position.hole
    return position.legal[-1] if first.rank == second.rank >= 6 else 1


def thrifty(view: crosscards.View) -> crosscards.Move:
    """CrossCards: the highest score, but a joker has to earn 25 points."""
    moves = crosscards.move_array(view.position)
    if not moves:
        return crosscards.PASS
    worth = [25 * tile.is_joker for tile in view.rack]
    return moves[(moves.scores + moves.kept @ worth).argmax()]


class Adapts:
    """Slot Machine: it bets good hands, and bluffs at opponents whom it has seen fold."""

    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()

    def __call__(self, view: slot.View, rng: Random) -> slot.Action:
        assert view.choices and view.best
        good = view.best.high.rank.category >= Category.THREE_OF_A_KIND
        folds = self.seen["fold"] / (1 + self.seen["fold"] + self.seen["call"])
        if view.choices.raises and (good or rng.random() < 2 * folds):
            return slot.raise_to(view.choices.raises[0])
        return slot.FOLD if view.round == 3 and view.choices.call and not good else slot.CALL

    def remember(self, view: slot.View) -> None:
        self.seen.update(move.kind for move in view.log if move.seat != view.seat)


if __name__ == "__main__":
    print(slot.round_robin([Adapts(), "always-call", "random"], 50, seed=1))
