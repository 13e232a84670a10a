import json
from dataclasses import replace
from random import Random

import pytest

from gridpoker.errors import BadInput
from gridpoker.slot import Options, computer, deal, equity
from gridpoker.slot._study.coach import _price, review
from gridpoker.slot._study.replay import moments
from gridpoker.slot._table.read import parse_action, parse_options
from gridpoker.slot._table.show import hint
from tests.slot import sample

NO_LIMIT = Options(limit="no")
BOARD = "Ks Kd 4c 9h 2s Jd 5c Qh 8d"
DECK = f"{BOARD}  7s 7h Ah As  2c 3c 6c Tc  3d 6d Th 2h"


def test_a_hint_gives_equity_the_price_and_an_action_to_play():
    hand = deal(3, NO_LIMIT, deck=DECK).play("raise 6")
    answer = hint(hand.view(0))
    truth = equity(["7s 7h Ah As"], opponents=2, samples=200_000, seed=1).shares[0]
    assert answer["equity"] == pytest.approx(truth, abs=4 * answer["error"])
    assert (answer["to_call"], answer["pot"], answer["pot_odds"]) == (5, 9, 5 / 14)
    assert answer["action"]["type"] == "raise"
    assert hand.play(parse_action(answer["action"])).to_act == 1
    assert answer == hint(hand.view(0))
    assert hint(hand.view(1))["action"] is None


def test_a_short_stack_is_priced_on_what_it_can_win():
    answer = hint(deal([20, 200, 200], NO_LIMIT, deck=DECK).play("raise 200").view(0))
    assert (answer["to_call"], answer["pot"]) == (19, 1 + 2 + 20)


def test_there_is_no_hint_without_a_live_hand():
    hand = deal(3, deck=DECK).play("fold")
    for view in (hand.view(), hand.view(2), hand.play("fold").view(1)):
        with pytest.raises(BadInput):
            hint(view)
    with pytest.raises(BadInput, match="spectator"):
        review(hand.view())


def test_a_review_follows_the_hand_round_by_round():
    hand = deal(3, deck=DECK).play("call", "call", "check", "bet 2", "call", "fold")
    hand = hand.play("check", "check", "bet 4", "call")
    view = hand.view(1)
    rounds = review(view)["rounds"]
    assert [(each["round"], each["opponents"]) for each in rounds] == [
        (0, 2),
        (1, 2),
        (2, 1),
        (3, 1),
    ]
    (last,) = rounds[3]["decisions"]
    assert (view.log[last["index"]].seat, last["action"]) == (1, "call")
    assert (last["to_call"], last["pot"], last["pot_odds"]) == (4, 14, 4 / 18)
    assert (rounds[3]["equity"], rounds[3]["exact"]) == (equity([view.hole], BOARD).shares[0], True)
    assert rounds[0]["revealed"] < 0.02 < rounds[0]["equity"]
    assert rounds[3]["revealed"] == 1
    # The player who folded learns nothing of the rounds after it.
    assert [each["round"] for each in review(hand.view(2))["rounds"]] == [0, 1]


def test_a_review_reveals_nothing_of_a_hand_that_was_not_shown():
    view = deal(2, deck=DECK).play("raise 4", "fold").view(0)
    assert [each["revealed"] for each in review(view)["rounds"]] == [None]


def test_reviews_hold_every_decision_at_its_true_price():
    rng, player = Random(3), computer("random")
    for number in range(150):
        options = replace(parse_options(sample.options(rng)), hole_cards="any")
        stacks = [rng.randint(1, 6 * options.big_blind) for _ in range(rng.randint(2, 5))]
        hand, calls = deal(stacks, options, seed=number), []
        while (seat := hand.to_act) is not None:
            calls.append(hand.view(seat).choices.call)
            hand = hand.play(player(hand.view(seat), rng))
        turns = [moment for moment in moments(hand.view(0)) if moment.to_act is not None]
        assert [_price(replace(turn, seat=turn.to_act))["to_call"] for turn in turns] == calls
        if number < 10:
            rounds = json.loads(json.dumps(review(hand.view(0))))["rounds"]
            reviewed = [decision["index"] for each in rounds for decision in each["decisions"]]
            assert reviewed == [len(turn.log) for turn in turns if turn.to_act == 0]
