"""Why a move lost points, mirror images, endgame lines, accuracy and a player's statistics."""

import re
from dataclasses import replace
from functools import cache

import pytest

from gridpoker.crosscards import (
    QUICK,
    Game,
    Layout,
    Position,
    Rack,
    Record,
    Rules,
    analyse,
    computer_move,
    review,
)
from gridpoker.crosscards._rules.mirrors import mirrors_of
from gridpoker.crosscards._study import (
    Findings,
    OwnGame,
    findings_in,
    review_turn,
    summed_up,
    whole,
)
from gridpoker.errors import BadInput
from tests.crosscards.games import board, dealt, finished_game, position
from tests.reference import DATA

RECORD = DATA / "crosscards-record-1.gcg"
GAME = Record.load(RECORD).game


@cache
def graded(number):
    """A turn of the sample record, counted from 1."""
    return review_turn(GAME, number - 1)


def stated_loss(text):
    """The sum of the figures in the sentence that splits a loss."""
    sentence = re.search(r"The move played (scores|gains|loses) [^.]*\.", text)[0]
    total = 0
    for verb, clause in re.findall(r"(scores|loses|gains) (.*?)(?=scores|loses|gains|$)", sentence):
        sign = -1 if verb == "gains" or " more" in clause else 1
        total += sign * sum(map(int, re.findall(r"\d+", clause)))
    return total


def check_turn(game, number, turn):
    before, why = game.before(number), turn.why
    assert (why is None) == (turn.grade == "best")
    if why:
        assert why.score + why.kept + why.opened == pytest.approx(turn.lost)
        assert stated_loss(why.text) == whole(turn.lost), why.text
        assert why.score == turn.best.score - turn.played.score
        assert not re.search(r"(Best is|The [bnp])[^.]*\. It ", why.text), "It is another move"
        assert why.kept == 0 or turn.best.keeps != turn.played.keeps
        assert abs(why.opened) <= 0.5 or turn.played.move.placed or turn.best.move.placed
    if why and why.reply:
        placed, unseen = turn.played.move.placed, before.view(turn.player).unseen
        assert (
            Position(before.board.placing(placed), unseen).score(why.reply).total == why.reply.score
        )
        assert why.square in dict(why.reply.move.placed)
        assert str(why.square) in why.text
    if turn.analysis.proven:
        assert turn.best.lead - turn.played.lead == turn.lost
    for choice in (turn.best, turn.played):
        if choice.lead is not None:
            end = before.play(choice.move)
            for play in choice.line:
                end = end.play(play.text)
                assert end.turns[-1].score == play.score
            assert end.over
            assert 2 * end.scores[turn.player] - sum(end.scores) == choice.lead


@pytest.mark.parametrize("number", [2, 3, 5, 12, 13, 15, 16, 18])
def test_the_parts_of_a_loss_add_up_and_what_is_shown_is_legal(number):
    check_turn(GAME, number - 1, graded(number))


@pytest.mark.long
@pytest.mark.parametrize(("players", "level"), [(2, 8), (3, 8), (4, 7)])
def test_the_parts_of_every_loss_in_a_game_add_up(players, level):
    game = Game.new(players, Rules(QUICK), seed=players)
    while not game.over:
        game = game.play(computer_move(game.view(game.to_move), 1, len(game.turns)))
    turns = review(game, level=level).turns
    assert sum(turn.why is not None for turn in turns) > 5
    for number, turn in enumerate(turns):
        check_turn(game, number, turn)


def test_each_kind_of_miss_is_told_apart_and_put_in_words():
    for number, miss, words in [
        (2, "exchange", "It spends a joker that the best move saves"),
        (3, "five_cards", "Best is a straight at B3 for 54"),
        (4, "kept", "keeps 2♥ 3♥ 8♥ Q♥, one card short of a flush"),
        (12, "opening", "It opens the triple-hand square A1"),
        (16, "endgame", "played finishes 46 ahead, and the best move 148 ahead"),
    ]:
        assert (graded(number).why.miss, words in graded(number).why.text) == (miss, True)
    beside = position("As Ac", "8G Ah Ad")
    assert analyse(beside, "G8 . As Ac", level=7).why.miss == "crossing"
    royal = position("Ts Js Qs Ks As 2c 2d 4h")
    assert analyse(royal, "8G 2c 2d", level=7).why.miss == "five_cards"


def test_the_same_cards_for_the_same_score_lose_only_on_the_board():
    game = dealt("Ah Ad Kc Kd Ks 2c 3d 5h", "7c 7s 3c 3h 9h 9d Qd 4s", layout=QUICK)
    analysis = analyse(game.view(0), count=12, level=7)
    twins = [(a, b) for a in analysis.choices[:1] for b in analysis.choices if a.keeps == b.keeps]
    best, worst = twins[-1]
    why = analyse(game.view(0), worst.move, level=7).why
    assert (why.kept, why.score) == (0, best.score - worst.score)
    assert why.text.startswith("Best is to play the same cards")


def test_a_best_move_on_the_same_square_is_told_apart_by_its_cards():
    start = position("Ts Js Qs Ks As Qd 2c 3h")
    best = analyse(start, level=7).choices[0]
    why = analyse(start, best.text.replace("Qs", "Qd"), level=7).why
    assert why.text.startswith(f"Best is a royal flush at {best.text.split()[0]} with Q♠ for")


