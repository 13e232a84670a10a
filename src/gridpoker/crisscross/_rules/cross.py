"""The five community cards, kept in the order left, right, top, bottom, middle."""

from collections.abc import Sequence

from gridpoker._core import svg
from gridpoker.cards import Card

# This many are face up at each of the three decisions, and at the end.
FACE_UP = (0, 2, 4, 5)

# A drawing puts the cross and then the hole cards at these columns and rows.
_CELLS = ((0, 1), (2, 1), (1, 0), (1, 2), (1, 1), (3.5, 1), (4.5, 1))


def draw(hole: Sequence[Card | None], cross: Sequence[Card | None], caption: str) -> str:
    """The cross with the hole cards beside it, as SVG. Cards not given are face down."""
    wide, high = svg.CARD_WIDTH + svg.GAP, svg.CARD_HEIGHT + svg.GAP
    cards = [*cross, *[None] * (5 - len(cross)), *hole]
    parts = [
        svg.card(svg.GAP + x * wide, svg.GAP + y * high, card.label if card else None)
        for (x, y), card in zip(_CELLS, cards, strict=True)
    ]
    parts.append(svg.text(4 * wide, 2.5 * high, caption, 13))
    return svg.picture(5.5 * wide + svg.GAP, 3 * high + svg.GAP, parts)
