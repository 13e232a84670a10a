import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from gridpoker.cards import DECK
from gridpoker.crisscross import FOLD, Position, card_play
from gridpoker.crisscross._engine.endings import card_decisions
from gridpoker.crisscross._engine.kernels.runouts import Runouts


def test_the_card_is_short_and_nearly_perfect(card):
    assert len(card.grid) == 169
    assert len(card.steps) <= 15
    assert card.played.deals == card.perfect.deals
    assert 0 < card.cost <= Fraction(25, 10_000)


def test_the_card_folds_the_first_bet_as_its_grid_says(card):
    assert Counter(card.grid.values()) == {FOLD: 6, 1: 149, 3: 14}
    assert card.played.fold_rates["across"] == card.perfect.fold_rates["across"]


@pytest.mark.parametrize(
    ("hole", "across", "down", "action"),
    [
        ("2c 2d", "Kh 9s", "", 3),
        ("Jc 4d", "Jh Js", "", 1),
        ("2c 7d", "Kh 9s", "6c 6h", 3),
        ("2c 3d", "2h 3s", "9c Kh", 3),
        ("2c 7c", "Kc 9c", "3d 4h", 3),
        ("3c 4d", "5h 6s", "9c Kh", 3),
        ("3c 5d", "6h 7s", "3h Kh", 3),
        ("Ac 2d", "3h 4s", "9c 8h", 1),
        ("2c 4d", "4h 9s", "8c 3h", 1),
        ("Kc 2d", "7h 3s", "8c 4h", 1),
        ("Kc 2d", "7h 3s", "7c 4h", FOLD),
        ("7c 2d", "Kh 3s", "8c 4h", FOLD),
    ],
)
def test_the_rules_say_what_they_print(hole, across, down, action):
    position = Position(hole, across=across, down=down, bets=[1] * (1 + bool(down)))
    assert card_play(position) == action


@pytest.mark.parametrize("hole", ["5s 4s", "Ks 7h", "3s 3h"])
def test_the_card_that_is_priced_is_the_card_that_is_played(hole):
    rng, hole = random.Random(1), Position(hole).hole
    runouts = Runouts(hole)
    down_bets, middle_bets = card_decisions(runouts)
    kinds = np.stack([runouts.rank, runouts.suited], axis=1)[runouts.deals.across].tolist()

    def index(arm):
        suited = [len({each.suit for each in (*hole, card)}) == 1 for card in arm]
        return kinds.index(
            sorted([card.rank, fits] for card, fits in zip(arm, suited, strict=True))
        )

    for _ in range(600):
        cards = rng.sample([card for card in DECK if card not in hole], 4)
        across, down = cards[:2], cards[2:]
        assert down_bets[index(across)] == card_play(Position(hole, across=across, bets="1"))
        last = Position(hole, across=across, down=down, bets="1,1")
        assert middle_bets[index(across), index(down)] == card_play(last), last
