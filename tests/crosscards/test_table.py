import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpoker import BadInput, IllegalAction
from gridpoker._core.game import Entrant
from gridpoker.crosscards import QUICK, Record, Rules
from gridpoker.crosscards._engine.levels import LADDER
from gridpoker.crosscards._table import GAME
from gridpoker.room import catalog
from tests.crosscards.games import dealt
from tests.crosscards.sample import SMALL_BOARD
from tests.reference import DATA

STATE = dealt("7s 7h 2c 3c 4c 5c 6d ?", "7d 7c 9h 9s Kc Kd Ah As")
RNG = random.Random(0)


def test_options_have_defaults_and_survive_storing():
    assert GAME.parse_options({}) == Rules()
    assert GAME.parse_options({"board": "Quick", "ace_low": True}) == Rules(QUICK, ace_low=True)
    own = GAME.parse_options({"board": SMALL_BOARD, "bonus": "hand"})
    assert GAME.parse_options(GAME.show_options(own)) == own


def test_a_board_in_the_options_is_never_a_file_to_read(tmp_path):
    for name in ("mine.board", "my own.board"):
        (tmp_path / name).write_text(SMALL_BOARD)
        with pytest.raises(BadInput):
            GAME.parse_options({"board": str(tmp_path / name)})


def test_the_first_player_is_drawn_and_play_follows_the_seats():
    entrants = [Entrant(seat) for seat in (0, 2, 3)]
    games = [GAME.start(Rules(), entrants, None, random.Random(n)).state for n in range(20)]
    assert {game.seats for game in games} == {(0, 2, 3), (2, 3, 0), (3, 0, 2)}
    assert all(GAME.to_act(game) == {game.seats[0]} for game in games)
    assert GAME.view(games[0], 1) == GAME.view(games[0], None)


@pytest.mark.parametrize(
    ("action", "move"),
    [
        ({"type": "play", "cards": {"H8": "?7d", "H7": "7s"}}, "H7 7s ?7d"),
        ({"type": "exchange", "cards": ["?", "2c"]}, "- 2c ?"),
        ({"type": "pass"}, "-"),
        ({"type": "notation", "move": "8h 7s 7h"}, "8H 7s 7h"),
    ],
)
def test_actions(action, move):
    assert GAME.apply(STATE, 0, action, RNG).state.turns[0].text == move
    with pytest.raises(IllegalAction, match="not your turn"):
        GAME.apply(STATE, 1, action, RNG)


@pytest.mark.parametrize(
    "action",
    [
        {"type": "play", "cards": {}},
        {"type": "play", "cards": {"H8": "?", "H7": "7s"}},
        {"type": "exchange", "cards": []},
        {"type": "exchange", "cards": ["?Kh"]},
        {"type": "exchange", "cards": [0]},
    ],
)
def test_a_faulty_move_never_counts_as_a_pass(action):
    with pytest.raises(BadInput):
        GAME.apply(STATE, 0, action, RNG)


def test_a_time_out_is_a_pass():
    assert GAME.on_timeout(STATE, 0) == [{"type": "pass"}]


def test_a_move_can_be_scored_during_another_players_turn():
    answer = GAME.ask(STATE.view(1), {"type": "score", "cards": {"H8": "Kc", "I8": "Kd"}})
    assert answer["hands"] == [
        {"hand": "pair", "squares": ["H8", "I8"], "arithmetic": "13 + 13", "score": 26}
    ]
    with pytest.raises(IllegalAction, match="Only a player"):
        GAME.ask(STATE.view(None), {"type": "choices"})


@pytest.mark.parametrize(
    ("rack", "bag", "choices"),
    [("2c 2d", 7, (True, False)), ("2c 9d", 8, (False, True)), ("2c 9d", 7, (False, False))],
)
def test_whether_a_move_or_an_exchange_is_possible(rack, bag, choices):
    answer = GAME.ask(dealt(rack, "As", bag=bag).view(0), {"type": "choices"})
    assert (answer["play"], answer["exchange"]) == choices


def test_the_tracker_counts_what_is_neither_on_the_board_nor_in_my_rack():
    unseen = GAME.ask(STATE.play("8G 7s ?7d").view(1), {"type": "unseen"})["unseen"]
    assert [unseen[name] for name in ("7s", "7d", "7h", "?")] == [1, 1, 2, 3]
    assert sum(unseen.values()) == 108 - 2 - 8


def test_a_hint_is_legal_moves_and_is_not_free():
    assert "hint" not in GAME.terms(Rules()).free_questions
    hints = GAME.ask(STATE.view(0), {"type": "hint"})["moves"]
    assert len(hints) == 3
    assert [STATE.play(hint["move"]).scores[0] for hint in hints] == [h["score"] for h in hints]
    with pytest.raises(IllegalAction, match="your own turn"):
        GAME.ask(STATE.view(1), {"type": "hint"})


def test_a_stored_game_of_version_one_opens():
    stored = json.loads((DATA / "crosscards-state-1.json").read_text("utf-8"))
    assert GAME.load(stored) == Record.load(DATA / "crosscards-record-1.gcg").game
    with pytest.raises(BadInput, match="newer release"):
        GAME.load({**stored, "version": 3})


WORDS = "type cards move board ace_low bonus play exchange pass notation score unseen choices"
TEXT = st.sampled_from([*WORDS.split(), "H8", "I8", "7s", "?", "?7h", "- 2c"]) | st.text(max_size=5)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
MESSAGES = st.fixed_dictionaries({"type": TEXT}, optional={"cards": JSON, "move": JSON})


@given(JSON | MESSAGES)
def test_any_json_is_taken_or_refused(data):
    with suppress(BadInput):
        assert GAME.parse_options(data).layout.deck
    with suppress(BadInput):
        assert GAME.apply(STATE, 0, data, RNG).state.to_move == 1
    with suppress(BadInput):
        assert json.dumps(GAME.ask(STATE.view(0), data))


def test_the_page_is_told_the_levels_that_the_engine_has():
    assert list(catalog()["crosscards"]["terms"]["levels"]) == [level.name for level in LADDER]
