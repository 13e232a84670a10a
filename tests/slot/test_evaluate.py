"""The plain evaluator, against substitution of every wild card by brute force."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from gridpoker.cards import DECK, Card, Cards
from gridpoker.hands import Category, rank_five
from gridpoker.slot._rules.best_hand import best_high, best_low


def brute_high(five, wild):
    """Only five of a kind may repeat a card. Wilds matter by suit only if they all share one."""
    naturals = [card for card in five if card.rank != wild]
    best = None
    for ranks in combinations_with_replacement(range(13), 5 - len(naturals)):
        for suit in (naturals[0].suit, naturals[0].suit ^ 1):
            made = naturals + [DECK[4 * rank + suit] for rank in ranks]
            found = rank_five(made)
            best = max(best or found, found)
    return best


def low_order(values):
    counts = Counter(values)
    ordered = sorted(values, key=lambda value: (counts[value], value), reverse=True)
    return sorted(counts.values(), reverse=True), ordered


def brute_low(five, wild):
    naturals = [1 if card.rank == 14 else card.rank for card in five if card.rank != wild]
    fills = combinations_with_replacement(range(1, 7), 5 - len(naturals))
    return min(low_order([*naturals, *fill]) for fill in fills)


def awkward_deals(count):
    """Short decks make quads, straight flushes, many wilds and paired lows common."""
    rng = random.Random(4)
    for _ in range(count):
        wild = rng.choice([None, 7, 7, 2, 14, rng.randint(2, 14)])
        start = rng.randrange(13)
        ranks = rng.choice(
            [range(13), rng.sample(range(13), 3), [(start + step) % 13 for step in range(7)]]
        )
        suits = range(4) if len(ranks) == 3 else rng.sample(range(4), rng.choice([1, 2, 4]))
        deck = [c for c in DECK if (c.rank - 2 in ranks and c.suit in suits) or c.rank == wild]
        cards = rng.sample(deck, 7)
        yield tuple(cards[:4]), tuple(cards[4 : rng.choice([5, 6, 7, 7, 7])]), wild


def test_agrees_with_brute_force_and_shows_a_true_hand():
    seen = set()
    for hole, line, wild in awkward_deals(250):
        rules = {False: list(combinations(hole + line, 5))}
        if len(line) == 3:
            rules[True] = [two + line for two in combinations(hole, 2)]
        for exactly_two, fives in rules.items():
            high = best_high(hole, (line,), wild, exactly_two)
            low = best_low(hole, (line,), wild, exactly_two)
            assert high.rank == max(brute_high(five, wild) for five in fives)
            assert list(low.rank.values) == min(brute_low(five, wild) for five in fives)[1]
            assert rank_five(high.plays_as) == high.rank
            assert [c.rank % 13 for c in low.plays_as] == [v % 13 for v in low.rank.values]
            for hand in (high, low):
                assert set(hand.cards) in map(set, fives)
                pairs = zip(hand.cards, hand.plays_as, strict=True)
                assert all(card == role or card.rank == wild for card, role in pairs)
                five_alike = hand.rank.category is Category.FIVE_OF_A_KIND
                assert len(set(hand.plays_as)) == 5 or five_alike
            seen.add(high.rank.category)
    assert seen == set(Category)


@pytest.mark.parametrize(
    ("hole", "line", "name", "plays_as"),
    [
        ("As Ks 7d 2c", "9s 4s 3h", "flush, ace high", "As Ks Qs 9s 4s"),
        ("9s 9h 9d 9c", "7s 2d 3d", "five of a kind, 9s", "9s 9h 9d 9c 9s"),
        ("7s 7h Ks Qs", "Js 2d 3d", "royal flush", "As Ks Qs Js Ts"),
        ("Ah 2c 7d 4s", "5h 9c Kd", "straight, 5 high", "5h 4s 3d 2c Ah"),
        ("Kh Kc 7d 4s", "", "three of a kind, kings", "Kh Kc Kd 4s"),
        ("7h 7c 7d 7s", "", "four of a kind, aces", "Ah Ac Ad As"),
        ("Kh Kc 4d 4s", "", "two pair, kings and 4s", "Kh Kc 4d 4s"),
    ],
)
def test_says_what_each_wild_became(hole, line, name, plays_as):
    hand = best_high(Cards(hole), (Cards(line),), 7)
    assert (str(hand), " ".join(map(str, hand.plays_as))) == (name, plays_as)
    assert hand.line == (0 if line else None)


def test_high_and_low_pick_their_own_lines_and_skip_face_down_cards():
    hole = Cards("As 2d Kh Kc")
    lines = ((None, None, None), (Card("Ks"), Card("Kd"), None), Cards("3c 7h 8d"))
    assert best_high(hole, lines, 7).line == 1
    low = best_low(hole, lines, 7, qualifier=8)
    assert (low.line, str(low)) == (2, "8-4-3-2-A low")


def test_a_low_needs_five_cards_and_its_qualifier():
    hole = Cards("As 2d 3h 4c")
    assert best_low(hole, ((None, None, None),), 7) is None
    assert best_low(hole, (Cards("9c Ad Kd"),), 7, qualifier=8) is None
    assert str(best_low(hole, (Cards("2c Ad 3d"),), 7)) == "pair of aces for low"


def test_strength_orders_both_ways():
    line = (Cards("3c 4d Kd"),)
    wheel, rough = Cards("As 2d 5h Qc"), Cards("9s 9d Jh Qd")
    assert best_high(wheel, line, 7).strength > best_high(rough, line, 7).strength
    assert best_low(wheel, line, 7).strength > best_low(rough, line, 7).strength > 0
