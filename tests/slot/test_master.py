"""Master's learning, its model of the rules, its view of the cards, and its play."""

from fractions import Fraction
from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from gridpoker import Cards
from gridpoker.slot import (
    CALL,
    FOLD,
    IRON_CROSS,
    SLOT_MACHINE,
    TIC_TAC_TOE,
    Options,
    computer,
    deal,
    equity,
    match,
    raise_to,
)
from gridpoker.slot._engine.kernels.prospects import half_pot_strengths, prospects
from gridpoker.slot._engine.master import books, buckets, player, spots, training
from gridpoker.slot._engine.master.appraisal import appraise
from gridpoker.slot._engine.master.kernels import betting
from gridpoker.slot._engine.master.kernels.playing import Deals, play_out
from gridpoker.slot._engine.master.kernels.situations import situation_of
from gridpoker.slot._engine.master.learner import Learner

MASTER = computer("master")
DRY_BOARD = "Ks 9d 4c 2h Jc 5d Qd 3s 8h"
VARIANTS = [
    Options(),
    Options(hilo=True),
    Options(IRON_CROSS, hilo=True, eight_or_better=True),
    Options(TIC_TAC_TOE.with_wild(2), hole_cards="exactly_two"),
]


def kuhn():
    """Three cards, an ante of 1, and one round with one bet of 1."""
    start = np.zeros(1, betting.SPOT)
    for name, value in {"players": 2, "cap": 1, "pot": 2, "price": 1, "step": 1}.items():
        start[name] = value
    start["live"] = start["able"] = start["waiting"] = 0b11
    start["paid"][0, :2], start["chips"][0, :2], start["bettor"] = 1, 10, betting.NOBODY
    cards = np.array(list(permutations(range(3), 2)), np.uint8)[..., None]
    strengths = cards.repeat(2, axis=2).astype(np.int32)
    return start, Deals(cards, cards, np.zeros((6, 1), np.uint8), strengths)


def learnt(start, deals, hands, opponent=None):
    learner = Learner(start, deals, hands, 20, 1, opponent)
    for step in range(1, 21):
        learner.take_step(step)
    return learner.packed().unpack()


def value(start, deals, hero, own, other):
    many = Deals(*(np.tile(each, (50_000, *[1] * (each.ndim - 1))) for each in deals))
    return play_out(start, many, hero, own, other, 5).mean()


def test_self_play_solves_kuhn_poker():
    start, deals = kuhn()
    book = learnt(start, deals, 400_000)
    assert value(start, deals, 0, book, book) == pytest.approx(-1 / 18, abs=0.005)
    response = learnt(start, deals, 200_000, book)
    assert value(start, deals, 0, response, book) < -1 / 18 + 0.015
    assert value(start, deals, 1, response, book) < 1 / 18 + 0.015


def test_a_best_response_to_a_caller_in_kuhn_poker_wins_a_third():
    start, deals = kuhn()
    caller = learnt(start, deals, 20_000)
    caller.weights[:] = 0, 1, 0
    response = learnt(start, deals, 50_000, caller)
    assert value(start, deals, 0, response, caller) == pytest.approx(1 / 3, abs=0.005)


@pytest.mark.parametrize("limit", ["fixed", "pot", "no"])
def test_the_model_takes_turns_and_pays_as_the_rules_do(limit):
    rng, wild = Random(limit), computer("random")
    for number in range(150):
        hilo = {"hilo": number % 3 > 0, "eight_or_better": number % 3 == 2}
        options = Options(limit=limit, small_blind=5, big_blind=10, ante=number % 2, **hilo)
        hand = deal([rng.randint(1, 300) for _ in range(2 + number % 9)], options, seed=number)
        if hand.outcome:
            continue
        seats = [each.seat for each in hand.view().players]
        while hand.to_act is not None:
            view = hand.view(hand.to_act)
            spot = spots.present(view)[0]
            assert (seats[spot["turn"]], spot["round"]) == (view.seat, view.round)
            hand = hand.play(wild(view, rng) if rng.random() < 0.4 else CALL)
        end = spots.present(hand.view())[0]
        row = np.array([[*hand.board, *(card for s in seats for card in hand.holes[s])]], np.uint8)
        strengths = half_pot_strengths(options, row)[0]
        assert end["turn"] == betting.NOBODY
        for place, seat in enumerate(seats):
            net = betting.winnings(end, place, strengths) - end["paid"][place]
            # The model has no odd chips.
            assert net == pytest.approx(hand.outcome.net[seat], abs=len(hand.outcome.pots) * 1.5)


