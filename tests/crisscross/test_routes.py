import json

import pytest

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
