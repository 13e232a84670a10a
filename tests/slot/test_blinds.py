"""Who has the blinds and the button, from one hand to the next."""

import json
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from gridpoker._core.game import Entrant
from gridpoker.slot import Options, deal
from gridpoker.slot._table import GAME
from tests.reference import DATA


def start(seats, previous=None):
    return GAME.start(Options(), [Entrant(seat, 200) for seat in seats], previous, Random(1)).state


def places(hand):
    """The button, and who posted the small and the big blind."""
    view = hand.view()
    return view.button, *(move.seat for move in view.log if move.kind.endswith("blind"))


def test_the_big_blind_moves_to_the_next_player_dealt_in():
    previous = deal({0: 9, 3: 9, 7: 9}, button=3)
    assert places(previous) == (3, 7, 0)
    assert places(start([0, 3, 7], previous)) == (7, 0, 3)
    assert places(start([0, 5, 7], previous)) == (7, 0, 5)
    assert places(start([0, 1, 3], previous)) == (3, 0, 1)


def test_a_newcomer_between_the_blinds_gives_nobody_a_second_big_blind():
    previous = deal({0: 9, 2: 9, 4: 9}, button=4)
    assert places(previous) == (4, 0, 2)
    assert places(start([0, 1, 2, 4], previous)) == (1, 2, 4)


def test_nobody_skips_the_big_blind_when_its_last_holder_leaves():
    previous = deal(5, button=0)
    assert places(previous) == (0, 1, 2)
    assert places(start([0, 1, 3, 4], previous)) == (0, 1, 3)


def test_coming_down_to_two_spares_the_big_blind_a_second_one():
    previous = deal(3, button=0)
    assert [start(seats, previous).view().button for seats in ([1, 2], [0, 2], [0, 1])] == [2, 2, 1]


def test_two_players_take_turns_on_the_button():
    first = start([2, 5])
    assert {first.view().button, start([2, 5], first).view().button} == {2, 5}


def test_the_blinds_move_on_from_a_hand_that_the_first_release_stored():
    _, previous = map(GAME.load, json.loads((DATA / "slot-hands-v1.json").read_text("utf-8")))
    assert places(previous) == (2, 0, 1)
    assert places(start([0, 1, 2], previous)) == (0, 1, 2)
    assert places(start([0, 2, 5], previous)) == (5, 0, 2)


# With one chip and an ante, a player has nothing left to post a blind with.
STACKS = st.dictionaries(st.integers(0, 9), st.sampled_from([1, 2, 50]), min_size=2)
OPTIONS = st.builds(Options, small_blind=st.integers(0, 1), ante=st.integers(0, 1))


@given(st.lists(st.tuples(STACKS, OPTIONS), min_size=1, max_size=8))
def test_the_big_blind_goes_round_whoever_comes_and_goes(hands):
    previous, big = deal(2), 0
    for stacks, options in hands:
        clockwise = [seat % 10 for seat in range(big + 1, big + 11) if seat % 10 in stacks]
        big, small = clockwise[0], clockwise[-1]
        entrants = [Entrant(seat, chips) for seat, chips in stacks.items()]
        previous = GAME.start(options, entrants, previous, Random(0)).state
        view = previous.view()
        assert view.button == (small if len(stacks) == 2 else clockwise[-2])
        due = [("small_blind", small)] * options.small_blind + [("big_blind", big)]
        posted = [(move.kind, move.seat) for move in view.log if move.kind.endswith("blind")]
        assert posted == [(kind, seat) for kind, seat in due if stacks[seat] > options.ante]
