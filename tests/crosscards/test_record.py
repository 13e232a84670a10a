import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpoker import BadInput
from gridpoker.crosscards import Rack, Record
from gridpoker.crosscards._table import GAME
from tests.crosscards.games import dealt, played, random_game
from tests.reference import DATA

GAME_SO_FAR = played(
    dealt("7s 7h 2c 3c 4c 5c 8h ?", "7d 7c 9h 9s Kc Kd Ah As", bag="Qs Qh Tc Td 2d 2h" + " 3s" * 8),
    "8G 7s ?7h",
    "- 9h 9s",
)
TEXT = """\
#crosscards 1
#player1 Ann_Lee Ann Lee
#player2 Bo Bo
#board standard
#ace_low false
#bonus rack
>Ann_Lee: 2c3c4c5c7h7s8h? 8G 7s ?7h +7 7
>Bo: 7c7d9h9sKcKdAhAs - 9h 9s +0 0
#rack1 2c3c4c5c7h8hQhQs
#rack2 7c7dTcTdKcKdAhAs
"""


def same(a, b):
    return (a.board, a.racks, a.turns, a.ending) == (b.board, b.racks, b.turns, b.ending)


def test_a_record_is_headers_and_a_line_for_each_turn(tmp_path):
    Record(GAME_SO_FAR, ("Ann Lee", "Bo")).save(tmp_path / "game.gcg")
    assert (tmp_path / "game.gcg").read_text() == TEXT
    loaded = Record.load(tmp_path / "game.gcg")
    assert loaded.names == ("Ann Lee", "Bo")
    assert same(loaded.game, GAME_SO_FAR)


def test_a_record_of_version_one_opens():
    record = Record.load(DATA / "crosscards-record-1.gcg")
    assert (record.names, record.game.ending.reason) == (("Ann", "Bo 7"), "out")
    assert (len(record.game.turns), record.game.scores) == (20, (550, 596))


@pytest.mark.parametrize("seed", range(10))
def test_every_record_that_is_written_loads_again(seed):
    states = list(random_game(seed))
    for state in [*states[:4], *states[4::5], *states[-3:]]:
        text = GAME.record(state, dict.fromkeys(state.seats, "Ann"), {})
        recorded = GAME.read_record(text)
        resumed = GAME.resume(recorded.state, random.Random(seed))
        assert (recorded.options, recorded.players) == (state.rules, len(state.seats))
        assert same(resumed, state)
        assert Counter(resumed.bag) == Counter(state.bag)


NAMES = st.text(max_size=12) | st.sampled_from(
    ["a_2", "A", "a", "x # y", "#", "a:b", "\n>Bo: -", "\x1b[2J", "ß", "SS", "🙂", "- #", "İ"]
)


@settings(max_examples=150)
@given(NAMES, NAMES)
def test_any_names_stay_text(first, second):
    record = Record(GAME_SO_FAR, (first, second))
    assert len(str(record).splitlines()) == len(TEXT.splitlines())
    assert "\x1b" not in str(record)
    assert Record.parse(str(record)).names == record.names


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", " \r\n\r\n"),
        TEXT.replace(" ", "\t"),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace("\n", " # a comment\n#note board games\n"),
        TEXT.replace("Tc", "10♣").replace("9h", "9♥"),
        TEXT.replace("2c3c4c5c7h7s8h?", "2c 3c ? 4c 5c 7h 7s 8h").replace("7c7d9h", "7c,7d,9h"),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(text):
    assert same(Record.parse(text).game, GAME_SO_FAR)


