"""Boards and hands as people give them for analysis, where `?` is a card that nobody has seen."""

from collections.abc import Iterable

from gridpoker._core.text import place
from gridpoker.cards import Card, card_words, require_distinct
from gridpoker.errors import BadInput
from gridpoker.slot._rules.layouts import HOLE_CARDS, Board, Layout

PartlyKnown = str | Iterable[Card | str | int | None]
"""Cards as text or one by one. `?` or `None` is an unknown card."""

_ROW_BREAKS = str.maketrans("/|", "  ")


def read_deal(
    layout: Layout, board: PartlyKnown | None, hands: Iterable[PartlyKnown]
) -> tuple[Board, list[Board]]:
    """The board, row by row, and each hand. With no board, all of it is face down."""
    with place("The board"):
        cells = (None,) * layout.size if board is None else _read(board, layout.size)
    holes = []
    for number, hand in enumerate([hands] if isinstance(hands, str) else hands, start=1):
        with place(f"Hand {number}"):
            holes.append(_read(hand, HOLE_CARDS))
    require_distinct(card for cards in (cells, *holes) for card in cards if card)
    return cells, holes


def _read(given: PartlyKnown, count: int) -> Board:
    if isinstance(given, str):
        given = card_words(given.translate(_ROW_BREAKS))
    if not isinstance(given, Iterable):
        raise BadInput(f"it takes {count} cards, not 1.")
    cards = tuple(None if card is None or card == "?" else Card(card) for card in given)
    if len(cards) != count:
        raise BadInput(f"it takes {count} cards, not {len(cards)}.")
    return cards
