"""The betting cases of the manual. Seats run from 0, and the button is on the last."""

import pytest

from gridpoker import BadInput, IllegalAction
from gridpoker.slot import CALL, Action, Options, deal, raise_to

NO_LIMIT = Options(limit="no")
POT_LIMIT = Options(limit="pot")
TENS = Options(small_blind=5, big_blind=10)


def choices(hand):
    """The cost of calling, and the least and the most that a raise may come to."""
    call, raises = hand.view(hand.to_act).choices
    return (call, raises[0], raises[-1]) if raises else (call,)


def next_round(hand):
    round = hand.view().round
    while hand.view().round == round:
        hand = hand.play(CALL)
    return hand


def turns(hand):
    order = []
    while hand.to_act is not None:
        order.append(hand.to_act)
        hand = hand.play(CALL)
    return order


def posts(hand):
    return [(move.seat, move.kind, move.chips) for move in hand.view().log]


def test_of_two_the_button_posts_the_small_blind_and_acts_first_only_in_the_first_round():
    hand = deal(2, button=1)
    assert posts(hand) == [(1, "small_blind", 1), (0, "big_blind", 2)]
    assert turns(hand) == [1, 0] + [0, 1] * 3


def test_play_runs_clockwise_over_empty_seats():
    hand = deal({1: 50, 4: 50, 6: 50, 9: 50}, button=4)
    assert posts(hand) == [(6, "small_blind", 1), (9, "big_blind", 2)]
    assert turns(hand) == [1, 4, 6, 9] + [6, 9, 1, 4] * 3


def test_blinds_that_are_both_all_in_run_the_board_out():
    hand = deal([2, 1])
    assert hand.to_act is None
    assert None not in hand.view().board
    assert posts(hand)[-1] == (0, "return", -1)
    assert [pot.chips for pot in hand.outcome.pots] == [2]


@pytest.mark.parametrize(("limit", "most"), [("no", 200), ("fixed", 20), ("pot", 32)])
def test_a_short_big_blind_sets_the_full_price(limit, most):
    hand = deal([200, 7, 200, 200, 200], Options(limit=limit, small_blind=5, big_blind=10))
    assert choices(hand) == (10, 20, most)


def test_alone_with_a_short_big_blind_a_player_only_matches_it():
    assert choices(deal([7, 200], TENS)) == (2,)
    assert deal([3, 200], TENS).to_act is None


def test_a_short_all_in_does_not_reopen_no_limit():
    hand = deal([19, 200, 16, 200], NO_LIMIT).play("raise 16", "call", "raise 19", "call")
    assert (hand.to_act, choices(hand)) == (3, (3,))
    with pytest.raises(IllegalAction, match="too small to reopen"):
        hand.play("raise 40")


def test_a_limper_may_not_raise_a_short_all_in_but_the_big_blind_may():
    hand = deal([200, 200, 200, 3], NO_LIMIT).play("call", "raise 3", "call")
    assert (hand.to_act, choices(hand)) == (1, (1, 5, 200))
    assert choices(hand.play("call")) == (1,)


def test_short_all_ins_that_add_up_reopen_for_those_who_face_a_full_raise():
    hand = next_round(deal([200, 16, 200, 22, 200], NO_LIMIT))
    hand = hand.play("bet 10", "raise 14", "call", "raise 20", "call")
    assert (hand.to_act, choices(hand)) == (0, (10, 30, 198))
    hand = hand.play("call")
    assert (hand.to_act, choices(hand)) == (2, (6,))


def test_a_short_all_in_that_opens_a_round_is_no_full_bet():
    hand = next_round(deal([200, 3, 200], NO_LIMIT)).play("check", "bet 1")
    assert choices(hand) == (1, 3, 198)
    assert choices(hand.play("call")) == (1,)


