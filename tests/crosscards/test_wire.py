"""What is really sent fits the types that define it."""

import json
import random
import re

import pytest

from gridpoker import BadInput
from gridpoker._core.game import Entrant
from gridpoker.crosscards import QUICK, Rules
from gridpoker.crosscards._study import wire as study
from gridpoker.crosscards._table import GAME, wire
from gridpoker.server.analysis import JobLine
from tests.crosscards import sample
from tests.crosscards.games import dealt
from tests.reference import DATA
from tests.shapes import assert_shaped

RECORD = DATA / "crosscards-record-1.gcg"
PAIR = {"G8": "7h", "H8": "7d"}


def test_the_messages_of_random_play():
    rng = random.Random(1)
    rules = GAME.parse_options({"board": sample.SMALL_BOARD})
    assert_shaped(wire.Options, GAME.show_options(rules))
    steps = [GAME.start(rules, [Entrant(0), Entrant(2)], None, rng)]
    while to_act := GAME.to_act(state := steps[-1].state):
        (seat,) = to_act
        action = sample.action(GAME.show(GAME.view(state, seat)), rng)
        assert_shaped(wire.Action, action)
        steps.append(GAME.apply(state, seat, action, rng))
    for step in [*steps, GAME.take_back(steps[2].state, 0, rng)]:
        (event,) = step.events
        assert_shaped(wire.Event, event.data)
        for seat in (0, None):
            assert_shaped(wire.View, GAME.show(GAME.view(step.state, seat)))


@pytest.mark.parametrize(
    ("question", "shape"),
    [
        ({"type": "score", "cards": {"G8": "7h", "H8": "?"}}, wire.Preview),
        ({"type": "score", "cards": {"G8": "7h"}}, wire.Preview),
        ({"type": "unseen"}, wire.Unseen),
        ({"type": "choices"}, wire.Choices),
        ({"type": "hint"}, wire.Hints),
    ],
)
def test_questions_and_answers(question, shape):
    assert_shaped(wire.Question, question)
    assert_shaped(shape, GAME.ask(dealt("7h 7d ?", "2c", bag=0).view(0), question))


def test_the_moves_that_the_room_makes():
    game = dealt("7h 7d", "2c", layout=QUICK)
    for action in [*GAME.on_timeout(game, 0), GAME.think(game.view(0), 0, 0)]:
        assert_shaped(wire.Action, action)
    assert_shaped(wire.Options, GAME.show_options(Rules()))


def test_the_answers_of_routes(visitor):
    http, text = visitor().http, RECORD.read_text("utf-8")
    setup = {"cards": PAIR, "rack": "7c 7s"}
    passing = {"action": {"type": "pass"}, "level": 7}
    for path, body, shape in [
        ("analyse", setup | passing, study.Analysis),
        ("review", {"record": text, "level": 7}, JobLine[study.Grades]),
        ("retry", {"record": text, "turn": 1} | passing, study.GradedTurn),
        ("record", text, wire.Recorded),
        ("record/cut", {"record": text, "turns": 1}, wire.RecordFile),
        ("board", sample.SMALL_BOARD, wire.BoardFile),
        ("position", "rack: 7h", wire.Setup),
        ("setup", {"cards": PAIR}, wire.Setup),
        ("score", setup | {"placed": {"I8": "7c"}}, wire.Preview),
    ]:
        sent = {"content" if isinstance(body, str) else "json": body}
        answer = json.loads(http.post(f"/api/crosscards/{path}", **sent).text.splitlines()[-1])
        assert "error" not in answer
        assert_shaped(shape, answer)


@pytest.mark.parametrize(
    ("arguments", "shape"),
    [
        (("score", "-", "8G 7h 7d"), study.ScoredMove),
        (("moves", "-"), study.MoveList),
        (("analyse", "-", "--level", 7), study.Analysis),
        (("replay", RECORD), wire.Replay),
        (("replay", RECORD, "--turn", 1, "--position"), wire.PositionText),
        (("review", RECORD, "--level", 7), study.Grades),
        (("match", 0, 1, "--games", 2, "--seed", 1), study.MatchResult),
        (("train", "weights.json", "--rounds", 1, "--games", 2), study.Training),
    ],
)
def test_what_commands_print(cli, monkeypatch, tmp_path, arguments, shape):
    monkeypatch.chdir(tmp_path)
    assert_shaped(shape, cli("crosscards", *arguments, "--json", stdin=b"rack: 7h 7d").json)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        ({}, "A move needs 'type'."),
        ({"type": "fold"}, "'type' is 'fold'. Choose from play, exchange, pass, notation."),
        ({"type": "pass", "x": 1}, "A move has no field 'x'. It takes type, cards, move."),
        ({"type": "play", "cards": None}, "A move needs 'cards'."),
        ({"type": "play", "cards": ["7h"]}, "'cards' must give a card for each square"),
        ({"type": "exchange", "cards": "7h"}, "'cards' must be a list."),
        ({"type": "exchange", "cards": [7]}, "'7' is not a card. Write it as text"),
        ({"type": "notation", "move": 7}, "'move' must be text."),
    ],
)
def test_a_misshapen_move_is_told_what_is_wrong(action, refusal):
    with pytest.raises(BadInput, match=re.escape(refusal)):
        GAME.apply(dealt("7h 7d", "2c"), 0, action, random.Random(0))