def test_two_handed_in_fixed_limit_a_situation_is_the_whole_betting():
    def situations(hand):
        if hand.to_act is not None:
            view = hand.view(hand.to_act)
            yield situation_of(spots.present(view)[0], 0, 0.0)[0]
            for action in (CALL, *map(raise_to, view.choices.raises)):
                if (after := hand.play(action)).view().round < 3:
                    yield from situations(after)

    found = list(situations(deal(2, seed=0)))
    assert len(found) == len(set(found)) == 8 + 7 * 10 + 7 * 9 * 10


@pytest.mark.parametrize("options", VARIANTS)
@pytest.mark.parametrize("round", range(4))
def test_the_first_prospect_is_the_equity_against_one_hand(options, round):
    hand = deal(2, options, seed=round)
    board, hole = np.array([hand.board], np.uint8), np.array([[hand.holes[0]]], np.uint8)
    found = prospects(options, board, hole, round, 4000, 16, 1).ravel()
    seen = options.layout.face_up(hand.board, round)
    share = equity([hand.holes[0]], seen, options, samples=20_000, seed=1).shares[0]
    # A rival may hold the hand's own cards, which moves the figure a little.
    assert found[::3].mean() == pytest.approx(share, abs=0.06)
    assert (np.diff(found.reshape(-1, 3)) <= 0).all()


def test_a_draw_and_a_made_hand_of_like_equity_are_in_different_buckets():
    board = np.array([Cards("9h Th 2c / 4c Kd 5s / 2d 3c 8d".replace("/", ""))], np.uint8)
    holes = np.array([[Cards("Jh Qh 3s 6d"), Cards("9s 9c 6c Jd")]], np.uint8)
    draw, made = prospects(Options(), board, holes, 2, 20_000, 32, 1)[0]
    assert draw[0] < made[0] and draw[2] / draw[1] > made[2] / made[1]
    centres = books.shipped().book_for(Options(), 2)[1][2]
    assert buckets.nearest(draw, centres) != buckets.nearest(made, centres)


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        (DRY_BOARD, [buckets.PLAIN] * 3),
        ("Ks Kd 4c 2h Jc 5d Qd 3s 8h", [buckets.PLAIN, buckets.PAIRED, buckets.PAIRED]),
        ("Ks 9d 4c Kh Jc 5d Qd 3s 8h", [buckets.PLAIN] * 3),
        ("7s 9d 4c 2h Jc 7d Qd 3s 8h", [buckets.NEW_WILD, buckets.OLD_WILD, buckets.NEW_WILD]),
    ],
)
def test_texture_is_wilds_and_pairs_on_a_line(board, expected):
    found = buckets.textures(SLOT_MACHINE, np.array([Cards(board)], np.uint8))
    assert found.tolist() == [[buckets.PLAIN, *expected]]


def test_the_shipped_books_are_small_and_have_an_action_for_everything():
    shelf = books.shipped()
    assert len(shelf.data) <= 5_000_000
    cards = [(SLOT_MACHINE, "any"), (IRON_CROSS, "any"), (IRON_CROSS, "exactly_two")]
    tables = [
        (Options(layout, hilo, hole_cards=hole_cards, limit=limit), seats)
        for (layout, hole_cards), hilo in product(cards, (False, True))
        for limit, seats in product(("fixed", "no"), (2, 5))
    ]
    assert {books.subject_of(*table) for table in tables} == set(training.HANDS)
    for table in tables:
        book, centres = shelf.book_for(*table)
        assert book.weights.sum(axis=2).all() and book.weights.shape[1] == centres.shape[1]
        assert max(book.outline_rows.max(), book.details[:, 1].max()) < len(book.weights)


def test_a_book_is_the_same_whichever_others_are_learnt_with_it():
    options = Options(IRON_CROSS)
    wanted = books.subject_of(options, 5)
    others = [books.subject_of(Options(), 2), books.subject_of(options, 2)]
    alone, together = (
        training.train(0.0001, 1, subjects=subjects).book_for(options, 5)[0].weights
        for subjects in ([wanted], [*others, wanted])
    )
    assert np.array_equal(alone, together)


