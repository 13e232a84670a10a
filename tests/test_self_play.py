"""Self-play writes games that replay by the rules, and the arrays that the environments give."""

import gc
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from gridpoker import BadInput, IllegalAction, crisscross, crosscards, slot
from gridpoker._core import dataset
from gridpoker._core.jobs import chunk_seed
from gridpoker.envs import crisscross_env, crosscards_env, slot_env
from tests.envs.episodes import final_rewards

QUICK = crosscards.Rules(crosscards.QUICK)
NO_LIMIT = slot.Options(limit="no", hilo=True, ante=1, stack=40)


def lines(data):
    return [json.loads(line) for file in data.files for line in file.read_text().splitlines()]


def rows(data):
    for file in data.files:
        with np.load(file) as arrays:
            for row in zip(*(arrays[name] for name in arrays), strict=True):
                yield dict(zip(arrays, row, strict=True))


def assert_plays_as_written(env, written):
    """Take one game's rows through a PettingZoo environment."""
    for row in written:
        assert env.agent_selection == f"player_{row['players']}"
        expected = {"observation": row["observations"], "action_mask": row["masks"]}
        np.testing.assert_equal(env.last()[0], expected)
        env.step(row["actions"])
    assert all(env.terminations.values())
    rewards = final_rewards(env)
    assert [row["returns"] for row in written] == pytest.approx(
        [rewards[row["players"]] for row in written]
    )


def test_criss_cross(tmp_path):
    records = lines(crisscross.self_play("card", tmp_path / "a", 20, ante=25, seed=1))
    data = crisscross.self_play("card", tmp_path / "b", 20, ante=25, seed=1, arrays=True)
    written, env = rows(data), crisscross_env(ante=25)
    for number, line in enumerate(records):
        observation, info = env.reset(seed=chunk_seed(1, number))
        for bet in line["bets"]:
            row = next(written)
            np.testing.assert_equal(row["observations"], observation)
            np.testing.assert_equal(row["masks"], info["action_mask"])
            assert bet == row["actions"] == crisscross.card_play(env.view())
            assert (row["deals"], row["returns"]) == (line["deal"], line["result"] / 25)
            observation, _, _, _, info = env.step(bet)
        cross = line["cross"]
        arms = {"across": cross[:2], "down": cross[2:4], "middle": cross[4]}
        settled = crisscross.settle(line["hole"], **arms, ante=25, bets=line["bets"])
        assert settled.net == env.game.settlement.net == line["result"]
    assert (data.games, data.rows) == (20, sum(len(line["bets"]) for line in records))


def test_slot_machine(tmp_path):
    records = lines(slot.self_play("random", tmp_path / "a", 12, NO_LIMIT, seats=3, seed=1))
    data = slot.self_play("random", tmp_path / "b", 12, NO_LIMIT, seats=3, seed=1, arrays=True)
    written, env = list(rows(data)), slot_env(3, NO_LIMIT)
    assert {line["button"] for line in records} == {0, 1, 2}
    for line in records:
        hand = slot.deal(3, NO_LIMIT, button=line["button"], deck=sum(line["holes"], line["board"]))
        env.reset(options={"game": hand})
        assert_plays_as_written(env, [row for row in written if row["deals"] == line["deal"]])
        assert env.game == hand.play(*line["actions"])
        assert [env.game.outcome.net[seat] for seat in range(3)] == line["result"]


def exchanger(view):
    moves = crosscards.move_array(view.position)
    if view.can_exchange and len(view.turns) % 4 == 1:
        return crosscards.Move(thrown=view.rack[2:])
    return moves[moves.scores.argmax()] if moves else "-"


def test_crosscards_from_a_strategy(tmp_path):
    terms = {"players": 3, "rules": QUICK, "seed": 1}
    [line] = lines(crosscards.self_play(exchanger, tmp_path / "a", 1, **terms))
    data = crosscards.self_play(exchanger, tmp_path / "b", 1, arrays=True, **terms)
    env = crosscards_env(3, QUICK)
    env.reset(seed=chunk_seed(1, 0))
    assert_plays_as_written(env, list(rows(data)))
    assert crosscards.Record.parse(line["record"]).game.turns == env.game.turns
    assert list(env.game.scores) == line["result"]


