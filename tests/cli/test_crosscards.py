import re

import pytest

from gridpoker.crosscards import Position
from tests.crosscards.games import position_text
from tests.crosscards.sample import SMALL_BOARD
from tests.reference import DATA, rows

RECORD = DATA / "crosscards-record-1.gcg"
POSITIONS = rows("crosscards-positions.jsonl")


@pytest.mark.parametrize("row", rows("crosscards-plays.jsonl"), ids=lambda row: row["note"])
def test_score(cli, row):
    run = cli("crosscards", "score", "-", row["move"], "--json", stdin=position_text(row).encode())
    if row["score"] is None:
        assert (run.status, run.out) == (2, "")
        assert run.err.startswith(f"Error: move '{row['move']}': ")
    else:
        assert run.json["score"] == row["score"]


def test_score_draws_the_board_and_shows_the_arithmetic(cli):
    out = cli(
        "crosscards", "score", "-", "8D", "Ts", "Js", "Qs", "Ks", "?As", stdin=b"rack: TsJsQsKs?"
    ).out
    assert " 8  3c   ·   · 10♠  J♠  Q♠  K♠ ?A♠" in out
    assert "D8–H8 royal flush: 10×2 + 11 + 12 + 13 + 0 + 100 bonus = 156" in out


@pytest.mark.parametrize("move", [["-"], ["- 2c 5d"], ["-", "2c", "5d"], ["- 2h"], ["-2h"]])
def test_an_exchange_or_a_pass_scores_nothing(cli, move):
    run = cli("crosscards", "score", "-", *move, "--json", stdin=b"rack: 2c 2h 5d")
    assert run.json["score"] == 0


def test_a_misspelt_option_is_not_taken_for_an_exchange(cli):
    run = cli("crosscards", "score", "-", "-", "--jsno", stdin=b"rack: 2c")
    assert (run.status, "--jsno" in run.err) == (2, True)


@pytest.mark.parametrize("row", POSITIONS[:4])
def test_moves(cli, row):
    text = position_text(row).encode()
    every = [
        m["score"]
        for m in cli("crosscards", "moves", "-", "--all", "--json", stdin=text).json["moves"]
    ]
    assert (len(every), every[0], sum(every)) == (row["moves"], row["best"], row["sum"])
    best = cli("crosscards", "moves", "-", "--json", stdin=text).json["moves"]
    assert [move["score"] for move in best] == every[:10]
    assert Position.parse(text.decode()).score(best[0]["move"]).total == row["best"]


def test_moves_with_two_jokers(cli):
    listed = cli("crosscards", "moves", "-", "--all", "--json", stdin=b"rack: Ks ? ?").json["moves"]
    expected = {play.text: play.score for play in Position.parse("rack: Ks ? ?").plays()}
    assert {move["move"]: move["score"] for move in listed} == expected
    assert [move["score"] for move in listed] == list(expected.values())


def test_moves_for_people(cli):
    assert "   14  8G 7h 7s\n" in cli("crosscards", "moves", "-", stdin=b"rack: 7s 7h").out
    assert "No card can be placed" in cli("crosscards", "moves", "-", stdin=b"rack: 7s 8h").out


def test_a_fault_in_a_board_file_names_both_files(cli, tmp_path):
    (tmp_path / "mine.board").write_text(SMALL_BOARD.replace("2h", "5h", 1))
    (tmp_path / "position.txt").write_text("rack: 7s 7h\nboard: mine.board")
    run = cli("crosscards", "moves", tmp_path / "position.txt")
    assert run.status == 2
    assert "position.txt: line 2: " in run.err
    assert "mine.board: line 5: '5h' is not a square" in run.err


def test_replay_shows_the_scoresheet_and_the_result(cli):
    whole = cli("crosscards", "replay", RECORD, "--json").json
    assert (whole["players"], whole["over"]) == (["Ann", "Bo 7"], True)
    out = cli("crosscards", "replay", RECORD).out
    dotted = re.sub(r"\(.*?\)", lambda old: re.sub(r"\S+", ".", old[0]), out)
    assert all(turn["move"] in dotted for turn in whole["turns"])
    assert out.endswith(f"wins with {max(whole['scores'])}.\n")
    assert cli("crosscards", "replay", RECORD, "--boards").out.count("A   B") == len(whole["turns"])


def test_replay_gives_the_position_at_any_turn(cli):
    sixth = cli("crosscards", "replay", RECORD, "--json").json["turns"][5]
    text = cli("crosscards", "replay", RECORD, "--turn", 5, "--position").out
    run = cli("crosscards", "score", "-", sixth["move"], "--json", stdin=text.encode())
    assert run.json["score"] == sixth["score"] > 0
    assert "--turn: The game has" in cli("crosscards", "replay", RECORD, "--turn", 99).err