def test_under_half_a_bet_reopens_nothing_and_may_be_completed():
    hand = next_round(deal([200, 21, 200], TENS)).play("bet 10", "raise 11")
    assert choices(hand) == (11, 20, 20)
    assert choices(hand.play("call")) == (1,)
    assert choices(hand.play("raise 20")) == (10, 30, 30)


def test_completing_counts_toward_the_cap():
    hand = next_round(deal([200, 21, 200], TENS))
    assert choices(hand.play("bet 10", "raise 11", "raise 20", "raise 30", "raise 40")) == (10,)


def test_half_a_bet_is_a_raise():
    hand = next_round(deal([200, 200, 37], TENS)).play("bet 10", "raise 20", "raise 27")
    assert choices(hand) == (17, 37, 37)
    assert choices(hand.play("call")) == (7, 37, 37)
    assert choices(hand.play("raise 37")) == (17,)


@pytest.mark.parametrize(("short", "next_raise", "reopened"), [(4, 10, False), (5, 15, True)])
def test_the_half_bet_rule_holds_for_an_opening_bet(short, next_raise, reopened):
    hand = next_round(deal([200, 10 + short, 200], TENS)).play("check", raise_to(short))
    assert choices(hand) == (short, next_raise, next_raise)
    assert (len(choices(hand.play("call"))) > 1) == reopened


def test_fixed_limit_doubles_the_bet_for_the_last_two_rounds():
    hand, bets = deal(3), []
    for _ in range(3):
        hand = next_round(hand)
        bets.append(choices(hand))
    assert bets == [(0, 2, 2), (0, 4, 4), (0, 4, 4)]


def test_the_big_blind_is_the_first_of_four_bets():
    hand = deal(3).play("raise 4", "raise 6", "raise 8")
    with pytest.raises(IllegalAction, match="capped"):
        hand.play("raise 10")


def test_pot_limit_counts_the_call():
    hand = deal(4, POT_LIMIT)
    assert choices(hand) == (2, 4, 7)
    assert choices(hand.play("raise 7")) == (7, 12, 24)
    assert choices(next_round(hand)) == (0, 2, 8)


def test_an_all_in_may_fall_short_of_a_full_raise():
    assert choices(deal([200, 200, 200, 29], NO_LIMIT).play("raise 22")) == (22, 29, 29)


def test_nobody_raises_where_nobody_could_call():
    hand = deal([200, 30], NO_LIMIT).play("raise 30")
    with pytest.raises(IllegalAction, match="Nobody has chips"):
        hand.play("raise 60")


def test_antes_are_dead_money_and_come_before_the_blinds():
    hand = deal([200, 4, 200], Options(ante=3, limit="pot"))
    assert posts(hand)[3:] == [(0, "small_blind", 1), (1, "big_blind", 1)]
    assert (hand.view().pot, choices(hand)) == (11, (2, 4, 15))


def test_an_uncalled_bet_returns_and_the_winner_does_not_show():
    hand = deal(3, NO_LIMIT).play("raise 50", "fold", "fold")
    assert posts(hand)[-1] == (2, "return", -48)
    assert hand.outcome.net == {0: -1, 1: -2, 2: 3}
    assert not hand.outcome.shown
    assert hand.view().board == (None,) * 9


@pytest.mark.parametrize(
    ("options", "action", "message"),
    [
        (NO_LIMIT, "check", "it is 2 to call"),
        (NO_LIMIT, "raise 3", "between 4 and 200"),
        (NO_LIMIT, "raise to 201", "between 4 and 200"),
        (NO_LIMIT, raise_to(4.0), "between 4 and 200"),
        (Options(), "raise 5", "only raise to 4"),
        (Options(), "raise", "not an action"),
        (Options(), "raise lots", "not a whole amount"),
        (Options(), Action("dance"), "not an action"),
    ],
)
def test_refusals_name_the_cause(options, action, message):
    with pytest.raises(BadInput, match=message):
        deal(3, options).play(action)


def test_nothing_follows_the_end():
    with pytest.raises(IllegalAction, match="over"):
        deal(2).play("fold", "check")
