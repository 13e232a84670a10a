"""Whatever was stored opens as it was, however the rules and limits change afterwards."""

import json
from dataclasses import replace

import pytest

from gridpoker import BadInput
from gridpoker.crosscards import QUICK, STANDARD, Layout, Record, Rules
from gridpoker.crosscards._rules import layout, state
from gridpoker.crosscards._table import GAME, stored
from tests.crosscards.games import dealt, played
from tests.crosscards.sample import SMALL_BOARD
from tests.reference import DATA

OWN = Rules(Layout.parse(SMALL_BOARD), ace_low=True, bonus="hand")
FINISHED = Record.load(DATA / "crosscards-record-1.gcg").game
LIVE = played(
    dealt("7s 7h 2c ?", "9h 9s Kc", bag="Ah 2d 5s Kd 3c 4c Jd Qs 8h 6d", **vars(OWN)),
    "3C 7s ?7d",
    "- Kc",
    "-",
)
OPTIONS = [Rules(STANDARD), Rules(QUICK, ace_low=True), OWN]
OPTIONS_1 = [
    {"board": "standard", "ace_low": False, "bonus": "rack"},
    {"board": "quick", "ace_low": True, "bonus": "rack"},
    {"board": SMALL_BOARD, "ace_low": True, "bonus": "hand"},
]


def sample(name):
    return json.loads((DATA / f"crosscards-{name}.json").read_text("utf-8"))


def assert_every_sample_opens():
    assert GAME.load(sample("state-1")) == FINISHED
    assert [GAME.load(game) for game in sample("states-2")] == [FINISHED, LIVE]
    for version in (OPTIONS_1, sample("options-2")):
        loaded = [GAME.load_options(options) for options in version]
        assert loaded == OPTIONS
        assert [rules.layout.name for rules in loaded] == ["standard", "quick", "custom"]


def test_every_version_opens():
    assert_every_sample_opens()


def test_what_is_written_is_version_2():
    assert [GAME.dump(game) for game in (FINISHED, LIVE)] == sample("states-2")
    assert [GAME.dump_options(rules) for rules in OPTIONS] == sample("options-2")


def test_loading_survives_new_limits_defaults_and_built_ins(monkeypatch):
    stored._layout.cache_clear()
    monkeypatch.setattr(layout, "MAX_SIDE", 5)
    monkeypatch.setattr(layout, "MAX_JOKERS", 0)
    monkeypatch.setattr(state, "MIN_PLAYERS", 3)
    monkeypatch.setattr(Rules.__init__, "__defaults__", (QUICK, True, "hand"))
    monkeypatch.setitem(layout.BUILT_IN, "quick", replace(QUICK, jokers=0))
    monkeypatch.delitem(layout.BUILT_IN, "standard")
    with pytest.raises(BadInput, match="3 to 5 squares"):
        GAME.parse_options(OPTIONS_1[2])
    assert_every_sample_opens()
    assert GAME.show_options(GAME.load_options(OPTIONS_1[1]))["board"] == str(QUICK)


def test_options_from_a_newer_release_are_refused():
    with pytest.raises(BadInput, match="newer release"):
        GAME.load_options({**GAME.dump_options(OWN), "version": 3})
