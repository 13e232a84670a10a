"""Nothing that leaves the server names a card that its reader may not see."""

import json
import logging
import random
import re
from dataclasses import replace

import pytest

from gridpoker.room import secret_hash
from tests.games import SAMPLES, words
from tests.live import LiveRoom
from tests.room.crowd import next_request

OPTIONS = {"crosscards": {"board": "quick"}, "slot": {"hilo": True}, "crisscross": {}}
QUESTIONS = ("replay", "review", "grade")
# A card in prose or in a file. "2s" alone may be a rank, as in "pair of 2s".
NAMED = re.compile(r"(?<![\w?])(?:[2-9][cdh]|[TJQKA][cdhs])(?!\w)")


@pytest.fixture
def room(tmp_path, warm_kernels):
    live = LiveRoom(tmp_path / "room.db", pace=1000)
    yield live
    live.stop()


def sent_to(browser, tab, number):
    """Everything that one browser can get out of the server at this moment."""
    tab.send("act", decision=tab.decision, action={"type": "bet", "times": 9, "cards": ["x"]})
    # The grade of a finished round names outs, which are cards that were never dealt.
    if tab.table["game"] == "slot" or tab.table["round"]["live"]:
        for question in QUESTIONS:
            tab.send("ask", question={"type": question})
    table = f"/api/tables/{tab.id}"
    paths = ["/api/me", f"{table}/rounds", f"{table}/ledger", f"{table}/ledger.csv"]
    paths += [f"{table}/rounds/{number}", f"{table}/rounds/{number}/record"]
    texts = [browser.http.get(path).text for path in paths]
    messages, tab.received = tab.received, []
    return [*map(json.dumps, messages), *texts]


def cards_in(text):
    try:
        data = json.loads(text)
    except ValueError:
        return set(NAMED.findall(text))
    return words(data) | set(NAMED.findall(data.get("error", "")))


@pytest.mark.parametrize("game", SAMPLES)
def test_no_hidden_card_or_identity_is_sent_or_logged(room, visitor, caplog, game):
    caplog.set_level(logging.INFO)
    rng, browsers = random.Random(4), [visitor() for _ in range(4)]
    tabs = [browsers[0].open(game, options=OPTIONS[game])]
    tabs += [each.join(tabs[0].id) for each in browsers[1:3]] + [browsers[3].watch(tabs[0].id)]
    cookies = [each.secret for each in browsers]
    identities, checked = cookies + [secret_hash(cookie) for cookie in cookies], 0
    while not ((round_ := tabs[0].sync()["round"]) and round_["result"]):
        tab, request = next((t, r) for t in tabs[:3] if (r := next_request(t.sync(), rng)))
        tab.do(request.pop("type"), **request)
        if not (stored := room.room.cache.tables[tab.id].table.round):
            continue
        for seat, browser, tab in zip([0, 1, 2, None], browsers, tabs, strict=True):
            hidden = SAMPLES[game].secrets(stored.state, seat)
            for text in sent_to(browser, tab, stored.number):
                assert not cards_in(text) & hidden
                assert not any(identity in text for identity in identities)
                checked += bool(hidden)
    assert checked > 100
    ours = [record.getMessage() for record in caplog.records if record.name != "httpx"]
    assert not any(NAMED.search(line) for line in ours)
    stored_bytes = b"".join(path.read_bytes() for path in room.db.parent.glob("room.db*"))
    assert not any(cookie.encode() in stored_bytes for cookie in cookies)


@pytest.mark.parametrize("game", SAMPLES)
def test_a_hint_does_not_depend_on_hidden_cards(room, visitor, game):
    """A hint may name unseen cards, as outs. So it must not change when they do."""
    rng = random.Random(5)
    tabs = [visitor().open(game, options=OPTIONS[game], settings={"hints": True})]
    tabs.append(visitor().join(tabs[0].id))
    for tab in tabs:
        if not tab.sync()["round"]:
            request = next_request(tab.table, rng)
            tab.do(request.pop("type"), **request)
    tab = next(tab for tab in tabs if tab.sync()["you"]["decision"])
    hint = tab.do("ask", question={"type": "hint"})
    table = room.room.cache.tables[tab.id].table
    other = SAMPLES[game].reshuffle(table.round.state, tab.my_seat["seat"], rng)
    assert other != table.round.state
    table.round = replace(table.round, state=other)
    assert tab.do("ask", question={"type": "hint"}) == hint
