"""What every game's matches share: kept games, memory, round robins and players from files."""

import json
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, stdev

import pytest

from gridpoker import BadInput, crisscross, crosscards, slot
from gridpoker._core.strategy_file import load_strategy

QUICK = crosscards.Rules(crosscards.QUICK)


def greedy(view):
    return crosscards.computer_move(view, "greedy")


def timid(position):
    return 1


def test_seeded_matches_give_what_they_always_did():
    lead = crisscross.match(crisscross.card_play, timid, 600, seed=1).lead
    assert lead == (1.58, 0.24846865442445037)
    assert crosscards.match(2, 7, 6, rules=QUICK, seed=1).mean_scores == (378.0, 688.8333333333334)
    assert slot.match("random", "always-raise", 50, seed=1).chips == -733
    assert slot.match("random", "always-call", 30, seats=3, seed=1).chips == 68


@pytest.mark.parametrize(
    "sides",
    [
        (2, 7),
        (6, "greedy"),
        *(pytest.param(s, marks=pytest.mark.long) for s in [(greedy, 1), (8, 0)]),
    ],
)
def test_kept_crosscards_games_are_the_games_that_were_scored(sides):
    games = 2 if 8 in sides else 8
    plain = crosscards.match(*sides, games, rules=QUICK, seed=3)
    result = crosscards.match(*sides, games, rules=QUICK, seed=3, keep=True)
    assert plain.kept == () and plain.results.tolist() == result.results.tolist()
    assert len(result.kept) == games
    for number, (scores, record) in enumerate(zip(result.results, result.kept, strict=True)):
        order, read = (1, -1)[number % 2], crosscards.Record.parse(str(record))
        assert read.game.over and list(read.game.scores[::order]) == scores.tolist()
        assert read.levels[::order] == tuple(s if isinstance(s, int) else None for s in sides)


def test_kept_hands_and_rounds_are_those_that_were_scored():
    result = slot.match("random", "always-call", 30, seats=3, seed=1, keep=True)
    nets = [[hand.outcome.net for hand in hands] for hands in result.kept]
    assert result.results.tolist() == [[a[0] + a[2], b[1]] for a, b in nets]
    assert result.results.sum() == result.chips == 68

    result = crisscross.match(timid, lambda _: 0, 20, ante=10, seed=1, keep=True)
    assert result.results.tolist() == [[a.settlement.net, -20] for a, _ in result.kept]
    assert all(a.hole == b.hole and b.bets == (0,) for a, b in result.kept)
    assert result.results[:, 0].mean() / 10 == pytest.approx(result.first.ev)


def remembering(play):
    """A class whose play depends on its memory, and a list of its players' memories."""
    memories = []

    class Learner:
        def __init__(self):
            self.seen = []
            memories.append(self.seen)

        def __call__(self, view, *rng):
            return play(view, len(self.seen))

        def remember(self, ending):
            self.seen.append(ending)

    return Learner, memories


def test_each_seat_remembers_its_own_view_of_every_hand_in_order():
    learner, memories = remembering(lambda view, seen: slot.CALL if seen % 3 else slot.FOLD)
    with ThreadPoolExecutor(4) as threads:
        result = slot.match(learner, "random", 60, seats=3, seed=1, keep=True, executor=threads)
    places = [(0, 0), (0, 2), (1, 1)]
    assert memories == [[hands[play].view(seat) for hands in result.kept] for play, seat in places]
    with ThreadPoolExecutor(1) as thread:
        assert slot.match(learner, "random", 60, seats=3, seed=1, keep=True, executor=thread) == (
            result
        )


@pytest.mark.long
def test_the_other_games_players_remember_too():
    learner, memories = remembering(
        lambda view, seen: crosscards.PASS if seen % 2 else greedy(view)
    )
    result = crosscards.match(learner, 0, 10, rules=QUICK, seed=1, keep=True)
    assert memories == [[each.game.view(n) for each in result.kept[n::2]] for n in (0, 1)]

    learner, memories = remembering(lambda position, seen: seen % 2)
    result = crisscross.match(learner, timid, 600, seed=1, keep=True)
    assert memories == [[own for own, _ in result.kept]]
    assert [each.bets[0] for each in memories[0]] == [0, 1] * 300