def test_crosscards_from_a_level(tmp_path):
    records = lines(crosscards.self_play("greedy", tmp_path, 3, players=4, rules=QUICK, seed=1))
    games = [crosscards.Record.parse(line["record"]).game for line in records]
    assert len({game.turns for game in games}) == 3
    for game, line in zip(games, records, strict=True):
        assert game.over and list(game.scores) == line["result"]
        for number, turn in enumerate(game.turns):
            moves = crosscards.move_array(game.before(number).position)
            assert turn.score == moves.scores.max(initial=0)


def test_files_are_written_and_let_go_as_they_are_played(tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "_FILE_BYTES", 1)
    held = []

    def progress(done, total):
        assert len(list(tmp_path.iterdir())) == done
        if done == total:
            held.append(sum(type(o) is dataset._File and bool(o.data) for o in gc.get_objects()))

    with ThreadPoolExecutor(1) as thread:
        terms = {"arrays": True, "executor": thread, "progress": progress}
        data = slot.self_play("always-call", tmp_path, 20, **terms)
    assert [file.name for file in data.files] == [f"{number:09}.npz" for number in range(20)]
    # The last file or two may still be in hand.
    assert held[-1] <= 2


def test_the_threads_change_nothing_and_a_memory_sees_every_game_in_order(tmp_path, monkeypatch):
    monkeypatch.setattr("gridpoker.slot._engine.dataset._SEATS_IN_A_CHUNK", 4)
    seen = []

    class Caller:
        def __call__(self, view, rng):
            return slot.CALL

        def remember(self, view):
            seen.append((id(self), view.hole))

    with ThreadPoolExecutor(3) as threads:
        plain = slot.self_play("always-call", tmp_path / "a", 9, seed=2, executor=threads)
    assert lines(slot.self_play(Caller, tmp_path / "b", 9, seed=2)) == lines(plain)
    assert [list(map(str, hole)) for _, hole in seen] == [
        hole for line in lines(plain) for hole in line["holes"]
    ]
    assert len({who for who, _ in seen}) == 2 and len(plain.files) == 5


def test_refusals(tmp_path):
    slot.self_play("random", tmp_path / "full", 1)
    (tmp_path / "file").touch()
    for folder, message in [("full", "already holds"), ("file", "is a file"), ("file/a", "Cannot")]:
        with pytest.raises(BadInput, match=message):
            slot.self_play("random", tmp_path / folder, 1)
    for arguments, message in [((tmp_path, 0), "from 1 to"), ((5, 1), "path of a folder")]:
        with pytest.raises(BadInput, match=message):
            crisscross.self_play("card", *arguments)
    with pytest.raises(BadInput, match="2 to 4 players"):
        crosscards.self_play(1, tmp_path, 1, players=5)
    with pytest.raises(IllegalAction, match="played raise to 1"):
        slot.self_play(lambda view, rng: slot.raise_to(1), tmp_path, 1)


@pytest.mark.long
def test_the_commands(cli, tmp_path):
    (tmp_path / "bot.py").write_text("def timid(position):\n    return 1\n")
    own = cli("crisscross", "self-play", f"{tmp_path}/bot.py:timid", tmp_path / "a", "--games", 3)
    assert "Games  3, with seed" in own.out
    assert (tmp_path / "a/000000000.jsonl").read_text().count('"bets": [1, 1, 1]') == 3
    flags = ["--limit", "no", "--hilo", "--ante", 1, "--stack", 40, "--seats", 3, "--seed", 1]
    [file] = cli(
        "slot", "self-play", "random", tmp_path / "b", "--deals", 4, *flags, "--json"
    ).json["files"]
    library = slot.self_play("random", tmp_path / "c", 4, NO_LIMIT, seats=3, seed=1)
    assert (tmp_path / file).read_bytes() == library.files[0].read_bytes()
    flags = ["--games", 1, "--board", "quick", "--players", 3, "--arrays", "--json"]
    made = cli("crosscards", "self-play", 7, tmp_path / "d", *flags).json
    size = crosscards_env(3, QUICK).observation_space("player_0")["observation"].shape
    assert np.load(made["files"][0])["observations"].shape == (made["rows"], *size)
    refused = cli("crosscards", "self-play", "shark", tmp_path / "e")
    assert refused.status == 2 and not (tmp_path / "e").exists()
