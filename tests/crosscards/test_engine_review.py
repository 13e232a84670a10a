"""Analysis and review, in the library and on the command line."""

import json
import re
from dataclasses import replace

import pytest

from gridpoker.crosscards import (
    PASS,
    QUICK,
    Game,
    Position,
    Rack,
    Record,
    Rules,
    analyse,
    computer_move,
    review,
)
from gridpoker.errors import BadInput
from tests.crosscards.games import dealt

ROYAL = "rack: Ts Js Qs Ks As 7h 7d 2c"


def opening():
    """Ann misses a royal flush, and Bo passes with a move in hand."""
    return dealt("Ts Js Qs Ks As 7h 7d 2c", "7c 7s 3c 3d 9h 9d Kd 4s").play("8G 7h 7d").play(PASS)


@pytest.mark.parametrize("level", [7, 8])
def test_analysis_finds_the_royal_flush_and_prices_another_move(level):
    analysis = analyse(Position.parse(ROYAL), "8G 7h 7d", count=4, level=level)
    best = analysis.choices[0]
    assert (best.keeps, best.behind) == (Rack("7h 7d 2c"), 0)
    assert best.score >= 160
    assert [c.behind for c in analysis.choices] == sorted(c.behind for c in analysis.choices)
    assert len({choice.move for choice in analysis.choices}) == 4
    assert (analysis.played.text, analysis.played.score) == ("8G 7h 7d", 14)
    assert analysis.played.behind > 5
    assert analysis.method == ("static" if level == 7 else "simulation")
    assert not analysis.proven
    assert best.wins is None if level == 7 else 0.5 < best.wins < 1


def test_the_static_value_of_a_given_move_is_that_of_the_listed_one():
    game = Game.new(3, seed=2)
    for _ in range(8):
        view = game.view(game.to_move)
        for choice in analyse(view, level=7).choices:
            assert analyse(view, choice.move, level=7).played == choice
        game = game.play(computer_move(view, 4))


def test_simulation_ends_when_every_move_ends_the_game():
    board = opening().board
    view = replace(
        Game.new(3).view(0), board=board, rack=Rack("7c"), rack_sizes=(1, 8, 8), bag=0, passes=2
    )
    analysis = analyse(view, PASS, level=8)
    assert analysis.choices[0].keeps == Rack()
    assert analysis.played.behind > 21


def test_bad_questions_are_refused():
    position, view = Position.parse(ROYAL), Game.new(seed=1).view(0)
    for ask, cause in [
        (lambda: analyse(position, level=6), "level 7, 8 or 9"),
        (lambda: analyse(position, level="greedy"), "level 7, 8 or 9"),
        (lambda: analyse(position, count=0), "1 to 12"),
        (lambda: analyse(position, "8G 7h 2c"), "not a hand"),
        (lambda: analyse(replace(view, bag=7), f"- {view.rack[0]}"), "holds 7"),
        (lambda: analyse(replace(view, rack_sizes=(8, 0))), "no cards left"),
    ]:
        with pytest.raises(BadInput, match=cause):
            ask()


def test_review_grades_each_turn_from_what_its_player_saw():
    game = opening()
    graded = review(game)
    assert [turn.player for turn in graded.turns] == [0, 1]
    assert graded.turns[0].best.score >= 160
    assert all(turn.grade in ("inaccuracy", "mistake", "blunder") for turn in graded.turns)
    assert graded.lost == tuple(turn.lost for turn in graded.turns)
    other = dealt("Ts Js Qs Ks As 7h 7d 2c", "? ? ? ? Ah Ah Ad Ad").play("8G 7h 7d")
    assert review(other).turns[0] == graded.turns[0]


def test_a_level_gives_nothing_away_in_its_own_eyes():
    game = Game.new(4, Rules(QUICK), seed=1)
    while not game.over:
        game = game.play(computer_move(game.view(game.to_move), 7))
    assert {turn.grade for turn in review(game, level=7).turns} == {"best"}


def test_the_review_command(cli):
    record = str(Record(opening(), ("Ann", "Bo"))).encode()
    report = cli("crosscards", "review", "-", "--level", 7, "--json", stdin=record).json
    assert report["names"] == ["Ann", "Bo"]
    assert report["turns"][0]["played"]["move"] == "8G 7h 7d"
    assert report["turns"][0]["choices"][0]["hand"] == "royal flush"
    assert report["lost"] == list(review(opening(), level=7).lost)
    shown = cli("crosscards", "review", "-", "--level", 7, stdin=record).out
    assert "8G 7h 7d" in shown
    assert report["turns"][0]["grade"] in shown


def test_the_analyse_command(cli):
    ask = ("crosscards", "analyse", "-", "--level", 7, "--count", 2, "--move", "- 2c")
    report = cli(*ask, "--json", stdin=ROYAL.encode()).json
    assert [choice["hand"] for choice in report["choices"]] == ["royal flush"] * 2
    assert report["played"]["thrown"] == ["2c"]
    assert "Yours: - 2c" in cli(*ask, stdin=ROYAL.encode()).out


def test_the_match_command(cli):
    ask = ("crosscards", "match", 1, "Greedy", "--games", 20, "--board", "quick", "--seed", 3)
    report = cli(*ask, "--json").json
    assert report == cli(*ask, "--workers", 1, "--json").json
    assert report["win_rate"] < 0.2 and report["mean_spread"] < 0 <= report["error"]
    assert "Level 1 against greedy: 20 games, seed 3" in cli(*ask).out


def test_the_train_command(cli, tmp_path):
    file = tmp_path / "weights.json"
    report = cli("crosscards", "train", file, "--rounds", 1, "--games", 10, "--json").json
    saved = json.loads(file.read_text())
    assert report["weights"] == len(saved["kept"] + saved["last"] + saved["threat"])
    assert report["same_as_built_in"] is False
    assert saved["made_by"].endswith("--rounds 1 --games 10 --seed 1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("match", 10, 1), "'10' is not a player"),
        (("match", 1, 1, "--games", 0), "from 1 to"),
        (("match", 1, 1, "--bonus", "all"), "--bonus"),
        (("match", 1, 1, "--board", "nowhere"), "--board: Cannot read nowhere"),
        (("train", "nowhere/weights.json"), "Cannot write"),
        (("review", "-"), "standard input"),
        (("analyse", "-", "--move", "8G 7h 2c"), "--move: .*not a hand"),
    ],
)
def test_bad_commands_name_the_cause(cli, arguments, cause):
    run = cli("crosscards", *arguments, stdin=ROYAL.encode())
    assert (run.status, run.out) == (2, "")
    assert re.search(cause, run.err)