def test_mirror_images_are_listed_once_and_lose_nothing():
    start = position("Ts Js Qs Ks As 7h 7d 2c")
    choices = analyse(start, count=12, level=8).choices
    texts = [text for choice in choices for text in (choice.text, *choice.mirrors)]
    # The royal flush has three places and the pair one, each four ways; and there is an exchange.
    assert [len(choice.mirrors) for choice in choices] == [3, 3, 3, 0, 3]
    assert len(set(texts)) == len(texts)
    for text in choices[0].mirrors:
        assert start.score(text).total == choices[0].score
        assert (
            analyse(start, text, level=7).played.behind
            == analyse(start, choices[0].move, level=7).played.behind
        )
    assert analyse(start, choices[0].mirrors[-1], count=12, level=8).played.behind == 0


def test_a_board_has_only_the_mirrors_that_its_squares_and_cards_allow():
    oblong, corner = "2h . . . 2h\n" * 3, "start: A1\n" + ". . .\n" * 3
    boards = [board(), board("8G 7s 7h"), board("8G 7s 7h 7s"), board("8G 7s 7h", "G8 . 7d")]
    boards += [board(layout=Layout.parse(text)) for text in (oblong, corner)]
    assert [len(mirrors_of(each)) for each in boards] == [7, 1, 3, 0, 3, 1]


def test_listing_more_moves_does_not_change_a_grade():
    more = review_turn(GAME, 2, count=12)
    assert (len(more.analysis.choices) > 3, more.lost) == (True, graded(3).lost)
    assert more.analysis.choices[:3] == graded(3).analysis.choices
    with pytest.raises(BadInput, match="1 to 12"):
        review(GAME, count=13)


@pytest.mark.long
def test_listing_more_moves_does_not_change_an_endgame_that_runs_out_of_budget():
    game = Game.new(2, seed=12)
    while game.view(0).bag or len(game.turns) < 32:
        level = (4, 7)[game.to_move]
        game = game.play(computer_move(game.view(game.to_move), level, len(game.turns)))
    usual, one, more = (review_turn(game, 31, count=count) for count in (3, 1, 12))
    assert (usual.analysis.method, usual.analysis.proven) == ("endgame", False)
    assert usual.why == one.why == more.why
    assert more.analysis.choices[:3] == usual.analysis.choices
    behind = [choice.behind for choice in more.analysis.choices]
    assert (len(one.analysis.choices), len(behind), behind) == (1, 12, sorted(behind))


def test_accuracy_halves_with_every_25_points_and_skips_forced_passes():
    whole_game = review(GAME.before(1), level=7)
    (turn,) = whole_game.turns
    losing = [replace(turn, played=replace(turn.played, behind=lost)) for lost in (0, 25, 50)]
    assert graded(19).played.keeps == Rack("2s 8d")
    turns = (*losing, graded(19), replace(turn, by_clock=True))
    assert replace(whole_game, turns=turns).accuracy == (58.3, None)


def test_the_commands_say_why(cli):
    shown = cli("crosscards", "review", RECORD, "--turn", 16, "--count", 5).out
    assert "Best line: G1 Th (Tc) 2c (2h) +24, pass" in shown
    assert "A likely reply: 6H (As Ac)" in shown
    assert graded(16).why.text[:30] in shown
    turn = cli("crosscards", "review", RECORD, "--turn", 16, "--json").json["turn"]
    assert (turn["why"]["text"], turn["why"]["square"]) == (graded(16).why.text, "K6")
    assert turn["played"]["line"][0] == turn["why"]["reply"]
    assert "no turn 21" in cli("crosscards", "review", RECORD, "--turn", 21).err
    start = str(Record(GAME.before(3))).encode()
    shown = cli("crosscards", "review", "-", "--level", 7, stdin=start).out
    assert all(words in shown for words in ("Accuracy", "Best is a straight", "five-card hands 1"))
    sent = cli("crosscards", "review", "-", "--level", 7, "--json", stdin=start).json
    found = review(GAME.before(3), level=7)
    assert (sent["accuracy"], sent["misses"]) == (list(found.accuracy), list(found.misses))
    assert found.misses[0]["five_cards"] == 1
    assert sent["turns"][2]["why"]["text"] == found.turns[2].why.text


@pytest.mark.long
def test_a_players_slips_can_be_set_again_and_agree_with_the_review():
    game = finished_game()
    found = findings_in(OwnGame("t", 1, 0.0, ("Ann", "Bo"), game.view(1)))
    whole_game = review(game)
    assert (found.game["accuracy"], found.game["rivals"]) == (whole_game.accuracy[1], ["Ann"])
    assert found.slips
    for slip in found.slips:
        turn, again = whole_game.turns[slip["turn"]], Position.parse(slip["position"])
        assert (turn.player, turn.lost, turn.why.miss) == (1, slip["lost"], slip["miss"])
        assert again.score(slip["best"]).total == turn.best.score


def test_statistics_give_the_trend_and_the_commonest_miss():
    slips = [{"miss": "joker", "lost": 90}, {"miss": "crossing", "lost": 12}]
    games = [Findings({"accuracy": mark}, slips[1:]) for mark in (50, 60, 70, 99, 70, 80, 90)]
    stats = summed_up([*games[:-1], replace(games[-1], slips=slips)])
    assert (stats["accuracy"], stats["trend"], stats["trend_error"]) == (74.1, 20, 8.2)
    assert [(m["name"], m["count"], m["lost"]) for m in stats["misses"]] == [
        ("crossing hands", 7, 84),
        ("jokers", 1, 90),
    ]
    assert summed_up(games[:5])["trend"] is summed_up([])["accuracy"] is None