def test_an_object_that_remembers_is_copied_and_left_as_it_was():
    learner, _ = remembering(lambda view, seen: slot.CALL if seen < 5 else slot.FOLD)
    player = learner()
    results = [slot.match(each, "random", 30, seed=1) for each in (player, player, learner)]
    assert player.seen == [] and results[0] == results[1] == results[2]
    player.lock = threading.Lock()
    with pytest.raises(BadInput, match=r"Learner cannot be copied .* Give its class"):
        slot.match(player, "random", 2)


def test_a_round_robin_is_its_matches_with_errors_over_the_shared_deals():
    names, steps = ["random", "always-call", "always-raise"], []
    table = slot.round_robin(names, 40, seed=2, progress=lambda *step: steps.append(step))
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]
    rows = {row.name: row for row in table.rows}
    assert [row.score for row in table.rows] == sorted((r.score for r in table.rows), reverse=True)
    assert len(table.matches) == 3
    for (a, b), result in table.matches.items():
        assert result == slot.match(a, b, 40, seed=2)
        assert rows[a].against[b] == pytest.approx((result.bb_per_100, result.error))
        assert rows[b].against[a] == pytest.approx((-result.bb_per_100, result.error))
    chips = sum(table.matches["random", other].results.sum(axis=1) for other in names[1:])
    by_deal = [each / 2 * 25 for each in chips.tolist()]
    assert rows["random"][1:3] == pytest.approx((fmean(by_deal), stdev(by_deal) / 40**0.5))


def test_round_robins_of_the_other_games():
    table = crosscards.round_robin([0, 5, 5], 20, rules=QUICK, seed=1)
    result = table.matches["5", "5 (2)"]
    assert [row.name for row in table.rows] == ["5", "5 (2)", "0"]
    assert table.rows[0].against["5 (2)"] == (100 * result.win_rate, 100 * result.error)

    entrants = {"folds": lambda _: 0, "timid": timid, "card": crisscross.card_play}
    table = crisscross.round_robin(entrants, 600, seed=1)
    card, _, folds = table.rows
    assert (card.name, folds.name, folds.score, folds.error) == ("card", "folds", -2, 0)
    assert card.against["timid"] == pytest.approx((1.58, 0.24846865442445037))
    assert str(table).splitlines()[1].split()[:5] == ["1", "card", "0.68", "±", "0.47"]


def test_criss_cross_takes_its_computers_by_name():
    by_function = crisscross.match(crisscross.card_play, crisscross.perfect_play, 2, seed=1)
    assert crisscross.round_robin(["card", "perfect"], 2, seed=1).matches == {
        ("card", "perfect"): by_function
    }
    with pytest.raises(BadInput, match="'None' is not a player"):
        crisscross.simulate(None, 2)


def test_a_level_is_called_one_in_the_table():
    table = crosscards.round_robin([0, "greedy"], 4, seed=1)
    assert str(table).splitlines()[2].startswith("2 level 0 ")


@pytest.mark.parametrize("entrants", [[], ["random"], "random"])
def test_a_round_robin_needs_two(entrants):
    with pytest.raises(BadInput, match="two or more"):
        slot.round_robin(entrants)


