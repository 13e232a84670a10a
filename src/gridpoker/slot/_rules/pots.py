"""The main pot and the side pots, and who gets what from each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gridpoker.slot._rules.betting import Player


class Pot(NamedTuple):
    """The main pot or a side pot. `high` and `low` are the chips that each winning seat takes."""

    chips: int
    # These seats can win it. They run clockwise from the button's left.
    seats: tuple[int, ...]
    high: Mapping[int, int]
    low: Mapping[int, int]


def build_pots(players: Sequence[Player]) -> list[Pot]:
    """The pots that the chips paid so far make, the main pot first, not yet awarded."""
    live = [player for player in players if not player.folded]
    caps = {player.paid for player in live if player.all_in}
    pots: list[Pot] = []
    floor = 0
    for cap in sorted(caps | {max(player.paid for player in players)}):
        chips = sum(min(player.paid, cap) - min(player.paid, floor) for player in players)
        seats = tuple(player.seat for player in live if player.paid >= cap or not player.all_in)
        if chips:
            pots.append(Pot(chips, seats, {}, {}))
        floor = cap
    return pots


def award(pot: Pot, highs: Mapping[int, int], lows: Mapping[int, int]) -> Pot:
    """Split a pot by the strengths of the seats' hands. Only qualifying lows are given."""
    if len(pot.seats) == 1:
        return pot._replace(high={pot.seats[0]: pot.chips})
    low_seats = _strongest(pot.seats, lows)
    low_half = pot.chips // 2 if low_seats else 0
    high = _share(pot.chips - low_half, _strongest(pot.seats, highs))
    return pot._replace(high=high, low=_share(low_half, low_seats))


def _strongest(seats: Sequence[int], strengths: Mapping[int, int]) -> list[int]:
    entered = [seat for seat in seats if seat in strengths]
    best = max((strengths[seat] for seat in entered), default=0)
    return [seat for seat in entered if strengths[seat] == best]


def _share(chips: int, seats: Sequence[int]) -> dict[int, int]:
    """Even shares, with the odd chips going one each to the first seats."""
    return {
        seat: chips // len(seats) + (place < chips % len(seats)) for place, seat in enumerate(seats)
    }
