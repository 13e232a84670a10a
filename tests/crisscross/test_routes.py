import json
import re
import sqlite3
from contextlib import closing

import pytest

from gridpoker.crisscross import Rules

API = "/api/crisscross"


def result(answer):
    *progress, last = map(json.loads, answer.text.splitlines())
    assert all(0 <= line["progress"] <= 1 for line in progress)
    return last["result"]


def test_a_script_can_ask_for_advice_a_solve_and_a_bankroll(visitor):
    http = visitor().http
    advice = http.post(f"{API}/advise", json={"hole": "Qh Jh", "ante": 25, "action": "3x"}).json()
    assert (advice["best"], advice["cost_dollars"]) == (["1x"], 0.41)
    solved = result(http.post(f"{API}/solve", json={"ante": "$500"}))
    assert round(solved["house_edge"]["both_antes"], 6) == 0.077738
    session = {"ante": 500, "bankroll": 50_000, "rounds": 2}
    risk = result(http.post(f"{API}/bankroll", json=session))
    assert risk["mean"] == pytest.approx(50_000 + 2 * 500 * solved["ev"])


def test_nonsense_is_refused_before_any_work(visitor):
    http = visitor().http
    for route, body, message in [
        ("solve", {"rules": {"pays": {"flush": 1.5}}}, "pays.flush must be a whole number"),
        ("solve", {"seen": "hole"}, "seen"),
        ("card", {"ante": 501}, "The ante is too large"),
        ("bankroll", {"ante": 5, "bankroll": 100, "rounds": 10**9}, "rounds is too large"),
        ("advise", {"hole": ["As"]}, "give two cards"),
        ("advise", {"hole": "As Ks", "budget": 3, "action": "3x"}, "The most that can be bet"),
    ]:
        answer = http.post(f"{API}/{route}", json=body)
        assert answer.status_code == 400
        assert message in answer.json()["error"]


def test_statistics_hold_only_the_askers_finished_rounds(room, visitor):
    ann, bo = visitor("Ann"), visitor("Bo")
    table = ann.open("crisscross")
    room.rig("Jh 9s 2c 7d Kh Ac Ad")
    table.do("ready", decision=table.decision, wagers={"ante": 10})
    table.act(type="bet", times=1)
    assert ann.get(f"{API}/statistics")["rounds"] == 0
    table.act(type="fold")
    stats = ann.get(f"{API}/statistics")
    assert (stats["actual"], stats["perfect"], stats["bankroll"]) == ([0, -30], [0, 110], 4970)
    assert [mistake["position"]["spot"] for mistake in stats["mistakes"]] == ["down", "across"]
    assert bo.get(f"{API}/statistics")["rounds"] == 0


def test_statistics_give_the_front_pages_balance_in_mid_round(visitor):
    ann = visitor("Ann")
    table = ann.open("crisscross")
    table.do("ready", decision=table.decision, wagers={"ante": 500})
    table.act(type="bet", times=1)
    assert ann.get(f"{API}/statistics")["balance"] == ann.get("/api/me")["balance"] == 3500


def test_a_round_that_cannot_be_read_is_left_out_of_the_statistics(room, visitor):
    ann = visitor("Ann")
    table = ann.open("crisscross")
    for ante in (10, 25):
        table.do("ready", decision=table.decision, wagers={"ante": ante})
        table.act(type="fold")
    with closing(sqlite3.connect(room.db)) as db, db:
        db.execute("UPDATE rounds SET body = replace(body, 'face_down', 'lost') WHERE number = 1")
    assert ann.get(f"{API}/statistics")["actual"] == [0, -50]


BAD_VALUES = ["-1", "1.5", "lots", "", "9" * 12, 1.5, True, [8]]
# A key has an underscore or a dot in it, or is in quotes.
KEY = re.compile(r"[a-z][_.][a-z]|'(ante|bonus|bankroll|rounds|pays)'")


def assert_in_words(answer, start):
    assert answer.status_code == 400
    assert answer.json()["error"].startswith(start)
    assert not KEY.search(answer.json()["error"])


def test_a_bad_value_in_any_field_of_the_rules_is_refused_in_words(visitor):
    http = visitor().http
    forms = [({"max_payout": bad}, "The maximum payout") for bad in [*BAD_VALUES, "0"]]
    forms += [({"pays": {hand: "-1"}}, "The ") for hand in Rules().pays]
    forms += [({"bonus": {hand: "-1"}}, "The ") for hand in Rules().bonus]
    forms += [({"pays": {"high_pair": bad}}, "The pair payout") for bad in BAD_VALUES]
    forms += [({"bonus": {"two_pair": bad}}, "The two pair bonus") for bad in BAD_VALUES]
    for rules, start in forms:
        assert_in_words(http.post(f"{API}/rules", json={"rules": rules}), start)
    for rules, start in forms[0], forms[-1]:
        new_table = {"game": "crisscross", "options": rules}
        assert_in_words(http.post("/api/tables", json=new_table), start)


def test_a_bad_value_in_any_field_of_the_bankroll_tool_is_refused_in_words(visitor):
    http = visitor().http
    names = {"ante": "The ante", "bankroll": "The bankroll", "rounds": "The number of rounds"}
    for field, name in names.items():
        for bad in BAD_VALUES:
            session = {"ante": 5, "bankroll": 100, "rounds": 5, field: bad}
            assert_in_words(http.post(f"{API}/bankroll", json=session), name)


def test_a_rules_file_is_refused_by_the_key_that_its_author_wrote(visitor):
    answer = visitor().http.post(f"{API}/rules/file", content="[pays]\nhigh_pair = -1")
    assert answer.json()["error"] == "line 2: pays.high_pair cannot be negative."
