"""The pot cases of the manual, played out with real cards."""

from gridpoker.slot import SLOT_MACHINE, Options, deal, raise_to
from gridpoker.slot._rules.betting import Player
from gridpoker.slot._rules.pots import award, build_pots

# No line helps anyone to a flush or a low by itself.
BOARD = "Kc Qd 9h  Kd Qh 9s  Kh Qs 9c"
NO_WILDS = SLOT_MACHINE.with_wild(None)


def all_in(stacks, holes, board=BOARD, button=None, **options):
    """What each seat takes from the pots when everyone goes all-in."""
    options = Options(layout=NO_WILDS, limit="no", **options)
    hand = deal(stacks, options, deck=f"{board} {' '.join(holes)}", button=button)
    while hand.to_act is not None:
        raises = hand.view(hand.to_act).choices.raises
        hand = hand.play(raise_to(raises[-1]) if raises else "call")
    return [stack + hand.outcome.net[seat] for seat, stack in enumerate(stacks)], hand.outcome


def test_a_short_stack_wins_only_what_it_covered():
    taken, outcome = all_in([100, 300, 300], ["Ac Ad Ah As", "2c 2d 2h 2s", "3c 4d 5h 8s"])
    assert taken == [300, 400, 0]
    assert [(pot.chips, pot.seats) for pot in outcome.pots] == [(300, (0, 1, 2)), (400, (1, 2))]


def test_a_tied_side_pot():
    holes = ["2c 2d 2h 2s", "Ac Ad 3h 4s", "Ah As 3c 4d", "3d 4h 5s 8c"]
    assert all_in([50, 100, 100, 100], holes)[0] == [200, 75, 75, 0]


def test_odd_chips_go_clockwise_from_the_button():
    players = [Player(3, 9, paid=4), Player(5, 9, paid=2, folded=True)]
    players += [Player(0, 9, paid=4), Player(2, 9, paid=4)]
    (pot,) = build_pots(players)
    assert award(pot, {0: 1, 2: 1, 3: 1}, {}).high == {3: 5, 0: 5, 2: 4}


def test_the_button_decides_who_gets_the_odd_chip():
    holes = ["Ac Ad 3h 4s", "Ah As 3c 4d", "3d 4h 5s 8c"]
    assert all_in([5, 5, 5], holes, button=2)[0] == [8, 7, 0]
    assert all_in([5, 5, 5], holes, button=0)[0] == [7, 8, 0]


def test_each_side_pot_looks_for_its_own_low():
    board = "8c Qd 9h  Kd Qh 9s  Kh Qs 9c"
    holes = ["Ac 2d 3h 5s", "Tc Td Th Ts", "Jc Jd Jh 6s", "6c 6d 4h 4s"]
    taken, outcome = all_in([2, 4, 6, 6], holes, board, hilo=True, eight_or_better=True)
    assert taken == [4, 10, 4, 0]
    assert [dict(pot.low) for pot in outcome.pots] == [{0: 4}, {}, {}]


def test_the_odd_chip_goes_high_and_a_tied_low_is_quartered():
    holes = ["Tc Td Th Ts", "Ac 2d 3h 5s", "Ad 2h 3s 5c"]
    assert all_in([5, 5, 5], holes, hilo=True)[0] == [8, 4, 3]


def test_one_player_can_take_both_halves():
    board = "5c Qd 9h  Kd Qh 9s  Kh Qs 9c"
    assert all_in([9, 9], ["Ac 2d 3h 4s", "6c 6d Jh 2s"], board, hilo=True)[0] == [18, 0]


def test_bets_still_out_make_no_side_pot_until_somebody_is_all_in():
    players = [Player(0, 9, paid=1), Player(1, 9, paid=2), Player(2, 9, paid=6)]
    assert [(pot.chips, pot.seats) for pot in build_pots(players)] == [(9, (0, 1, 2))]
