from xml.etree import ElementTree

import pytest

from gridpoker import BadInput, IllegalAction
from gridpoker.crisscross import Position, Round, Rules, card_play, match, settle, simulate


def test_a_round_is_played_step_by_step_and_never_changes():
    dealt = Round.deal(10, bonus=5, seed=3)
    with pytest.raises(IllegalAction, match="not over"):
        _ = dealt.settlement
    over = dealt.play(1).play("2x").play(3)
    assert (dealt.over, len(dealt.cross), over.over, over.bets) == (False, 0, True, (1, 2, 3))
    cross = {"across": over.cross[:2], "down": over.cross[2:4], "middle": over.cross[4]}
    assert over.settlement == settle(over.hole, **cross, ante=10, bets="1,2,3", bonus=5)
    with pytest.raises(IllegalAction, match="round is over"):
        over.play(1)


def test_a_position_prints_as_it_is_written():
    position = Position("7c 2d", across="Jh Js", bets="2", ante=5, rules=Rules(max_payout=99))
    assert eval(repr(position)) == position


def test_a_drawing_shows_only_the_cards_that_are_face_up():
    dealt = Round.deal(seed=3).play(1)
    for drawn in (dealt, dealt.position):
        words = "".join(ElementTree.fromstring(drawn._repr_svg_()).itertext())
        assert words == "".join(c.label for c in (*dealt.cross, *dealt.hole)) + "Down bet to make"


def test_a_strategy_of_your_own_plays_a_match():
    result = match(card_play, lambda position: 0, 400, seed=1)
    assert result.second == (-2, 0)
    assert result.lead.ev == pytest.approx(result.first.ev + 2)
    assert result.lead.ev > 2 * result.lead.error


def test_a_strategy_that_returns_nonsense_is_told_so():
    with pytest.raises(BadInput, match="'None' is not a bet"):
        simulate(lambda position: None, 10)