BOTS = """
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from gridpoker import crosscards, slot
from beside_the_bots import BET

def one(position):
    return BET

def passes(view):
    return crosscards.PASS

def calls(view, rng):
    return "call"

@dataclass
class Tires:
    hands: int = 0
    def __call__(self, view, rng):
        return "call" if self.hands < 30 else "fold"
    def remember(self, view):
        self.hands += 1

def broken(view, rng):
    return 1 / 0

def misuses(view, rng):
    closed = ThreadPoolExecutor(1)
    closed.shutdown()
    return slot.match("random", "random", executor=closed)

def cheats(view, rng):
    return "raise to 999"

class Mute:
    pass

class Needy(Tires):
    def __init__(self, size): ...

if __name__ == "__main__":
    raise SystemExit("This is not run.")
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "bots.py").write_text(BOTS)
    (tmp_path / "beside_the_bots.py").write_text("BET = 1")
    (tmp_path / "typo.py").write_text("def play(:")
    return tmp_path


@pytest.mark.long
@pytest.mark.parametrize(
    ("command", "lines", "field"),
    [
        ("crisscross match bots.py:one card card --rounds 4", 12, "bets"),
        ("crosscards match bots.py:passes 0 1 --games 4 --board quick", 12, "record"),
        ("crosscards match bots.py:passes 0 --games 2 --board quick", 2, "record"),
        ("slot match bots.py:calls bots.py:Tires random --deals 45", 135, "actions"),
        ("slot match bots.py:Tires random --deals 45", 45, "actions"),
    ],
)
def test_players_from_a_file_enter_and_their_games_are_kept(cli, bots, command, lines, field):
    arguments = [*command.split(), "--seed", 1]
    shown = cli(*arguments)
    assert shown.status == 0 and command.split()[2] in shown.out
    alone = cli(*arguments, "--json", "--workers", 1)
    assert json.loads(alone.out)["seed"] == 1
    assert cli(*arguments, "--json", "--workers", 3, "--keep", "kept.jsonl").out == alone.out
    kept = [json.loads(line) for line in (bots / "kept.jsonl").read_text().splitlines()]
    assert len(kept) == lines and kept[0]["a"] == command.split()[2]
    assert all(len(line["result"]) == 2 and line[field] for line in kept)


def test_a_kept_slot_machine_deal_plays_again_from_its_line(cli, tmp_path):
    file = tmp_path / "kept.jsonl"
    cli("slot", "match", "random", "always-raise", "--deals", 4, "--seed", 1, "--keep", file)
    lines = [json.loads(line) for line in file.read_text().splitlines()]
    assert len(lines) == 4
    for line in lines:
        dealt = slot.deal(2, button=line["button"], deck=sum(line["holes"], line["board"]))
        plays = [dealt.play(*actions) for actions in line["actions"]]
        assert [hand.outcome.net[seat] for seat, hand in enumerate(plays)] == line["result"]


def test_a_function_from_a_file_travels_without_the_file(bots):
    sent = pickle.dumps(load_strategy("bots.py:calls"))
    (bots / "bots.py").unlink()
    assert b"def calls" in sent and pickle.loads(sent)(None, None) == "call"


@pytest.mark.parametrize(
    ("player", "words"),
    [
        ("bots.py", "Write it like bot.py:play"),
        ("bots.py:", "Write it like bot.py:play"),
        ("lost.py:play", "Cannot read lost.py: No such file"),
        ("bots.py:call", "no function or class called call. It defines one, passes, calls"),
        ("typo.py:play", "SyntaxError"),
        ("bots.py:passes", "called as passes(view, rng)"),
        ("bots.py:Mute", "needs a method __call__(self, view, rng)"),
        ("bots.py:Needy", "Needy() needs arguments"),
        ("bots.py:broken", "in broken\n    return 1 / 0"),
        ("bots.py:cheats", "cheats played raise to 999."),
    ],
)
def test_a_faulty_player_is_refused_with_the_cause(cli, bots, player, words):
    run = cli("slot", "match", player, "random", "--deals", 2)
    assert run.status == 2 and words in run.err and "gridpoker/" not in run.err


def test_a_traceback_starts_in_the_players_file_however_deep_it_ends(cli, bots):
    lines = cli("slot", "match", "bots.py:misuses", "random").err.splitlines()
    assert lines[2].endswith("in misuses") and lines[-1].startswith("RuntimeError: cannot schedule")
