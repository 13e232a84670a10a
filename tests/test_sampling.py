"""A sampled game gives the view that it came from, could have happened, and plays on."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gridpoker import BadInput, Card, crisscross, crosscards, slot
from gridpoker.crosscards import PASS, QUICK, Game, Move, Record, Rules, move_array
from gridpoker.crosscards._rules.state import resign


def test_criss_cross_deals_only_what_is_unknown():
    known = {"across": "Kh 9s", "bets": [2], "ante": 25, "budget": 5}
    plain = crisscross.Position("Jc Qd", **known)
    assert crisscross.sample(plain, seed=1).position == plain
    position = crisscross.Position("Jc Qd", **known, seen="down 2c", dead="As Ad Ah Ac")
    crosses = [crisscross.sample(position, seed).play(1).play(1).cross for seed in range(600)]
    assert all(Card("2c") in cross[2:4] for cross in crosses)
    assert len({cross[4] for cross in crosses}) == 52 - 9
    assert not {card for cross in crosses for card in cross} & {*position.dead, *position.hole}


def test_criss_cross_samples_average_to_the_exact_value():
    position = crisscross.Position("Jc Qd", across="Kh 9s", down="Ac 2d", bets=[1, 1], ante=5)
    rounds = (crisscross.sample(position, seed).play(3) for seed in range(500))
    nets = {each.cross[4]: each.settlement.net / 5 for each in rounds}
    assert sum(nets.values()) / 46 == pytest.approx(crisscross.advise(position).ev[3])


@pytest.mark.parametrize("limit", ["fixed", "pot", "no"])
def test_slot_machine_gives_each_view_back_and_plays_on(limit):
    rng, player = Random(1), slot.computer("random")
    for seed in range(12):
        options = slot.Options(
            rng.choice([slot.IRON_CROSS, slot.SLOT_MACHINE]), limit=limit, ante=1
        )
        hand = slot.deal({1: 2, 4: rng.randint(1, 60), 5: 30, 8: 60}, options, button=4, seed=seed)
        while True:
            for seat in (None, 4):
                sampled = slot.sample(hand.view(seat), seed)
                assert sampled.view(seat) == hand.view(seat)
                assert sampled._betting == hand._betting
                cards = [*sampled.board, *(c for hole in sampled.holes.values() for c in hole)]
                assert len(set(cards)) == len(cards)
            if hand.outcome:
                break
            hand = hand.play(player(hand.view(hand.to_act), rng), by_clock=rng.random() < 0.2)


def test_slot_machine_deals_every_unseen_card():
    view = slot.deal(2, seed=1).play("call", "check").view(0)
    hands = [slot.sample(view, seed) for seed in range(200)]
    unseen = set(range(52)) - {*view.hole, *view.board}
    assert {card for hand in hands for card in hand.holes[1]} == unseen
    assert {card for hand in hands for card in hand.board[1:3]} == unseen
    assert slot.sample(view, 7) == hands[7]


def assert_could_have_happened(game):
    """Going forward from the deal, each card is drawn from a bag that holds it."""
    events = list(game.turns)
    for resignation in reversed(game.resignations):
        events.insert(resignation.turn, resignation)

    def next_rack(player, at):
        later = (each.rack for each in events[at:] if each.player == player)
        return Counter(next(later, game.racks[player]))

    bag = Counter(game.rules.layout.deck)
    for player in range(len(game.racks)):
        assert next_rack(player, 0) <= bag and next_rack(player, 0).total() == 8
        bag -= next_rack(player, 0)
    for at, event in enumerate(events):
        if event in game.resignations:
            bag += Counter(event.rack)
            continue
        kept, after = Counter(event.rack.without(event.move.tiles)), next_rack(event.player, at + 1)
        assert kept <= after and after - kept <= bag
        bag = bag - (after - kept) + Counter(event.move.thrown)
    assert bag == Counter(game.bag)


def games_of_many_exchanges(seed):
    rng = Random(seed)
    layout = rng.choice([QUICK, QUICK, replace(QUICK, decks=2, jokers=4, name="custom")])
    game, throwing = Game.new(rng.randint(2, 4), Rules(layout), seed), rng.choice([0.2, 0.6])
    while not game.over:
        view, luck = game.view(game.to_move), rng.random()
        if luck < throwing and view.can_exchange:
            game = game.play(
                Move(thrown=tuple(rng.sample(view.rack, rng.randint(1, len(view.rack)))))
            )
        elif luck > 0.97:
            game = resign(game, game.to_move, rng)
        else:
            moves = move_array(view.position, 0)
            game = game.play(rng.choice(moves) if moves and luck < 0.9 else PASS)
        yield game


@pytest.mark.parametrize("seeds", [[1], pytest.param([0, 2, 3, 4, 5, 8], marks=pytest.mark.long)])
def test_crosscards_gives_each_view_back_with_a_possible_past(seeds):
    for seed in seeds:
        for game in games_of_many_exchanges(seed):
            for player in (None, 0, 1):
                sampled = crosscards.sample(game.view(player), seed)
                assert sampled.view(player) == game.view(player)
                assert_could_have_happened(sampled)
            if len(game.turns) % 10 == 0:
                names = tuple("ABCD"[: len(game.racks)])
                assert Record.parse(str(Record(sampled, names))).game.turns == sampled.turns


def test_a_thrown_card_stays_in_the_bag_until_somebody_draws():
    game = Game.new(2, Rules(replace(QUICK, jokers=0)), seed=1)
    thrown = set(game.racks[0])
    game = game.play(Move(thrown=game.racks[0]))

    def held(game):
        racks = [crosscards.sample(game.view(0), seed).racks[1] for seed in range(100)]
        assert {tile for rack in racks for tile in rack} >= set(game.view(0).unseen) - thrown
        return {len(thrown.intersection(rack)) for rack in racks}

    assert held(game.play(PASS)) == {0}
    assert held(game.play(Move(thrown=game.racks[1][:2]))) == {0, 1, 2}


def test_a_sample_takes_a_view():
    for module, whole in ((crisscross, crisscross.Round.deal()), (slot, slot.deal(2))):
        with pytest.raises(BadInput, match="Give one, such as"):
            module.sample(whole)
    with pytest.raises(BadInput, match="not a View"):
        crosscards.sample(Game.new())
