"""Rating NumPy arrays of hands, by the million."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gridpoker._core.text import quote
from gridpoker.errors import BadInput
from gridpoker.hands import Category, HandRank
from gridpoker.slot._rules.best_hand import LOW_BASE

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def rate_high(hands: ArrayLike, wild: int | None = 7) -> NDArray[np.int32]:
    """The strength of each hand's best high. The greater wins, and `>> 20` is its `Category`.

    The last axis of `hands` holds five to seven card numbers; `uint8` is read without a copy.
    `wild` is a rank from 2 to 14, or None.
    """
    return _rate(hands, wild, low=False)


def rate_low(hands: ArrayLike, wild: int | None = 7) -> NDArray[np.int32]:
    """The same for ace-to-five low, where the better low has the greater strength."""
    return _rate(hands, wild, low=True)


def describe(strength: int | np.integer) -> HandRank:
    """The hand behind a strength, whether it is a high's or a low's."""
    packed = int(strength)
    if packed > LOW_BASE // 2:
        packed = LOW_BASE - packed
    values = tuple(value for shift in (16, 12, 8, 4, 0) if (value := packed >> shift & 15))
    if not 0 <= packed >> 20 <= max(Category) or not 0 < max(values, default=0) < 15:
        raise BadInput(f"{quote(strength)} is not the strength of a hand.")
    return HandRank(Category(packed >> 20), values)


def _rate(hands: ArrayLike, wild: int | None, *, low: bool) -> NDArray[np.int32]:
    import numpy as np

    from gridpoker.slot._engine.kernels.lookup import lookup
    from gridpoker.slot._engine.kernels.rating import rate_hands

    if wild is not None and wild not in range(2, 15):
        raise BadInput(f"The wild rank runs from 2 to 14, not {quote(wild)}.")
    try:
        given = np.asarray(hands)
    except ValueError:
        raise BadInput("The hands must all have the same number of cards.") from None
    if given.dtype.kind not in "iu" or given.shape[-1:] not in ((5,), (6,), (7,)):
        raise BadInput(
            "Hands are whole card numbers, five to seven along the last axis, "
            f"not {given.dtype} of shape {given.shape}."
        )
    size, cards = given.shape[-1], given.ravel()
    if cards.dtype != np.uint8:
        # As a byte, a number such as 260 would wrap round to a card. 52 is safely not one.
        cards = np.where((cards < 0) | (cards > 51), 52, cards).astype(np.uint8)
    strengths = np.empty(len(cards) // size, np.int32)
    bad = rate_hands(cards, size, lookup(size, wild, low=low), strengths)
    if bad >= 0:
        hand = given.reshape(-1, size)[bad].tolist()
        raise BadInput(f"Hand {bad} is {hand}, and needs different card numbers from 0 to 51.")
    return strengths.reshape(given.shape[:-1])
