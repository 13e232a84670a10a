"""The compiled evaluator, against the plain one and against counts of every hand."""

import numpy as np
import pytest

from gridpoker.cards import DECK, Cards
from gridpoker.errors import BadInput
from gridpoker.hands import Category
from gridpoker.slot import describe, rate_high, rate_low
from gridpoker.slot._engine.kernels.dealing import deal_in_order
from gridpoker.slot._rules.best_hand import high_rank, high_strength, low_rank, low_strength
from tests.slot.test_evaluate import awkward_deals

# With 7s wild: of all five-card hands, and of all seven-card hands.
FREQUENCIES = {
    "five of a kind": (672, 609_760),
    "royal flush": (484, 399_484),
    "straight flush": (1_648, 1_251_224),
    "four of a kind": (31_600, 7_594_944),
    "full house": (12_672, 9_429_600),
    "flush": (14_844, 8_197_308),
    "straight": (46_860, 15_882_040),
    "three of a kind": (358_320, 21_390_380),
    "two pair": (95_040, 19_559_880),
    "pair": (1_234_080, 38_514_240),
    "high card": (802_740, 10_955_700),
}


def every_hand(size):
    places, deck = np.arange(size, dtype=np.uint8), np.arange(52, dtype=np.uint8)
    block = np.empty((1 << 16, size), np.uint8)
    for first in range(52):
        at = np.array([first] * size + [1], np.int64)
        while at[-1]:
            yield block[: deal_in_order(block, places, np.ones_like(places), deck, at)]


@pytest.mark.parametrize(("column", "size"), [(0, 5), (1, 7)])
def test_frequencies_of_every_hand(column, size):
    by_top_card = sum(np.bincount(rate_high(b) >> 16, minlength=160) for b in every_hand(size))
    counts = dict(zip(map(str, Category), by_top_card.reshape(10, 16).sum(axis=1), strict=True))
    counts["royal flush"] = by_top_card[16 * Category.STRAIGHT_FLUSH + 14]
    counts["straight flush"] -= counts["royal flush"]
    assert counts == {name: both[column] for name, both in FREQUENCIES.items()}


def test_agrees_with_the_plain_evaluator_for_every_wild_rank_and_size():
    batches = {}
    for hole, line, wild in awkward_deals(15_000):
        batches.setdefault((wild, len(line)), []).append(hole + line)
    assert len(batches) == 14 * 3
    for (wild, _), hands in batches.items():
        highs, lows = rate_high(hands, wild), rate_low(hands, wild)
        for hand, high, low in zip(hands, highs, lows, strict=True):
            plain = high_rank(hand, wild), low_rank(hand, wild)
            assert (high, low) == (high_strength(plain[0]), low_strength(plain[1]))
            assert (describe(high), describe(low)) == plain


def test_takes_any_shape_order_and_whole_type():
    hands = np.array([DECK[start : start + 14 : 2] for start in range(24)], np.uint8)
    expected = rate_high(hands)
    assert (rate_high(hands.reshape(4, 6, 7)) == expected.reshape(4, 6)).all()
    assert (rate_high(np.asfortranarray(hands, np.int64)[::2]) == expected[::2]).all()
    assert rate_high(hands[:0]).shape == (0,)
    assert str(describe(rate_high(Cards("As Ks Qs Js 7d")))) == "royal flush"


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        ([[0, 1, 2, 3, 4], [0, 1, 2, 3, 3]], r"Hand 1 is \[0, 1, 2, 3, 3\]"),
        ([[48] * 7], "different card numbers"),
        ([[0, 1, 2, 3, 52]], "from 0 to 51"),
        ([[0, 1, 2, 3, 260]], "from 0 to 51"),
        ([[0, 1, 2, 3, -250]], "from 0 to 51"),
        (np.array([[0, 1, 2, 3, 255]], np.uint8), "from 0 to 51"),
        ([[0, 1, 2, 3]], "five to seven"),
        ([[0.0, 1, 2, 3, 4]], "whole card numbers"),
        ("As Ks Qs Js Ts", "whole card numbers"),
        ([[0, 1, 2, 3, 4], [5]], "same number of cards"),
    ],
)
def test_refuses_what_is_not_a_hand(hands, message):
    with pytest.raises(BadInput, match=message):
        rate_high(hands)


def test_refuses_a_bad_wild_rank_or_strength():
    with pytest.raises(BadInput, match="wild rank"):
        rate_low([[0, 1, 2, 3, 4]], wild=15)
    for strength in (0, -1, 0xF00002, 1 << 40):
        with pytest.raises(BadInput, match="not the strength"):
            describe(strength)
