"""Who has the button and the blinds, and how they move from hand to hand."""

from collections.abc import Sequence


def blind_places(players: int) -> tuple[int, int]:
    """Where the small and the big blind sit, counted from the button's left."""
    return (1, 0) if players == 2 else (0, 1)


def next_button(last: Sequence[int], seats: Sequence[int]) -> int:
    """The button among `seats`, which are in rising order.

    `last` has the seats of the hand before, from its button's left. The big blind moves on to the
    next seat, whoever has come or gone, and the button follows it.
    """
    before = last[blind_places(len(last))[1]]
    big = next((place for place, seat in enumerate(seats) if seat > before), 0)
    return seats[big - 1 - blind_places(len(seats))[1]]