def test_a_record_cut_short_draws_the_missing_cards():
    game = Record.parse(TEXT[: TEXT.index(">Bo")]).game
    assert (game.scores, [len(rack) for rack in game.racks], len(game.bag)) == ((7, 0), [8, 8], 90)
    assert len(game.racks[0].without(Rack("2c 3c 4c 5c 7h 8h"))) == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#crosscards 1", "#crosscards 2", "line 1: This record is of version '2'"),
        ("#player2", "#player3", "names 2 to 4 players"),
        ("#player2 Bo", "#player2 ann_lee", "line 3: Each player needs a different nickname"),
        ("standard", "/etc/passwd", "line 4: The board is '/etc/passwd'"),
        ("#bonus rack", "#decks 1", "line 6: This line belongs only with '#board custom'"),
        ("#bonus rack", "#board quick", "line 6: #board was already given on line 4"),
        ("+7 7", "+14 14", r"line 7: The record says \+14 .* the rules give \+7"),
        ("+7 7", "", "line 7: A turn ends with its score and total"),
        ("+7 7", "+7 7 très bien", "line 7: .* this one with 'très bien'. A comment starts"),
        ("+7 7", "+7 7\nwell played", "line 8: 'well played' is not a turn"),
        ("8G", "7G", "line 7: The first move must cover the start square"),
        ("8h? 8G", "8h 8G", "line 7: The rack must hold 8 cards here, not 7"),
        (">Bo", ">Cy", "line 8: No #player line names 'Cy'"),
        (">Bo", ">Ann_Lee", "line 8: It is 'Bo''s turn"),
        ("- 9h 9s", "- 9h 9d", "line 8: The rack holds no 9♦"),
        ("8hQhQs", "8sQhQs", "line 9: The rack must hold the cards kept"),
        ("8hQhQs", "8hAsAs", "line 9: The bag has no A♠ left"),
        ("#rack2", "#rack3", "line 10: There is no player for #rack3"),
        ("#rack2", "# rack2", "line 9: Give every player a #rack line, or none"),
        ("#rack1", ">Bo: (2c) -2 -2\n#rack1", "line 9: .* the game is not over"),
    ],
)
def test_a_bad_record_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(BadInput, match=message):
        Record.parse(TEXT.replace(old, new, 1))


def test_the_count_at_the_end_is_written_and_checked():
    text = str(Record(played(GAME_SO_FAR, "-", "-")))
    assert ">Player_1: (2c3c4c5c7h8hQhQs) -53 -46\n" in text
    with pytest.raises(BadInput, match="line 11: The record says -52"):
        Record.parse(text.replace("-53", "-52"))


def test_a_turn_may_name_the_cards_that_it_plays_through(cli):
    racks = ("Kc Kd 2c 3c 4c 5c 8h 9h", "Kh 7c 7d 9s 9d 2d Ah As")
    text = str(Record(played(dealt(*racks), "8G Kc Kd", "8G . . Kh")))
    record = Record.parse(text.replace("8G . . Kh", "8G Kc Kd Kh"))
    assert (record.game.turns[1].score, str(record)) == (39, text)
    assert "8G (Kc Kd) Kh" in cli("crosscards", "replay", "-", stdin=text.encode()).out


NOTED = TEXT.replace(">Ann", "#note Club night\n>Ann").replace(
    ">Bo", "#note Too soon: the joker\nwas worth #1 more.\n\n#NOTE: > or not\n# no note\n>Bo"
)
NOTES = ["Club night", "Too soon: the joker\nwas worth #1 more.\n\n> or not", ""]


def notes(game):
    return [game.note, *(turn.note for turn in game.turns)]


def test_notes_are_read_shown_and_kept(cli):
    record = Record.parse(NOTED)
    assert notes(record.game) == notes(Record.parse(str(record)).game) == NOTES
    assert notes(Record.parse(str(record.after(1))).game) == NOTES[:2]
    shown = cli("crosscards", "replay", "-", stdin=NOTED.encode()).out
    assert "Note: Club night\nNote on turn 1: Too soon: the joker\nwas worth" in shown


def test_a_table_keeps_the_notes_and_hides_them_until_the_end():
    state = GAME.load(GAME.dump(GAME.read_record(NOTED).state))
    assert notes(state.view(1)) == ["", "", ""]
    over = played(state, "-", "-")
    assert notes(over.view(1))[:3] == NOTES
    assert notes(Record.parse(GAME.record(over, {}, {})).game)[:3] == NOTES


def test_a_turn_without_its_mark_is_not_taken_for_a_note():
    with pytest.raises(BadInput, match=r"line 9: .* is not a turn"):
        Record.parse(TEXT.replace(">Bo", "#note Well played\nBo"))
