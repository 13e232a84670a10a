import random
from itertools import product

import pytest

from gridpoker import BadInput, IllegalAction
from gridpoker.crosscards import QUICK, Hand, Layout, Move, Position, Rack, Square, Tile
from gridpoker.crosscards._rules.hands import hand_of
from gridpoker.crosscards._rules.jokers import namings
from gridpoker.crosscards._rules.scoring import score_play
from gridpoker.crosscards._rules.tiles import JOKER, NAMED_JOKERS
from gridpoker.crosscards._table.read import parse_cards
from gridpoker.crosscards._table.show import preview
from tests.crosscards.games import board, position, position_text
from tests.reference import rows


@pytest.mark.parametrize("row", rows("crosscards-plays.jsonl"), ids=lambda row: row["note"])
def test_reference_plays(row):
    given = Position.parse(position_text(row))
    if row["score"] is None:
        with pytest.raises(IllegalAction):
            given.score(row["move"])
    else:
        assert given.score(row["move"]).total == row["score"]
        assert given.write(given.move(row["move"])) == row["move"]


@pytest.mark.parametrize("row", rows("crosscards-positions.jsonl"), ids=lambda row: row["rack"])
def test_reference_positions(row):
    given = Position.parse(position_text(row))
    plays = given.plays()
    scores = [play.score for play in plays]
    assert (len(plays), max(scores, default=0), sum(scores)) == (
        row["moves"],
        row["best"],
        row["sum"],
    )
    assert scores == sorted(scores, reverse=True)
    assert all(given.move(play.text) == play.move for play in plays[::25])


@pytest.mark.parametrize(
    ("cards", "hand", "bonus"),
    [
        ("7s 7s", Hand.PAIR, 0),
        ("7s 7h ?7d", Hand.THREE_OF_A_KIND, 0),
        ("7s 7h 2c 2d", Hand.TWO_PAIRS, 0),
        ("7s 7h 7c 7d", Hand.FOUR_OF_A_KIND, 0),
        ("7s 7h 7c 2d 2c", Hand.FULL_HOUSE, 20),
        ("7s 7h 2s 2d 2c", Hand.FULL_HOUSE, 20),
        ("2s 9s 2s Ks 9s", Hand.FLUSH, 30),
        ("7s 7s ?7s 2s 2s", Hand.FLUSH, 30),
        ("5s 7s 6s 8s 9s", Hand.FLUSH, 30),
        ("As 2s 3s 4s 5s", Hand.FLUSH, 30),
        ("Ac Ks Qs Js Ts", Hand.STRAIGHT, 40),
        ("7s 7s ?7s ?7s ?7s", Hand.FIVE_OF_A_KIND, 50),
        ("Ks Qs Js Ts 9s", Hand.STRAIGHT_FLUSH, 70),
        ("As Ks Qs Js Ts", Hand.ROYAL_FLUSH, 100),
    ],
)
def test_a_hand_of_two_kinds_takes_the_larger_bonus(cards, hand, bonus):
    assert hand_of([Tile(card) for card in cards.split()], ace_low=False) is hand
    assert hand.bonus == bonus


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("8G 7s 8s", "two cards must be of one rank"),
        ("8G 7s 7h 8s", "three cards must be of one rank"),
        ("8G 7s 8s 8h 7h", "pair by pair"),
        ("8G 7s 7h 7d 8s", "two pairs or four of a kind"),
        ("8G 7s 7h 8s 8h 7d", "three and two"),
        ("8G 7s 7h 8s 8h 9d", "five cards must be"),
        ("8G Qs Kh As 2h 3d", "five cards must be"),
        ("8G 5s 4h 3s 2h Ad", "the ace is high only"),
        ("8G 5s 7h 6s 8h 9d", "in order"),
        ("8D 2s 3s 4s 5s 6s 7s", "one to five cards, not 6"),
        ("8G 7s ?", "Name the joker on H8"),
        ("8O 7s 7h", "runs off the board"),
        ("8G . 7s", "G8 is empty"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    rack = " ".join(word for word in move.split()[1:] if word != ".")
    with pytest.raises(IllegalAction, match=reason):
        position(rack).score(move)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ({"I8": "7d", "H9": "7c"}, "one row or one column"),
        ({"I8": "7d", "K8": "7c"}, "no empty square between"),
        ({"H8": "7d"}, "H8 already holds 7♥"),
        ({"I8": "7d", "8I": "7c"}, "Only one card fits on I8"),
        ({"Z8": "7d"}, "off the board"),
        ({"I8": "7s"}, "The rack holds no 7♠"),
        ({"I8": "7d", "J8": "7d"}, "The rack holds no more 7♦"),
        ({"I8": "?7d"}, "The rack holds no joker"),
    ],
)
def test_cards_must_lie_in_a_line_and_come_from_the_rack(cards, reason):
    with pytest.raises(IllegalAction, match=reason):
        position("7d 7c", "8G 7s 7h").score(Move(parse_cards(cards)))