def at_the_end(hole, options, seats, *actions):
    """The view of the player after the small blind, once these actions follow the last turn."""
    hand = deal(seats, options, deck=f"{DRY_BOARD} 6c 6d Th 2s {hole}", seed=1)
    while hand.view().round < 3:
        hand = hand.play(CALL)
    return hand.play(*actions).view(1)


@pytest.mark.parametrize("seats", [2, 3, 6, 10])
@pytest.mark.parametrize("bet", [2, 9, 30, 198])
def test_it_keeps_the_best_hand_and_lets_nothing_go_whatever_the_size(seats, bet):
    view = at_the_end("7s 7h 7d Kd", Options(limit="no"), seats, raise_to(bet))
    assert FOLD not in {MASTER(view, Random(seed)) for seed in range(20)}
    if bet > view.pot / 3:
        view = at_the_end("2c 3d 8s Td", Options(limit="no"), seats, raise_to(bet))
        assert [MASTER(view, Random(seed)) for seed in range(20)].count(CALL) <= 4


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        (Options(), 3),
        (Options(IRON_CROSS), 5),
        (Options(IRON_CROSS, ante=2, stack=30), 9),
        (Options(TIC_TAC_TOE, hole_cards="exactly_two"), 3),
        (Options(SLOT_MACHINE.with_wild(2), hilo=True, eight_or_better=True, limit="no"), 2),
    ],
)
@pytest.mark.long
def test_it_beats_the_yardsticks_at_unusual_tables(options, seats):
    for other in ("always-call", "always-raise"):
        result = match(MASTER, other, 1000 // seats, options, seats=seats, seed=1)
        assert result.bb_per_100 > 2 * result.error


@pytest.mark.parametrize(
    ("hole_cards", "limit", "seats", "most_folds"),
    [("any", "fixed", 5, 165), ("exactly_two", "fixed", 5, 165), ("exactly_two", "pot", 3, 125)],
)
def test_without_wild_cards_it_plays_its_share_of_hands(hole_cards, limit, seats, most_folds):
    options = Options(TIC_TAC_TOE, hole_cards=hole_cards, limit=limit)
    hands = [deal(seats, options, seed=seed) for seed in range(200)]
    actions = [MASTER(hand.view(hand.to_act), Random(n)) for n, hand in enumerate(hands)]
    assert 40 < actions.count(FOLD) < most_folds


def test_an_appraisal_is_exact_where_the_hand_cannot_lose():
    view = at_the_end("7s 7h 7d 7c", Options(limit="no"), 2, raise_to(198))
    found = appraise(view)
    assert [(each.action, each.value) for each in found.options] == [(FOLD, 0), (CALL, 202)]
    assert (found.advice.action, found.equity, found.options[0].loss) == (CALL, 1, 202)


def test_an_appraisals_errors_match_its_spread_from_seed_to_seed():
    view = deal(3, seed=4).play(raise_to(4), CALL, CALL, CALL, raise_to(2)).view(2)
    found = [appraise(view, seed=seed, effort=0.3).options[1] for seed in range(30)]
    spread, error = np.std([each.value for each in found]), np.mean([e.error for e in found])
    assert 0.6 < spread / error < 1.5


def test_raises_narrow_the_hands_that_an_appraisal_expects():
    passive, raised = (
        appraise(at_the_end("Kd 9s 6h 2d", Options(), 2, *actions)).equity
        for actions in ([CALL], [raise_to(4), raise_to(8), raise_to(12)])
    )
    assert raised < Fraction(1, 10) < passive


def test_an_action_off_the_menu_is_valued_too_and_frequencies_add_up():
    view = deal(2, Options(limit="no"), seed=2).view(1)
    options = {each.action: each for each in appraise(view, raise_to(77), effort=0.1).options}
    assert options[raise_to(77)].frequency == 0
    assert sum(each.frequency for each in options.values()) == pytest.approx(1)
    assert player.play(books.shipped(), view, Random(1)) in options


def test_those_who_folded_leave_more_wild_cards_for_the_rest():
    def share(hand):
        return appraise(hand.view(hand.to_act), effort=5).equity

    hole = "Js 5c 3d 4h"
    alone = deal(2, button=0, deck=f"{DRY_BOARD} {hole}", seed=1)
    after_folds = deal(9, deck=f"{DRY_BOARD} {hole}", seed=1).play(*[FOLD] * 7)
    assert share(after_folds) < share(alone) - 0.03
