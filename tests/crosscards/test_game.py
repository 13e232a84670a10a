import random
from collections import Counter
from xml.etree import ElementTree

import pytest

from gridpoker import BadInput, IllegalAction
from gridpoker.crosscards import PASS, QUICK, Game, Rack, Rules, Tile
from gridpoker.crosscards._table import GAME
from tests.crosscards.games import dealt, played, random_game

ANN, BO = "7s 7h 2c 3c 4c 5c 6d ?", "7d 7c 9h 9s Kc Kd Ah As"


def test_a_new_game_deals_eight_each_from_the_boards_deck():
    assert len(Game.new(2, seed=1).bag) == 108 - 16
    quick = Game.new(4, Rules(QUICK), seed=1)
    assert ([len(rack) for rack in quick.racks], len(quick.bag)) == ([8] * 4, 54 - 32)
    assert Game.new(seed=1) == Game.new(seed=1) != Game.new(seed=2)


@pytest.mark.parametrize("players", [1, 5])
def test_two_to_four_play(players):
    with pytest.raises(BadInput, match="2 to 4 players"):
        Game.new(players)


def test_a_rack_is_refilled_while_the_bag_lasts():
    game = played(dealt(ANN, BO, bag="Qs Qh Qd"), "8G 7s 7h", "9G 7d 7c")
    assert game.racks == (Rack("2c 3c 4c 5c 6d Qs Qh ?"), Rack("9h 9s Kc Kd Ah As Qd"))
    assert (game.bag, game.scores, game.to_move) == ((), (14, 56), 0)


def test_an_exchange_is_allowed_with_eight_in_the_bag_and_refused_with_seven():
    game = dealt(ANN, BO, bag=8).play("- 7s")
    assert (len(game.bag), game.scores, game.to_move) == (8, (0, 0), 1)
    with pytest.raises(IllegalAction, match="needs 8 cards in the bag, and it holds 7"):
        dealt(ANN, BO, bag=7).play("- 7s")


def test_new_cards_are_drawn_before_the_old_ones_return():
    game = dealt(ANN, BO, bag="Qs Qh Qd Qc Js Jh Jd Jc").play(f"- {ANN}")
    assert (game.racks[0], Rack(game.bag)) == (Rack("Qs Qh Qd Qc Js Jh Jd Jc"), Rack(ANN))


def test_thrown_cards_are_shuffled_into_the_bag():
    start = dealt(ANN, BO, bag=8)
    places = {start.play("- 7s", random.Random(n)).bag.index(Tile("7s")) for n in range(60)}
    assert places == set(range(8))


def test_going_out_gains_what_the_others_lose():
    game = dealt("7s 7h", "2c 3c", "Td ?", "As", bag=0).play("8G 7s 7h")
    assert (game.ending.reason, game.ending.adjustments) == ("out", (29, -5, -10, -14))
    assert (game.scores, game.winners, game.to_move) == ((43, -5, -10, -14), (0,), None)
    with pytest.raises(IllegalAction, match="over"):
        game.play(PASS)


def test_playing_a_whole_rack_does_not_end_the_game_while_there_is_a_card_to_draw():
    assert not dealt("7s 7h", BO, bag=1).play("8G 7s 7h").over


def test_all_passing_costs_everyone_their_rack():
    game = played(dealt("2c 3c", "Td ?", "As"), "-", "-")
    assert not game.over
    game = game.play("-")
    assert (game.ending.reason, game.scores, game.winners) == ("passes", (-5, -10, -14), (0,))


def test_an_exchange_breaks_a_row_of_passes():
    assert not played(dealt(ANN, BO), "-", "- 7d", "-").over


def test_six_rounds_without_a_card_placed_end_the_game():
    game = dealt(ANN, BO).play("8G 7s 7h")
    for _ in range(12):
        assert not game.over
        game = game.play(f"- {game.position.rack[0]}")
    assert game.ending.reason == "idle"
    assert game.ending.adjustments == tuple(-rack.value for rack in game.racks)


def test_equal_totals_share_the_win():
    game = played(dealt("2c 3c", "Kd", "5h ?"), "-", "-", "-")
    assert game.winners == (0, 2)
    assert GAME.result(game).winners == {0, 2}


def test_a_joker_named_taken_back_and_played_again_gets_its_new_name():
    game = dealt(ANN, BO).play("8G 7s ?7d")
    game = GAME.take_back(game, 0, random.Random(0)).state
    assert game.racks[0] == Rack(ANN)
    game = game.play("8G 2c ?2h")
    assert game.board[7, 7] == Tile("?2h")
    with pytest.raises(IllegalAction, match="not a hand"):
        game.play("H8 . 7d")


def test_a_refused_five_card_move_leaves_no_bonus_behind():
    game = dealt(ANN, BO)
    with pytest.raises(IllegalAction, match="start square"):
        game.play("7D 2c 3c 4c 5c 6d")
    assert game == dealt(ANN, BO)
    assert game.play("8G 7s 7h").scores == (14, 0)


def test_a_take_back_restores_the_bag_the_multipliers_and_the_move_list():
    before = dealt(ANN, BO).play("8G 7s 7h")
    later = played(before, "9G 7d 7c", "- 2c ?")
    back = GAME.take_back(later, 1, random.Random(0)).state
    assert (back.board, back.racks, back.turns) == (before.board, before.racks, before.turns)
    assert Counter(back.bag) == Counter(before.bag)
    assert back.bag != before.bag
    assert back.position.plays() == before.position.plays()
    # G9 doubles its card again.
    assert back.play("9G 7d 7c").scores == (14, 56)


def test_there_is_nothing_to_take_back_before_a_move_or_after_the_end():
    with pytest.raises(IllegalAction, match="no move"):
        GAME.take_back(dealt(ANN, BO).play("-"), 1, random.Random(0))
    with pytest.raises(IllegalAction, match="over"):
        GAME.take_back(played(dealt(ANN, BO), "-", "-"), 1, random.Random(0))


def test_a_view_hides_other_racks_and_thrown_cards_until_the_end():
    game = played(dealt(ANN, BO), "- 7s 7h", "8G Kc Kd")
    mine, theirs = game.view(0).turns[0], game.view(1).turns[0]
    assert (mine.rack, mine.text) == (Rack(ANN), "- 7h 7s")
    assert (theirs.rack, theirs.move, theirs.text, theirs.thrown_count) == (None, PASS, "-2", 2)
    assert game.view(None).rack == ()
    assert game.view(1).unseen == Rack([*game.bag, *game.racks[0]])
    with pytest.raises(IllegalAction, match="not over"):
        Game.of(game.view(0))
    ended = played(game, "-", "-")
    assert Game.of(ended.view(None)).before(0).racks == (Rack(ANN), Rack(BO))


@pytest.mark.parametrize("seed", range(6))
def test_no_card_is_lost_and_every_earlier_turn_can_be_rebuilt(seed):
    states = list(random_game(seed))
    for turn, state in enumerate(states):
        assert Rack(state.bag) == state.board.rest_of_deck(*state.racks)
        assert sum(map(len, (state.bag, state.board.tiles, *state.racks))) == len(
            state.rules.layout.deck
        )
        again = states[-1].before(turn)
        assert (again.board, again.racks, again.scores) == (state.board, state.racks, state.scores)


def test_games_draw_themselves_in_a_notebook():
    game = dealt(ANN, BO).play("8G 7s ?7d")
    for thing in (game, game.board, game.position, game.view(1), game.racks[1]):
        drawn = list(ElementTree.fromstring(thing._repr_svg_()).itertext())
        assert "7" in drawn
        assert "♦" in drawn