def test_a_low_ace_is_an_option_and_is_still_worth_fourteen():
    rising = position("Ac 2d 3h 4s 5c", ace_low=True).score("8E Ac 2d 3h 4s 5c")
    assert str(rising) == "straight: 14 + 2 + 3 + 4 + 5 + 40 bonus = 68"
    falling = position("Ac 2c 3c 4c 5c", ace_low=True).score("8E 5c 4c 3c 2c Ac")
    assert str(falling) == "straight flush: 5 + 4 + 3 + 2 + 14 + 70 bonus = 98"


@pytest.mark.parametrize(("bonus", "total"), [("rack", 53), ("hand", 73)])
def test_the_bonus_option_pays_for_a_hand_completed_on_the_board(bonus, total):
    assert position("Kd Kh Kc", "8G 7s 7h", bonus=bonus).score("8G . . Kd Kh Kc").total == total


@pytest.mark.parametrize(("bonus", "bonuses"), [("rack", [0, 0]), ("hand", [0, 20])])
def test_the_bonus_option_pays_for_a_crossing_hand_too(bonus, bonuses):
    score = position("Kd Kh", "8E 7s 7h Kc Ks", bonus=bonus).score("I8 Kd Kh")
    assert [hand.bonus for hand in score.hands] == bonuses


def test_hand_multipliers_compound_after_the_card_multipliers():
    layout = Layout.parse(". . . . .\n2h 3c . 3h .\n. . . . .")
    score = position("2s 3d 4s 5s 6s", layout=layout).score("2A 2s 3d 4s 5s 6s")
    assert str(score) == "straight: (2 + 3×3 + 4 + 5 + 6) × 2 × 3 + 40 bonus = 196"


def test_a_move_cannot_both_place_and_throw():
    with pytest.raises(IllegalAction, match="not both"):
        Move(((Square(7, 7), Tile("7s")),), Rack("2c"))


def test_an_unnamed_joker_shows_its_best_score_and_the_names_that_fit():
    cards = {"D8": "Ts", "E8": "Js", "F8": "Qs", "G8": "Ks", "H8": "?"}
    shown = preview(board(), parse_cards(cards))
    assert (shown["score"], shown["joker"]) == (156, "H8")
    assert shown["hands"][0]["arithmetic"] == "10×2 + 11 + 12 + 13 + 0 + 100 bonus"
    flushes = {f"{rank}s": 86 for rank in "23456789TJQK"}
    assert shown["names"] == {**flushes, "Ac": 96, "Ad": 96, "Ah": 96, "As": 156}


def test_a_joker_must_fit_across_and_down_with_one_name():
    shown = preview(board("8G 7s 7h"), parse_cards({"H9": "?", "I9": "8c"}))
    assert (shown["score"], shown["names"]) == (None, {})
    assert "across and down" in shown["reason"]


@pytest.mark.parametrize(
    ("moves", "cards", "faults"),
    [
        ((), {"A1": "7s", "B1": "7h"}, ["H8"]),
        (("8G 7s 7h",), {"H9": "8c", "I9": "8d"}, ["H8", "H9"]),
        (("8G 7s 7h",), {"I8": "?", "J8": "2c", "K8": "3c"}, ["G8", "H8", "I8", "J8", "K8"]),
        (("8G 7s 7h",), {"A1": "7d"}, []),
        (("8G 7s 7h",), {"I8": "7d"}, []),
    ],
)
def test_the_live_score_lists_the_squares_that_its_reason_names(moves, cards, faults):
    assert preview(board(*moves), parse_cards(cards))["faults"] == faults


def test_five_jokers_are_named_without_trying_every_name():
    shown = preview(board(), parse_cards(dict.fromkeys(["D8", "E8", "F8", "G8", "H8"], "?")))
    assert shown["score"] == 100
    assert [shown["names"][name] for name in ("Ts", "Ad", "2c", "9h")] == [100, 100, 70, 70]


@pytest.mark.parametrize("seed", range(8))
def test_joker_names_agree_with_trying_every_name(seed):
    rng = random.Random(seed)
    options = {"layout": QUICK, "ace_low": seed % 2 == 0, "bonus": "hand" if seed % 4 else "rack"}
    given = position("2c 3c 4c 5d 5h Kd Ks Ac", "6C 4s 4h 5c 5s", "C3 2h 2d 4d .", **options)
    placed = list(rng.choice([p for p in given.plays() if len(p.move.placed) > 1]).move.placed)
    jokers = sorted(rng.sample(range(len(placed)), 2))
    expected = {}
    for names in product(NAMED_JOKERS, repeat=2):
        for at, name in zip(jokers, names, strict=True):
            placed[at] = placed[at][0], name
        try:
            score = score_play(given.board, tuple(placed)).total
        except BadInput:
            continue
        expected[names[0]] = max(score, expected.get(names[0], 0))
    unnamed = tuple((square, JOKER if tile.is_joker else tile) for square, tile in placed)
    assert {name: s.total for name, s in namings(given.board, unnamed).items()} == expected
