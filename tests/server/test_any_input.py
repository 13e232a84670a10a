"""Whatever arrives gets an answer: never a fault, a hang or a 500."""

import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridpoker.room import requests
from gridpoker.room.registry import GAMES
from gridpoker.server.limits import Rate

WORDS = [
    *("type", "bet", "fold", "raise", "play", "exchange", "pass", "hint", "score", "times", "to"),
    *("cards", "As", "H8", "ante", "bonus", "board", "pays", "limit", "layout", "clock", "hints"),
    *("kind", "me", "computer", "level", "name", "\0", "\ud800", "", "$1,000"),
]
scalars = st.one_of(
    st.integers(-1, 10),
    st.sampled_from([None, True, False, 2**31, 2**63, -(2**70), 1.5, float("nan"), *WORDS]),
    st.text(max_size=8),
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=6,
)


def messages(model):
    kinds = st.sampled_from(get_args(model.model_fields["type"].annotation))
    fields = {name: values for name in model.model_fields if name not in ("id", "type")}
    return st.fixed_dictionaries({"type": kinds}, optional=fields)


@pytest.fixture(autouse=True)
def no_limits_and_no_faults(monkeypatch, caplog):
    monkeypatch.setattr(Rate, "spend", lambda *_: None)
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


@pytest.mark.parametrize("game", GAMES)
def test_any_socket_message(visitor, game):
    table = visitor().open(game, settings={"take_backs": True})
    visitor().join(table.id)

    @settings(max_examples=300)
    @given(st.sampled_from(get_args(requests.Request)).flatmap(messages), st.booleans())
    def send(message, in_turn):
        if in_turn and "decision" in message:
            message["decision"] = table.decision
        fields = {key: value for key, value in message.items() if key != "type"}
        answer = table.send(message["type"], **fields)
        assert answer["type"] == "ok" or answer["error"]

    send()


def test_any_bytes_on_the_socket(visitor):
    table = visitor().open("slot")

    @given(st.binary() | st.text() | values.map(json.dumps) | st.just("[" * 50_000))
    def send(data):
        table.raw.send(data)
        assert table.reply(None)["type"] == "refused"

    send()


def test_any_body_or_path_for_any_route(room, visitor):
    ann = visitor()
    table = ann.open("crisscross")
    table.do("ready", decision=table.decision, wagers={"ante": 5})
    table.act(type="fold")
    spec = ann.get("/api/openapi.json")["paths"]
    routes = [(method, path) for path in spec for method in spec[path]]
    plans = st.fixed_dictionaries(
        {"game": st.sampled_from(list(GAMES))},
        optional=dict.fromkeys(("options", "settings", "seats", "start", "record"), values),
    )

    @settings(max_examples=400)
    @given(
        st.sampled_from(routes) | st.just(("post", "/api/tables")),
        st.sampled_from([table.id, table.id, "none", "%00", "%ED%A0%80"]),
        st.sampled_from([1, 1, 0, -1, 2**70, "x"]),
        (plans | values).map(json.dumps) | st.binary() | st.just("[" * 50_000),
    )
    def send(route, table_id, number, body):
        path = route[1].format(table_id=table_id, number=number) + f"?before={number}"
        headers = {"content-type": "application/json"}
        answer = ann.http.request(route[0], path, content=body, headers=headers)
        assert answer.status_code == 200 or (answer.status_code < 500 and answer.json()["error"])

    send()
