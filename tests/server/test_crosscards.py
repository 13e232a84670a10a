"""The routes of the CrossCards review and analysis board."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpoker.crosscards import PASS, QUICK, Record
from gridpoker.server.limits import Rate
from tests.crosscards.games import dealt, finished_game, played

API = "/api/crosscards"
GAME = dealt("Ts Js Qs Ks As 7h 7d 2c", "7c 7s 3c 3d 9h 9d Kd 4s").play("8G 7h 7d").play(PASS)
RECORD = str(Record(GAME, ("Ann", "Bo")))
PAIR = {"G8": "7h", "H8": "7d"}


@pytest.fixture
def post(visitor):
    http = visitor().http

    def send(path, status=200, content=None, **body):
        answer = http.post(f"{API}/{path}", content=content, json=None if content else body)
        assert answer.status_code == status, answer.text
        return json.loads(answer.text.splitlines()[-1])

    return send


def test_a_record_is_read_graded_and_a_turn_tried_again(post):
    shown = post("record", content=RECORD.encode("utf-16"))
    assert (shown["text"], shown["names"], shown["bags"]) == (RECORD, ["Ann", "Bo"], [92, 90])
    assert "9h" in shown["view"]["turns"][1]["rack"]

    first = post("review", record=RECORD, level=7)["result"]["turns"][0]
    assert first["grade"] != "best"
    action = {"type": "notation", "move": first["choices"][0]["move"]}
    assert post("retry", record=RECORD, turn=0, action=action, level=7)["grade"] == "best"
    assert "already holds" in post("retry", 400, record=RECORD, turn=1, action=action)["error"]
    swap = {"type": "notation", "move": "- As"}
    assert "holds no" in post("retry", 400, record=RECORD, turn=1, action=swap)["error"]
    for turn in (-1, 2, 3):
        assert "2 turns" in post("retry", 400, record=RECORD, turn=turn, action=action)["error"]
    assert len(Record.parse(post("record/cut", record=RECORD, turns=1)["text"]).game.turns) == 1


def test_a_game_is_opened_only_once_it_is_over(visitor):
    ann = visitor("Ann")
    table = ann.open(
        "crosscards", record=RECORD, seats=[{"kind": "me"}, {"kind": "computer", "level": 0}]
    )
    assert ann.http.get(f"{API}/games/{table.id}/1").status_code == 404
    assert ann.get(f"{API}/games") == {"games": []}
    table.act(type="pass")
    assert ann.get(f"{API}/games/{table.id}/1")["view"]["ending"]["reason"] == "passes"
    (listed,) = ann.get(f"{API}/games")["games"]
    assert (listed["table"], listed["scores"]) == (table.id, list(GAME.play(PASS).scores))


def test_a_position_is_set_up_scored_and_analysed(post):
    setup = post("setup", cards=PAIR, rack="7c ?", fill=True)
    assert (len(setup["rack"]), setup["bag"], setup["problem"]) == (8, 90, None)
    assert post("position", content=setup["text"].encode()) == setup
    assert post("score", cards=PAIR, rack=["7c"], placed={"I8": "7c"})["score"] == 21
    analysis = post("analyse", cards=PAIR, rack="7c 7s", action={"type": "pass"}, level=7)
    assert analysis["played"]["behind"] > 0 == analysis["choices"][0]["behind"]


def test_a_position_says_whether_its_bag_allows_an_exchange(post):
    game, answers = finished_game(), set()
    for turn in range(len(game.turns)):
        position = str(game.before(turn).position)
        setup = post("position", content=position.encode())
        assert setup["can_exchange"] == (setup["bag"] >= 8)
        answers.add(setup["can_exchange"])
    assert answers == {True, False}


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"options": {"board": "huge"}}, "The board is 'huge'."),
        ({"options": {"bonus": "all"}}, "The bonus is 'all'."),
        ({"options": {"ace_low": "maybe"}}, "The choice of ace low must"),
        ({"cards": {f"A{n}": "7h" for n in range(300)}}, "The cards must have at most"),
        ({"rack": "7h " * 40}, "That is too long for a rack"),
    ],
)
def test_a_mistyped_position_is_refused_in_a_players_words(post, setup, words):
    assert post("setup", 400, **setup)["error"].startswith(words)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"cards": {"G8": "7h", "H8": "8d"}, "rack": "2c"}, "7♥ 8♦ at G8–H8 is not a hand"),
        ({"cards": PAIR, "rack": "7h 7h"}, "7h is given 3 times"),
        ({"rack": []}, "A rack holds 1 to 8"),
    ],
)
def test_an_impossible_position_may_be_set_up_but_not_analysed(post, setup, cause):
    assert post("setup", **setup)["problem"].startswith(cause)
    assert post("analyse", 400, **setup)["error"].startswith(cause)


def test_a_board_file_is_read(post):
    assert post("board", content=str(QUICK).encode())["layout"]["width"] == 11
    assert "line 1" in post("board", 400, content=b"4h . .")["error"]


def test_any_position_gets_an_answer(visitor, monkeypatch):
    monkeypatch.setattr(Rate, "spend", lambda *_: None)
    http = visitor().http
    card = st.sampled_from(["7h", "7d", "7c", "As", "?", "?7s", "", "x", "\0"])
    cards = st.dictionaries(st.sampled_from(["G8", "H8", "h9", "A1", "P16", "Z99", ""]), card)
    setups = st.fixed_dictionaries(
        {"rack": st.lists(card, max_size=10) | st.text(max_size=5)},
        optional={"cards": cards, "options": st.sampled_from([{"board": "quick"}, {"board": 1}])},
    )
    plays = cards.map(lambda placed: {"type": "play", "cards": placed})
    swaps = st.lists(card, max_size=2).map(lambda thrown: {"type": "exchange", "cards": thrown})

    @settings(max_examples=60)
    @given(setups, cards, plays | swaps)
    def ask(setup, placed, action):
        extras = {"setup": {"fill": True}, "score": {"placed": placed}}
        for path, extra in {**extras, "analyse": {"action": action, "level": 7}}.items():
            assert http.post(f"{API}/{path}", json=setup | extra).status_code in (200, 400)

    ask()


def test_statistics_cover_ones_own_finished_games(visitor):
    def statistics(who):
        return json.loads(who.http.post(f"{API}/statistics").text.splitlines()[-1])["result"]

    ann, seats = visitor("Ann"), [{"kind": "me"}, {"kind": "computer", "level": 0}]
    game = played(GAME, "- 2c", "- 3c", "- Ts", "- 9h")
    for players in (seats, seats[:1] * 2):
        ann.open("crosscards", record=str(Record(game)), seats=players).do("resign", seat=0)
    found = statistics(ann)
    (only,) = found["games"]
    assert (only["won"], only["slips"], only["accuracy"]) == (False, 3, found["accuracy"])
    assert sum(miss["count"] for miss in found["misses"]) == 3
    assert statistics(ann) == found
    assert statistics(visitor("Bo"))["games"] == []
